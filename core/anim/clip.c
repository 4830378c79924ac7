#include "anim/clip.h"
#include <string.h>

/* The words of an atom: these, the frames, the durations if FPS is 0, and last the highest frame. */
enum { MODE, REPEAT, FRAME_COUNT, FPS, FRAMES };

takt_clip_def takt_default_clip(void) { return (takt_clip_def){.fps = 8 * TAKT_ONE, .mode = TAKT_LOOP}; }

static bool all_within(const int32_t *words, int32_t count, int32_t low, int32_t high) {
    for (int32_t i = 0; i < count; i++)
        if (words[i] < low || words[i] > high) return false;
    return true;
}

takt_status tk_clip_check(const takt_clip_def *clip) {
    if (!clip || !clip->frames || clip->frame_count < 1 || (unsigned)clip->mode > TAKT_PINGPONG)
        return TAKT_ERR_ARGUMENT;
    if (clip->frame_count > TAKT_MAX_CLIP_FRAMES) return TAKT_ERR_LIMIT;
    bool timed = clip->durations ? all_within(clip->durations, clip->frame_count, 1, TAKT_MAX_FRAME_DURATION)
                                 : all_within(&clip->fps, 1, 1, TAKT_MAX_FPS);
    bool fits = timed && clip->repeat >= 0 && all_within(clip->frames, clip->frame_count, 0, TAKT_MAX_TILE);
    return fits ? TAKT_OK : TAKT_ERR_RANGE;
}

static void write_words(const takt_clip_def *def, int32_t *words, size_t content) {
    size_t frames = (size_t)def->frame_count;
    words[MODE] = (int32_t)def->mode;
    words[REPEAT] = def->repeat;
    words[FRAME_COUNT] = def->frame_count;
    words[FPS] = def->durations ? 0 : def->fps;
    memcpy(words + FRAMES, def->frames, frames * sizeof *words);
    if (def->durations) memcpy(words + FRAMES + frames, def->durations, frames * sizeof *words);
    words[content] = 0;
    for (size_t i = 0; i < frames; i++) words[content] = (int32_t)tk_max(words[content], def->frames[i]);
}

takt_status tk_clip_make(tk_atoms *atoms, const takt_clip_def *def, takt_clip *clip) {
    takt_status status = tk_clip_check(def);
    if (status != TAKT_OK) return status;
    int32_t few[64];
    size_t content = FRAMES + (size_t)def->frame_count * (def->durations ? 2 : 1);
    int32_t *words = content < TK_COUNT(few) ? few : tk_alloc(atoms->memory, content + 1, sizeof *words);
    if (!words) return TAKT_ERR_MEMORY;
    write_words(def, words, content);
    *clip = tk_intern_words(atoms, TAKT_CLIP, words, content, content + 1);
    if (words != few) tk_free(atoms->memory, words, content + 1, sizeof *words);
    return *clip ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_clip_def tk_clip_of(const tk_atoms *atoms, takt_clip clip) {
    const int32_t *words = tk_atom_words(atoms, clip);
    return (takt_clip_def){.frames = words + FRAMES,
                           .frame_count = words[FRAME_COUNT],
                           .fps = words[FPS],
                           .durations = words[FPS] ? NULL : words + FRAMES + words[FRAME_COUNT],
                           .mode = (takt_clip_mode)words[MODE],
                           .repeat = words[REPEAT]};
}

int32_t tk_clip_highest_frame(const tk_atoms *atoms, takt_clip clip) {
    const int32_t *words = tk_atom_words(atoms, clip);
    return words[FRAMES + words[FRAME_COUNT] * (words[FPS] ? 1 : 2)];
}

static uint64_t units_before(const takt_clip_def *clip, int32_t position) {
    if (!clip->durations) return (uint64_t)position * TK_STEP_UNITS;
    uint64_t units = 0;
    for (int32_t i = 0; i < position; i++) units += (uint64_t)tk_clip_length(clip, i);
    return units;
}

static uint64_t units_of_pass(const takt_clip_def *clip) { return units_before(clip, tk_clip_positions(clip)); }

static tk_playhead seek(const takt_clip_def *clip, uint64_t passes, uint64_t units) {
    uint64_t pass = units_of_pass(clip);
    tk_playhead head = {.passes = passes + units / pass};
    if (tk_clip_finished(clip, head.passes)) return tk_clip_end(clip);
    units %= pass;
    if (!clip->durations) {
        head.position = (int32_t)(units / TK_STEP_UNITS);
        units %= TK_STEP_UNITS;
    }
    for (uint64_t length; units >= (length = (uint64_t)tk_clip_length(clip, head.position)); head.position++)
        units -= length;
    head.left = tk_clip_length(clip, head.position) - (int32_t)units;
    return head;
}

/* a * b / c, rounded down, where a * b itself might not fit. */
static uint64_t scaled(uint64_t a, int32_t b, int32_t c) {
    return a / (uint32_t)c * (uint32_t)b + a % (uint32_t)c * (uint32_t)b / (uint32_t)c;
}

tk_playhead tk_clip_at_time(const takt_clip_def *clip, int64_t time) {
    if (clip->durations) return seek(clip, 0, (uint64_t)time);
    /* A round holds `fps` passes exactly. Only a clip without end counts so many that they wrap, which does no harm. */
    int64_t round = (int64_t)units_of_pass(clip) * TAKT_TIME_PER_TICK, rounds = time / round;
    if (tk_clip_finished(clip, (uint64_t)rounds)) return tk_clip_end(clip);
    return seek(clip, (uint64_t)rounds * (uint32_t)clip->fps,
                scaled((uint64_t)(time % round), clip->fps, TAKT_TIME_PER_TICK));
}

tk_playhead tk_clip_at_phase(const takt_clip_def *clip, uint32_t phase) {
    uint64_t pass = units_of_pass(clip);
    return seek(clip, 0, (pass >> 32) * phase + ((pass & UINT32_MAX) * phase >> 32));
}

tk_playhead tk_clip_transfer(const takt_clip_def *from, tk_playhead head, const takt_clip_def *to) {
    if (tk_clip_finished(from, head.passes) && tk_clip_last_pass(to) > 0) return tk_clip_end(to);
    uint64_t units = head.passes * units_of_pass(from);
    if (!tk_clip_finished(from, head.passes)) units += units_before(from, head.position + 1) - (uint64_t)head.left;
    return seek(to, 0, scaled(units, tk_clip_rate(to), tk_clip_rate(from)));
}

takt_status takt_clip_advance(const takt_clip_def *clip, takt_clip_state *state, int64_t time, unsigned *happened) {
    takt_status status = state ? tk_clip_check(clip) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    if (time < 0 || state->time < 0 || time > INT64_MAX - state->time) return TAKT_ERR_RANGE;
    tk_playhead from = tk_clip_at_time(clip, state->time), to = tk_clip_at_time(clip, state->time + time);
    *state = (takt_clip_state){state->time + time, tk_clip_step(clip, to.position), tk_clip_finished(clip, to.passes)};
    if (happened) *happened = tk_clip_happened(clip, from, to);
    return TAKT_OK;
}

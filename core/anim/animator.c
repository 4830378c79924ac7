#include "anim/animator.h"
#include "anim/passes.h"
#include "state/entries.h"
#include <string.h>

enum { MOST_EVENTS = 3 }; /* of one animator in one tick */

/* Every actor with a current clip has a row in each of these. */
static const int playing_columns[] = {TAKT_FIELD_CLIP,    TAKT_FIELD_STEP, TAKT_FIELD_FRAME,
                                      TAKT_FIELD_PLAYING, TK_CLIP_PASSES,  TK_CLIP_POSITION,
                                      TK_CLIP_LEFT,       TK_CLIP_CURRENT, TK_CLIP_RATE};

takt_clip tk_animator_clip(const tk_columns *columns, int32_t slot, takt_name name) {
    return tk_entry_id(columns, (tk_entry_key){TAKT_FIELD_CLIPS, slot, name});
}

static bool make_room(tk_state *state, int32_t slot) {
    for (size_t i = 0; i < TK_COUNT(playing_columns); i++)
        if (!tk_reserve(&state->columns, playing_columns[i], slot + 1)) return false;
    return tk_reserve_events(state, MOST_EVENTS);
}

static takt_clip_def current_clip(const tk_state *state, int32_t slot) {
    return tk_clip_of(&state->atoms, tk_get(&state->columns, TK_CLIP_CURRENT, slot));
}

static tk_playhead playhead_of(const tk_columns *columns, int32_t slot) {
    return (tk_playhead){(uint32_t)columns->of[TK_CLIP_PASSES].words[slot], columns->of[TK_CLIP_POSITION].words[slot],
                         columns->of[TK_CLIP_LEFT].words[slot]};
}

/* The pass over all animators reads nothing but this rate, so it is 0 unless the step is to advance the clip. */
static void put_playing(tk_state *state, int32_t slot, bool playing) {
    tk_columns *columns = &state->columns;
    int32_t rate = 0;
    if (playing && tk_get(columns, TK_ANIMATOR_REGISTRY, slot) == TAKT_WORLD_FX) {
        takt_clip_def clip = current_clip(state, slot);
        rate = tk_clip_rate(&clip);
    }
    tk_put(columns, TAKT_FIELD_PLAYING, slot, playing);
    tk_put(columns, TK_CLIP_RATE, slot, rate);
}

/* The caller stamps the block with touch_playheads(). */
TK_INLINE void write_playhead(tk_state *state, int32_t slot, const takt_clip_def *clip, tk_playhead head) {
    tk_column *of = state->columns.of;
    int32_t step = tk_clip_step(clip, head.position);
    of[TK_CLIP_PASSES].words[slot] = head.passes < INT32_MAX ? (int32_t)head.passes : INT32_MAX;
    of[TK_CLIP_POSITION].words[slot] = head.position;
    of[TK_CLIP_LEFT].words[slot] = head.left;
    of[TAKT_FIELD_STEP].words[slot] = step;
    of[TAKT_FIELD_FRAME].words[slot] = clip->frames[step];
    if (tk_clip_finished(clip, head.passes)) put_playing(state, slot, false);
}

static void touch_playheads(tk_columns *columns, int32_t slot) {
    static const int written[] = {TK_CLIP_PASSES, TK_CLIP_POSITION, TK_CLIP_LEFT, TAKT_FIELD_STEP, TAKT_FIELD_FRAME};
    for (size_t i = 0; i < TK_COUNT(written); i++) tk_touch(columns, written[i], slot);
}

TK_INLINE void write_event(takt_event *event, takt_event_kind kind, takt_actor actor, takt_name clip, int32_t step) {
    memset(event, 0, sizeof *event);
    event->kind = (uint8_t)kind;
    event->actor = actor;
    event->name = clip;
    event->step = step;
}

/* Returns the place after the events. The two common ones are written in any case, which is faster than choosing. */
TK_INLINE takt_event *write_events(const tk_columns *columns, int32_t slot, unsigned happened, takt_event *next) {
    takt_actor actor = {slot, columns->of[TK_ACTOR_SERIAL].words[slot]};
    takt_name clip = columns->of[TAKT_FIELD_CLIP].words[slot];
    int32_t step = columns->of[TAKT_FIELD_STEP].words[slot];
    write_event(next, TAKT_EVENT_CLIP_FRAME, actor, clip, step);
    next += (happened & TAKT_CLIP_STEPPED) != 0;
    write_event(next, TAKT_EVENT_CLIP_LOOP, actor, clip, step);
    next += (happened & TAKT_CLIP_LOOPED) != 0;
    if (happened & TAKT_CLIP_FINISHED) write_event(next++, TAKT_EVENT_CLIP_FINISH, actor, clip, step);
    return next;
}

static takt_event *events_end(const tk_state *state) { return state->events.all.items + state->events.all.count; }

static void keep_events(tk_state *state, const takt_event *end) {
    state->events.all.count = (size_t)(end - state->events.all.items);
}

/* Room has been made. A change of step is reported in any case. */
static void jump(tk_state *state, int32_t slot, tk_playhead head, bool playing, unsigned happened) {
    takt_clip_def clip = current_clip(state, slot);
    if (tk_clip_step(&clip, head.position) != tk_get(&state->columns, TAKT_FIELD_STEP, slot))
        happened |= TAKT_CLIP_STEPPED;
    put_playing(state, slot, playing);
    write_playhead(state, slot, &clip, head);
    touch_playheads(&state->columns, slot);
    keep_events(state, write_events(&state->columns, slot, happened, events_end(state)));
}

static takt_status stop(tk_columns *columns, int32_t slot) {
    for (size_t i = 0; i < TK_COUNT(playing_columns); i++) tk_reset(columns, playing_columns[i], slot);
    return TAKT_OK;
}

static void replace_current(tk_state *state, int32_t slot, takt_clip id) {
    tk_columns *columns = &state->columns;
    takt_clip_def old = current_clip(state, slot), clip = tk_clip_of(&state->atoms, id);
    tk_playhead from = playhead_of(columns, slot), to = tk_clip_transfer(&old, from, &clip);
    bool ends = !tk_clip_finished(&old, from.passes) && tk_clip_finished(&clip, to.passes);
    tk_put(columns, TK_CLIP_CURRENT, slot, id);
    jump(state, slot, to, tk_get(columns, TAKT_FIELD_PLAYING, slot), ends ? TAKT_CLIP_FINISHED : 0);
}

takt_status tk_animator_set_clip(tk_state *state, int32_t slot, takt_name name, takt_clip clip) {
    tk_columns *columns = &state->columns;
    bool current = name == tk_get(columns, TAKT_FIELD_CLIP, slot);
    if (!tk_reserve(columns, TK_ANIMATOR_REGISTRY, slot + 1) || (current && !make_room(state, slot)))
        return TAKT_ERR_MEMORY;
    takt_status status =
        tk_entry_set(state, (tk_entry_key){TAKT_FIELD_CLIPS, slot, name}, takt_id_value(TAKT_CLIP, clip));
    if (status != TAKT_OK) return status;
    if (!clip) return current ? stop(columns, slot) : TAKT_OK;
    if (tk_get(columns, TK_ANIMATOR_REGISTRY, slot) == TK_NO_EFFECT) tk_animator_register(state, slot, TAKT_WORLD_FX);
    if (current) replace_current(state, slot, clip);
    return TAKT_OK;
}

takt_status tk_animator_play(tk_state *state, int32_t slot, takt_name name, bool restart) {
    tk_columns *columns = &state->columns;
    if (!name) return stop(columns, slot);
    takt_name before = tk_get(columns, TAKT_FIELD_CLIP, slot);
    takt_clip id = tk_animator_clip(columns, slot, name);
    if (!id) return TAKT_ERR_NO_CLIP;
    if (name == before && !restart) return tk_animator_set_playing(state, slot, true);
    if (!make_room(state, slot)) return TAKT_ERR_MEMORY;
    takt_clip_def clip = tk_clip_of(&state->atoms, id);
    uint32_t phase = before ? 0 : tk_seeded_phase(tk_get(columns, TAKT_FIELD_RANDOM_PHASE, slot));
    tk_put(columns, TAKT_FIELD_CLIP, slot, name);
    tk_put(columns, TK_CLIP_CURRENT, slot, id);
    jump(state, slot, tk_clip_at_phase(&clip, phase), true, TAKT_CLIP_STEPPED);
    return TAKT_OK;
}

takt_status tk_animator_set_playing(tk_state *state, int32_t slot, bool playing) {
    if (!tk_get(&state->columns, TAKT_FIELD_CLIP, slot)) return TAKT_ERR_NO_CLIP;
    takt_clip_def clip = current_clip(state, slot);
    put_playing(state, slot, playing && !tk_clip_finished(&clip, playhead_of(&state->columns, slot).passes));
    return TAKT_OK;
}

takt_status tk_animator_show_step(tk_state *state, int32_t slot, int32_t step) {
    if (!tk_get(&state->columns, TAKT_FIELD_CLIP, slot)) return TAKT_ERR_NO_CLIP;
    takt_clip_def clip = current_clip(state, slot);
    if (step < 0 || step >= clip.frame_count) return TAKT_ERR_RANGE;
    if (!make_room(state, slot)) return TAKT_ERR_MEMORY;
    jump(state, slot, (tk_playhead){0, step, tk_clip_length(&clip, step)}, false, 0);
    return TAKT_OK;
}

void tk_animator_register(tk_state *state, int32_t slot, takt_fx_registry registry) {
    tk_put(&state->columns, TK_ANIMATOR_REGISTRY, slot, registry);
    put_playing(state, slot, tk_get(&state->columns, TAKT_FIELD_PLAYING, slot));
}

takt_status tk_animator_recover(tk_state *state, int32_t slot) {
    tk_columns *columns = &state->columns;
    takt_name name = tk_get(columns, TAKT_FIELD_CLIP, slot);
    bool playing = tk_get(columns, TAKT_FIELD_PLAYING, slot);
    if (!name) return playing ? TAKT_ERR_SNAPSHOT : TAKT_OK;
    takt_clip id = tk_animator_clip(columns, slot, name);
    if (!tk_atom_of(&state->atoms, TAKT_CLIP, id)) return TAKT_ERR_SNAPSHOT;
    if (!make_room(state, slot)) return TAKT_ERR_MEMORY;
    takt_clip_def clip = tk_clip_of(&state->atoms, id);
    tk_playhead head = playhead_of(columns, slot);
    if (head.position >= tk_clip_positions(&clip) || head.left > tk_clip_length(&clip, head.position))
        return TAKT_ERR_SNAPSHOT;
    tk_put(columns, TK_CLIP_CURRENT, slot, id);
    put_playing(state, slot, playing);
    return TAKT_OK;
}

/* Moves on the clips in one block whose steps have run out. Neighbours mostly play the same clip. */
static void carry(tk_state *state, int32_t first, const uint16_t *due, int32_t count) {
    tk_columns *columns = &state->columns;
    if (count == 0 || !tk_need(state, tk_reserve_events(state, MOST_EVENTS * (size_t)count))) return;
    const int32_t *ids = columns->of[TK_CLIP_CURRENT].words;
    takt_event *next = events_end(state);
    for (const uint16_t *end = due + count; due < end;) {
        takt_clip id = ids[first + *due];
        const takt_clip_def clip = tk_clip_of(&state->atoms, id);
        for (; due < end && ids[first + *due] == id; due++) {
            int32_t slot = first + *due;
            tk_playhead from = playhead_of(columns, slot), to = tk_clip_carry(&clip, from);
            write_playhead(state, slot, &clip, to);
            next = write_events(columns, slot, tk_clip_happened(&clip, from, to), next);
        }
    }
    keep_events(state, next);
    touch_playheads(columns, first);
}

/* The rates of a block's animators in one of the host's registries, which the cache column leaves out. */
static const int32_t *gather_rates(const tk_state *state, takt_fx_registry registry, int32_t first, int32_t rows,
                                   int32_t *rates) {
    for (int32_t row = 0; row < rows; row++) {
        rates[row] = 0;
        if (tk_get(&state->columns, TK_ANIMATOR_REGISTRY, first + row) != registry ||
            !tk_get(&state->columns, TAKT_FIELD_PLAYING, first + row))
            continue;
        takt_clip_def clip = current_clip(state, first + row);
        rates[row] = tk_clip_rate(&clip);
    }
    return rates;
}

static void tick_block(tk_state *state, takt_fx_registry registry, int32_t first, int32_t rows) {
    tk_columns *columns = &state->columns;
    int32_t gathered[TK_BLOCK];
    uint16_t due[TK_BLOCK];
    const int32_t *rates = registry == TAKT_WORLD_FX ? columns->of[TK_CLIP_RATE].words + first
                                                     : gather_rates(state, registry, first, rows, gathered);
    int32_t count =
        tk_anim_passes_for(state->simd)->count_down(columns->of[TK_CLIP_LEFT].words + first, rates, rows, due);
    if (count < 0) return;
    tk_touch(columns, TK_CLIP_LEFT, first);
    carry(state, first, due, count);
}

static uint64_t serial_of(const void *event) { return (uint64_t)((const takt_event *)event)->actor.serial; }

void tk_animators_tick(tk_state *state, takt_fx_registry registry) {
    const tk_columns *columns = &state->columns;
    size_t first_event = state->events.all.count;
    int64_t rows = tk_min(columns->of[TK_CLIP_LEFT].capacity, columns->of[TK_CLIP_RATE].capacity);
    for (int32_t first = 0; first < rows; first += TK_BLOCK)
        if (tk_block_stamp(columns, TAKT_FIELD_PLAYING, first))
            tick_block(state, registry, first, (int32_t)tk_min(TK_BLOCK, rows - first));
    size_t raised = state->events.all.count - first_event;
    if (raised > 0) tk_sort_or_spoil(state, events_end(state) - raised, raised, sizeof(takt_event), serial_of);
}

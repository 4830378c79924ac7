/* Clips: their atoms, and the pure arithmetic of playing one.
 *
 * Progress is counted in units that make both a tick and a step whole, so nothing is ever rounded: a clip with
 * durations counts 1/3000 s, and one with a rate 1/60000 of a step, of which a tick makes `fps`. */
#ifndef TAKT_ANIM_CLIP_H
#define TAKT_ANIM_CLIP_H

#include "base/maths.h"
#include "state/atoms.h"
#include <takt/animation.h>

enum { TK_STEP_UNITS = TAKT_TICKS_PER_SECOND * TAKT_ONE };

/* Where a clip stands. One that has finished stays as it was at that moment. */
typedef struct tk_playhead {
    uint64_t passes;  /* that are complete */
    int32_t position; /* in the pass, where a pingpong goes on counting on its way back */
    int32_t left;     /* the units until the next position */
} tk_playhead;

takt_status tk_clip_check(const takt_clip_def *clip);
takt_status tk_clip_make(tk_atoms *atoms, const takt_clip_def *def, takt_clip *clip);
/* These take a valid id. */
takt_clip_def tk_clip_of(const tk_atoms *atoms, takt_clip clip);
int32_t tk_clip_highest_frame(const tk_atoms *atoms, takt_clip clip);

/* The units in a tick. */
static inline int32_t tk_clip_rate(const takt_clip_def *clip) {
    return clip->durations ? TAKT_TIME_PER_TICK : clip->fps;
}

/* The positions in a pass. */
static inline int32_t tk_clip_positions(const takt_clip_def *clip) {
    return clip->mode == TAKT_PINGPONG && clip->frame_count > 1 ? 2 * clip->frame_count - 2 : clip->frame_count;
}

static inline int32_t tk_clip_step(const takt_clip_def *clip, int32_t position) {
    return position < clip->frame_count ? position : 2 * clip->frame_count - 2 - position;
}

/* The units that a position lasts. */
static inline int32_t tk_clip_length(const takt_clip_def *clip, int32_t position) {
    return clip->durations ? clip->durations[tk_clip_step(clip, position)] * TK_TIME_PER_THOUSANDTH : TK_STEP_UNITS;
}

/* The passes after which it finishes, or 0 if it never does. */
static inline uint32_t tk_clip_last_pass(const takt_clip_def *clip) {
    return clip->repeat > 0 ? (uint32_t)clip->repeat : clip->mode == TAKT_ONCE;
}

static inline bool tk_clip_finished(const takt_clip_def *clip, uint64_t passes) {
    return tk_clip_last_pass(clip) > 0 && passes >= tk_clip_last_pass(clip);
}

static inline tk_playhead tk_clip_end(const takt_clip_def *clip) {
    return (tk_playhead){tk_clip_last_pass(clip), clip->mode == TAKT_PINGPONG ? 0 : clip->frame_count - 1, 1};
}

/* Moves on a playhead whose `left` has run out, by at most a tick. */
static inline tk_playhead tk_clip_carry(const takt_clip_def *clip, tk_playhead head) {
    int32_t positions = tk_clip_positions(clip);
    if (TK_UNLIKELY(!clip->durations && head.left <= -TK_STEP_UNITS)) {
        int32_t skipped = -head.left / TK_STEP_UNITS, position = head.position + skipped;
        head = (tk_playhead){head.passes + (uint32_t)(position / positions), position % positions,
                             head.left + skipped * TK_STEP_UNITS};
    }
    do {
        bool wraps = head.position + 1 == positions;
        head.passes += wraps;
        head.position = wraps ? 0 : head.position + 1;
        head.left += tk_clip_length(clip, head.position);
    } while (head.left <= 0);
    return tk_clip_finished(clip, head.passes) ? tk_clip_end(clip) : head;
}

/* The TAKT_CLIP_ bits for the way from one playhead to a later one. */
static inline unsigned tk_clip_happened(const takt_clip_def *clip, tk_playhead from, tk_playhead to) {
    uint64_t ended = to.passes - from.passes;
    bool stepped = tk_clip_step(clip, from.position) != tk_clip_step(clip, to.position);
    bool returns = clip->mode == TAKT_PINGPONG, finished = tk_clip_finished(clip, to.passes);
    return (unsigned)(stepped * TAKT_CLIP_STEPPED | (!returns & (ended > finished)) * TAKT_CLIP_LOOPED |
                      ((returns | finished) & (ended > 0)) * TAKT_CLIP_FINISHED);
}

/* The playhead at a time in 1/3000 s, and at a fraction of 2^32 of the first pass. */
tk_playhead tk_clip_at_time(const takt_clip_def *clip, int64_t time);
tk_playhead tk_clip_at_phase(const takt_clip_def *clip, uint32_t phase);
/* Where `to` stands after as much time as `from` took to get to `head`. */
tk_playhead tk_clip_transfer(const takt_clip_def *from, tk_playhead head, const takt_clip_def *to);

/* A fraction of 2^32, unrelated to that of neighbouring seeds; 0 for TAKT_NO_SEED. */
static inline uint32_t tk_seeded_phase(int32_t seed) {
    takt_random random = {(uint32_t)seed};
    return seed == TAKT_NO_SEED ? 0 : (uint32_t)(takt_random_next(&random) >> 32);
}

#endif

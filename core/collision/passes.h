/* The vector passes. All only take short cuts: a body that they cannot settle is left as it was, for the rules.
 *
 * The first goes over a block of bodies, moves those that stay in their safe range, and never reads a map.
 * The second takes the bodies that the first left, and settles those that are boxes among nothing but whole cells,
 * which is most of them. The third raises their events, and the last looks for the ranges that a change disturbs. */
#ifndef TAKT_COLLISION_PASSES_H
#define TAKT_COLLISION_PASSES_H

#include "collision/bodies.h"
#include "collision/sieve.h"

/* The bits of TK_PRESSED; add the axis to each. */
enum { TK_PRESSED_BACK = 0, TK_PRESSED_FORWARD = 2, TK_PRESSED_KEEPS = 4 };
/* What a pass changed; add the axis to each. */
enum { TK_MOVED = 0, TK_SPED = 2, TK_CARRIED = 4 };

/* A value for each body, or with a stride of 0 one row of lanes for all. */
typedef struct tk_lane_values {
    const int32_t *words;
    size_t stride;
} tk_lane_values;

enum { TK_MOST_LANES = 16 };

typedef struct tk_range_block {
    int32_t *position[2], *velocity[2], *carry[2];
    const int32_t *low[2], *high[2];
    tk_lane_values gain[2], max_fall, pressed; /* only with forces */
    bool forces[2];                            /* whether an axis has any gravity or pressed sides */
    int32_t count;                             /* a multiple of 32 */
} tk_range_block;

enum { TK_MOST_QUEUED = 256 };

/* The bodies of a batch that need a visit or have events to raise, from slot `first` on. */
typedef struct tk_wanted {
    int32_t first, next, end;
    uint32_t words[TK_BATCH / 32];
} tk_wanted;

/* A body's place in the queue's contacts. One without a visit has moved into its clear range, or has only stays. */
enum { TK_LAPSED, TK_STEADY, TK_FIRST_VISIT };

/* Some of those bodies, in the order of their slots. */
typedef struct tk_queue {
    int count, visit_count;
    int32_t slots[TK_MOST_QUEUED], places[TK_MOST_QUEUED];
    /* For each visit: its slot, and what the pass over cells found. */
    int32_t visited[TK_MOST_QUEUED], settled[TK_MOST_QUEUED], met_on_the_way[TK_MOST_QUEUED];
    tk_patch contacts[TK_FIRST_VISIT + TK_MOST_QUEUED];
} tk_queue;

/* Appends a set's members, four at a time: most sets then take one turn. It may write four slots too many. */
TK_INLINE int32_t *tk_list_members(uint64_t set, int32_t first, int32_t *slots) {
    int32_t *end = slots + tk_count_bits(set);
    do {
        TK_UNROLLED
        for (int i = 0; i < 4; i++, set &= set - 1) *slots++ = first + tk_lowest_bit_or_any(set);
    } while (slots < end);
    return end;
}

/* Sets a bit in `left` for each slot that it did not move, and returns the bits of what it changed. */
typedef unsigned tk_range_pass(const tk_range_block *lanes, uint32_t *left);

typedef struct tk_passes {
    tk_range_pass *ranges;
    /* Fills the queue with the next of the wanted bodies. */
    void (*fill)(tk_collision *collision, tk_wanted *wanted, tk_queue *queue);
    /* Does all for a settled body but raise its events and store its contacts. */
    void (*cells)(tk_collision *collision, tk_queue *queue);
    /* Does those two from one body on, while contacts are a patch before and after. Says where it stopped. */
    int (*events)(tk_collision *collision, const tk_queue *queue, int from);
    /* Appends those of the slots that the sieve's mesh catches, as tk_list_members() does. */
    int32_t *(*sieve)(const tk_sieve *sieve, int32_t first, int32_t end, int32_t *slots);
} tk_passes;

/* pass.c: those for the world's code path. */
tk_passes tk_passes_of(const tk_collision *collision);

/* The last two are null unless their file was compiled for that instruction set. Only the first pass gains by 16. */
const tk_passes *tk_passes_portable(void);
const tk_passes *tk_passes_avx2(void);
tk_range_pass *tk_ranges_avx512(void);

#endif

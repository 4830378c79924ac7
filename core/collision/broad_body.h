/* The loops of the broad phase, compiled once for each width of lanes. */
#include "base/lanes.h"
#include "collision/broad_loops.h"

/* A search tests GROUP boxes at a time. Pairing first sifts BATCH boxes, each against the next FOLLOWERS. */
enum { GROUP = 8, BATCH = 64, FOLLOWERS = 6 };

typedef struct box_lanes {
    lanes low[2], high[2];
} box_lanes;

TK_INLINE box_lanes load_boxes(const tk_bounds_list *list, size_t first) {
    return (box_lanes){{load(list->low[TK_X] + first), load(list->low[TK_Y] + first)},
                       {load(list->high[TK_X] + first), load(list->high[TK_Y] + first)}};
}

TK_INLINE box_lanes box_in_all_lanes(const tk_bounds *box) {
    return (box_lanes){{all_lanes(box->low[TK_X]), all_lanes(box->low[TK_Y])},
                       {all_lanes(box->high[TK_X]), all_lanes(box->high[TK_Y])}};
}

TK_INLINE lanes are_apart(box_lanes a, box_lanes b) {
    return MASK(a.low[TK_X] > b.high[TK_X]) | MASK(b.low[TK_X] > a.high[TK_X]) | MASK(a.low[TK_Y] > b.high[TK_Y]) |
           MASK(b.low[TK_Y] > a.high[TK_Y]);
}

static void trace(const tk_paths *paths, const tk_bounds_list *boxes) {
    TK_EACH_AXIS (axis) {
        const int32_t *starts = paths->start[axis], *ends = paths->end[axis];
        const int32_t *offsets = paths->offset[axis], *sizes = paths->size[axis];
        int32_t *lows = boxes->low[axis] + boxes->count, *highs = boxes->high[axis] + boxes->count;
        TK_UNROLLED
        for (size_t i = 0; i < TK_PATH_COUNT; i += LANES) {
            lanes start = load(starts + i), end = load(ends + i), offset = load(offsets + i), size = load(sizes + i);
            store(lows + i, least(start, end) + offset);
            store(highs + i, least(most(start, end) + offset, INT32_MAX - size) + size);
        }
    }
    int32_t *ids = boxes->ids + boxes->count;
    for (int32_t i = 0, first = paths->first_id; i < TK_PATH_COUNT; i++) ids[i] = first + i;
}

TK_INLINE int32_t extreme_of(lanes values, bool highest) {
    int32_t words[LANES];
    store(words, values);
    int64_t found = words[0];
    for (int lane = 1; lane < LANES; lane++) found = highest ? tk_max(found, words[lane]) : tk_min(found, words[lane]);
    return (int32_t)found;
}

/* Sizes are unsigned, and are compared with their top bit flipped. */
static tk_census take_census(const tk_bounds_list *boxes) {
    const uint32_t top_bit = UINT32_C(1) << 31;
    tk_census census;
    for (size_t i = 0; i < LANES; i++) tk_bounds_put(boxes, boxes->count + i, 0, tk_bounds_at(boxes, 0));
    TK_EACH_AXIS (axis) {
        lanes lowest = all_lanes(INT32_MAX), highest = all_lanes(INT32_MIN), shortest = lowest, longest = highest;
        for (size_t i = 0; i < boxes->count; i += LANES) {
            lanes low = load(boxes->low[axis] + i), high = load(boxes->high[axis] + i);
            lanes size = (lanes)(((bit_lanes)high - (bit_lanes)low) ^ top_bit);
            lowest = least(lowest, low), highest = most(highest, high);
            shortest = least(shortest, size), longest = most(longest, size);
        }
        census.all.low[axis] = extreme_of(lowest, false);
        census.all.high[axis] = extreme_of(highest, true);
        census.shortest[axis] = (uint32_t)extreme_of(shortest, false) ^ top_bit;
        census.longest[axis] = (uint32_t)extreme_of(longest, true) ^ top_bit;
    }
    return census;
}

/* What turns coordinates into buckets, as a copy that no store can change. */
typedef struct grid {
    tk_tier tier;
    tk_bounds all;
} grid;

TK_INLINE bit_lanes cells_of(const grid *cells, int axis, lanes at) {
    return ((bit_lanes)at - (uint32_t)cells->all.low[axis]) >> cells->tier.shift[axis];
}

TK_INLINE lanes buckets_at(const grid *cells, const tk_bounds_list *boxes, size_t first) {
    bit_lanes column = cells_of(cells, TK_X, load(boxes->low[TK_X] + first)),
              row = cells_of(cells, TK_Y, load(boxes->low[TK_Y] + first));
    return (lanes)((row * cells->tier.row_stride + column) & cells->tier.bucket_mask);
}

static void find_buckets(tk_broad *index, const tk_tier *tier) {
    const grid cells = {*tier, index->all};
    const tk_bounds_list boxes = index->added;
    int32_t *buckets = (int32_t *)index->buckets.items;
    for (size_t i = 0; i < boxes.count; i += LANES) store(buckets + i, buckets_at(&cells, &boxes, i));
}

/* One box looking for others. Rows may share buckets, so a search over several rows takes only those boxes whose tops
 * lie from `top` to `bottom`. */
typedef struct seeker {
    box_lanes box;
    const tk_tier *tier;
    int32_t id;
    bool in_one_row;
    int32_t top, bottom;
} seeker;

TK_INLINE bool make_room(tk_search *search) {
    size_t count = search->ids ? search->ids->count : search->pairs->count;
    search->failed |= search->ids ? !TK_RESERVE(search->memory, search->ids, count + GROUP)
                                  : !TK_RESERVE(search->memory, search->pairs, count + GROUP);
    search->over = search->failed || count > search->most;
    return !search->over;
}

TK_INLINE void report(tk_search *search, const seeker *asking, size_t first, uint32_t hits) {
    const int32_t *ids = search->index->filed.ids + first;
    if (!make_room(search)) return;
    for (; hits; hits &= hits - 1)
        if (search->ids)
            search->ids->items[search->ids->count++] = ids[tk_lowest_bit(hits)];
        else
            search->pairs->items[search->pairs->count++] = (tk_id_pair){asking->id, ids[tk_lowest_bit(hits)]};
}

TK_INLINE lanes are_passed_over(const tk_search *search, const seeker *asking, box_lanes boxes) {
    lanes passed = are_apart(asking->box, boxes);
    if (asking->in_one_row) passed |= MASK(boxes.low[TK_Y] < asking->top) | MASK(boxes.low[TK_Y] > asking->bottom);
    if (search->ignored) passed |= ~are_apart(box_in_all_lanes(search->ignored), boxes);
    return passed;
}

TK_INLINE void scan(tk_search *search, const seeker *asking, size_t first, size_t end) {
    do {
        uint32_t hits = (1U << tk_min((int64_t)(end - first), GROUP)) - 1;
        TK_UNROLLED
        for (size_t lane = 0; lane < GROUP; lane += LANES)
            hits &=
                ~(bits_of(are_passed_over(search, asking, load_boxes(&search->index->filed, first + lane))) << lane);
        if (hits) report(search, asking, first, hits);
    } while ((first += GROUP) < end && !search->over);
}

/* From the box `first` to the end of the bucket before `end_bucket`, which may lie past the last and wrap round. */
TK_INLINE void scan_buckets(tk_search *search, const seeker *asking, uint32_t first, uint32_t end_bucket) {
    const tk_tier *tier = asking->tier;
    if (TK_UNLIKELY(end_bucket > tier->bucket_mask + 1)) {
        scan(search, asking, first, tier->first + tier->count);
        first = tier->first;
        end_bucket &= tier->bucket_mask;
    }
    scan(search, asking, first, search->index->starts.items[tier->first_bucket + end_bucket]);
}

TK_INLINE void scan_row(tk_search *search, const seeker *asking, uint32_t bucket, uint32_t columns) {
    scan_buckets(search, asking, search->index->starts.items[asking->tier->first_bucket + bucket], bucket + columns);
}

static void search_tier(tk_search *search, const tk_tier *tier, int32_t id, const tk_bounds *bounds) {
    const tk_broad *index = search->index;
    seeker asking = {box_in_all_lanes(bounds), tier, .id = id};
    uint32_t first[2], more[2];
    TK_EACH_AXIS (axis) {
        int64_t from = tk_max((int64_t)bounds->low[axis] - tier->longest[axis], index->all.low[axis]);
        first[axis] = tk_tier_cell(index, tier, axis, from);
        more[axis] = tk_tier_cell(index, tier, axis, tk_min(bounds->high[axis], index->all.high[axis])) - first[axis];
    }
    if (more[TK_X] >= tier->bucket_mask || more[TK_Y] >= tier->count / GROUP) {
        scan(search, &asking, tier->first, tier->first + tier->count);
        return;
    }
    asking.in_one_row = true;
    for (uint32_t row = first[TK_Y]; row <= first[TK_Y] + more[TK_Y] && !search->over; row++) {
        int64_t height = INT64_C(1) << tier->shift[TK_Y], top = index->all.low[TK_Y] + row * height;
        asking.top = (int32_t)top;
        asking.bottom = (int32_t)tk_min(top + height - 1, INT32_MAX);
        scan_row(search, &asking, tk_tier_bucket(tier, first[TK_X], row), more[TK_X] + 1);
    }
}

/* The boxes that may touch a later one in their own row of cells: they touch one of their followers, or have more
 * neighbours than that. */
TK_INLINE lanes may_meet_in_row(const grid *cells, const tk_bounds_list *boxes, size_t first) {
    box_lanes own = load_boxes(boxes, first);
    lanes apart = all_lanes(-1), next_bucket = buckets_at(cells, boxes, first) + 1;
    TK_UNROLLED
    for (size_t ahead = 1; ahead <= FOLLOWERS; ahead++) apart &= are_apart(own, load_boxes(boxes, first + ahead));
    return ~(apart & MASK(buckets_at(cells, boxes, first + FOLLOWERS + 1) > next_bucket));
}

TK_INLINE lanes reach_next_row(const grid *cells, const tk_bounds_list *boxes, size_t first) {
    return MASK(cells_of(cells, TK_Y, load(boxes->low[TK_Y] + first)) !=
                cells_of(cells, TK_Y, load(boxes->high[TK_Y] + first)));
}

/* A box looks at the rest of its cell and the cell to its right, or at the three below, so a pair is found once. */
TK_INLINE void pair_each(tk_search *search, const tk_tier *tier, uint32_t first, uint64_t boxes, bool below) {
    const tk_bounds_list *filed = &search->index->filed;
    for (; boxes; boxes &= boxes - 1) {
        uint32_t place = first + (uint32_t)tk_lowest_bit(boxes);
        tk_bounds own = tk_bounds_at(filed, place);
        uint32_t bucket = tk_bucket_of(search->index, tier, &own);
        seeker asking = {box_in_all_lanes(&own), tier, .id = filed->ids[place]};
        if (below)
            scan_row(search, &asking, tk_tier_bucket(tier, bucket - 1, 1), 3);
        else
            scan_buckets(search, &asking, place + 1, bucket + 2);
    }
}

static void pair_within(tk_search *search, const tk_tier *tier) {
    const grid cells = {*tier, search->index->all};
    const tk_bounds_list boxes = search->index->filed;
    for (uint32_t first = tier->first, end = first + tier->count; first < end && !search->over; first += BATCH) {
        uint64_t in_row = 0, below = 0, all = UINT64_MAX >> (BATCH - tk_min(end - first, BATCH));
        for (size_t lane = 0; lane < BATCH; lane += LANES) {
            in_row |= (uint64_t)bits_of(may_meet_in_row(&cells, &boxes, first + lane)) << lane;
            below |= (uint64_t)bits_of(reach_next_row(&cells, &boxes, first + lane)) << lane;
        }
        pair_each(search, tier, first, in_row & all, false);
        pair_each(search, tier, first, below & all, true);
    }
}

static const tk_broad_loops loops = {trace, take_census, find_buckets, search_tier, pair_within};

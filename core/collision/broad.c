#include "collision/broad_loops.h"
#include <string.h>
#include <takt/body.h>

/* Tiers have cells of every other power of two, so a size class is a number below SIZES. */
enum { SIZES = 18, KINDS = SIZES * SIZES, FEWEST_BUCKETS = 32, SAMPLES = 64, LARGEST_SHIFT = 31 };
/* Few boxes reach into the next row when cells are tall: up to 2^this times as tall as they need be. */
enum { TALL = 2 };
/* One grid serves if a box shares its cell with no more than this many before it, on average. */
enum { MOST_CROWDING = 3 };

static const tk_broad_loops *loops_for(takt_simd simd) {
    const tk_broad_loops *wide = simd >= TAKT_SIMD_AVX2 ? tk_broad_avx2() : NULL;
    return wide ? wide : tk_broad_portable();
}

void tk_broad_add_paths(tk_broad *index, const tk_paths *paths) {
    tk_bounds_list *added = &index->added;
    size_t first = added->count;
    loops_for(index->simd)->trace(paths, added);
    if (paths->members == UINT32_MAX) {
        added->count += TK_PATH_COUNT;
        return;
    }
    for (uint32_t members = paths->members; members; members &= members - 1) {
        size_t place = first + (size_t)tk_lowest_bit(members);
        tk_bounds_put(added, added->count++, added->ids[place], tk_bounds_at(added, place));
    }
}

/* The exponent of the smallest cell that holds a size. */
static int bits_for(uint32_t size) { return tk_highest_bit(size | 1) + 1; }

static uint32_t buckets_for(size_t boxes) {
    return boxes <= FEWEST_BUCKETS ? FEWEST_BUCKETS : UINT32_C(1) << bits_for((uint32_t)boxes - 1);
}

static size_t bucket_count(const tk_broad *index) {
    if (index->tiers.count == 0) return 0;
    const tk_tier *last = &index->tiers.items[index->tiers.count - 1];
    return (size_t)last->first_bucket + last->bucket_mask + 1;
}

/* Leaves each bucket's count in `starts`, and in `crowding` the number of pairs of boxes that share a bucket. */
static bool count_boxes(tk_memory *memory, tk_broad *index, uint64_t *crowding) {
    size_t buckets = bucket_count(index);
    if (!TK_RESERVE(memory, &index->starts, buckets + 1)) return false;
    uint32_t *counts = memset(index->starts.items, 0, (buckets + 1) * sizeof *counts);
    const uint32_t *bucket_of = index->buckets.items;
    uint64_t shared = 0;
    TK_UNROLLED
    for (size_t i = 0, count = index->added.count; i < count; i++) shared += counts[bucket_of[i]]++;
    *crowding = shared;
    return true;
}

static uint64_t cells_across(const tk_broad *index, const tk_tier *tier, int axis) {
    return (uint64_t)tk_tier_cell(index, tier, axis, index->all.high[axis]) + 1;
}

/* A grid over all the boxes with about a cell for each, and a bucket for each cell. */
static tk_tier even_tier(const tk_broad *index, const tk_census *census) {
    tk_tier tier = {.bucket_mask = buckets_for(index->added.count * 2 / 3) - 1, .count = (uint32_t)index->added.count};
    TK_EACH_AXIS (axis) {
        tier.longest[axis] = census->longest[axis];
        tier.shift[axis] = (int)tk_clamp(bits_for(census->longest[axis]), 1, LARGEST_SHIFT);
    }
    for (int grown = 0;; grown++) {
        uint64_t stride = cells_across(index, &tier, TK_X) + 1, rows = cells_across(index, &tier, TK_Y);
        tier.row_stride = (uint32_t)stride;
        if (stride * rows <= tier.bucket_mask) return tier;
        tier.shift[rows > 2 && (stride <= 3 || grown <= TALL || grown % 2 == 0)]++;
    }
}

/* Its rows lie a golden section apart in its buckets, so that neither rows nor columns of boxes pile up. */
static bool add_hashed_tier(tk_memory *memory, tk_broad *index, int bits_x, int bits_y, uint32_t count) {
    const tk_tier *before = index->tiers.count ? &index->tiers.items[index->tiers.count - 1] : NULL;
    uint32_t buckets = buckets_for(2 * (size_t)count);
    tk_tier tier = {.shift = {(int)tk_min(bits_x, LARGEST_SHIFT), (int)tk_min(bits_y + TALL, LARGEST_SHIFT)},
                    .longest = {UINT32_MAX >> tk_max(32 - bits_x, 0), UINT32_MAX >> tk_max(32 - bits_y, 0)},
                    .first_bucket = (uint32_t)bucket_count(index),
                    .bucket_mask = buckets - 1,
                    .row_stride = (uint32_t)((uint64_t)buckets * 0x9e3779b9 >> 32) | 1,
                    .first = before ? before->first + before->count : 0,
                    .count = count};
    return TK_PUSH(memory, &index->tiers, tier);
}

/* Whether odd or even exponents fit more of the boxes closely. */
static int best_parity(const tk_bounds_list *boxes) {
    int odd = 0;
    for (size_t i = 0; i < boxes->count; i += boxes->count / SAMPLES + 1) {
        tk_bounds box = tk_bounds_at(boxes, i);
        odd += bits_for(tk_bounds_size(&box, TK_X) | tk_bounds_size(&box, TK_Y)) % 2 ? 1 : -1;
    }
    return odd > 0;
}

/* Long, thin boxes are a class of their own; the rest count as squares, which keeps the tiers few. */
static uint32_t kind_of(tk_bounds box, int parity, int finest) {
    int x = (int)(tk_max(bits_for(tk_bounds_size(&box, TK_X)), finest) + 1 - parity) >> 1,
        y = (int)(tk_max(bits_for(tk_bounds_size(&box, TK_Y)), finest) + 1 - parity) >> 1;
    int square = (int)tk_max(x, y);
    return (uint32_t)(tk_abs(x - y) > 1 ? x * SIZES + y : square * SIZES + square);
}

static bool sort_by_size(tk_memory *memory, tk_broad *index, int finest) {
    const tk_bounds_list *boxes = &index->added;
    uint32_t tier_of[KINDS] = {0}, *buckets = index->buckets.items;
    int parity = best_parity(boxes);
    for (size_t i = 0; i < boxes->count; i++) tier_of[buckets[i] = kind_of(tk_bounds_at(boxes, i), parity, finest)]++;
    for (int kind = 0; kind < KINDS; kind++) {
        if (tier_of[kind] == 0) continue;
        if (!add_hashed_tier(memory, index, kind / SIZES * 2 + parity, kind % SIZES * 2 + parity, tier_of[kind]))
            return false;
        tier_of[kind] = (uint32_t)index->tiers.count - 1;
    }
    for (size_t i = 0; i < boxes->count; i++) {
        const tk_tier *tier = &index->tiers.items[tier_of[buckets[i]]];
        tk_bounds box = tk_bounds_at(boxes, i);
        buckets[i] = tier->first_bucket + tk_bucket_of(index, tier, &box);
    }
    return true;
}

/* Cells that would hold about one box each, were the boxes spread evenly, but none much larger than a query. */
static int finest_bits(const tk_broad *index) {
    uint64_t area = (uint64_t)tk_bounds_size(&index->all, TK_X) * tk_bounds_size(&index->all, TK_Y);
    return (int)tk_min(tk_highest_bit(area / index->added.count | 1) / 2, index->query_bits);
}

/* For boxes that lie in clusters: cells as small as the boxes allow. */
static bool choose_tight_tiers(tk_memory *memory, tk_broad *index, const tk_census *census) {
    int finest = finest_bits(index), bits[2];
    index->tiers.count = 0;
    TK_EACH_AXIS (axis) {
        if (census->longest[axis] / 4 > census->shortest[axis]) return sort_by_size(memory, index, finest);
        bits[axis] = (int)tk_max(bits_for(census->longest[axis]), finest);
    }
    if (!add_hashed_tier(memory, index, bits[TK_X], bits[TK_Y], (uint32_t)index->added.count)) return false;
    index->loops->find_buckets(index, index->tiers.items);
    return true;
}

/* Makes the tiers, gives each box its bucket, and counts the boxes in each. */
static bool choose_buckets(tk_memory *memory, tk_broad *index) {
    tk_census census = index->loops->take_census(&index->added);
    uint64_t crowding;
    index->all = census.all;
    if (!TK_PUSH(memory, &index->tiers, even_tier(index, &census))) return false;
    index->loops->find_buckets(index, index->tiers.items);
    if (!count_boxes(memory, index, &crowding)) return false;
    return crowding <= MOST_CROWDING * (uint64_t)index->added.count ||
           (choose_tight_tiers(memory, index, &census) && count_boxes(memory, index, &crowding));
}

static void gather_words(int32_t *to, const int32_t *from, const int32_t *places, size_t count) {
    TK_UNROLLED
    for (size_t i = 0; i < count; i++) to[i] = from[places[i]];
}

/* Only the places are scattered. The arrays are then gathered one at a time, each while it is in the cache. */
static void file_boxes(tk_broad *index) {
    const tk_bounds_list *added = &index->added, *filed = &index->filed;
    const uint32_t *buckets = index->buckets.items;
    uint32_t *starts = index->starts.items, sum = 0;
    int32_t *places = filed->ids;
    size_t last = bucket_count(index), count = added->count;
    TK_UNROLLED
    for (size_t i = 0; i <= last; i++) starts[i] = sum += starts[i];
    TK_UNROLLED
    for (size_t i = 0; i < count; i++) places[--starts[buckets[i]]] = (int32_t)i;
    TK_EACH_AXIS (axis) {
        gather_words(filed->low[axis], added->low[axis], places, count);
        gather_words(filed->high[axis], added->high[axis], places, count);
    }
    gather_words(filed->ids, added->ids, places, count);
    index->filed.count = count;
}

bool tk_broad_build(tk_memory *memory, tk_broad *index) {
    size_t count = index->added.count;
    index->filed.count = index->tiers.count = 0;
    index->loops = loops_for(index->simd);
    if (count == 0) return true;
    bool built = TK_RESERVE(memory, &index->buckets, count + TK_BOUNDS_SLACK) &&
                 tk_bounds_reserve(memory, &index->filed, count) && choose_buckets(memory, index);
    if (built) file_boxes(index);
    index->added.count = 0;
    return built;
}

TK_INLINE bool search_all(tk_search *search, int32_t id, const tk_bounds *bounds) {
    const tk_broad *index = search->index;
    if (!tk_broad_reaches(index, bounds)) return true;
    for (size_t i = 0; i < index->tiers.count; i++) index->loops->search(search, &index->tiers.items[i], id, bounds);
    return !search->failed;
}

bool tk_broad_query_some(tk_memory *memory, const tk_broad *index, tk_bounds bounds, size_t most, tk_ids *ids) {
    return search_all(&(tk_search){memory, index, .ids = ids, .most = most}, 0, &bounds);
}

/* A pile's pairs grow with the square of its bodies, so pairing ends soon after it has too many. */
static tk_search search_for_pairs(tk_memory *memory, const tk_broad *index, tk_id_pairs *pairs) {
    return (tk_search){memory, index, .pairs = pairs, .most = TAKT_MAX_BODY_PAIRS};
}

bool tk_broad_pair_with(tk_memory *memory, const tk_broad *index, int32_t id, tk_bounds bounds, const tk_bounds *before,
                        tk_id_pairs *pairs) {
    tk_search search = search_for_pairs(memory, index, pairs);
    search.ignored = before;
    return search_all(&search, id, &bounds);
}

/* Roughly how many cells the boxes of one tier would look through in another. */
static uint64_t cost_of_asking(const tk_tier *asking, const tk_tier *asked) {
    int64_t doublings =
        tk_max(asking->shift[TK_X] - asked->shift[TK_X], 0) + tk_max(asking->shift[TK_Y] - asked->shift[TK_Y], 0);
    return asking->count * (uint64_t)tk_min(INT64_C(4) << tk_min(doublings, 32), asked->count);
}

static void pair_between(tk_search *search, const tk_tier *a, const tk_tier *b) {
    const tk_broad *index = search->index;
    const tk_tier *asking = cost_of_asking(a, b) <= cost_of_asking(b, a) ? a : b, *asked = asking == a ? b : a;
    for (uint32_t i = asking->first; i < asking->first + asking->count && !search->over; i++) {
        tk_bounds box = tk_bounds_at(&index->filed, i);
        index->loops->search(search, asked, index->filed.ids[i], &box);
    }
}

bool tk_broad_pairs(tk_memory *memory, const tk_broad *index, tk_id_pairs *pairs) {
    tk_search search = search_for_pairs(memory, index, pairs);
    for (size_t i = 0; index->filed.count > 0 && i < index->tiers.count; i++) {
        index->loops->pair_within(&search, &index->tiers.items[i]);
        for (size_t j = 0; j < i; j++) pair_between(&search, &index->tiers.items[i], &index->tiers.items[j]);
    }
    return !search.failed;
}

void tk_broad_free(tk_memory *memory, tk_broad *index) {
    tk_bounds_free(memory, &index->added);
    tk_bounds_free(memory, &index->filed);
    TK_RELEASE(memory, &index->buckets);
    TK_RELEASE(memory, &index->starts);
    TK_RELEASE(memory, &index->tiers);
}

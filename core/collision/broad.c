#include "collision/broad.h"
#include <string.h>
#include <takt/body.h>

/* Cell sizes are powers of two, every other one, so a size class is a number below SIZES. */
enum { SIZES = 18, KINDS = SIZES * SIZES, FEWEST_BUCKETS = 32, SAMPLES = 64 };

/* The exponent of the smallest cell that holds the box along an axis. */
static int bits_needed(const tk_bounds *bounds, int axis) {
    return tk_highest_bit(((uint32_t)bounds->high[axis] - (uint32_t)bounds->low[axis]) | 1) + 1;
}

/* Whether odd or even exponents fit more of the boxes closely. */
static int best_parity(const tk_filed *boxes, size_t count) {
    int odd = 0;
    for (size_t i = 0; i < count; i += count / SAMPLES + 1)
        odd += tk_max(bits_needed(&boxes[i].bounds, TK_X), bits_needed(&boxes[i].bounds, TK_Y)) % 2 ? 1 : -1;
    return odd > 0;
}

/* Long, thin boxes get long, thin cells; the rest square ones, which keeps the tiers few. */
static uint32_t kind_of(const tk_bounds *bounds, int parity, int finest) {
    int x = (int)(tk_max(bits_needed(bounds, TK_X), finest) + 1 - parity) >> 1,
        y = (int)(tk_max(bits_needed(bounds, TK_Y), finest) + 1 - parity) >> 1;
    int square = (int)tk_max(x, y);
    return (uint32_t)(tk_abs(x - y) > 1 ? x * SIZES + y : square * SIZES + square);
}

static int64_t cell_of(const tk_tier *tier, int axis, int64_t at) {
    return (int64_t)((uint64_t)(at + (INT64_C(1) << 40)) >> tier->shift[axis]);
}

/* A row's cells get buckets side by side, and rows lie a golden section apart, so neither rows nor columns pile up. */
static uint32_t bucket_of(const tk_tier *tier, int64_t column, int64_t row) {
    return ((uint32_t)row * tier->row_stride + (uint32_t)column) & tier->bucket_mask;
}

static bool add_tier(tk_memory *memory, tk_broad *index, int shift_x, int shift_y, uint32_t count) {
    const tk_tier *before = index->tiers.count ? &index->tiers.items[index->tiers.count - 1] : NULL;
    uint32_t buckets = FEWEST_BUCKETS;
    while (buckets < 3 * count) buckets *= 2;
    tk_tier tier = {.shift = {shift_x, shift_y},
                    .first_bucket = before ? before->first_bucket + before->bucket_mask + 1 : 0,
                    .bucket_mask = buckets - 1,
                    .row_stride = (uint32_t)((uint64_t)buckets * 0x9e3779b9 >> 32) | 1,
                    .first = before ? before->first + before->count : 0,
                    .count = count};
    return TK_PUSH(memory, &index->tiers, tier);
}

/* Finds the bounds of all. Returns the exponent of a cell that suits them all, or 0 if their sizes differ too much. */
static int survey(tk_broad *index) {
    tk_bounds all = index->added.items[0].bounds;
    uint32_t shortest = UINT32_MAX, any_side = 1;
    for (const tk_filed *box = index->added.items, *end = box + index->added.count; box < end; box++)
        TK_EACH_AXIS (axis) {
            int32_t low = box->bounds.low[axis], high = box->bounds.high[axis];
            uint32_t side = (uint32_t)high - (uint32_t)low;
            all.low[axis] = low < all.low[axis] ? low : all.low[axis];
            all.high[axis] = high > all.high[axis] ? high : all.high[axis];
            shortest = side < shortest ? side : shortest;
            any_side |= side;
        }
    index->all = all;
    return any_side / 4 <= shortest ? tk_highest_bit(any_side) + 1 : 0;
}

static uint32_t bucket_for(const tk_tier *tier, const tk_bounds *bounds) {
    return tier->first_bucket +
           bucket_of(tier, cell_of(tier, TK_X, bounds->low[TK_X]), cell_of(tier, TK_Y, bounds->low[TK_Y]));
}

static bool sort_into_tiers(tk_memory *memory, tk_broad *index, int finest) {
    uint32_t tier_of[KINDS] = {0};
    int parity = best_parity(index->added.items, index->added.count);
    tk_filed *boxes = index->added.items, *end = boxes + index->added.count;
    for (tk_filed *box = boxes; box < end; box++) tier_of[box->bucket = kind_of(&box->bounds, parity, finest)]++;
    for (int kind = 0; kind < KINDS; kind++) {
        if (tier_of[kind] == 0) continue;
        if (!add_tier(memory, index, kind / SIZES * 2 + parity, kind % SIZES * 2 + parity, tier_of[kind])) return false;
        tier_of[kind] = (uint32_t)index->tiers.count - 1;
    }
    for (tk_filed *box = boxes; box < end; box++)
        box->bucket = bucket_for(&index->tiers.items[tier_of[box->bucket]], &box->bounds);
    return true;
}

/* Cells that would hold about one box each, were the boxes spread evenly, but none much larger than a query. */
static int finest_shift(const tk_broad *index) {
    uint64_t area = 1;
    TK_EACH_AXIS (axis) area *= (uint32_t)index->all.high[axis] - (uint32_t)index->all.low[axis];
    return (int)tk_min(tk_highest_bit(area / index->added.count | 1) / 2, index->query_bits);
}

/* Makes the tiers, and gives each box its bucket. */
static bool choose_buckets(tk_memory *memory, tk_broad *index) {
    int shift = survey(index), finest = finest_shift(index);
    if (shift == 0) return sort_into_tiers(memory, index, finest);
    shift = (int)tk_max(shift, finest);
    if (!add_tier(memory, index, shift, shift, (uint32_t)index->added.count)) return false;
    const tk_tier only = index->tiers.items[0];
    for (tk_filed *box = index->added.items, *end = box + index->added.count; box < end; box++)
        box->bucket = bucket_for(&only, &box->bounds);
    return true;
}

static bool file_all(tk_memory *memory, tk_broad *index) {
    size_t count = index->added.count;
    if (!choose_buckets(memory, index)) return false;
    const tk_tier *last = &index->tiers.items[index->tiers.count - 1];
    size_t buckets = (size_t)last->first_bucket + last->bucket_mask + 1;
    if (!TK_RESERVE(memory, &index->starts, buckets + 1) || !TK_RESERVE(memory, &index->filed, count)) return false;
    uint32_t *starts = memset(index->starts.items, 0, buckets * sizeof *starts), sum = 0;
    const tk_filed *boxes = index->added.items;
    tk_filed *filed = index->filed.items;
    for (size_t i = 0; i < count; i++) starts[boxes[i].bucket]++;
    TK_UNROLLED
    for (size_t i = 0; i < buckets; i++) starts[i] = sum += starts[i];
    starts[buckets] = sum;
    for (size_t i = 0; i < count; i++) filed[--starts[boxes[i].bucket]] = boxes[i];
    index->filed.count = count;
    return true;
}

bool tk_broad_build(tk_memory *memory, tk_broad *index) {
    index->filed.count = index->tiers.count = 0;
    bool built = index->added.count == 0 || file_all(memory, index);
    if (!built) index->tiers.count = 0;
    index->added.count = 0;
    return built;
}

/* A search appends ids, or pairs of its own id and what it finds. */
typedef struct search {
    tk_memory *memory;
    const tk_broad *index;
    tk_ids *ids;
    tk_id_pairs *pairs;
    bool failed;
} search;

/* A pile's pairs grow with the square of its bodies, so the search ends soon after it has too many. */
static bool has_too_many(const search *hunt) { return hunt->pairs->count > TAKT_MAX_BODY_PAIRS; }

static void report(search *hunt, const tk_filed *asking, const tk_filed *found) {
    if (hunt->ids) hunt->failed |= !TK_PUSH(hunt->memory, hunt->ids, found->id);
    if (hunt->pairs) hunt->failed |= !TK_PUSH(hunt->memory, hunt->pairs, (tk_id_pair){asking->id, found->id});
}

#define ANY_ROW (-1)

/* Rows may share buckets, so a search over many rows names the one that it is in. */
TK_INLINE void scan(search *hunt, const tk_tier *tier, const tk_filed *asking, uint32_t first, uint32_t end,
                    int64_t row) {
    const tk_filed *filed = hunt->index->filed.items;
    for (const tk_filed *box = filed + first; box < filed + end; box++)
        if (TK_UNLIKELY(tk_bounds_touch(&asking->bounds, &box->bounds)) &&
            (row == ANY_ROW || cell_of(tier, TK_Y, box->bounds.low[TK_Y]) == row))
            report(hunt, asking, box);
}

/* From the box `first` to the end of the bucket before `end_bucket`, which may lie past the last and wrap round. */
TK_INLINE void scan_buckets(search *hunt, const tk_tier *tier, const tk_filed *asking, uint32_t first,
                            uint32_t end_bucket, int64_t row) {
    const uint32_t *starts = hunt->index->starts.items + tier->first_bucket;
    if (TK_UNLIKELY(end_bucket > tier->bucket_mask + 1)) {
        scan(hunt, tier, asking, first, tier->first + tier->count, row);
        first = tier->first;
        end_bucket &= tier->bucket_mask;
    }
    scan(hunt, tier, asking, first, starts[end_bucket], row);
}

static void search_tier(search *hunt, const tk_tier *tier, const tk_filed *asking) {
    const tk_bounds *bounds = &asking->bounds;
    int64_t left = cell_of(tier, TK_X, bounds->low[TK_X]) - 1,
            columns = cell_of(tier, TK_X, bounds->high[TK_X]) - left + 1;
    int64_t top = cell_of(tier, TK_Y, bounds->low[TK_Y]) - 1, bottom = cell_of(tier, TK_Y, bounds->high[TK_Y]);
    if (columns > tier->bucket_mask || bottom - top >= tier->count / 2) {
        scan(hunt, tier, asking, tier->first, tier->first + tier->count, ANY_ROW);
        return;
    }
    for (int64_t row = top; row <= bottom; row++) {
        uint32_t bucket = bucket_of(tier, left, row);
        scan_buckets(hunt, tier, asking, hunt->index->starts.items[tier->first_bucket + bucket],
                     bucket + (uint32_t)columns, row);
    }
}

bool tk_broad_query(tk_memory *memory, const tk_broad *index, tk_bounds bounds, tk_ids *ids) {
    search hunt = {memory, index, .ids = ids};
    tk_filed asking = {.bounds = bounds};
    if (!tk_broad_reaches(index, &bounds)) return true;
    for (size_t i = 0; i < index->tiers.count; i++) search_tier(&hunt, &index->tiers.items[i], &asking);
    return !hunt.failed;
}

/* Boxes of neighbouring buckets, listed first and tested afterwards, so that neither loop has a branch to guess. */
enum { SHORT_RUN = 4, LISTED = 512 };

typedef struct neighbours {
    size_t count;
    uint64_t pairs[LISTED + 2 * SHORT_RUN]; /* two indices each */
} neighbours;

TK_INLINE size_t list_run(uint64_t *pairs, uint32_t own, uint32_t first, uint32_t end) {
    TK_UNROLLED
    for (uint32_t i = 0; i < SHORT_RUN; i++) pairs[i] = ((uint64_t)own << 32 | first) + i;
    return end - first;
}

static void test_neighbours(search *hunt, neighbours *listed) {
    const tk_filed *filed = hunt->index->filed.items;
    size_t kept = 0;
    for (size_t i = 0, count = listed->count; i < count; i++) {
        uint64_t pair = listed->pairs[i];
        listed->pairs[kept] = pair;
        kept += tk_bounds_touch(&filed[pair >> 32].bounds, &filed[(uint32_t)pair].bounds);
    }
    for (size_t i = 0; i < kept; i++) report(hunt, &filed[listed->pairs[i] >> 32], &filed[(uint32_t)listed->pairs[i]]);
}

/* Each box looks at the rest of its cell, the cell to its right and the three below, so that a pair is found once. */
static void pair_within(search *hunt, const tk_tier *tier) {
    const uint32_t *starts = hunt->index->starts.items + tier->first_bucket, mask = tier->bucket_mask;
    const tk_filed *filed = hunt->index->filed.items;
    neighbours listed;
    for (uint32_t i = tier->first, end = tier->first + tier->count; i < end;) {
        size_t count = 0;
        for (; i < end && count < LISTED; i++) {
            uint32_t own = filed[i].bucket - tier->first_bucket, below = (own + tier->row_stride - 1) & mask;
            if (TK_UNLIKELY(own + 1 > mask || below + 2 > mask || starts[own + 2] - i > SHORT_RUN + 1 ||
                            starts[below + 3] - starts[below] > SHORT_RUN)) {
                if (has_too_many(hunt)) return;
                scan_buckets(hunt, tier, &filed[i], i + 1, own + 2, ANY_ROW);
                scan_buckets(hunt, tier, &filed[i], starts[below], below + 3, ANY_ROW);
                continue;
            }
            count += list_run(listed.pairs + count, i, i + 1, starts[own + 2]);
            count += list_run(listed.pairs + count, i, starts[below], starts[below + 3]);
        }
        listed.count = count;
        test_neighbours(hunt, &listed);
    }
}

/* Roughly how many cells the boxes of one tier would look through in another. */
static uint64_t cost_of_asking(const tk_tier *asking, const tk_tier *asked) {
    int64_t doublings =
        tk_max(asking->shift[TK_X] - asked->shift[TK_X], 0) + tk_max(asking->shift[TK_Y] - asked->shift[TK_Y], 0);
    return asking->count * (uint64_t)tk_min(INT64_C(4) << tk_min(doublings, 32), asked->count);
}

static void pair_between(search *hunt, const tk_tier *a, const tk_tier *b) {
    const tk_tier *asking = cost_of_asking(a, b) <= cost_of_asking(b, a) ? a : b, *asked = asking == a ? b : a;
    for (uint32_t i = asking->first; i < asking->first + asking->count && !has_too_many(hunt); i++)
        search_tier(hunt, asked, &hunt->index->filed.items[i]);
}

bool tk_broad_pairs(tk_memory *memory, const tk_broad *index, tk_id_pairs *pairs) {
    search hunt = {memory, index, .pairs = pairs};
    for (size_t i = 0; i < index->tiers.count; i++) {
        pair_within(&hunt, &index->tiers.items[i]);
        for (size_t j = 0; j < i; j++) pair_between(&hunt, &index->tiers.items[i], &index->tiers.items[j]);
    }
    return !hunt.failed;
}

void tk_broad_free(tk_memory *memory, tk_broad *index) {
    TK_RELEASE(memory, &index->added);
    TK_RELEASE(memory, &index->filed);
    TK_RELEASE(memory, &index->starts);
    TK_RELEASE(memory, &index->tiers);
}

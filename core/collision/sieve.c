#include "collision/sieve.h"

enum { FEW = 4, MOST_MARKS = 64 };

static tk_bounds area_of(const tk_sieve *sieve, size_t index) {
    tk_bounds box = tk_bounds_at(&sieve->boxes->filed, index);
    return tk_bounds_of((tk_box){{box.low[0] - sieve->before, box.low[1] - sieve->before},
                                 {box.high[0] + sieve->after, box.high[1] + sieve->after}});
}

static uint32_t side_of(const tk_bounds *area, int axis) {
    return (uint32_t)area->high[axis] - (uint32_t)area->low[axis];
}

/* A coarse map of the areas, a byte for each square, folded to fit the cache; and the few that are tested directly. */
typedef struct mesh {
    uint8_t *squares;
    uint32_t size;
    int shift;
    tk_bounds direct[FEW];
    int direct_count;
} mesh;

static uint32_t square_of(const mesh *net, int32_t at) { return ((uint32_t)at ^ UINT32_C(0x80000000)) >> net->shift; }
static uint32_t place_of(const mesh *net, uint32_t column, uint32_t row) {
    return (row * 1031 + column) & (net->size - 1);
}

static void mark(mesh *net, tk_bounds area) {
    uint32_t left = square_of(net, area.low[0]), right = square_of(net, area.high[0]);
    uint32_t top = square_of(net, area.low[1]), bottom = square_of(net, area.high[1]);
    if ((uint64_t)(right - left + 1) * (bottom - top + 1) > MOST_MARKS && net->direct_count < FEW) {
        net->direct[net->direct_count++] = area;
        return;
    }
    for (uint32_t row = top; row <= bottom; row++)
        for (uint32_t column = left; column <= right; column++) net->squares[place_of(net, column, row)] = true;
}

/* Squares of under half the usual area's side, but large enough that only a few areas need many of them. */
static int choose_shift(const tk_sieve *sieve) {
    size_t areas_of[32] = {0}, count = sieve->boxes->filed.count, larger = 0;
    for (size_t i = 0; i < count; i++) {
        tk_bounds area = area_of(sieve, i);
        areas_of[tk_highest_bit(side_of(&area, TK_X) | side_of(&area, TK_Y) | 4)]++;
    }
    int bits = 31;
    while ((larger += areas_of[bits]) <= FEW) bits--;
    return bits - 1;
}

static bool weave(tk_collision *collision, const tk_sieve *sieve, mesh *net) {
    size_t count = sieve->boxes->filed.count;
    if (count <= FEW) {
        for (; (size_t)net->direct_count < count; net->direct_count++)
            net->direct[net->direct_count] = area_of(sieve, (size_t)net->direct_count);
        return true;
    }
    net->size = UINT32_C(512) << tk_min(tk_highest_bit(count), 11);
    net->shift = choose_shift(sieve);
    if (!TK_RESERVE(&collision->state->memory, &collision->mesh, net->size)) return false;
    net->squares = memset(collision->mesh.items, false, net->size);
    for (size_t i = 0; i < count; i++) mark(net, area_of(sieve, i));
    return true;
}

/* Sets `caught` to 0 or 1 for each of a row's points, and says whether any is. */
TK_INLINE bool catch_row(const mesh *net, const int32_t *x, const int32_t *y, uint32_t *restrict caught) {
    uint32_t any = 0;
    if (net->squares) {
        for (int i = 0; i < TK_ROW_STEP; i++) caught[i] = place_of(net, square_of(net, x[i]), square_of(net, y[i]));
        TK_UNROLLED
        for (int i = 0; i < TK_ROW_STEP; i++) caught[i] = net->squares[caught[i]];
    } else {
        memset(caught, 0, TK_ROW_STEP * sizeof *caught);
    }
    for (const tk_bounds *area = net->direct; area < net->direct + net->direct_count; area++) {
        uint32_t left = (uint32_t)area->low[0], top = (uint32_t)area->low[1], width = side_of(area, TK_X),
                 height = side_of(area, TK_Y);
        for (int i = 0; i < TK_ROW_STEP; i++)
            caught[i] |= ((uint32_t)x[i] - left <= width) & ((uint32_t)y[i] - top <= height);
    }
    for (int i = 0; i < TK_ROW_STEP; i++) any |= caught[i];
    return any;
}

bool tk_sift(tk_collision *collision, const tk_sieve *sieve) {
    mesh net = {0};
    tk_ids *suspects = &collision->suspects;
    suspects->count = 0;
    if (!weave(collision, sieve, &net)) return false;
    for (int32_t row = 0; row < sieve->rows; row += TK_ROW_STEP) {
        uint32_t caught[TK_ROW_STEP];
        if (!catch_row(&net, sieve->at[TK_X] + row, sieve->at[TK_Y] + row, caught)) continue;
        if (!TK_RESERVE(&collision->state->memory, suspects, suspects->count + TK_ROW_STEP + 1)) return false;
        int32_t *next = suspects->items + suspects->count;
        TK_UNROLLED
        for (int i = 0; i < TK_ROW_STEP; i++) {
            *next = row + i;
            next += caught[i];
        }
        suspects->count = (size_t)(next - suspects->items);
    }
    return true;
}

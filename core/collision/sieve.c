#include "collision/sieve.h"
#include "collision/passes.h"

enum { FEW = TK_DIRECT_AREAS, MOST_LINES = 3 };

TK_INLINE tk_bounds area_of(const tk_sieve *sieve, size_t index) {
    tk_bounds box = tk_bounds_at(&sieve->boxes->filed, index);
    return tk_bounds_of((tk_box){{box.low[0] - sieve->before, box.low[1] - sieve->before},
                                 {box.high[0] + sieve->after, box.high[1] + sieve->after}});
}

static void mark_run(const tk_mesh *mesh, uint32_t column, uint32_t row, uint32_t count) {
    uint32_t *words = (uint32_t *)mesh->squares, square = TK_MESH_SQUARE(mesh, column, row);
    uint64_t run = ((UINT64_C(1) << count) - 1) << (square & 31);
    words[square >> 5] |= (uint32_t)run;
    words[((square + 32) & mesh->last_square) >> 5] |= (uint32_t)(run >> 32);
}

static void mark(tk_mesh *mesh, tk_bounds area) {
    int32_t left = area.low[TK_X] >> mesh->shift, right = area.high[TK_X] >> mesh->shift;
    int32_t top = area.low[TK_Y] >> mesh->shift, bottom = area.high[TK_Y] >> mesh->shift;
    if (right - left < MOST_LINES && bottom - top < MOST_LINES) {
        TK_UNROLLED
        for (int32_t row = 0; row < MOST_LINES; row++)
            mark_run(mesh, (uint32_t)left, (uint32_t)tk_min(top + row, bottom), (uint32_t)(right - left + 1));
    } else {
        mesh->direct[mesh->direct_count++] = area;
    }
}

/* The smallest squares of which all areas but a few lie across no more than MOST_LINES each way. */
static int choose_shift(const tk_sieve *sieve) {
    size_t areas_of[64] = {0}, count = sieve->boxes->filed.count, larger = 0;
    for (size_t i = 0; i < count; i++) {
        tk_bounds box = tk_bounds_at(&sieve->boxes->filed, i);
        int64_t longest = tk_max(tk_bounds_size(&box, TK_X), tk_bounds_size(&box, TK_Y));
        areas_of[tk_highest_bit((uint64_t)(longest + sieve->before + sieve->after) | 4)]++;
    }
    int bits = 63;
    while ((larger += areas_of[bits]) <= FEW) bits--;
    return (int)tk_min(bits, 31);
}

static bool weave(tk_collision *collision, const tk_sieve *sieve, tk_mesh *mesh) {
    size_t count = sieve->boxes->filed.count;
    if (count <= FEW) {
        for (; (size_t)mesh->direct_count < count; mesh->direct_count++)
            mesh->direct[mesh->direct_count] = area_of(sieve, (size_t)mesh->direct_count);
        return true;
    }
    size_t words = (size_t)32 << tk_min(tk_highest_bit(count), 13);
    if (!TK_RESERVE(&collision->state->memory, &collision->mesh, words)) return false;
    mesh->squares = memset(collision->mesh.items, 0, words * sizeof *mesh->squares);
    mesh->last_square = (uint32_t)words * 32 - 1;
    mesh->shift = choose_shift(sieve);
    for (size_t i = 0; i < count; i++) mark(mesh, area_of(sieve, i));
    return true;
}

bool tk_sift(tk_collision *collision, tk_sieve *sieve) {
    tk_passes passes = tk_passes_of(collision);
    tk_ids *suspects = &collision->suspects;
    suspects->count = 0;
    if (!weave(collision, sieve, &sieve->mesh)) return false;
    for (int32_t first = 0; first < sieve->rows; first += TK_BATCH) {
        if (!TK_RESERVE(&collision->state->memory, suspects, suspects->count + TK_BATCH + 4)) return false;
        int32_t *end = passes.sieve(sieve, first, (int32_t)tk_min(first + TK_BATCH, sieve->rows),
                                    suspects->items + suspects->count);
        suspects->count = (size_t)(end - suspects->items);
    }
    return true;
}

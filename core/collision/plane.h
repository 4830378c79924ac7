/* A map as collision reads it: one bit for each cell that has a policy, built a chunk at a time when first needed.
 * The bits lie in strips of eight columns, a byte to a row, so any window of 8 by 8 cells is two loads.
 * Cells are places in the map's grid here, and may lie outside it. */
#ifndef TAKT_COLLISION_PLANE_H
#define TAKT_COLLISION_PLANE_H

#include "collision/box.h"
#include "tiles/maps.h"
#include "tiles/policy.h"
#include <string.h>

enum { TK_WINDOW = 8, TK_KNOWN_TILES = 128 };
#define TK_EVERY_ROW UINT64_C(0x0101010101010101)

typedef struct tk_known_tile {
    int32_t tile;
    tk_policy policy;
} tk_known_tile;

typedef struct tk_plane {
    int64_t origin[2], cell[2]; /* where the grid begins, and the size of a cell */
    uint64_t reciprocal[2];
    int32_t size[2], first[2]; /* in cells; `first` is the coordinate of the grid's first cell */
    int32_t slot;
    bool outside;      /* it is solid all around */
    bool mixed;        /* its cells may have different policies; if not, they have `policy` */
    bool shaped;       /* some policy has shapes */
    int32_t only_tile; /* that all its colliding cells hold, or TAKT_NO_TILE if they may differ */
    int64_t overhang;  /* by how many cells shapes may reach past their own */
    tk_policy policy;  /* the layers and masks of all its policies together */
    uint8_t *bits, *chunk_flags;
    size_t strip_bytes, bit_bytes, chunk_count, unbuilt;
    const tk_maps *maps;
    tk_known_tile known[TK_KNOWN_TILES]; /* by the tile's last bits */
} tk_plane;

/* Reads the map's place and policies again. A plane starts as all zeros. */
void tk_plane_place(tk_plane *plane, const tk_maps *maps, int32_t slot);
void tk_plane_survey(tk_plane *plane);
/* Whether anything can collide with the map now. */
bool tk_plane_collides(const tk_plane *plane);
/* Gives it room for its bits, if it has none yet. */
bool tk_plane_prepare(tk_plane *plane, tk_memory *memory);
void tk_plane_free(tk_plane *plane, tk_memory *memory);

void tk_plane_forget_all(tk_plane *plane);
void tk_plane_forget_chunk(tk_plane *plane, takt_cell place);
/* Adds an override's policy to what the plane knows of its policies. */
void tk_plane_admit(tk_plane *plane, takt_policy policy);
/* Sets the bit of an edited cell, and says whether it may have collided before or does now. */
bool tk_plane_update(tk_plane *plane, takt_cell place, bool collides);

/* Whether a cell without an override collides. It remembers the tile's policy. */
bool tk_plane_tile_collides(tk_plane *plane, int32_t content);

static inline bool tk_plane_has(const tk_plane *plane, int64_t x, int64_t y) {
    return ((uint64_t)x < (uint64_t)plane->size[TK_X]) & ((uint64_t)y < (uint64_t)plane->size[TK_Y]);
}

const tk_policy *tk_plane_look_up_policy(const tk_plane *plane, int64_t x, int64_t y);

/* The policy of a cell whose bit is set. */
TK_INLINE const tk_policy *tk_plane_policy_at(const tk_plane *plane, int64_t x, int64_t y) {
    if (!plane->mixed) return &plane->policy;
    const tk_map_grids *grids = &plane->maps->grids.items[plane->slot];
    if (TK_UNLIKELY(grids->overrides || !tk_plane_has(plane, x, y))) return tk_plane_look_up_policy(plane, x, y);
    int32_t tile = tk_grid_get(grids->cells, (int32_t)x, (int32_t)y) & TAKT_MAX_TILE;
    const tk_known_tile *known = &plane->known[tile % TK_KNOWN_TILES];
    return TK_UNLIKELY(known->tile != tile) ? tk_plane_look_up_policy(plane, x, y) : &known->policy;
}

/* The tile of a cell that collides, by the map's own coordinates. */
TK_INLINE int32_t tk_tile_at(const tk_plane *plane, takt_cell cell) {
    int32_t x = cell.x - plane->first[TK_X], y = cell.y - plane->first[TK_Y];
    if (TK_UNLIKELY(!tk_plane_has(plane, x, y))) return TAKT_NO_TILE;
    if (plane->only_tile != TAKT_NO_TILE) return plane->only_tile;
    return tk_tile_of(tk_grid_get(plane->maps->grids.items[plane->slot].cells, x, y));
}

/* The cell that holds a coordinate. */
TK_INLINE int64_t tk_plane_cell(const tk_plane *plane, int axis, int64_t at) {
    int64_t offset = at - plane->origin[axis];
#if TK_GNU && defined(__SIZEOF_INT128__)
    /* Multiplying by the reciprocal is exact below 2^32, and much quicker than dividing. */
    __extension__ typedef unsigned __int128 wide;
    if (!TK_UNLIKELY((uint64_t)offset >> 32)) return (int64_t)((wide)(uint64_t)offset * plane->reciprocal[axis] >> 64);
#endif
    return tk_div_floor(offset, plane->cell[axis]);
}

/* Where a cell begins. */
TK_INLINE int64_t tk_plane_edge(const tk_plane *plane, int axis, int64_t cell) {
    return plane->origin[axis] + cell * plane->cell[axis];
}

/* The cells that touch a region, or whose shapes may. */
TK_INLINE tk_box tk_cells_touching(const tk_plane *plane, const tk_box *region) {
    tk_box cells = {
        {tk_plane_cell(plane, TK_X, region->low[TK_X] - 1), tk_plane_cell(plane, TK_Y, region->low[TK_Y] - 1)},
        {tk_plane_cell(plane, TK_X, region->high[TK_X]) + 1, tk_plane_cell(plane, TK_Y, region->high[TK_Y]) + 1}};
    return tk_box_grown(cells, plane->overhang, plane->overhang);
}

static inline tk_box tk_cells_in_map(const tk_plane *plane, tk_box cells) {
    return tk_box_shared(cells, (tk_box){{0, 0}, {plane->size[TK_X], plane->size[TK_Y]}});
}

/* The strips have a margin of one window on each side, whose bits are set if the outside is solid. */
TK_INLINE uint8_t *tk_plane_byte(const tk_plane *plane, int64_t x, int64_t y) {
    return plane->bits + ((size_t)(x + TK_WINDOW) / TK_WINDOW) * plane->strip_bytes + (size_t)(y + TK_WINDOW);
}

TK_INLINE uint64_t tk_load_rows(const uint8_t *rows) {
    return rows[0] | (uint64_t)rows[1] << 8 | (uint64_t)rows[2] << 16 | (uint64_t)rows[3] << 24 |
           (uint64_t)rows[4] << 32 | (uint64_t)rows[5] << 40 | (uint64_t)rows[6] << 48 | (uint64_t)rows[7] << 56;
}

/* The bits of a window's first columns and rows, from none to all eight. */
TK_INLINE uint64_t tk_first_columns(int64_t count) { return TK_EVERY_ROW * ((UINT64_C(1) << count) - 1); }
TK_INLINE uint64_t tk_first_rows(int64_t count) { return (UINT64_C(1) << 4 * count << 4 * count) - 1; }

TK_INLINE uint64_t tk_plane_raw_window(const tk_plane *plane, int64_t x, int64_t y) {
    const uint8_t *left = tk_plane_byte(plane, x, y);
    int skipped = (int)((uint64_t)x % TK_WINDOW);
    uint64_t before = tk_first_columns(skipped);
    return (tk_load_rows(left) & ~before) >> skipped | (tk_load_rows(left + plane->strip_bytes) & before)
                                                           << (TK_WINDOW - skipped);
}

/* A chunk is ready once it is built and so are the three that a window from it can reach into. */
enum { TK_BUILT = 1, TK_READY = 2 };

TK_INLINE uint8_t *tk_chunk_flags(const tk_plane *plane, int64_t x, int64_t y) {
    return &plane->chunk_flags[(y >> TK_CHUNK_SHIFT) * tk_chunks_across(plane->size[TK_X]) + (x >> TK_CHUNK_SHIFT)];
}

/* Whether the window from that cell on can be read as it is. The cell is in the map or its margins. */
TK_INLINE bool tk_plane_ready(const tk_plane *plane, int64_t x, int64_t y) {
    return !plane->unbuilt ||
           *tk_chunk_flags(plane, tk_clamp(x, 0, plane->size[TK_X] - 1), tk_clamp(y, 0, plane->size[TK_Y] - 1)) &
               TK_READY;
}

TK_INLINE bool tk_within_margins(const tk_plane *plane, int64_t x, int64_t y) {
    return ((x + TK_WINDOW - 1) | (y + TK_WINDOW - 1) | (plane->size[TK_X] - x) | (plane->size[TK_Y] - y)) >= 0;
}

uint64_t tk_plane_careful_window(tk_plane *plane, int64_t x, int64_t y);

/* The cells from (x, y) on: bit 8 * row + column. */
TK_INLINE uint64_t tk_plane_window(tk_plane *plane, int64_t x, int64_t y) {
    return TK_UNLIKELY(!tk_within_margins(plane, x, y) || !tk_plane_ready(plane, x, y))
               ? tk_plane_careful_window(plane, x, y)
               : tk_plane_raw_window(plane, x, y);
}

#endif

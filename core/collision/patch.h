/* A body's contacts with the cells of one map, packed into four words: a set of cells in a patch of 4 by 4. They are of
 * at most two kinds, each a tile and a response, and their sides follow from where the body lies in the patch.
 * A set of a patch's cells is a word with bit 8 * row + column for each. */
#ifndef TAKT_COLLISION_PATCH_H
#define TAKT_COLLISION_PATCH_H

#include "collision/plane.h"

#define TK_BODY_CONTACT (-1)

/* With a cell, or with another body if `map` is TK_BODY_CONTACT; `cell.x` is then its slot. */
typedef struct tk_contact {
    takt_cell cell;
    int32_t tile;
    int16_t map;
    uint8_t response, side;
} tk_contact;

enum { TK_PATCH = 4, TK_PATCH_CELLS = 0x0f0f0f0f, TK_PATCH_COLUMN = 0x01010101, TK_PATCH_ROW = 0x0f };

typedef struct tk_patch {
    int32_t column; /* of its first cell, shifted past the map's slot */
    int32_t row;    /* likewise, past the fields below */
    int32_t cells;  /* and those of the second kind again, four bits higher */
    int32_t tiles;  /* one more than each kind's tile, in the low half and the high one; or TK_UNNAMED_TILES */
} tk_patch;

/* The places of the fields in `row`: the body's first and last column and first row, and which kinds are triggers. */
enum { TK_FIRST_COLUMN = 0, TK_LAST_COLUMN = 2, TK_FIRST_ROW = 4, TK_TRIGGER_KINDS = 6, TK_CORNER_SHIFT = 9 };
enum { TK_PATCH_WORDS = 4, TK_PATCH_MAPS = 1 << TK_CORNER_SHIFT, TK_PATCH_TILES = 0xfffe, TK_UNNAMED_TILES = -1 };

TK_INLINE takt_cell tk_patch_cell(takt_cell corner, int bit) {
    return (takt_cell){corner.x + (bit & 7), corner.y + (bit >> 3)};
}

TK_INLINE takt_cell tk_patch_corner(const tk_patch *patch) {
    return (takt_cell){patch->column >> TK_CORNER_SHIFT, patch->row >> TK_CORNER_SHIFT};
}

typedef struct tk_patch_list {
    tk_contact items[TK_PATCH * TK_PATCH];
} tk_patch_list;

TK_INLINE uint64_t tk_patch_triggers(const tk_patch *patch) {
    uint32_t second = (uint32_t)patch->cells >> 4 & TK_PATCH_CELLS, first = (patch->cells & TK_PATCH_CELLS) ^ second;
    uint32_t kinds = (uint32_t)patch->row >> TK_TRIGGER_KINDS;
    return (first & -(kinds & 1)) | (second & -(kinds >> 1 & 1));
}

/* The contacts that two patches share: as cells of the first, and in the upper half as cells of the second. */
TK_INLINE uint64_t tk_shared_cells(const tk_patch *a, const tk_patch *b) {
    takt_cell from = tk_patch_corner(a), to = tk_patch_corner(b);
    int32_t x = from.x - to.x, y = from.y - to.y, shift = 32 + x + 8 * y;
    if (TK_UNLIKELY(tk_abs(x) >= TK_PATCH || tk_abs(y) >= TK_PATCH || (a->column ^ b->column) & (TK_PATCH_MAPS - 1)))
        return 0;
    uint64_t shared = (uint64_t)(a->cells & TK_PATCH_CELLS) << shift & (uint64_t)(b->cells & TK_PATCH_CELLS) << 32;
    if (TK_UNLIKELY((a->row | b->row) & 3 << TK_TRIGGER_KINDS))
        shared &= ~(tk_patch_triggers(a) << shift ^ tk_patch_triggers(b) << 32);
    return shared | shared >> shift;
}

/* The contact with one of its cells. */
tk_contact tk_patch_contact(const tk_patch *patch, int bit);
/* Lists all of them in order, and returns their count. */
int32_t tk_patch_contacts(const tk_patch *patch, tk_patch_list *list);
bool tk_patch_has(const tk_patch *patch, const tk_contact *contact);
/* Takes a patch whose triggers are its second kind, and sorts its cells by their tiles too, if two kinds suffice. */
void tk_patch_name_tiles(tk_patch *patch, const tk_plane *plane);

#endif

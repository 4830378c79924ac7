#include "collision/patch.h"
#include "collision/patch_side.h"

static int16_t map_of(const tk_patch *patch) { return (int16_t)(patch->column & (TK_PATCH_MAPS - 1)); }
static int kind_of(const tk_patch *patch, int bit) { return patch->cells >> bit >> 4 & 1; }

static bool is_trigger(const tk_patch *patch, int bit) {
    return patch->row >> TK_TRIGGER_KINDS >> kind_of(patch, bit) & 1;
}

static takt_side side_of(const tk_patch *patch, int bit) {
    return is_trigger(patch, bit) ? TAKT_SIDE_NONE : (takt_side)side_in_patch(patch->row, bit & 7, bit >> 3);
}

tk_contact tk_patch_contact(const tk_patch *patch, int bit) {
    return (tk_contact){.cell = tk_patch_cell(tk_patch_corner(patch), bit),
                        .tile = (int32_t)((uint32_t)patch->tiles >> 16 * kind_of(patch, bit) & 0xffff) - 1,
                        .map = map_of(patch),
                        .response = is_trigger(patch, bit) ? TAKT_TRIGGER : TAKT_SOLID,
                        .side = (uint8_t)side_of(patch, bit)};
}

int32_t tk_patch_contacts(const tk_patch *patch, tk_patch_list *list) {
    int32_t count = 0;
    for (uint32_t cells = patch->cells & TK_PATCH_CELLS; cells; cells &= cells - 1)
        list->items[count++] = tk_patch_contact(patch, tk_lowest_bit(cells));
    return count;
}

bool tk_patch_has(const tk_patch *patch, const tk_contact *contact) {
    takt_cell corner = tk_patch_corner(patch);
    uint32_t column = (uint32_t)(contact->cell.x - corner.x), row = (uint32_t)(contact->cell.y - corner.y);
    if ((column | row) >= TK_PATCH || contact->map != map_of(patch)) return false;
    int bit = (int)(8 * row + column);
    return (patch->cells >> bit & 1) && is_trigger(patch, bit) == (contact->response == TAKT_TRIGGER);
}

void tk_patch_name_tiles(tk_patch *patch, const tk_plane *plane) {
    enum { NONE = -1 };
    int32_t kinds[2] = {NONE, NONE};
    uint32_t all = patch->cells & TK_PATCH_CELLS, second = 0;
    patch->tiles = TK_UNNAMED_TILES;
    for (uint32_t cells = all; cells; cells &= cells - 1) {
        int bit = tk_lowest_bit(cells);
        int32_t tile = tk_tile_at(plane, tk_patch_cell(tk_patch_corner(patch), bit)),
                kind = 2 * (tile + 1) + kind_of(patch, bit);
        bool other = cells != all && kind != kinds[0];
        if (tile >= TK_PATCH_TILES || (other && second && kind != kinds[1])) return;
        kinds[other] = kind;
        second |= (uint32_t)other << bit;
    }
    if (!second) kinds[1] = 0;
    patch->cells = (int32_t)(all | second << 4);
    patch->tiles = (int32_t)((uint32_t)kinds[0] >> 1 | (uint32_t)kinds[1] >> 1 << 16);
    patch->row = (patch->row & ~(3 << TK_TRIGGER_KINDS)) | ((kinds[0] & 1) | (kinds[1] & 1) << 1) << TK_TRIGGER_KINDS;
}

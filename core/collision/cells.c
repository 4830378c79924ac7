/* When the vector pass over whole solid cells may settle a body, in a world that holds more than such cells. */
#include "collision/bodies.h"
#include "collision/fixtures.h"
#include "collision/gather.h"
#include "collision/lanes.h"

/* With cells no larger than this, a patch's coordinates and their products fit 32 bits. */
enum { LARGEST_CELL = 1 << 24, PATCH = 4 };

/* The first map that has solid cells, unless its shapes reach out of their cells. */
tk_plane *tk_plane_for_cells(const tk_collision *collision) {
    if (collision->state->simd == TAKT_SIMD_REFERENCE || collision->search != TAKT_SEARCH_CELLS || collision->frozen)
        return NULL;
    for (size_t i = 0; i < collision->colliding.count; i++) {
        tk_plane *plane = collision->colliding.items[i];
        if (plane->overhang == 0 &&
            tk_max(tk_abs(plane->origin[TK_X]), tk_abs(plane->origin[TK_Y])) <= TAKT_WORLD_LIMIT &&
            (plane->cell[TK_X] | plane->cell[TK_Y]) < LARGEST_CELL &&
            (plane->mixed || plane->policy.response == TAKT_SOLID))
            return plane;
    }
    return NULL;
}

static bool patch_is_plain(const tk_plane *plane, const tk_seeker *seeker, takt_cell corner, uint32_t patch) {
    for (; patch; patch &= patch - 1) {
        const tk_policy *policy =
            tk_plane_policy_at(plane, corner.x + tk_lowest_bit(patch) % 8, corner.y + tk_lowest_bit(patch) / 8);
        if (policy->response != TAKT_SOLID || policy->shapes || !tk_meets(seeker, policy->layer, policy->mask))
            return false;
    }
    return true;
}

/* The body's box after the longest move that it may make, and as far below that as a slope could draw it. */
static tk_box within_reach(const tk_collision *collision, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    int64_t move[2];
    TK_EACH_AXIS (axis)
        move[axis] =
            (tk_abs(tk_get(columns, TAKT_FIELD_VX + axis, slot)) + collision->top_gain[axis]) / TAKT_TICKS_PER_SECOND +
            1;
    int64_t drop =
        collision->any_slopes ? tk_div_ceil(move[TK_X] * tk_get(columns, TAKT_FIELD_MAX_SLOPE, slot), TAKT_ONE) + 1 : 0;
    return tk_box_swept(tk_box_grown(tk_body_figure(columns, slot).box, move[TK_X], move[TK_Y]), 0, drop);
}

bool tk_only_plain_cells(tk_collision *collision, const tk_plane *plane, int32_t slot, takt_cell corner,
                         uint32_t patch) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *record = tk_record_of(columns, slot);
    tk_seeker seeker = {record->layer, record->mask, .solid = true, .ignored = TK_NO_SLOT};
    if (tk_get(columns, TAKT_FIELD_STUCK, slot) || tk_get(columns, TK_AT_WORLD_EDGE, slot) ||
        tk_stands_still(collision, slot))
        return false;
    if ((plane->mixed || plane->shaped) && !patch_is_plain(plane, &seeker, corner, patch)) return false;
    if (!plane->shaped && collision->colliding.count == 1 && !collision->any_fixtures) return true;
    tk_box region = within_reach(collision, slot);
    /* Such a body leaves its patch anyway, and looking that far could take any amount of memory. */
    TK_EACH_AXIS (axis)
        if (tk_box_size(&region, axis) > (int64_t)3 * PATCH * plane->cell[axis]) return false;
    if (plane->shaped && region.high[TK_Y] >= tk_plane_edge(plane, TK_Y, corner.y + PATCH)) return false;
    tk_gather_begin(collision);
    for (size_t i = 0; i < collision->colliding.count; i++)
        if (collision->colliding.items[i] != plane)
            tk_gather_cells(collision, &seeker, collision->colliding.items[i], &region);
    if (collision->near.count > 0 || !collision->any_fixtures) return collision->near.count == 0;
    tk_find_fixtures(collision, region);
    return collision->ids.count == 0;
}

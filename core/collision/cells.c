#include "collision/cells.h"
#include "collision/bodies.h"
#include "collision/contacts.h"
#include "collision/fixtures.h"
#include "collision/gather.h"

/* With cells no larger than this, a patch's coordinates and their products fit 32 bits. */
enum { LARGEST_CELL = 1 << 24 };

/* Cells smaller than a unit are numbered too high for a patch far outside the map. */
static bool suits_patches(const tk_plane *plane) {
    return plane->slot < TK_PATCH_MAPS && (!plane->outside || tk_min(plane->cell[TK_X], plane->cell[TK_Y]) >= TAKT_ONE);
}

static bool suits_lanes(const tk_plane *plane) {
    return plane->overhang == 0 && suits_patches(plane) &&
           tk_max(tk_abs(plane->origin[TK_X]), tk_abs(plane->origin[TK_Y])) <= TAKT_WORLD_LIMIT &&
           (plane->cell[TK_X] | plane->cell[TK_Y]) < LARGEST_CELL;
}

/* The first map that suits it and may have solid cells, or else the first that suits it. */
tk_plane *tk_plane_for_cells(const tk_collision *collision) {
    if (collision->state->simd == TAKT_SIMD_REFERENCE || collision->search != TAKT_SEARCH_CELLS || collision->frozen)
        return NULL;
    tk_plane *found = NULL;
    for (size_t i = 0; i < collision->colliding.count; i++) {
        tk_plane *plane = collision->colliding.items[i];
        if (!suits_lanes(plane)) continue;
        if (plane->mixed || plane->policy.response == TAKT_SOLID) return plane;
        if (!found) found = plane;
    }
    return found;
}

bool tk_sort_cells(const tk_collision *collision, int32_t slot, takt_cell corner, uint32_t cells,
                   uint32_t sets[TAKT_ONE_WAY + 1]) {
    tk_seeker seeker = tk_seeker_of(tk_dynamic_record(&collision->state->columns, slot));
    for (; cells; cells &= cells - 1) {
        takt_cell cell = tk_patch_cell(corner, tk_lowest_bit(cells));
        const tk_policy *policy = tk_plane_policy_at(collision->cell_plane, cell.x, cell.y);
        if (!tk_meets(&seeker, policy->layer, policy->mask)) continue;
        if (policy->shapes) return false;
        sets[tk_response_for(&seeker, policy->response)] |= cells & -cells;
    }
    return true;
}

bool tk_had_triggers(const tk_collision *collision, int32_t slot, takt_cell corner, uint32_t cells) {
    const tk_plane *plane = collision->cell_plane;
    corner = (takt_cell){corner.x + plane->first[TK_X], corner.y + plane->first[TK_Y]};
    for (; cells; cells &= cells - 1) {
        tk_contact contact = {tk_patch_cell(corner, tk_lowest_bit(cells)), .map = (int16_t)plane->slot,
                              .response = TAKT_TRIGGER};
        if (!tk_has_contact(&collision->state->columns, slot, &contact)) return false;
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
    return tk_box_swept(tk_box_grown(tk_dynamic_figure(columns, slot).box, move[TK_X], move[TK_Y]), 0, drop);
}

static bool meets_no_fixture(tk_collision *collision, const tk_seeker *seeker, tk_box region) {
    if (!tk_find_few_fixtures(collision, region)) return false;
    for (size_t i = 0; i < collision->ids.count; i++) {
        const tk_record *record = tk_record_of(&collision->state->columns, collision->ids.items[i]);
        if (tk_meets(seeker, record->layer, record->mask)) return false;
    }
    return true;
}

bool tk_only_cells_near(tk_collision *collision, int32_t slot, takt_cell corner) {
    const tk_columns *columns = &collision->state->columns;
    const tk_plane *plane = collision->cell_plane;
    if (tk_get(columns, TAKT_FIELD_STUCK, slot) || tk_get(columns, TK_AT_WORLD_EDGE, slot) ||
        tk_stands_still(collision, slot))
        return false;
    if (!plane->shaped && collision->colliding.count == 1 && !collision->any_fixtures) return true;
    tk_box region = within_reach(collision, slot);
    /* A wider look would count toward the limit on the body's cells, where the rules may stay within it. */
    if (!tk_is_within_a_window(collision, region)) return false;
    if (plane->shaped && region.high[TK_Y] >= tk_plane_edge(plane, TK_Y, corner.y + TK_PATCH)) return false;
    tk_seeker seeker = tk_seeker_of(tk_dynamic_record(columns, slot));
    tk_gather_begin(collision);
    for (size_t i = 0; i < collision->colliding.count; i++)
        if (collision->colliding.items[i] != plane)
            tk_gather_cells(collision, &seeker, collision->colliding.items[i], &region);
    return collision->near.count == 0 && (!collision->any_fixtures || meets_no_fixture(collision, &seeker, region));
}

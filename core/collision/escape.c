/* Getting a body out of the solids that it overlaps. */
#include "collision/mover.h"

enum { ESCAPE_CELLS = 4 };

/* The size of the cells that an obstacle counts in. A body counts in the first map's, or else in the default. */
static int64_t cell_size(const tk_collision *collision, const tk_obstacle *obstacle, int axis) {
    const tk_columns *columns = &collision->state->columns;
    int32_t map =
        obstacle->contact.map == TK_BODY_CONTACT ? tk_roster_next(columns, TAKT_OWNER_MAP, 0) : obstacle->contact.map;
    return tk_get(columns, TAKT_FIELD_MAP_TILE_WIDTH + axis, (int32_t)tk_max(map, 0));
}

/* How far it is in one direction to a spot that overlaps nothing solid; more than `limit` if there is none. */
static int64_t way_out(tk_mover *mover, int axis, int64_t direction, int64_t limit) {
    int64_t distance = 0, reach = direction * limit;
    tk_mover_look(mover, tk_box_swept(mover->figure.box, axis == TK_X ? reach : 0, axis == TK_Y ? reach : 0));
    for (int64_t before = -1; distance != before && distance <= limit;) {
        before = distance;
        for (size_t i = 0, count = mover->collision->near.count; i < count; i++) {
            const tk_obstacle *obstacle = &mover->collision->near.items[direction > 0 ? i : count - 1 - i];
            tk_span span;
            if (obstacle->contact.response == TAKT_SOLID &&
                tk_find_span(&mover->figure, &obstacle->figure, axis, &span) &&
                tk_span_holds(span, direction * distance))
                distance = direction > 0 ? span.high : -span.low;
        }
    }
    return tk_abs(tk_mover_position(mover, axis) + direction * distance) > TAKT_WORLD_LIMIT ? limit + 1 : distance;
}

bool tk_get_free(tk_mover *mover) {
    static const struct {
        int axis;
        int64_t direction;
    } ways[] = {{TK_Y, -1}, {TK_X, -1}, {TK_X, 1}, {TK_Y, 1}};
    int64_t limits[2] = {0, 0}, nearest = INT64_MAX;
    size_t best = 0;
    TK_EACH_NEAR (obstacle, mover->collision) {
        if (obstacle->contact.response != TAKT_SOLID || !tk_overlaps(&mover->figure, &obstacle->figure)) continue;
        TK_EACH_AXIS (axis)
            limits[axis] = tk_max(limits[axis], ESCAPE_CELLS * cell_size(mover->collision, obstacle, axis));
    }
    for (size_t way = 0; way < TK_COUNT(ways); way++) {
        int64_t limit = tk_min(limits[ways[way].axis], nearest - 1);
        int64_t distance = way_out(mover, ways[way].axis, ways[way].direction, limit);
        if (distance <= limit) nearest = distance, best = way;
    }
    if (nearest == INT64_MAX) return false;
    tk_box_shift(&mover->figure.box, ways[best].axis, ways[best].direction * nearest);
    mover->carry[ways[best].axis] = 0;
    return true;
}

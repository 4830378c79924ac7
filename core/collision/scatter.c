/* Placing a body at random where it fits in a map. */
#include "collision/bodies.h"
#include "collision/gather.h"

enum { RANDOM_TRIES = 256 };

typedef struct placing {
    tk_collision *collision;
    tk_plane *plane;
    tk_record record;
    tk_span room[2]; /* the positions that keep it inside the map and the world, both ends included */
} placing;

/* Whatever the body's own response, it keeps out of the solid cells that its layers meet, in every map. */
static bool fits(const placing *place, const int64_t at[2]) {
    tk_collision *collision = place->collision;
    tk_figure figure = tk_figure_at(&place->record, at[TK_X], at[TK_Y]);
    tk_seeker seeker = {place->record.layer, place->record.mask, .solid = true, .ignored = TK_NO_SLOT};
    tk_gather_begin(collision);
    for (size_t i = 0; i < collision->colliding.count; i++)
        tk_gather_cells(collision, &seeker, collision->colliding.items[i], &figure.box);
    for (size_t i = 0; i < collision->near.count; i++)
        if (collision->near.items[i].contact.response == TAKT_SOLID &&
            tk_overlaps(&figure, &collision->near.items[i].figure))
            return false;
    return true;
}

/* A body that only just fits a corridor is hardly ever hit upon by chance, so after many tries the cells' corners are
 * tried in turn, from a random one on. */
static bool find_place(const placing *place, takt_random *random, int64_t at[2]) {
    for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
        TK_EACH_AXIS (axis)
            at[axis] = place->room[axis].low +
                       takt_random_below(random, (uint32_t)(place->room[axis].high - place->room[axis].low + 1));
        if (fits(place, at)) return true;
    }
    const tk_plane *plane = place->plane;
    int64_t cells = (int64_t)plane->size[TK_X] * plane->size[TK_Y], first = takt_random_below(random, (uint32_t)cells);
    for (int64_t i = 0; i < cells; i++) {
        const int64_t cell[2] = {(first + i) % plane->size[TK_X], (first + i) % cells / plane->size[TK_X]};
        TK_EACH_AXIS (axis)
            at[axis] = tk_clamp(tk_plane_edge(plane, axis, cell[axis]) - place->record.offset[axis],
                                place->room[axis].low, place->room[axis].high);
        if (fits(place, at)) return true;
    }
    return false;
}

takt_status tk_body_scatter(tk_collision *collision, int32_t slot, int32_t map, takt_random *random) {
    tk_columns *columns = &collision->state->columns;
    if (tk_get(columns, TAKT_FIELD_MAP_GEOMETRY, map) != TAKT_SQUARE) return TAKT_ERR_GEOMETRY;
    tk_planes_catch_up(collision);
    if (columns->spoiled) return columns->spoiled;
    placing place = {collision, &collision->planes.items[map], .record = tk_make_record(columns, slot)};
    if (!tk_get(columns, TAKT_FIELD_KIND, slot)) place.record.size[TK_X] = place.record.size[TK_Y] = 1;
    TK_EACH_AXIS (axis) {
        int64_t low = tk_plane_edge(place.plane, axis, 0) - place.record.offset[axis];
        int64_t high = tk_plane_edge(place.plane, axis, place.plane->size[axis]) - place.record.offset[axis] -
                       place.record.size[axis];
        place.room[axis] = (tk_span){tk_max(low, -TAKT_WORLD_LIMIT), tk_min(high, TAKT_WORLD_LIMIT)};
        if (place.room[axis].low > place.room[axis].high) return TAKT_ERR_NO_ROOM;
    }
    int64_t at[2];
    if (!find_place(&place, random, at)) return TAKT_ERR_NO_ROOM;
    takt_status status = tk_body_write(collision, slot, TAKT_FIELD_X, (int32_t)at[TK_X]);
    return status == TAKT_OK ? tk_body_write(collision, slot, TAKT_FIELD_Y, (int32_t)at[TK_Y]) : status;
}

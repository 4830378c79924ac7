/* Placing a body at random where it fits in a map. */
#include "collision/bodies.h"
#include "collision/gather.h"

enum { RANDOM_TRIES = 256 };

typedef struct placing {
    tk_collision *collision;
    tk_plane *plane;
    tk_record record;
    tk_seeker seeker;
    tk_span room[2]; /* the positions that keep it inside the map and the world, both ends included */
    bool plane_collides;
} placing;

/* Whatever the body's own response, it keeps out of the solid cells that its layers meet, in every map. */
static bool fits(const placing *place, const int64_t at[2]) {
    tk_collision *collision = place->collision;
    tk_figure figure = tk_figure_at(&place->record, at[TK_X], at[TK_Y]);
    tk_gather_begin(collision);
    for (size_t i = 0; i < collision->colliding.count; i++)
        tk_gather_cells(collision, &place->seeker, collision->colliding.items[i], &figure.box);
    for (size_t i = 0; i < collision->near.count; i++)
        if (collision->near.items[i].contact.response == TAKT_SOLID &&
            tk_overlaps(&figure, &collision->near.items[i].figure))
            return false;
    return true;
}

static unsigned columns_of(uint64_t window) {
    for (int shift = 32; shift >= TK_WINDOW; shift /= 2) window |= window >> shift;
    return (uint8_t)window;
}

/* Of eight columns from `x` on, those with a whole solid cell in the window's first `rows` rows. */
static unsigned walled_columns(const placing *place, tk_plane *plane, int64_t x, int64_t y, int64_t rows) {
    unsigned walled = 0;
    for (uint64_t cells = tk_plane_window(plane, x, y) & tk_first_rows(rows); cells;) {
        int bit = tk_lowest_bit(cells), column = bit % TK_WINDOW;
        const tk_policy *policy = tk_plane_policy_at(plane, x + column, y + bit / TK_WINDOW);
        bool is_wall =
            policy->response == TAKT_SOLID && !policy->shapes && tk_meets(&place->seeker, policy->layer, policy->mask);
        if (!plane->mixed && !plane->shaped) return is_wall ? columns_of(cells) : 0;
        walled |= (unsigned)is_wall << column;
        cells &= ~(is_wall ? TK_EVERY_ROW << column : UINT64_C(1) << bit);
    }
    return walled;
}

/* Moves a box right a cell at a time, and gives how many of its first `most` places in a row overlap a wall. */
static int64_t walled_run(const placing *place, tk_plane *plane, const tk_box *box, int64_t most) {
    int64_t left = tk_plane_cell(plane, TK_X, box->low[TK_X]), top = tk_plane_cell(plane, TK_Y, box->low[TK_Y]);
    int64_t right = tk_plane_cell(plane, TK_X, box->high[TK_X] - 1);
    int64_t bottom = tk_plane_cell(plane, TK_Y, box->high[TK_Y] - 1);
    int64_t run = 0;
    for (int64_t x = left; run < most && x <= right + run; x += TK_WINDOW) {
        unsigned walled = 0;
        for (int64_t y = top; y <= bottom && walled != UINT8_MAX; y += TK_WINDOW)
            walled |= walled_columns(place, plane, x, y, tk_min(bottom + 1 - y, TK_WINDOW));
        if (walled == UINT8_MAX) run = x + TK_WINDOW - left;
        for (; walled && walled != UINT8_MAX && x + tk_lowest_bit(walled) <= right + run; walled &= walled - 1)
            run = x + tk_lowest_bit(walled) + 1 - left;
    }
    return tk_min(run, most);
}

/* A box that the body covers whole: for a circle, a square within it. */
static tk_box core_at(const placing *place, const int64_t at[2]) {
    int64_t inset = (place->record.radius * INT64_C(3) + 9) / 10;
    return tk_box_grown(tk_figure_at(&place->record, at[TK_X], at[TK_Y]).box, -inset, -inset);
}

/* How many corners in a row, from the one at `at` on, the maps' bits rule out. It may miss some. */
static int64_t hopeless_corners(const placing *place, const int64_t at[2], int64_t most) {
    const tk_collision *collision = place->collision;
    tk_box core = core_at(place, at);
    int64_t run = 0;
    for (size_t i = 0; i < collision->colliding.count && tk_box_size(&core, TK_X) > 0; i++) {
        tk_plane *plane = collision->colliding.items[i];
        run = tk_max(run, walled_run(place, plane, &core, plane->cell[TK_X] == place->plane->cell[TK_X] ? most : 1));
    }
    return run;
}

/* The one content of a chunk without overrides, else TAKT_NO_TILE. */
static int32_t sole_content(const tk_plane *plane, int32_t x, int32_t y) {
    tk_map_grids grids = plane->maps->grids.items[plane->slot];
    const tk_chunk *cells = tk_grid_chunk(grids.cells, x, y);
    return cells->bits || tk_chunk_may_be_overridden(&grids, x, y) ? TAKT_NO_TILE : tk_chunk_get(cells, 0);
}

/* Where the chunks that are all wall end, from a cell of the map rightward. Their bits need not be built. */
static int64_t end_of_rock(const placing *place, int32_t x, int32_t y) {
    tk_plane *plane = place->plane;
    for (int32_t wall = TAKT_NO_TILE; x < plane->size[TK_X]; x = (x | (TK_CHUNK - 1)) + 1) {
        int32_t content = sole_content(plane, x, y);
        if (content == TAKT_NO_TILE || (content != wall && !(walled_columns(place, plane, x, y, 1) & 1))) return x;
        wall = content;
    }
    return plane->size[TK_X];
}

/* How many corners, from that of `cell` on, put the body in chunks that are all wall: at most `most` in its row, or
 * where such chunks cross the whole map, all those down to their last row. */
static int64_t buried_corners(const placing *place, const int64_t cell[2], const int64_t at[2], int64_t most) {
    const tk_plane *plane = place->plane;
    tk_box core = core_at(place, at);
    int64_t x = tk_plane_cell(plane, TK_X, core.low[TK_X]), y = tk_plane_cell(plane, TK_Y, core.low[TK_Y]);
    if (!place->plane_collides || tk_box_size(&core, TK_X) <= 0 || !tk_plane_has(plane, x, y)) return 0;
    int64_t end = end_of_rock(place, (int32_t)x, (int32_t)y), width = plane->size[TK_X];
    if (x >= TK_CHUNK || end < width) return tk_min(end - x, most);
    return tk_min(TK_CHUNK - y % TK_CHUNK, plane->size[TK_Y] - cell[TK_Y]) * width - cell[TK_X];
}

/* Tries the cells' corners row by row, from the cell `first` on and round to it again. */
static bool find_corner(const placing *place, int64_t first, int64_t at[2]) {
    const tk_plane *plane = place->plane;
    int64_t width = plane->size[TK_X], cells = width * plane->size[TK_Y];
    for (int64_t i = 0; i < cells;) {
        const int64_t cell[2] = {(first + i) % width, (first + i) % cells / width};
        int64_t corner[2];
        TK_EACH_AXIS (axis) {
            corner[axis] = tk_plane_edge(plane, axis, cell[axis]) - place->record.offset[axis];
            at[axis] = tk_clamp(corner[axis], place->room[axis].low, place->room[axis].high);
        }
        int64_t unclamped = at[TK_X] == corner[TK_X] ? (place->room[TK_X].high - at[TK_X]) / plane->cell[TK_X] + 1 : 1;
        int64_t hopeless = buried_corners(place, cell, at, unclamped);
        if (!hopeless) hopeless = hopeless_corners(place, at, unclamped);
        if (!hopeless && fits(place, at)) return true;
        i += tk_max(hopeless, corner[TK_X] > at[TK_X] ? width - cell[TK_X] : 1); /* the rest would clamp alike */
    }
    return false;
}

/* A body that only just fits a corridor is hardly ever hit upon by chance, so after many tries the corners follow. */
static bool find_place(const placing *place, takt_random *random, int64_t at[2]) {
    for (int attempt = 0; attempt < RANDOM_TRIES; attempt++) {
        TK_EACH_AXIS (axis)
            at[axis] = place->room[axis].low +
                       takt_random_below(random, (uint32_t)(place->room[axis].high - place->room[axis].low + 1));
        if (fits(place, at)) return true;
    }
    uint32_t cells = (uint32_t)place->plane->size[TK_X] * (uint32_t)place->plane->size[TK_Y];
    return find_corner(place, takt_random_below(random, cells), at);
}

takt_status tk_body_scatter(tk_collision *collision, int32_t slot, int32_t map, takt_random *random) {
    tk_columns *columns = &collision->state->columns;
    if (tk_get(columns, TAKT_FIELD_MAP_GEOMETRY, map) != TAKT_SQUARE) return TAKT_ERR_GEOMETRY;
    tk_planes_catch_up(collision);
    if (columns->spoiled) return columns->spoiled;
    placing place = {collision, &collision->planes.items[map], .record = tk_make_record(columns, slot)};
    place.plane_collides = tk_plane_collides(place.plane);
    place.seeker = (tk_seeker){place.record.layer, place.record.mask, .solid = true, .ignored = TK_NO_SLOT};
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

#include "collision/gather.h"
#include "collision/bodies.h"
#include "collision/piles.h"
#include "collision/shapes.h"

/* Cells with many shapes each can come to this before they come to TAKT_MAX_BODY_CELLS. */
enum { MOST_OBSTACLES = 2 * TAKT_MAX_BODY_CELLS };

TK_INLINE bool fits_a_window(tk_box cells) {
    return tk_box_size(&cells, TK_X) <= TK_WINDOW && tk_box_size(&cells, TK_Y) <= TK_WINDOW;
}

bool tk_is_within_a_window(const tk_collision *collision, tk_box region) {
    for (size_t i = 0; i < collision->colliding.count; i++)
        if (!fits_a_window(tk_cells_touching(collision->colliding.items[i], &region))) return false;
    return true;
}

bool tk_afford_cells(tk_collision *collision, const tk_plane *plane, tk_box cells) {
    if (fits_a_window(cells)) return true;
    if (collision->state->columns.spoiled) return false;
    if (!plane->outside) cells = tk_cells_in_map(plane, cells);
    collision->cells_reached += tk_max(tk_box_size(&cells, TK_X), 0) * tk_max(tk_box_size(&cells, TK_Y), 0);
    if (collision->cells_reached > TAKT_MAX_BODY_CELLS) collision->state->columns.spoiled = TAKT_ERR_REACH;
    return !collision->state->columns.spoiled;
}

static bool grow_near(tk_collision *collision, size_t wanted) {
    if (wanted > MOST_OBSTACLES) collision->state->columns.spoiled = TAKT_ERR_REACH;
    return wanted <= MOST_OBSTACLES &&
           tk_need(collision->state, TK_RESERVE(&collision->state->memory, &collision->near, wanted));
}

TK_INLINE bool make_room(tk_collision *collision, size_t more) {
    size_t wanted = collision->near.count + more;
    return (wanted <= collision->near.capacity && wanted <= MOST_OBSTACLES) || grow_near(collision, wanted);
}

/* Where a shape's point lies once its cell is flipped. Swapping the axes stretches it to the cell. */
TK_INLINE tk_point placed(takt_vec point, const tk_box *cell, int32_t flips) {
    int64_t width = tk_box_size(cell, TK_X), height = tk_box_size(cell, TK_Y), x = point.x, y = point.y;
    if (TK_UNLIKELY(flips & TAKT_FLIP_DIAGONAL)) {
        x = tk_clamp(tk_div_round(point.y * width, height), -TAKT_MAX_SHAPE_REACH, TAKT_MAX_SHAPE_REACH);
        y = tk_clamp(tk_div_round(point.x * height, width), -TAKT_MAX_SHAPE_REACH, TAKT_MAX_SHAPE_REACH);
    }
    return (tk_point){{flips & TAKT_FLIP_X ? cell->high[TK_X] - x : cell->low[TK_X] + x,
                       flips & TAKT_FLIP_Y ? cell->high[TK_Y] - y : cell->low[TK_Y] + y}};
}

/* An obstacle is written member by member and in place: building it elsewhere and copying it would stall the processor.
 * There is room for it. */
TK_INLINE tk_obstacle *add_box(tk_collision *collision, tk_box box, takt_cell cell, int32_t map, uint8_t response) {
    tk_obstacle *added = &collision->near.items[collision->near.count++];
    tk_set_figure(&added->figure, box, 0);
    added->contact.cell.x = cell.x;
    added->contact.cell.y = cell.y;
    added->contact.tile = 0;
    added->contact.map = (int16_t)map;
    added->contact.response = response;
    added->contact.side = TAKT_SIDE_NONE;
    return added;
}

/* Puts the pieces of some shapes in the place of the last obstacle. */
static void give_shapes(tk_collision *collision, takt_shapes shapes, int32_t flips) {
    tk_state *state = collision->state;
    const tk_obstacle *last = &collision->near.items[--collision->near.count];
    const tk_box whole = {{last->figure.box.low[TK_X], last->figure.box.low[TK_Y]},
                          {last->figure.box.high[TK_X], last->figure.box.high[TK_Y]}};
    const tk_contact of = last->contact;
    tk_pieces pieces = tk_shapes_pieces(&state->atoms, shapes);
    const tk_piece *piece = pieces.first;
    if (!make_room(collision, (size_t)pieces.count)) return;
    for (int32_t i = 0; i < pieces.count; i++, piece = tk_next_piece(piece)) {
        tk_point *points =
            tk_arena_alloc(&state->memory, &collision->near_points, (size_t)piece->point_count, sizeof *points);
        if (!tk_need(state, points)) return;
        for (int32_t j = 0; j < piece->point_count; j++) points[j] = placed(tk_piece_points(piece)[j], &whole, flips);
        tk_point a = placed(piece->low, &whole, flips), b = placed(piece->high, &whole, flips);
        tk_box bounds = {{tk_min(a.at[0], b.at[0]), tk_min(a.at[1], b.at[1])},
                         {tk_max(a.at[0], b.at[0]), tk_max(a.at[1], b.at[1])}};
        tk_figure *figure = &add_box(collision, bounds, of.cell, of.map, of.response)->figure;
        figure->point_count = piece->point_count;
        figure->points = points;
    }
}

TK_INLINE void add_whole_cell(tk_collision *collision, const tk_plane *plane, int64_t x, int64_t y, uint8_t response) {
    int64_t left = tk_plane_edge(plane, TK_X, x), top = tk_plane_edge(plane, TK_Y, y);
    takt_cell cell = {(int32_t)(x + plane->first[TK_X]), (int32_t)(y + plane->first[TK_Y])};
    add_box(collision, (tk_box){{left, top}, {left + plane->cell[TK_X], top + plane->cell[TK_Y]}}, cell, plane->slot,
            response);
}

void tk_add_cell(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, int64_t x, int64_t y) {
    const tk_policy *policy = tk_plane_policy_at(plane, x, y);
    uint8_t response = tk_response_for(seeker, policy->response);
    if (!tk_meets(seeker, policy->layer, policy->mask) || response == TAKT_RESPONSE_NONE || !make_room(collision, 1))
        return;
    add_whole_cell(collision, plane, x, y, response);
    if (!policy->shapes) return;
    int32_t content = tk_grid_get(collision->maps->grids.items[plane->slot].cells, (int32_t)x, (int32_t)y);
    give_shapes(collision, policy->shapes, (int32_t)tk_max(content, 0));
}

void tk_add_body(tk_collision *collision, const tk_seeker *seeker, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    const tk_record *record = tk_record_of(columns, slot);
    uint8_t response = tk_response_for(seeker, record->response);
    if (slot == seeker->ignored || !tk_meets(seeker, record->layer, record->mask) || response == TAKT_RESPONSE_NONE ||
        !make_room(collision, 1))
        return;
    tk_box box = tk_body_figure(columns, slot).box;
    add_box(collision, box, (takt_cell){slot, 0}, TK_BODY_CONTACT, response)->figure.radius = record->radius;
    takt_shapes shapes = tk_get(columns, TAKT_FIELD_SHAPES, slot);
    if (shapes) give_shapes(collision, shapes, 0);
}

/* Where all of a map's cells are whole and alike, the bits say everything. */
TK_INLINE void add_window(tk_collision *collision, const tk_seeker *seeker, const tk_plane *plane, int64_t x, int64_t y,
                          uint64_t cells) {
    uint8_t response = tk_response_for(seeker, plane->policy.response);
    if (TK_UNLIKELY(plane->mixed | plane->shaped | !response |
                    (collision->near.capacity - collision->near.count < 64))) {
        if (cells) make_room(collision, 64);
        for (; cells; cells &= cells - 1)
            tk_add_cell(collision, seeker, plane, x + tk_lowest_bit(cells) % 8, y + tk_lowest_bit(cells) / 8);
        return;
    }
    for (; cells; cells &= cells - 1)
        add_whole_cell(collision, plane, x + (tk_lowest_bit(cells) & 7), y + (tk_lowest_bit(cells) >> 3), response);
}

static void add_windows(tk_collision *collision, const tk_seeker *seeker, tk_plane *plane, tk_box cells) {
    if (!tk_afford_cells(collision, plane, cells)) return;
    if (!plane->outside) cells = tk_cells_in_map(plane, cells);
    for (int64_t y = cells.low[TK_Y]; y < cells.high[TK_Y] && !collision->state->columns.spoiled; y += TK_WINDOW)
        for (int64_t x = cells.low[TK_X]; x < cells.high[TK_X] && !collision->state->columns.spoiled; x += TK_WINDOW) {
            uint64_t wanted = tk_first_columns(tk_min(cells.high[TK_X] - x, TK_WINDOW)) &
                              tk_first_rows(tk_min(cells.high[TK_Y] - y, TK_WINDOW));
            add_window(collision, seeker, plane, x, y, tk_plane_window(plane, x, y) & wanted);
        }
}

TK_INLINE void gather_cells(tk_collision *collision, const tk_seeker *seeker, tk_plane *plane, const tk_box *region) {
    if (!tk_meets(seeker, plane->policy.layer, plane->policy.mask)) return;
    tk_box cells = tk_cells_touching(plane, region);
    int64_t x = cells.low[TK_X], y = cells.low[TK_Y], columns = tk_box_size(&cells, TK_X),
            rows = tk_box_size(&cells, TK_Y);
    if (TK_UNLIKELY(columns > TK_WINDOW || rows > TK_WINDOW))
        add_windows(collision, seeker, plane, cells);
    else
        add_window(collision, seeker, plane, x, y,
                   tk_plane_window(plane, x, y) & tk_first_columns(columns) & tk_first_rows(rows));
}

void tk_gather_cells(tk_collision *collision, const tk_seeker *seeker, tk_plane *plane, const tk_box *region) {
    collision->cells_reached = 0;
    gather_cells(collision, seeker, plane, region);
}

void tk_gather_fixtures(tk_collision *collision, const tk_seeker *seeker, const tk_box *region) {
    tk_meet_fixtures(collision, *region);
    for (size_t i = 0; i < collision->ids.count; i++) tk_add_body(collision, seeker, collision->ids.items[i]);
}

void tk_gather_begin(tk_collision *collision) {
    collision->near.count = 0;
    collision->near_points.top = (tk_arena_mark){0};
}

void tk_gather(tk_collision *collision, const tk_seeker *seeker, const tk_box *region) {
    tk_gather_begin(collision);
    for (size_t i = 0; i < collision->colliding.count; i++)
        if (TK_UNLIKELY(collision->search == TAKT_SEARCH_RECTANGLES))
            tk_gather_rectangles(collision, seeker, collision->colliding.items[i], region);
        else
            gather_cells(collision, seeker, collision->colliding.items[i], region);
    if (collision->any_fixtures) tk_gather_fixtures(collision, seeker, region);
}

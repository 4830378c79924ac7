/* Collecting and ordering what a query finds, and the queries for what overlaps a figure. */
#include "collision/inquiry.h"

takt_status tk_inquiry_begin(tk_inquiry *inquiry, tk_collision *collision, const takt_filter *filter) {
    const tk_columns *columns = &collision->state->columns;
    if (!columns->spoiled && (columns->written || collision->planes_changed)) tk_collision_catch_up(collision);
    int32_t ignored = tk_actor_lives(columns, filter->ignore) ? filter->ignore.slot : TK_NO_SLOT;
    *inquiry = (tk_inquiry){collision,
                            {.mask = filter->mask, .solid = true, .any_layer = true, .ignored = ignored},
                            filter->triggers,
                            columns->spoiled};
    collision->queries.finds.count = 0;
    return inquiry->status;
}

takt_hit tk_hit_of_near(const tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    const tk_contact *contact = &collision->near.items->contact;
    takt_response response = (takt_response)contact->response;
    if (contact->map == TK_BODY_CONTACT)
        return (takt_hit){.actor = tk_actor_at(columns, contact->cell.x), .tile = TAKT_NO_TILE, .response = response};
    return (takt_hit){.map = tk_map_at(columns, contact->map),
                      .cell = contact->cell,
                      .tile = tk_contact_tile(collision, contact),
                      .response = response};
}

void tk_keep_find(tk_inquiry *inquiry, const tk_find *find) {
    tk_collision *collision = inquiry->collision;
    if (collision->queries.finds.count == TAKT_MAX_HITS)
        inquiry->status = TAKT_ERR_LIMIT;
    else if (!TK_PUSH(&collision->state->memory, &collision->queries.finds, *find))
        inquiry->status = TAKT_ERR_MEMORY;
}

bool tk_find_before(const void *a, const void *b, const void *context) {
    const tk_entrance *early = &((const tk_find *)a)->entrance, *late = &((const tk_find *)b)->entrance;
    const takt_hit *first = &((const tk_find *)a)->hit, *second = &((const tk_find *)b)->hit;
    (void)context;
    if (tk_fraction_less(early->at, late->at)) return true;
    if (tk_fraction_less(late->at, early->at)) return false;
    if (early->corner != late->corner) return late->corner;
    if (first->map.serial != second->map.serial) return first->map.serial < second->map.serial;
    if (first->actor.serial != second->actor.serial) return first->actor.serial < second->actor.serial;
    return first->cell.y != second->cell.y ? first->cell.y < second->cell.y : first->cell.x < second->cell.x;
}

static bool list_hits(tk_state *state, tk_queries *queries) {
    tk_find *finds = queries->finds.items;
    size_t count = queries->finds.count, kept = 0;
    if ((count > 1 && !tk_state_sort(state, finds, count, sizeof *finds, tk_find_before, NULL)) ||
        !TK_RESERVE(&state->memory, &queries->hits, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && !tk_find_before(&finds[kept - 1], &finds[i], NULL)) continue;
        queries->hits.items[kept] = finds[i].hit;
        finds[kept++] = finds[i];
    }
    queries->hits.count = kept;
    return true;
}

takt_status tk_inquiry_end(tk_inquiry *inquiry, takt_hits *hits) {
    tk_state *state = inquiry->collision->state;
    tk_queries *queries = &inquiry->collision->queries;
    /* Gathering spoils the world when it gets no memory, but no state was lost here. */
    if (state->columns.spoiled) inquiry->status = state->columns.spoiled;
    state->columns.spoiled = TAKT_OK;
    if (inquiry->status != TAKT_OK) return inquiry->status;
    if (!list_hits(state, queries)) return TAKT_ERR_MEMORY;
    *hits = (takt_hits){queries->hits.items, queries->hits.count};
    return TAKT_OK;
}

static void keep_if_overlapped(tk_inquiry *inquiry, const tk_figure *figure) {
    const tk_collision *collision = inquiry->collision;
    if (!tk_is_wanted(inquiry)) return;
    TK_EACH_NEAR (obstacle, collision) {
        if (!tk_overlaps(figure, &obstacle->figure)) continue;
        tk_keep_find(inquiry, &(tk_find){tk_hit_of_near(collision), {.at = {0, 1}}});
        return;
    }
}

/* Row by row, so that the finds come in order. */
static void overlap_cells(tk_inquiry *inquiry, tk_plane *plane, const tk_figure *figure) {
    tk_box cells = tk_cells_touching(plane, &figure->box);
    if (!tk_sees_outside(inquiry, plane)) cells = tk_cells_in_map(plane, cells);
    for (int64_t y = cells.low[TK_Y]; y < cells.high[TK_Y] && tk_inquiry_goes_on(inquiry); y++)
        for (int64_t x = cells.low[TK_X]; x < cells.high[TK_X] && tk_inquiry_goes_on(inquiry); x += TK_WINDOW) {
            uint64_t wanted = tk_first_columns(tk_min(cells.high[TK_X] - x, TK_WINDOW)) & tk_first_rows(1);
            for (uint64_t bits = tk_plane_window(plane, x, y) & wanted; bits; bits &= bits - 1) {
                tk_gather_begin(inquiry->collision);
                tk_add_cell(inquiry->collision, &inquiry->seeker, plane, x + tk_lowest_bit(bits), y);
                keep_if_overlapped(inquiry, figure);
            }
        }
}

takt_status tk_query_figure(tk_collision *collision, const tk_figure *figure, const takt_filter *filter,
                            takt_hits *hits) {
    tk_inquiry inquiry;
    if (tk_inquiry_begin(&inquiry, collision, filter) != TAKT_OK) return inquiry.status;
    tk_find_bodies(collision, figure->box);
    for (size_t i = 0; i < collision->ids.count; i++) {
        tk_gather_begin(collision);
        tk_add_body(collision, &inquiry.seeker, collision->ids.items[i]);
        keep_if_overlapped(&inquiry, figure);
    }
    for (size_t i = 0; i < collision->colliding.count; i++)
        if (filter->mask & collision->colliding.items[i]->policy.layer)
            overlap_cells(&inquiry, collision->colliding.items[i], figure);
    return tk_inquiry_end(&inquiry, hits);
}

takt_status tk_query_point(tk_collision *collision, takt_vec point, const takt_filter *filter, takt_hits *hits) {
    const tk_figure least = {.box = {{point.x, point.y}, {(int64_t)point.x + 1, (int64_t)point.y + 1}}};
    return tk_query_figure(collision, &least, filter, hits);
}

void tk_queries_free(tk_queries *queries, tk_memory *memory) {
    TK_RELEASE(memory, &queries->finds);
    TK_RELEASE(memory, &queries->hits);
    tk_broad_free(memory, &queries->dynamics);
}

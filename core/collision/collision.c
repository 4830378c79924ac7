/* Keeping the planes in step with the maps, through edits and restores. */
#include "collision/collision.h"
#include "collision/bodies.h"
#include "collision/disturb.h"

bool tk_set_extend(tk_state *state, tk_slot_set *set, int32_t slot) {
    size_t count = ((size_t)slot >> 5) + 1;
    if (!tk_need(state, TK_RESERVE(&state->memory, set, count))) return false;
    memset(set->items + set->count, 0, (count - set->count) * sizeof *set->items);
    set->count = count;
    return true;
}

static void disturb_cells(tk_collision *collision, const tk_plane *plane, tk_box cells) {
    TK_EACH_AXIS (axis) {
        cells.low[axis] = tk_plane_edge(plane, axis, cells.low[axis] - plane->overhang);
        cells.high[axis] = tk_plane_edge(plane, axis, cells.high[axis] + plane->overhang);
    }
    tk_disturb(collision, cells);
}

static void disturb_plane(tk_collision *collision, const tk_plane *plane) {
    if (plane->policy.response == TAKT_RESPONSE_NONE) return;
    collision->planes_changed = true;
    if (plane->outside)
        tk_collision_distrust(collision);
    else
        disturb_cells(collision, plane, (tk_box){{0, 0}, {plane->size[TK_X], plane->size[TK_Y]}});
}

static void note_cell(tk_collision *collision, tk_plane *plane, const tk_edit *edit) {
    takt_cell place;
    if (!collision->maps->grids.items[edit->slot].cells ||
        !tk_map_locate(collision->maps, edit->slot, edit->cell, &place))
        return;
    if (edit->kind == TK_EDIT_OVERRIDE) {
        int32_t response = plane->policy.response;
        bool shaped = plane->shaped;
        plane->only_tile = TAKT_NO_TILE;
        tk_plane_admit(plane, tk_map_override(collision->maps, edit->slot, place));
        collision->planes_changed |= response != plane->policy.response || shaped != plane->shaped;
    }
    bool overridden = collision->maps->grids.items[edit->slot].overrides;
    bool collides = overridden ? tk_map_policy_at(collision->maps, edit->slot, place) != 0
                               : tk_plane_tile_collides(plane, edit->content);
    if (!tk_plane_update(plane, place, collides) || plane->policy.response == TAKT_RESPONSE_NONE) return;
    disturb_cells(collision, plane, (tk_box){{place.x, place.y}, {place.x + 1, place.y + 1}});
}

/* The whole map has changed in some way. A run of such edits is surveyed once, after the last. */
static void note_map(tk_collision *collision, tk_plane *plane, const tk_edit *edit, const tk_edit *next) {
    tk_columns *columns = &collision->state->columns;
    /* The stamp tells a restore whether the planes' bits can be kept. */
    if (edit->kind == TK_EDIT_MAP || edit->kind == TK_EDIT_POLICY)
        tk_put(columns, TK_POLICY_CHANGES, 0, tk_get(columns, TK_POLICY_CHANGES, 0) ^ 1);
    if (edit->kind == TK_EDIT_MAP)
        tk_plane_free(plane, &collision->state->memory);
    else if (edit->kind != TK_EDIT_PLACE)
        tk_plane_forget_all(plane);
    if (next && next->slot == edit->slot && next->kind >= TK_EDIT_POLICY) return;
    disturb_plane(collision, plane);
    tk_plane_place(plane, collision->maps, edit->slot);
    tk_plane_survey(plane);
    disturb_plane(collision, plane);
}

static bool plane_before(const void *a, const void *b, const void *context) {
    return tk_get(context, TK_MAP_SERIAL, (*(tk_plane *const *)a)->slot) <
           tk_get(context, TK_MAP_SERIAL, (*(tk_plane *const *)b)->slot);
}

static void list_colliding(tk_collision *collision) {
    enum { DEFAULT_CELL = 16 * TAKT_ONE };
    tk_state *state = collision->state;
    int64_t smallest_cell = INT64_MAX;
    collision->colliding.count = 0;
    collision->any_shaped_plane = false;
    for (size_t i = 0; i < collision->planes.count; i++) {
        tk_plane *plane = &collision->planes.items[i];
        if (!tk_plane_collides(plane)) continue;
        tk_need(state,
                tk_plane_prepare(plane, &state->memory) && TK_PUSH(&state->memory, &collision->colliding, plane));
        collision->any_shaped_plane |= plane->shaped;
        smallest_cell = tk_min(smallest_cell, tk_max(plane->cell[TK_X], plane->cell[TK_Y]));
    }
    tk_need(state, tk_state_sort(state, collision->colliding.items, collision->colliding.count, sizeof(tk_plane *),
                                 plane_before, &state->columns));
    collision->reach =
        tk_min(TK_WINDOW * (smallest_cell == INT64_MAX ? DEFAULT_CELL : smallest_cell), TAKT_WORLD_LIMIT);
    collision->planes_changed = state->columns.spoiled;
}

static bool add_planes(tk_collision *collision) {
    size_t count = collision->maps->grids.count;
    if (collision->planes.count >= count) return true;
    collision->colliding.count = 0;
    collision->planes_changed = true;
    if (!tk_need(collision->state, TK_RESERVE(&collision->state->memory, &collision->planes, count))) return false;
    while (collision->planes.count < count) collision->planes.items[collision->planes.count++] = (tk_plane){0};
    return true;
}

enum { LOOK_AHEAD = 16 };

static void prefetch_cell(const tk_collision *collision, const tk_edit *edit) {
    const tk_plane *plane = &collision->planes.items[edit->slot];
    int64_t x = (int64_t)edit->cell.x - plane->first[TK_X], y = (int64_t)edit->cell.y - plane->first[TK_Y];
    if (plane->bits && tk_plane_has(plane, x, y)) TK_PREFETCH(tk_plane_byte(plane, x, y));
}

void tk_planes_catch_up(tk_collision *collision) {
    tk_edits *edits = &collision->maps->for_collision;
    if (!add_planes(collision)) return;
    for (size_t i = 0; i < edits->count; i++) {
        if (i + LOOK_AHEAD < edits->count) prefetch_cell(collision, &edits->items[i + LOOK_AHEAD]);
        const tk_edit *edit = &edits->items[i];
        tk_plane *plane = &collision->planes.items[edit->slot];
        tk_rectangles_note_edit(&collision->rectangles, collision->maps, edit);
        if (edit->kind < TK_EDIT_POLICY)
            note_cell(collision, plane, edit);
        else
            note_map(collision, plane, edit, i + 1 < edits->count ? edit + 1 : NULL);
    }
    edits->count = 0;
    if (collision->planes_changed || collision->reach == 0) list_colliding(collision);
}

void tk_collision_catch_up(tk_collision *collision) {
    tk_planes_catch_up(collision);
    tk_bodies_catch_up(collision);
}

static void forget_chunk(takt_cell first, void *user) { tk_plane_forget_chunk(user, first); }

static bool same_policies(const tk_columns *a, const tk_columns *b) {
    return a->of[TK_POLICY_CHANGES].whole.stamp == b->of[TK_POLICY_CHANGES].whole.stamp;
}

void tk_collision_will_restore(tk_collision *collision, const tk_columns *columns, const tk_grid_table *grids) {
    tk_columns *now = &collision->state->columns;
    if (!now->spoiled) tk_collision_catch_up(collision);
    for (size_t slot = 0; slot < collision->planes.count; slot++) {
        tk_plane *plane = &collision->planes.items[slot];
        tk_map_grids before = collision->maps->grids.items[slot],
                     after = slot < grids->count ? grids->items[slot] : (tk_map_grids){0};
        /* Unless maps or policies came or went, only the chunks that differ need building again. */
        if (now->spoiled || !same_policies(now, columns) || !before.cells || !after.cells) {
            tk_plane_free(plane, &collision->state->memory);
            continue;
        }
        tk_grid_compare_chunks(before.cells, after.cells, forget_chunk, plane);
        tk_grid_compare_chunks(before.overrides, after.overrides, forget_chunk, plane);
    }
    tk_rectangles_will_restore(&collision->rectangles, collision->maps, grids,
                               !now->spoiled && same_policies(now, columns));
    collision->maps->for_collision.count = 0;
    collision->settled_stale |=
        now->spoiled || now->of[TK_FIXTURE_CHANGES].whole.stamp != columns->of[TK_FIXTURE_CHANGES].whole.stamp;
}

void tk_collision_restored(tk_collision *collision) {
    for (size_t slot = 0; slot < collision->planes.count; slot++) {
        tk_plane_place(&collision->planes.items[slot], collision->maps, (int32_t)slot);
        tk_plane_survey(&collision->planes.items[slot]);
    }
    collision->planes_changed = collision->recent_stale = true;
    collision->queries.indexed_at = 0;
    collision->asleep.count = collision->turned_pairs.count = 0;
}

void tk_collision_free(tk_collision *collision) {
    tk_memory *memory = &collision->state->memory;
    tk_broad *indices[] = {&collision->settled, &collision->recent, &collision->crowd, &collision->shoved,
                           &collision->disturbed};
    tk_slot_set *sets[] = {&collision->is_settled, &collision->exceptions, &collision->sitting_out, &collision->visited,
                           &collision->strayed,    &collision->pushed,     &collision->asleep};
    tk_ids *lists[] = {&collision->suspects,
                       &collision->supported,
                       &collision->recent_statics,
                       &collision->ids,
                       &collision->starts[TK_X],
                       &collision->starts[TK_Y],
                       &collision->start_speeds[TK_X],
                       &collision->start_speeds[TK_Y],
                       &collision->start_carries[TK_X],
                       &collision->start_carries[TK_Y]};
    tk_pairs *pairs[] = {&collision->pairs, &collision->merged_pairs, &collision->turned_pairs, &collision->overlaps};
    for (size_t i = 0; i < collision->planes.count; i++) tk_plane_free(&collision->planes.items[i], memory);
    for (size_t i = 0; i < TK_COUNT(indices); i++) tk_broad_free(memory, indices[i]);
    for (size_t i = 0; i < TK_COUNT(sets); i++) TK_RELEASE(memory, sets[i]);
    for (size_t i = 0; i < TK_COUNT(lists); i++) TK_RELEASE(memory, lists[i]);
    for (size_t i = 0; i < TK_COUNT(pairs); i++) TK_RELEASE(memory, pairs[i]);
    tk_queries_free(&collision->queries, memory);
    tk_rectangles_free(&collision->rectangles, memory);
    tk_arena_free(memory, &collision->near_points);
    TK_RELEASE(memory, &collision->planes);
    TK_RELEASE(memory, &collision->colliding);
    TK_RELEASE(memory, &collision->near);
    TK_RELEASE(memory, &collision->found);
    TK_RELEASE(memory, &collision->journeys);
    TK_RELEASE(memory, &collision->journey_contacts);
    TK_RELEASE(memory, &collision->early_events);
    TK_RELEASE(memory, &collision->listed_contacts);
    TK_RELEASE(memory, &collision->candidates);
    TK_RELEASE(memory, &collision->pushes);
    TK_RELEASE(memory, &collision->braces);
    TK_RELEASE(memory, &collision->mesh);
}

#include "naive.h"
#include "outline.h"
#include <stdlib.h>
#include <string.h>

enum { X, Y };

/* A body's tick. */
typedef struct trip {
    takt_world *world;
    const map_list *maps;
    naive_body *body;
    naive_events found;
} trip;

static void append(naive_events *list, takt_event event) {
    if ((list->count & (list->count - 1)) == 0) {
        takt_event *items = realloc(list->items, (2 * list->count + 1) * sizeof event);
        CHECK(items, "no memory");
        list->items = items;
    }
    list->items[list->count++] = event;
}

static int64_t part(takt_vec vector, int axis) { return axis == X ? vector.x : vector.y; }

static area area_of(const naive_body *body) {
    area box;
    for (int axis = X; axis <= Y; axis++) {
        box.low[axis] = body->position[axis] + part(body->def.offset, axis);
        box.high[axis] = box.low[axis] + part(body->def.size, axis);
    }
    return box;
}

static area stretched(area box, int axis, int64_t distance) {
    *(distance < 0 ? &box.low[axis] : &box.high[axis]) += distance;
    return box;
}

static bool share_length(area a, area b, int axis) { return a.low[axis] < b.high[axis] && b.low[axis] < a.high[axis]; }
static bool overlap(area a, area b) { return share_length(a, b, X) && share_length(a, b, Y); }

/* The cells near the box that the body meets, each with the response that holds between the two. */
static thing_list cells_near(const trip *now, area box) {
    const takt_body_def *def = &now->body->def;
    thing_list cells = {0};
    size_t kept = 0;
    list_cells(now->world, now->maps, box, 1, &cells);
    for (size_t i = 0; i < cells.count; i++) {
        thing cell = cells.items[i];
        cell.hit.response = response_between(def, now->body->drop_through, &cell);
        if (cell.hit.response != TAKT_RESPONSE_NONE) cells.items[kept++] = cell;
    }
    cells.count = kept;
    return cells;
}

static int compare_contacts(const void *first, const void *second) {
    const takt_event *a = first, *b = second;
    if (a->map.serial != b->map.serial) return a->map.serial - b->map.serial;
    if (a->cell.y != b->cell.y) return a->cell.y - b->cell.y;
    return a->cell.x != b->cell.x ? a->cell.x - b->cell.x : a->response - b->response;
}

static takt_event *find(const naive_events *list, const takt_event *contact) {
    for (size_t i = 0; i < list->count; i++)
        if (compare_contacts(&list->items[i], contact) == 0) return &list->items[i];
    return NULL;
}

static takt_event contact_with(const trip *now, const thing *cell, takt_side side) {
    return (takt_event){.response = cell->hit.response == TAKT_TRIGGER ? TAKT_TRIGGER : TAKT_SOLID,
                        .side = (uint8_t)side,
                        .actor = now->body->actor,
                        .map = cell->hit.map,
                        .cell = cell->hit.cell,
                        .tile = cell->hit.tile};
}

/* The side that touches last is the one that counts. */
static void note(trip *now, const thing *cell, takt_side side) {
    takt_event contact = contact_with(now, cell, side), *known = find(&now->found, &contact);
    if (known)
        *known = contact;
    else
        append(&now->found, contact);
}

/* The size of the largest solid cell that the box overlaps, or 0. */
static int64_t largest_solid(const trip *now, area box, int axis) {
    thing_list cells = cells_near(now, box);
    int64_t largest = 0;
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        int64_t size = cell->box.high[axis] - cell->box.low[axis];
        if (cell->hit.response == TAKT_SOLID && overlap(box, cell->box) && size > largest) largest = size;
    }
    free(cells.items);
    return largest;
}

/* A nearest free spot is flush against some cell, so each of those is tried. INT64_MAX if none is free. */
static int64_t way_out(const trip *now, int axis, int64_t direction) {
    area box = area_of(now->body);
    int64_t limit = 4 * largest_solid(now, box, axis), nearest = INT64_MAX;
    thing_list cells = cells_near(now, stretched(box, axis, direction * limit));
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        int64_t distance = direction > 0 ? cell->box.high[axis] - box.low[axis] : box.high[axis] - cell->box.low[axis];
        naive_body moved = *now->body;
        moved.position[axis] += direction * distance;
        bool is_free =
            distance > 0 && distance <= limit && distance < nearest && llabs(moved.position[axis]) <= TAKT_WORLD_LIMIT;
        for (size_t i = 0; is_free && i < cells.count; i++)
            is_free = cells.items[i].hit.response != TAKT_SOLID || !overlap(area_of(&moved), cells.items[i].box);
        if (is_free) nearest = distance;
    }
    free(cells.items);
    return nearest;
}

static bool get_free(trip *now) {
    static const int axes[] = {Y, X, X, Y}, directions[] = {-1, -1, 1, 1};
    int64_t nearest = INT64_MAX;
    int best = 0;
    if (largest_solid(now, area_of(now->body), X) == 0) return true;
    for (int way = 0; way < 4; way++) {
        int64_t distance = way_out(now, axes[way], directions[way]);
        if (distance < nearest) nearest = distance, best = way;
    }
    if (nearest == INT64_MAX) return false;
    now->body->position[axes[best]] += directions[best] * nearest;
    now->body->carry[axes[best]] = 0;
    return true;
}

static void gain_speed(const trip *now, int axis) {
    naive_body *body = now->body;
    int64_t gravity = number_at(now->world, takt_world_path(axis == X ? TAKT_FIELD_GRAVITY_X : TAKT_FIELD_GRAVITY_Y));
    int64_t pull = gravity * body->def.gravity_scale, down = pull < 0 ? -1 : 1;
    int64_t gain = (llabs(pull) + 30000) / 60000, fall = body->velocity[axis] * down;
    if (fall >= body->def.max_fall) return;
    body->velocity[axis] = down * (fall + gain < body->def.max_fall ? fall + gain : body->def.max_fall);
}

static takt_side side_toward(int axis, int64_t direction) {
    if (axis == X) return direction > 0 ? TAKT_SIDE_RIGHT : TAKT_SIDE_LEFT;
    return direction > 0 ? TAKT_SIDE_BOTTOM : TAKT_SIDE_TOP;
}

/* How far it is to a cell that lies straight ahead; negative for any other. */
static int64_t gap_to(area box, const thing *cell, int axis, int64_t direction) {
    if (!share_length(box, cell->box, !axis)) return -1;
    return direction > 0 ? cell->box.low[axis] - box.high[axis] : box.low[axis] - cell->box.high[axis];
}

static bool can_block(const thing *cell, int axis, int64_t direction) {
    return cell->hit.response == TAKT_SOLID || (cell->hit.response == TAKT_ONE_WAY && axis == Y && direction > 0);
}

/* Says whether it was blocked. */
static bool sweep(trip *now, int axis, int64_t distance) {
    naive_body *body = now->body;
    int64_t direction = distance < 0 ? -1 : 1, room = TAKT_WORLD_LIMIT - direction * body->position[axis];
    int64_t wanted = llabs(distance) < room ? llabs(distance) : room, allowed = wanted;
    area box = area_of(body);
    thing_list cells = cells_near(now, stretched(box, axis, distance));
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        int64_t gap = gap_to(box, cell, axis, direction);
        if (can_block(cell, axis, direction) && gap >= 0 && gap < allowed) allowed = gap;
    }
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        int64_t gap = gap_to(box, cell, axis, direction);
        if (allowed < wanted && gap == allowed && can_block(cell, axis, direction))
            note(now, cell, side_toward(axis, direction));
        if (cell->hit.response == TAKT_TRIGGER && gap >= 0 && gap < allowed) note(now, cell, TAKT_SIDE_NONE);
    }
    free(cells.items);
    body->position[axis] += direction * allowed;
    return allowed < wanted;
}

static bool pieces_fit(const naive_body *body, const int64_t move[2], int64_t pieces) {
    for (int axis = X; axis <= Y; axis++)
        if (llabs(move[axis]) > pieces * part(body->def.size, axis) && llabs(move[axis]) > pieces * TAKT_ONE)
            return false;
    return true;
}

static void move(trip *now) {
    naive_body *body = now->body;
    int64_t whole[2], pieces = 1;
    bool blocked[2] = {false, false};
    for (int axis = X; axis <= Y; axis++) {
        whole[axis] = (body->velocity[axis] + body->carry[axis]) / 60;
        body->carry[axis] = (body->velocity[axis] + body->carry[axis]) % 60;
    }
    while (whole[X] != 0 && whole[Y] != 0 && !pieces_fit(body, whole, pieces)) pieces++;
    for (int64_t i = 1; i <= pieces; i++)
        for (int axis = X; axis <= Y; axis++)
            if (!blocked[axis])
                blocked[axis] = sweep(now, axis, whole[axis] * i / pieces - whole[axis] * (i - 1) / pieces);
    for (int axis = X; axis <= Y; axis++) {
        takt_on_hit on_hit = axis == X ? body->def.on_hit_x : body->def.on_hit_y;
        if (!blocked[axis]) continue;
        body->carry[axis] = 0;
        if (on_hit != TAKT_KEEP) body->velocity[axis] = on_hit == TAKT_BOUNCE ? -body->velocity[axis] : 0;
    }
}

static void mind_the_edge(naive_body *body, naive_events *events) {
    bool arrived = false;
    for (int axis = X; axis <= Y; axis++) {
        if (llabs(body->position[axis]) < TAKT_WORLD_LIMIT) {
            body->at_edge[axis] = false;
        } else if (body->position[axis] * body->velocity[axis] > 0) {
            arrived |= !body->at_edge[axis];
            body->at_edge[axis] = true;
            body->velocity[axis] = body->carry[axis] = 0;
        }
    }
    if (arrived) append(events, (takt_event){.kind = TAKT_EVENT_WORLD_EDGE, .actor = body->actor});
}

static void note_starting_triggers(trip *now) {
    thing_list cells = cells_near(now, area_of(now->body));
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        takt_event contact = contact_with(now, cell, TAKT_SIDE_NONE);
        if (contact.response == TAKT_TRIGGER && overlap(area_of(now->body), cell->box) &&
            !find(&now->body->contacts, &contact))
            note(now, cell, TAKT_SIDE_NONE);
    }
    free(cells.items);
}

static void note_final_contacts(trip *now) {
    naive_body *body = now->body;
    area box = area_of(body);
    thing_list cells = cells_near(now, box);
    for (const thing *cell = cells.items; cell < cells.items + cells.count; cell++) {
        if (cell->hit.response != TAKT_ONE_WAY && overlap(box, cell->box)) note(now, cell, TAKT_SIDE_NONE);
        if (cell->hit.response == TAKT_ONE_WAY && body->velocity[Y] < 0) continue;
        for (int way = 0; way < 4; way++) {
            int axis = way / 2, direction = way % 2 ? 1 : -1;
            if (!can_block(cell, axis, direction) || gap_to(box, cell, axis, direction) != 0) continue;
            note(now, cell, side_toward(axis, direction));
            body->grounded |= side_toward(axis, direction) == TAKT_SIDE_BOTTOM;
        }
    }
    free(cells.items);
}

static void travel(trip *now, naive_events *events) {
    now->body->grounded = false;
    now->body->stuck = !get_free(now);
    if (!now->body->stuck) {
        note_starting_triggers(now);
        for (int axis = X; axis <= Y; axis++) gain_speed(now, axis);
        move(now);
        mind_the_edge(now->body, events);
    }
    note_final_contacts(now);
}

static void raise_each(naive_events *events, takt_event_kind kind, const naive_events *of, const naive_events *other) {
    for (size_t i = 0; i < of->count; i++) {
        takt_event event = of->items[i];
        event.kind = (uint8_t)kind;
        if ((find(other, &event) != NULL) == (kind == TAKT_EVENT_TILE_STAY)) append(events, event);
    }
}

static void report(naive_body *body, naive_events found, naive_events *events) {
    if (found.count > 0) qsort(found.items, found.count, sizeof *found.items, compare_contacts);
    raise_each(events, TAKT_EVENT_TILE_EXIT, &body->contacts, &found);
    raise_each(events, TAKT_EVENT_TILE_ENTER, &found, &body->contacts);
    raise_each(events, TAKT_EVENT_TILE_STAY, &found, &body->contacts);
    free(body->contacts.items);
    body->contacts = found;
}

static void read_body(naive_body *body, stage *source, takt_actor actor) {
    takt_vec position;
    if (takt_body_get(source->world, actor, &body->def) != TAKT_OK) return;
    ASSERT_OK(takt_actor_position(source->world, actor, &position));
    body->actor = actor;
    body->drop_through = number_at(source->world, takt_actor_path(actor, TAKT_FIELD_DROP_THROUGH));
    for (int axis = X; axis <= Y; axis++) {
        body->position[axis] = part(position, axis);
        body->velocity[axis] = part(body->def.velocity, axis);
        if (source->placed[actor.slot][axis]) body->carry[axis] = 0;
        if (source->attached[actor.slot]) body->carry[axis] = body->at_edge[axis] = 0;
    }
}

void naive_step(naive_world *model, stage *source) {
    map_list maps = list_maps(source->world);
    naive_events tile_events = {0};
    model->events.count = 0;
    for (int i = 0; i < NAIVE_MOST_BIRTHS; i++) model->bodies[i].def.kind = TAKT_BODY_NONE;
    for (takt_actor actor = {0}; (actor = takt_actor_next(source->world, actor)).serial;)
        read_body(&model->bodies[actor.serial], source, actor);
    memset(source->placed, 0, sizeof source->placed);
    memset(source->attached, 0, sizeof source->attached);
    for (naive_body *body = model->bodies; body < model->bodies + NAIVE_MOST_BIRTHS; body++) {
        trip now = {source->world, &maps, .body = body};
        if (body->def.kind == TAKT_DYNAMIC) travel(&now, &model->events);
        report(body, now.found, &tile_events);
    }
    for (size_t i = 0; i < tile_events.count; i++) append(&model->events, tile_events.items[i]);
    free(tile_events.items);
}

void naive_free(naive_world *model) {
    for (int i = 0; i < NAIVE_MOST_BIRTHS; i++) free(model->bodies[i].contacts.items);
    free(model->events.items);
    memset(model, 0, sizeof *model);
}

/* On random worlds, the core does what the naive rules do, and keeps the promises that hold for every kind of body. */
#include "naive.h"
#include "outline.h"
#include <stdlib.h>

enum { TICKS = 90 };

static void compare_body(takt_world *world, const naive_body *body, uint32_t seed) {
    const struct {
        takt_field field;
        int64_t expected;
    } fields[] = {{TAKT_FIELD_STUCK, body->stuck},
                  {TAKT_FIELD_X, body->position[0]},
                  {TAKT_FIELD_Y, body->position[1]},
                  {TAKT_FIELD_VX, body->velocity[0]},
                  {TAKT_FIELD_VY, body->velocity[1]},
                  {TAKT_FIELD_GROUNDED, body->grounded},
                  {TAKT_FIELD_CONTACTS, (int64_t)body->contacts.count * TAKT_ONE}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        int64_t actual = number_at(world, takt_actor_path(body->actor, fields[i].field));
        CHECK(actual == fields[i].expected, "seed %u, tick %d, slot %d: %s is %lld, not %lld", seed,
              takt_world_tick(world), body->actor.slot, takt_field_describe(fields[i].field).path, (long long)actual,
              (long long)fields[i].expected);
    }
}

static bool is_of_tiles(const takt_event *event) { return event->kind <= TAKT_EVENT_TILE_EXIT; }

static bool same_contact(const takt_event *a, const takt_event *b) {
    return a->actor.serial == b->actor.serial && a->cell.x == b->cell.x && a->cell.y == b->cell.y &&
           a->map.serial == b->map.serial && a->response == b->response && is_of_tiles(a) == is_of_tiles(b);
}

static bool same_event(const takt_event *a, const takt_event *b) {
    return same_contact(a, b) && a->kind == b->kind && a->side == b->side && a->tile == b->tile &&
           a->actor.slot == b->actor.slot && a->map.slot == b->map.slot;
}

static void compare_events(takt_world *world, const naive_events *expected, bool stays, uint32_t seed) {
    takt_events events = takt_world_tick_events(world);
    size_t next = 0;
    for (size_t i = 0; i < expected->count; i++) {
        const takt_event *event = &expected->items[i];
        if (!stays && event->kind == TAKT_EVENT_TILE_STAY) continue;
        CHECK(next < events.count && same_event(event, &events.items[next]),
              "seed %u, tick %d: event %zu is not %s of slot %d at (%d, %d), side %d", seed, takt_world_tick(world),
              next, takt_event_kind_name(event->kind), event->actor.slot, event->cell.x, event->cell.y, event->side);
        next++;
    }
    CHECK(next == events.count, "seed %u, tick %d: too many events", seed, takt_world_tick(world));
}

Test(collision_rules, the_core_agrees_with_the_naive_rules) {
    static naive_world model;
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(60); seed++) {
        stage *run = stage_open(seed, seed % 5 ? 0 : STAGE_STEERING, (takt_simd)(seed % 4),
                                seed % 7 ? TAKT_SEARCH_CELLS : TAKT_SEARCH_RECTANGLES);
        ASSERT_OK(takt_world_want_stays(run->world, seed % 3));
        for (int tick = 0; tick < TICKS; tick++) {
            stage_change(run, 0);
            naive_step(&model, run);
            ASSERT_OK(takt_world_step(run->world));
            for (int i = 0; i < NAIVE_MOST_BIRTHS; i++)
                if (model.bodies[i].def.kind == TAKT_DYNAMIC) compare_body(run->world, &model.bodies[i], seed);
            compare_events(run->world, &model.events, seed % 3, seed);
        }
        naive_free(&model);
        stage_close(run);
    }
}

typedef struct open_contact {
    takt_event last;
    int32_t tick;
} open_contact;

typedef struct ledger {
    open_contact items[1 << 16];
    size_t count;
} ledger;

static void enter_in_ledger(ledger *open, const takt_event *event, int32_t tick, uint32_t seed) {
    bool enters = event->kind == TAKT_EVENT_TILE_ENTER || event->kind == TAKT_EVENT_CONTACT_ENTER;
    size_t at = 0;
    while (at < open->count && !same_contact(&open->items[at].last, event)) at++;
    CHECK(enters == (at == open->count) && at < COUNT_OF(open->items) && (enters || open->items[at].tick == tick - 1),
          "seed %u, tick %d: %s of slot %d is out of turn", seed, tick, takt_event_kind_name(event->kind),
          event->actor.slot);
    if (event->kind == TAKT_EVENT_TILE_EXIT || event->kind == TAKT_EVENT_CONTACT_EXIT) {
        CHECK(event->side == open->items[at].last.side && event->tile == open->items[at].last.tile,
              "seed %u, tick %d: an exit does not repeat its contact", seed, tick);
        open->items[at] = open->items[--open->count];
        return;
    }
    open->count += enters;
    open->items[at] = (open_contact){*event, tick};
}

static void step_with_ledger(stage *run, ledger *open) {
    ASSERT_OK(takt_world_step(run->world));
    takt_events events = takt_world_tick_events(run->world);
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].kind <= TAKT_EVENT_CONTACT_EXIT)
            enter_in_ledger(open, &events.items[i], takt_world_tick(run->world), run->seed);
}

Test(collision_rules, every_enter_has_one_exit_and_a_stay_in_each_tick_between) {
    static ledger open;
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(64); seed++) {
        stage *run = stage_open(seed, seed & STAGE_ANY_MIX, TAKT_SIMD_AVX512, TAKT_SEARCH_CELLS);
        ASSERT_OK(takt_world_want_stays(run->world, true));
        for (int tick = 0; tick < TICKS; tick++) {
            stage_change(run, 0);
            step_with_ledger(run, &open);
        }
        for (takt_actor actor = {0}; (actor = takt_actor_next(run->world, actor)).serial;)
            ASSERT_OK(takt_actor_destroy(run->world, actor));
        step_with_ledger(run, &open);
        CHECK(open.count == 0, "seed %u: %zu contacts never ended", seed, open.count);
        stage_close(run);
    }
}

static bool is_dynamic(const takt_world *world, takt_actor actor) {
    takt_body_def def;
    return takt_body_get(world, actor, &def) == TAKT_OK && def.kind == TAKT_DYNAMIC;
}

static bool overlap_at(const thing *const before[2], const thing *const after[2], int64_t eighths) {
    for (int axis = 0; axis < 2; axis++)
        for (int a = 0, b = 1; a < 2; a++, b--) {
            int64_t at_first = before[a]->box.high[axis] - before[b]->box.low[axis];
            int64_t at_last = after[a]->box.high[axis] - after[b]->box.low[axis];
            if (at_first * (8 - eighths) + at_last * eighths <= 0) return false;
        }
    return true;
}

static bool are_a_pair(takt_world *world, takt_actor older, takt_actor younger) {
    takt_events contacts;
    ASSERT_OK(takt_body_contacts(world, older, &contacts));
    for (size_t i = 0; i < contacts.count; i++)
        if (!is_of_tiles(&contacts.items[i]) && contacts.items[i].other.serial == younger.serial) return true;
    return false;
}

static void check_pair(stage *run, const thing *const before[2], const thing *const after[2]) {
    const thing *a = after[0], *b = after[1];
    bool must = overlap_at(before, after, 8);
    for (int64_t eighths = 1; eighths < 8; eighths++)
        must |= overlap_at(before, after, eighths) && !overlap_at(before, after, 0);
    if (!must || a->hit.response == TAKT_ONE_WAY || b->hit.response == TAKT_ONE_WAY) return;
    bool meet = a->layer & b->mask && b->layer & a->mask;
    CHECK(are_a_pair(run->world, a->hit.actor, b->hit.actor) == meet, "seed %u, tick %d: slots %d and %d", run->seed,
          takt_world_tick(run->world), a->hit.actor.slot, b->hit.actor.slot);
}

Test(collision_rules, boxes_that_overlap_on_the_way_or_at_the_end_are_a_pair_if_their_layers_meet) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(30); seed++) {
        stage *run = stage_open(seed, STAGE_PAIRS | (seed % 2) * STAGE_STEERING, TAKT_SIMD_AVX512, TAKT_SEARCH_CELLS);
        for (int tick = 0; tick < TICKS / 2; tick++) {
            thing_list before = {0}, after = {0};
            stage_change(run, 0);
            list_bodies(run->world, &before);
            ASSERT_OK(takt_world_step(run->world));
            list_bodies(run->world, &after);
            for (size_t i = 0; i < after.count; i++)
                for (size_t j = i + 1; j < after.count; j++)
                    check_pair(run, (const thing *[]){&before.items[i], &before.items[j]},
                               (const thing *[]){&after.items[i], &after.items[j]});
            free(before.items);
            free(after.items);
        }
        stage_close(run);
    }
}

/* A circle may reach a few thousandths into a slanted edge, whose distance is not a whole number. */
static bool is_inside(const takt_world *world, const thing *body, const thing *other) {
    outline own = outline_of(world, body, 0);
    for (int i = 0; i < count_outlines(world, other); i++) {
        outline shape = outline_of(world, other, i);
        if (body->radius ? outline_distance(&shape, own.points[0]) < body->radius - 3
                         : outline_meets_box(&shape, body->box))
            return true;
    }
    return false;
}

static void check_is_free(stage *run, const map_list *maps, const thing_list *bodies, const thing *body) {
    enum { SHAPES_REACH = 6 };
    takt_world *world = run->world;
    takt_body_def def;
    thing_list cells = {0};
    ASSERT_OK(takt_body_get(world, body->hit.actor, &def));
    list_cells(world, maps, body->box, SHAPES_REACH, &cells);
    for (size_t i = 0; i < cells.count + bodies->count; i++) {
        const thing *other = i < cells.count ? &cells.items[i] : &bodies->items[i - cells.count];
        if (response_between(&def, false, other) != TAKT_SOLID || is_dynamic(world, other->hit.actor)) continue;
        CHECK(!is_inside(world, body, other), "seed %u, tick %d: slot %d is inside cell (%d, %d) or slot %d", run->seed,
              takt_world_tick(world), body->hit.actor.slot, other->hit.cell.x, other->hit.cell.y,
              other->hit.actor.slot);
    }
    free(cells.items);
}

Test(collision_rules, no_body_ends_inside_a_solid_unless_it_is_stuck) {
    for (uint32_t seed = first_stage_seed(); seed < end_stage_seed(24); seed++) {
        stage *run =
            stage_open(seed, ~seed & STAGE_ANY_MIX & ~(unsigned)STAGE_CUTSCENES, TAKT_SIMD_AVX512, TAKT_SEARCH_CELLS);
        for (int tick = 0; tick < TICKS / 2; tick++) {
            thing_list bodies = {0};
            stage_change(run, 0);
            ASSERT_OK(takt_world_step(run->world));
            map_list maps = list_maps(run->world);
            list_bodies(run->world, &bodies);
            for (size_t i = 0; i < bodies.count; i++)
                if (is_dynamic(run->world, bodies.items[i].hit.actor) &&
                    !number_at(run->world, takt_actor_path(bodies.items[i].hit.actor, TAKT_FIELD_STUCK)))
                    check_is_free(run, &maps, &bodies, &bodies.items[i]);
            free(bodies.items);
        }
        stage_close(run);
    }
}

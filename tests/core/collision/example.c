#include "example.h"
#include <string.h>

void add_gravity(void) { set_whole("world.gravity_y", 600); }

takt_body_def box_of(takt_body_kind kind, int32_t width, int32_t height) {
    takt_body_def body = takt_default_body();
    body.kind = kind;
    body.size = takt_vec_units(width, height);
    return body;
}

takt_body_def moving(takt_body_def body, int32_t vx, int32_t vy) {
    body.velocity = takt_vec_units(vx, vy);
    return body;
}

takt_body_def circle_of(int32_t radius) {
    takt_body_def body = takt_default_body();
    body.radius = takt_units(radius);
    return body;
}

takt_actor put_body(const char *name, int32_t x, int32_t y, takt_body_def body) {
    takt_actor actor = takt_actor_create(the_world, name, takt_vec_units(x, y));
    ASSERT_OK(takt_body_attach(the_world, actor, &body));
    return actor;
}

takt_shapes polygon_of(const int32_t *numbers, size_t count) {
    takt_vec points[16];
    for (size_t i = 0; i < count; i++) points[i] = takt_vec_units(numbers[2 * i], numbers[2 * i + 1]);
    return takt_shapes_make(the_world, &(takt_shape){.points = points, .point_count = (int32_t)count}, 1);
}

void give_shapes(takt_map map, int32_t tile, takt_response response, takt_shapes shapes) {
    takt_policy_def policy = {response, response == TAKT_TRIGGER ? 2 : 1, UINT32_MAX, shapes};
    ASSERT_OK(takt_map_set_policy(the_world, map, tile, &policy));
}

takt_map draw_map(const char *rows) {
    static const char letters[] = "#/\\F7~-";
    static const int32_t contents[] = {0, 1, 1 | TAKT_FLIP_X, 1 | TAKT_FLIP_Y, 1 | TAKT_FLIP_X | TAKT_FLIP_Y, 2, 3};
    int32_t line = (int32_t)strcspn(rows, "\n") + 1;
    takt_map map = add_map("m", line - 1, (int32_t)strlen(rows) / line);
    for (int32_t i = 0; rows[i]; i++) {
        const char *letter = strchr(letters, rows[i]);
        if (letter)
            ASSERT_OK(takt_map_set(the_world, map, (takt_cell){i % line, i / line}, contents[letter - letters]));
    }
    give_shapes(map, 0, TAKT_SOLID, 0);
    give_shapes(map, 1, TAKT_SOLID, POLYGON(0, 16, 16, 0, 16, 16));
    give_shapes(map, 2, TAKT_TRIGGER, 0);
    give_shapes(map, 3, TAKT_ONE_WAY, 0);
    return map;
}

takt_actor put_hero(void) {
    takt_actor hero = put_body("hero", 0, 8, box_of(TAKT_DYNAMIC, 8, 8));
    ASSERT_OK(takt_control_attach(the_world, hero, &(takt_control_def){TAKT_PLATFORMER, .jump = takt_units(120)}));
    add_gravity();
    return hero;
}

takt_actor put_ledge(void) {
    takt_body_def ledge = box_of(TAKT_STATIC, 16, 4);
    ledge.response = TAKT_ONE_WAY;
    return put_body("ledge", 0, 16, ledge);
}

void begin_drop(takt_actor hero) {
    ASSERT_OK(takt_input_hold(the_world, (const char *[]){"down", "jump"}, 2));
    step_world(1);
    cr_assert(field_of(hero, TAKT_FIELD_DROP_THROUGH));
}

int64_t field_of(takt_actor actor, takt_field field) { return number_at(the_world, takt_actor_path(actor, field)); }

int count_events(takt_event_kind kind) {
    takt_events events = takt_world_tick_events(the_world);
    int count = 0;
    for (size_t i = 0; i < events.count; i++) count += events.items[i].kind == kind;
    return count;
}

void assert_place(takt_actor actor, int64_t x, int64_t y, int line) {
    long long actual_x = field_of(actor, TAKT_FIELD_X), actual_y = field_of(actor, TAKT_FIELD_Y);
    CHECK(actual_x == x * TAKT_ONE && actual_y == y * TAKT_ONE, "line %d, tick %d: at (%lld, %lld), not (%lld, %lld)",
          line, takt_world_tick(the_world), actual_x, actual_y, (long long)x * TAKT_ONE, (long long)y * TAKT_ONE);
}

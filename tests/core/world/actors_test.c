/* The calls for actors and their bodies, against paths and a plain list. */
#include "support/scripted.h"

TestSuite(actors, .init = open_world, .fini = close_world);

enum { CROWD = 2100, TICKS = 40 };

static takt_vec any_vec(takt_random *random) {
    takt_num x = takt_units((int32_t)takt_random_below(random, 3) * 90 - 90);
    return (takt_vec){x, takt_units((int32_t)takt_random_below(random, 3) * 90 - 90)};
}

static takt_actor spawn(takt_random *random) {
    takt_body_def body = takt_default_body();
    body.layer = 2;
    body.mask = 1;
    takt_actor actor = takt_actor_create(the_world, NULL, any_vec(random));
    ASSERT_OK(takt_body_attach(the_world, actor, &body));
    return actor;
}

static void write_pair(takt_actor actor, takt_field group, takt_vec pair) {
    const takt_value items[] = {takt_number(pair.x), takt_number(pair.y)};
    ASSERT_OK(takt_write(the_world, takt_actor_path(actor, group), takt_list(items, 2)));
}

static void stir(takt_random *random, takt_actor *crowd, bool by_path) {
    takt_actor *actor = &crowd[takt_random_below(random, CROWD)];
    takt_vec pair = any_vec(random), read;
    uint32_t choice = takt_random_below(random, 4);
    if (choice == 0) {
        ASSERT_OK(takt_actor_destroy(the_world, *actor));
        ASSERT_STATUS(takt_body_set_velocity(the_world, *actor, pair), TAKT_ERR_NO_ACTOR);
        *actor = spawn(random);
    } else if (by_path) {
        write_pair(*actor, choice == 1 ? TAKT_FIELD_POSITION : TAKT_FIELD_VELOCITY, pair);
    } else {
        ASSERT_OK((choice == 1 ? takt_actor_set_position : takt_body_set_velocity)(the_world, *actor, pair));
        ASSERT_OK((choice == 1 ? takt_actor_position : takt_body_velocity)(the_world, *actor, &read));
        cr_assert(read.x == pair.x && read.y == pair.y);
    }
}

static void assert_found_by_name(takt_actor actor) {
    char name[32];
    takt_actor_name(the_world, actor, name, sizeof name);
    if (takt_actor_find(the_world, name).serial != actor.serial) cr_assert_fail("%s is lost", name);
}

/* The sum of the checksums of a crowd that falls onto one-way ground. */
static uint64_t play(takt_simd simd, bool by_path) {
    static takt_actor crowd[CROWD];
    takt_random random = {5};
    takt_world_def def = takt_default_world();
    def.simd = simd;
    def.gravity = takt_vec_units(0, 9000);
    open_world_with(&def);
    ASSERT_OK(takt_map_fill(the_world, add_map("ledges", 8, 8), 1));
    set_text("maps.ledges.collision.wall", "one_way");
    for (int i = 0; i < CROWD; i++) crowd[i] = spawn(&random);
    uint64_t sum = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < CROWD / 30; i++) stir(&random, crowd, by_path);
        step_world(1);
        sum += sealed_checksum();
    }
    for (int i = 0; i < CROWD; i++) assert_found_by_name(crowd[i]);
    return sum;
}

Test(actors, a_crowd_that_is_stirred_by_calls_plays_as_by_paths_on_the_reference_path) {
    cr_assert_eq(play(takt_default_world().simd, false), play(TAKT_SIMD_REFERENCE, true));
}

Test(actors, a_velocity_needs_a_living_actor_with_a_body) {
    takt_random random = {1};
    takt_actor walker = spawn(&random), post = add_actor("post", NULL);
    takt_vec velocity;
    const takt_actor unknown[] = {{0, 0}, {walker.slot, post.serial}, {-1, 1}, {INT32_MAX, 1}, {31, 0}};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        ASSERT_STATUS(takt_body_velocity(the_world, unknown[i], &velocity), TAKT_ERR_NO_ACTOR);
    ASSERT_STATUS(takt_body_velocity(the_world, post, &velocity), TAKT_ERR_NO_BODY);
    ASSERT_OK(takt_body_set_velocity(the_world, walker, (takt_vec){-TAKT_WORLD_LIMIT, TAKT_WORLD_LIMIT}));
    ASSERT_STATUS(takt_body_set_velocity(the_world, walker, (takt_vec){0, TAKT_WORLD_LIMIT + 1}), TAKT_ERR_RANGE);
}

/* Reading and writing paths. */
#include "support/budget.h"
#include "support/scripted.h"

TestSuite(fields, .init = open_world, .fini = close_world);

static takt_status set_number(const char *path, int64_t number) {
    return takt_set(the_world, path, takt_number(number));
}

Test(fields, every_number_starts_at_its_default_and_keeps_to_its_range) {
    takt_map map = add_map("ground", 1, 1);
    for (takt_field field = 0; field < TAKT_FIELD_LIMIT; field++) {
        takt_field_info info = takt_field_describe(field);
        if (!info.path || info.type != TAKT_AS_NUM || info.flags & TAKT_IS_READ_ONLY) continue;
        takt_actor actor = add_actor("hero", NULL);
        set_text("actors.hero.kind", "static");
        ASSERT_OK(takt_set(the_world, "actors.hero.motion.attached", takt_bool(true)));
        takt_path path = info.owner == TAKT_OWNER_MAP ? takt_map_path(map, field) : takt_actor_path(actor, field);
        takt_value start, high, low;
        ASSERT_OK(takt_read(the_world, path, &start));
        ASSERT_STATUS(takt_write(the_world, path, takt_number((int64_t)info.min - 1)), TAKT_ERR_RANGE);
        ASSERT_STATUS(takt_write(the_world, path, takt_number((int64_t)info.max + 1)), TAKT_ERR_RANGE);
        ASSERT_STATUS(takt_write(the_world, path, takt_bool(true)), TAKT_ERR_TYPE);
        ASSERT_OK(takt_add(the_world, path, INT64_MAX));
        ASSERT_OK(takt_read(the_world, path, &high));
        ASSERT_OK(takt_add(the_world, path, INT64_MIN));
        ASSERT_OK(takt_read(the_world, path, &low));
        cr_assert(start.number == info.initial && high.number == info.max && low.number == info.min, "%s", info.path);
        takt_actor_destroy(the_world, actor);
    }
}

Test(fields, what_does_not_exist_reads_as_null_and_cannot_be_written) {
    takt_actor ended = add_actor("hero", NULL);
    cr_assert_eq(value_at("actors.hero.vx").type, TAKT_NULL);
    ASSERT_STATUS(set_number("actors.hero.vx", 1), TAKT_ERR_NO_BODY);
    ASSERT_STATUS(set_number("actors.hero.step", 0), TAKT_ERR_NO_CLIP);
    ASSERT_STATUS(set_number("actors.hero.motion.bob.period", 1), TAKT_ERR_NO_MOTION);
    ASSERT_STATUS(set_number("actors.hero.slot", 0), TAKT_ERR_READ_ONLY);
    ASSERT_STATUS(set_number("host.unknown", 1), TAKT_ERR_NO_PATH);
    takt_actor_destroy(the_world, ended);
    cr_assert(value_at("actors.hero.x").type == TAKT_NULL && !truth_at("actors.hero.alive"));
    step_world(2);
    cr_assert_eq(add_actor("hero", NULL).slot, ended.slot);
    ASSERT_STATUS(takt_write(the_world, takt_actor_path(ended, TAKT_FIELD_X), takt_number(1)), TAKT_ERR_NO_ACTOR);
    ASSERT_STATUS(takt_read(the_world, takt_world_path((takt_field)999), &(takt_value){0}), TAKT_ERR_NO_PATH);
}

Test(fields, a_variable_holds_a_number_a_bool_or_a_text) {
    cr_assert(whole_at("vars.v") == 0 && !truth_at("flags.f"));
    ASSERT_OK(set_number("vars.v", -TAKT_MAX_NUMBER));
    ASSERT_OK(takt_script_run(the_world, EXPR(ADD, path_expr("vars.v"), whole_expr(-1))));
    cr_assert_eq(value_at("vars.v").number, -TAKT_MAX_NUMBER);
    ASSERT_STATUS(set_number("vars.v", TAKT_MAX_NUMBER + 1), TAKT_ERR_RANGE);
    ASSERT_OK(takt_set(the_world, "vars.v", (takt_value){.type = TAKT_ACTOR, .actor = add_actor("mob_7", NULL)}));
    cr_assert_str_eq(text_at("vars.v"), "mob_7");
    ASSERT_STATUS(takt_script_run(the_world, count_up("vars.v")), TAKT_ERR_TYPE);
    ASSERT_STATUS(takt_set(the_world, "vars.v", takt_list(NULL, 0)), TAKT_ERR_TYPE);
    ASSERT_STATUS(set_number("flags.f", 1), TAKT_ERR_TYPE);
}

static takt_response response_at(takt_map map, int32_t x) {
    takt_policy policy;
    takt_policy_def def = {0};
    ASSERT_OK(takt_map_policy_at(the_world, map, (takt_cell){x, 0}, &policy));
    takt_policy_get(the_world, policy, &def);
    return def.response;
}

Test(fields, a_cells_policy_is_its_override_then_its_tiles_then_that_of_all) {
    takt_map map = add_map("m", 4, 1);
    set_text("maps.m.collision.all", "trigger");
    set_text("maps.m.collision.wall", "solid");
    set_text("maps.m.override.2.0", "one_way");
    ASSERT_OK(takt_set(the_world, "maps.m.override.3.0", takt_null()));
    cr_assert(response_at(map, 0) == TAKT_RESPONSE_NONE && response_at(map, 2) == TAKT_ONE_WAY);
    ASSERT_OK(takt_map_fill(the_world, map, 1 | TAKT_FLIP_Y));
    set_text("maps.m.tile.0.0", "grass");
    cr_assert(response_at(map, 0) == TAKT_TRIGGER && response_at(map, 1) == TAKT_SOLID);
    cr_assert(response_at(map, 2) == TAKT_ONE_WAY && response_at(map, 3) == TAKT_RESPONSE_NONE);
    set_text("maps.m.override.3.0", "inherit");
    cr_assert(response_at(map, 3) == TAKT_SOLID && whole_at("maps.m.flip.3.0") == 2 && whole_at("maps.m.filled") == 4);
}

Test(fields, a_refused_write_to_a_map_changes_nothing) {
    add_map("m", 2, 2);
    uint64_t before = sealed_checksum();
    ASSERT_STATUS(set_number("maps.m.tile.2.0", 0), TAKT_ERR_NO_CELL);
    ASSERT_STATUS(set_number("maps.m.tile.0.-1", 0), TAKT_ERR_NO_CELL);
    ASSERT_STATUS(set_number("maps.m.tile.0.0", 4000), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(set_number("maps.m.tile.0.0", 500), TAKT_ERR_TYPE);
    ASSERT_STATUS(set_number("maps.m.flip.0.0", 1000), TAKT_ERR_NO_TILE);
    ASSERT_STATUS(takt_set(the_world, "maps.m.outside", takt_text(the_world, "trigger")), TAKT_ERR_RANGE);
    cr_assert_eq(sealed_checksum(), before);
}

Test(fields, a_group_is_written_whole_or_not_at_all) {
    takt_value size[] = {takt_integer(3), takt_integer(-1)};
    ASSERT_STATUS(takt_set(the_world, "camera.size", takt_list(size, 2)), TAKT_ERR_RANGE);
    ASSERT_STATUS(takt_set(the_world, "camera.size", takt_list(size, 1)), TAKT_ERR_TYPE);
    cr_assert_eq(whole_at("camera.width"), 0);
    ASSERT_OK(takt_set(the_world, "camera.position", takt_list(size, 2)));
    cr_assert(whole_at("camera.x") == 3 && value_at("camera.position").items[1].number == -1000);
}

/* Says whether the allocation that was to fail was reached. `edits` brings the maps' log to each degree of fullness. */
static bool write_group_short_of_memory(takt_field field, int nth, int32_t edits) {
    static budget account = {.allocations = -1};
    takt_world_def def = takt_default_world();
    def.allocator = allocator_within(&account);
    open_world_with(&def);
    takt_field_info info = takt_field_describe(field);
    takt_actor actor = add_actor("hero", NULL);
    takt_map map = add_map("m", 16, 1);
    if (info.flags & TAKT_IS_OF_BODY) set_text("actors.hero.kind", "static");
    takt_path path = info.owner == TAKT_OWNER_MAP ? takt_map_path(map, field) : takt_actor_path(actor, field);
    takt_value item = field == TAKT_FIELD_ON_HIT ? takt_text(the_world, "bounce") : takt_integer(3), before, after;
    for (int32_t x = 0; x < edits; x++) ASSERT_OK(takt_map_set(the_world, map, (takt_cell){x, 0}, 1));
    takt_path first = path;
    first.field = (takt_field)info.min;
    ASSERT_OK(takt_read(the_world, first, &before));
    account.allocations = nth;
    takt_status status =
        takt_write(the_world, path, takt_list((takt_value[]){item, item, item, item}, info.max - info.min + 1));
    bool reached = account.allocations < 0;
    account.allocations = -1;
    ASSERT_STATUS(status, reached ? TAKT_ERR_MEMORY : TAKT_OK);
    ASSERT_OK(takt_read(the_world, first, &after));
    cr_assert_eq(after.number, reached ? before.number : item.number, "%s, allocation %d", info.path, nth);
    return reached;
}

Test(fields, a_group_that_runs_out_of_memory_is_not_written_in_part) {
    int failures = 0;
    for (takt_field field = 0; field < TAKT_FIELD_LIMIT; field++) {
        if ((takt_field_describe(field).flags & TAKT_IS_GROUP) != TAKT_IS_GROUP) continue;
        for (int32_t edits = 0; edits <= 8; edits++)
            for (int nth = 0; write_group_short_of_memory(field, nth, edits); nth++) failures++;
    }
    cr_assert_gt(failures, 100);
}

Test(fields, writing_the_gravity_that_there_is_leaves_the_tick_sealed) {
    add_actor("hero", NULL);
    set_text("actors.hero.kind", "dynamic");
    set_whole("world.gravity_y", 600);
    step_world(1);
    takt_hash hash = sealed_hash();
    set_whole("world.gravity_y", 600);
    ASSERT_OK(takt_world_hash(the_world, &hash));
}

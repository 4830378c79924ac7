#include "support/scripted.h"

takt_world *the_world;

void open_world_with(const takt_world_def *def) {
    close_world();
    cr_assert_eq(takt_world_create(def, &the_world), TAKT_OK);
}

void open_world(void) { open_world_with(NULL); }

void close_world(void) {
    takt_world_destroy(the_world);
    the_world = NULL;
}

takt_value value_at(const char *path) {
    takt_value value;
    takt_status status = takt_get(the_world, path, &value);
    if (status != TAKT_OK) cr_assert_fail("%s: %s", path, takt_status_text(status));
    return value;
}

static takt_value typed_at(const char *path, takt_type type) {
    takt_value value = value_at(path);
    if (value.type != type) cr_assert_fail("%s is of type %d", path, (int)value.type);
    return value;
}

int64_t whole_at(const char *path) { return typed_at(path, TAKT_NUMBER).number / TAKT_ONE; }
bool truth_at(const char *path) { return typed_at(path, TAKT_BOOL).number; }
const char *text_at(const char *path) { return takt_name_text(the_world, typed_at(path, TAKT_TEXT).id); }
void set_whole(const char *path, int64_t whole) { ASSERT_OK(takt_set(the_world, path, takt_integer(whole))); }
void set_text(const char *path, const char *text) { ASSERT_OK(takt_set(the_world, path, takt_text(the_world, text))); }

takt_actor add_actor(const char *name, const char *class_name) {
    takt_actor actor = takt_actor_create(the_world, name, (takt_vec){0});
    cr_assert(actor.serial);
    if (class_name)
        ASSERT_OK(takt_write(the_world, takt_actor_path(actor, TAKT_FIELD_CLASS), takt_text(the_world, class_name)));
    return actor;
}

takt_map add_map(const char *name, int32_t width, int32_t height) {
    const takt_frame_name names[] = {{"grass", 0}, {"wall", 1}, {"water", 2}, {"lava", 3}};
    takt_sheet_def sheet = {.frame_count = 4, .names = names, .name_count = 4};
    if (takt_sheet_get(the_world, "terrain", &sheet) != TAKT_OK)
        ASSERT_OK(takt_sheet_define(the_world, "terrain", &sheet));
    takt_map_def def = takt_default_map();
    def.cells.width = width;
    def.cells.height = height;
    def.sheet = "terrain";
    takt_map map = takt_map_create(the_world, name, &def);
    cr_assert(map.serial);
    return map;
}

void step_world(int ticks) {
    while (ticks-- > 0) ASSERT_OK(takt_world_step(the_world));
}

takt_hash sealed_hash(void) {
    takt_hash hash;
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_world_hash(the_world, &hash));
    return hash;
}

uint64_t sealed_checksum(void) {
    uint64_t checksum;
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_world_checksum(the_world, &checksum));
    return checksum;
}

takt_snapshot *sealed_snapshot(void) {
    takt_snapshot *snapshot;
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_snapshot_create(the_world, &snapshot));
    ASSERT_OK(takt_world_save(the_world, snapshot));
    return snapshot;
}

takt_expr must_be_made(takt_expr expr) {
    if (!expr) cr_assert_fail("no expression: %s", takt_status_text(takt_world_status(the_world)));
    return expr;
}

takt_expr value_expr(takt_value value) { return must_be_made(takt_expr_literal(the_world, value)); }
takt_expr whole_expr(int64_t whole) { return value_expr(takt_integer(whole)); }
takt_expr text_expr(const char *text) { return value_expr(takt_text(the_world, text)); }
takt_expr path_expr(const char *text) { return must_be_made(takt_expr_path(the_world, text)); }
takt_expr count_up(const char *path) { return EXPR(ADD, path_expr(path), whole_expr(1)); }

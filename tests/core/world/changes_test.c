/* Replaying the changes that a world reports rebuilds every stored path. */
#include "support/churn.h"
#include <string.h>

TestSuite(changes, .init = open_busy_world, .fini = close_world);

enum { PLACES = 1 << 15, SERIALS = 4096 };

typedef struct known_path {
    int32_t key[4];
    takt_value value;
    bool is_set;
} known_path;

/* What a reader of the changes knows. */
static known_path known[PLACES];
static bool ended[SERIALS];

static known_path *place_of(takt_path path) {
    takt_key kind = takt_field_describe(path.field).key;
    int32_t key[] = {(int32_t)path.field, path.actor.serial, kind == TAKT_KEY_NONE ? 0 : path.cell.x,
                     kind == TAKT_KEY_CELL ? path.cell.y : 0};
    uint32_t at = (uint32_t)(key[0] * 7919 + key[1] * 104729 + key[2] * 31 + key[3] * 2063) % PLACES;
    while (known[at].key[0] && memcmp(known[at].key, key, sizeof key) != 0) at = (at + 1) % PLACES;
    memcpy(known[at].key, key, sizeof key);
    return &known[at];
}

static bool same(takt_value a, takt_value b) {
    return a.type == b.type && (a.type >= TAKT_TEXT ? a.id == b.id : a.number == b.number);
}

static void replay(const takt_change *change, void *user) {
    takt_path path = change->path;
    (void)user;
    if ((path.field == TAKT_FIELD_ALIVE || path.field == TAKT_FIELD_MAP_ALIVE) && !change->value.number)
        ended[path.actor.serial] = true;
    for (int32_t i = 0; i < change->count; i++, path.cell.x++) {
        known_path *place = place_of(path);
        if (place->is_set ? same(place->value, change->value) : change->is_default)
            cr_assert_fail("%s has not changed", takt_field_describe(path.field).path);
        place->value = change->value;
        place->is_set = !change->is_default;
    }
}

static void compare(const stored_path *stored, void *user) {
    if (stored->is_default) return;
    const known_path *place = place_of(stored->path);
    if (!place->is_set || !same(place->value, stored->value))
        cr_assert_fail("%s was not reported", takt_field_describe(stored->path.field).path);
    ++*(int *)user;
}

static void assert_all_known(void) {
    int found = 0, kept = 0;
    visit_stored_paths(compare, &found);
    for (int i = 0; i < PLACES; i++) kept += known[i].is_set && !ended[known[i].key[1]];
    cr_assert_eq(kept, found);
}

Test(changes, replaying_them_tick_by_tick_rebuilds_the_world) {
    takt_random random = {23};
    takt_snapshot *last;
    ASSERT_OK(takt_snapshot_create(the_world, &last));
    for (int tick = 0; tick < 80; tick++) {
        churn(&random, tick % 9 ? 60 : 0);
        ASSERT_OK(takt_world_commit(the_world));
        ASSERT_OK(takt_world_changes(the_world, last, replay, NULL));
        assert_all_known();
        ASSERT_OK(takt_world_save(the_world, last));
        step_world(1);
    }
    memset(known, 0, sizeof known);
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_world_changes(the_world, NULL, replay, NULL));
    assert_all_known();
}

static void spell(const takt_change *change, void *user) {
    char *end = strchr(user, '\0');
    end += takt_path_text(the_world, change->path, end, 60);
    for (int32_t i = 0; i < change->count; i++) *end++ = ';';
}

Test(changes, they_come_in_a_fixed_order_and_cells_in_runs) {
    char text[512] = "";
    takt_snapshot *before = sealed_snapshot();
    set_whole("actors.mob_1.y", 1);
    set_whole("actors.mob_1.vars.z", 1);
    set_whole("actors.mob_1.vars.a", 1);
    set_whole("actors.mob_0.z", 1);
    set_whole("maps.map_0.tile.64.1", 2);
    set_whole("maps.map_0.tile.63.1", 2);
    set_whole("maps.map_0.tile.65.0", 2);
    set_whole("vars.n", 1);
    takt_actor_destroy(the_world, takt_actor_find(the_world, "mob_2"));
    ASSERT_STATUS(takt_world_changes(the_world, before, spell, text), TAKT_ERR_UNSEALED);
    ASSERT_OK(takt_world_commit(the_world));
    ASSERT_OK(takt_world_changes(the_world, before, spell, text));
    cr_assert_str_eq(text, "actors.mob_2.alive;vars.n;maps.map_0.tile.65.0;maps.map_0.tile.63.1;;actors.mob_0.z;"
                           "actors.mob_1.y;actors.mob_1.vars.a;actors.mob_1.vars.z;");
}

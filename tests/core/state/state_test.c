/* Atoms, entries and rosters, each against a plain array. */
#include "support/scripted.h"
#include "world/world.h"
#include <stdio.h>
#include <string.h>

TestSuite(state, .init = open_world, .fini = close_world);

Test(state, equal_content_is_one_atom_that_never_moves) {
    enum { TEXTS = 3000 };
    tk_atoms *atoms = &the_world->state.atoms;
    takt_name first = takt_name_make(the_world, "text 0");
    const char *kept = takt_name_text(the_world, first);
    int wrong = 0;
    for (int i = 0; i < 2 * TEXTS; i++) {
        char text[24];
        size_t length = (size_t)snprintf(text, sizeof text, "text %d", i % TEXTS);
        wrong += tk_find_text(atoms, text, length) != (i < TEXTS && i > 0 ? 0 : first + i % TEXTS);
        wrong += tk_intern_text(atoms, text, length) != first + i % TEXTS;
    }
    cr_assert(wrong == 0 && takt_name_text(the_world, first) == kept);
    const int32_t words[] = {1, 2, 3};
    int32_t clip = tk_intern_words(atoms, TAKT_CLIP, words, 3, 3);
    cr_assert(tk_intern_words(atoms, TAKT_CLIP, words, 3, 3) == clip && !tk_atom_of(atoms, TAKT_TEXT, clip));
    cr_assert_neq(tk_intern_words(atoms, TAKT_SHAPES, words, 3, 3), clip);
    cr_assert_str_eq(takt_name_text(the_world, clip), "");
}

Test(state, entries_hold_what_was_set_until_their_owner_drops_them) {
    enum { OWNERS = 40, KEYS = 12 };
    tk_state *state = &the_world->state;
    int64_t wanted[OWNERS][KEYS] = {{0}};
    takt_random random = {6};
    int wrong = 0;
    for (int i = 0; i < 20000; i++) {
        int32_t owner = (int32_t)takt_random_below(&random, OWNERS), key = (int32_t)takt_random_below(&random, KEYS);
        tk_entry_key entry = {TAKT_FIELD_ACTOR_VAR, owner, key + 1};
        wrong += tk_entry_get(&state->columns, entry).number != wanted[owner][key];
        wanted[owner][key] = ((int64_t)takt_random_below(&random, 5) - 2) * INT64_C(3000000007);
        ASSERT_OK(tk_entry_set(state, entry, takt_number(wanted[owner][key])));
        if (i % 20) continue;
        tk_entries_drop(state, TAKT_OWNER_ACTOR, owner);
        memset(wanted[owner], 0, sizeof wanted[owner]);
    }
    cr_assert(wrong == 0 && tk_entry_rows(&state->columns) <= OWNERS * KEYS);
    for (int32_t owner = 0; owner < OWNERS; owner++) tk_entries_drop(state, TAKT_OWNER_ACTOR, owner);
    cr_assert_eq(tk_entries_hash(&state->columns, TAKT_SUBSYSTEM_VARIABLES), 0);
}

Test(state, an_actor_takes_the_lowest_slot_that_no_one_and_no_ghost_has) {
    enum { NAMES = 150, SLOTS = 400 };
    takt_actor living[NAMES] = {{0}};
    int32_t free_from[SLOTS] = {0}, wrong = 0;
    takt_random random = {8};
    for (int i = 0; i < 6000; i++) {
        char name[24];
        uint32_t which = takt_random_below(&random, NAMES);
        int32_t tick = takt_world_tick(the_world), slot = 0;
        snprintf(name, sizeof name, which % 2 ? "mob_%u" : "mob%u", which);
        wrong += takt_actor_find(the_world, name).serial != living[which].serial;
        if (living[which].serial) {
            takt_actor_destroy(the_world, living[which]);
            free_from[living[which].slot] = tick + 2;
            living[which] = (takt_actor){0};
        } else {
            while (free_from[slot] > tick) slot++;
            living[which] = takt_actor_create(the_world, name, (takt_vec){0});
            wrong += living[which].slot != slot;
            free_from[slot] = INT32_MAX;
        }
        if (i % 25 == 0) step_world(1);
    }
    cr_assert_eq(wrong, 0);
}

Test(state, every_name_is_kept_as_it_was_given) {
    const char *const names[] = {"a",    "a_0", "a_00",  "a_01",        "a_1",          "_1",     "a_",
                                 "a__1", "7",   "a_1_2", "a_999999999", "a_9999999999", "герой_3"};
    for (size_t i = 0; i < TK_COUNT(names); i++) {
        char text[32];
        takt_actor actor = add_actor(names[i], NULL);
        cr_assert_eq(takt_actor_name(the_world, actor, text, sizeof text), strlen(names[i]));
        cr_assert_str_eq(text, names[i]);
        cr_assert_eq(takt_actor_find(the_world, names[i]).serial, actor.serial);
    }
    const char *const bad[] = {"", "a.b", "$actor", "a_1"};
    for (size_t i = 0; i < TK_COUNT(bad); i++) {
        cr_assert_eq(takt_actor_create(the_world, bad[i], (takt_vec){0}).serial, 0);
        ASSERT_STATUS(takt_world_status(the_world), i < 3 ? TAKT_ERR_NAME : TAKT_ERR_NAME_TAKEN);
    }
}

Test(state, a_ghost_keeps_its_name_to_the_end_of_the_next_tick) {
    takt_actor actor = add_actor("hero", NULL);
    takt_actor_destroy(the_world, actor);
    step_world(1);
    cr_assert(takt_actor_name(the_world, actor, NULL, 0) == 4 && !takt_actor_alive(the_world, actor));
    step_world(1);
    cr_assert_eq(takt_actor_name(the_world, actor, NULL, 0), 0);
}

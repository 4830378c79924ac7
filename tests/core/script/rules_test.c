/* Event patterns and rules. Events are raised by hand, so that no collision is needed. */
#include "support/scripted.h"
#include "world/world.h"
#include <stdio.h>

TestSuite(rules, .init = open_world, .fini = close_world);

static takt_status handle(takt_event event) {
    tk_raise(&the_world->state, event);
    return takt_world_settle(the_world);
}

static takt_event contact(takt_actor older, takt_actor younger) {
    return (takt_event){TAKT_EVENT_CONTACT_ENTER, TAKT_TRIGGER, .actor = older, .other = younger};
}

static takt_event tile_event(takt_actor actor, takt_map map, takt_cell cell, int32_t tile) {
    return (takt_event){TAKT_EVENT_TILE_ENTER, TAKT_SOLID,  TAKT_SIDE_TOP, 0, actor, .map = map,
                        .cell = cell,          .tile = tile};
}

static bool matches(takt_expr pattern, takt_event event) {
    bool result;
    ASSERT_OK(takt_script_match(the_world, pattern, &event, &result));
    return result;
}

static takt_expr emit(const char *name) { return EXPR(EMIT, text_expr(name)); }
static takt_expr on_emit(const char *name) { return WHEN(EMIT, MATCH(NAME, text_expr(name))); }

Test(rules, a_pattern_matches_on_the_fields_that_it_gives) {
    takt_actor hero = add_actor("hero", "Player");
    takt_map map = add_map("ground", 4, 4);
    takt_event event = tile_event(hero, map, (takt_cell){1, 2}, 2);
    takt_expr all =
        WHEN(TILE_ENTER, MATCH(ACTOR, text_expr("hero")), MATCH_CLASS(ACTOR, "Player"), MATCH(MAP, text_expr("ground")),
             MATCH(CELL, EXPR(LIST, whole_expr(1), whole_expr(2))), MATCH(TILE, text_expr("water")),
             MATCH(RESPONSE, text_expr("solid")), MATCH(SIDE, text_expr("top")));
    cr_assert(matches(all, event) && !matches(WHEN_ANY(TILE_EXIT), event));
    cr_assert_not(matches(WHEN(TILE_ENTER, MATCH(TILE, text_expr("of_another_sheet"))), event));
    cr_assert_not(matches(WHEN(TILE_ENTER, MATCH(SIDE, value_expr(takt_null()))), event));
    takt_actor_destroy(the_world, hero);
    takt_map_destroy(the_world, map);
    cr_assert(matches(all, event), "what has ended keeps its name, class and sheet");
}

Test(rules, an_event_spells_its_fields) {
    takt_event step = {TAKT_EVENT_CUTSCENE_STEP, .detail = TAKT_STEP_WAIT, .step = 4};
    cr_assert_str_eq(takt_name_text(the_world, takt_event_value(the_world, &step, TAKT_EVENT_FIELD_STEP_KIND).id),
                     "wait");
    cr_assert_eq(takt_event_value(the_world, &step, TAKT_EVENT_FIELD_INDEX).number, 4000);
    cr_assert_eq(takt_event_value(the_world, &step, TAKT_EVENT_FIELD_LABEL).type, TAKT_NULL);
    cr_assert_eq(takt_event_value(the_world, &step, TAKT_EVENT_FIELD_STEP).type, TAKT_NULL);
    takt_event tile = {TAKT_EVENT_TILE_EXIT, .cell = {5, -6}, .tile = TAKT_NO_TILE};
    cr_assert_eq(takt_event_value(the_world, &tile, TAKT_EVENT_FIELD_CELL).items[1].number, -6000);
    cr_assert_eq(takt_event_value(the_world, &tile, TAKT_EVENT_FIELD_TILE).type, TAKT_NULL);
    for (takt_event_kind kind = 1; kind < TAKT_EVENT_KIND_LIMIT; kind++) cr_assert(takt_event_kind_name(kind));
    cr_assert_null(takt_event_kind_name(TAKT_EVENT_KIND_LIMIT));
    cr_assert_str_eq(takt_event_field_name(TAKT_EVENT_FIELD_NAME), "name");
}

Test(rules, a_pair_matches_either_way_round_and_once) {
    takt_actor coin = add_actor("coin", "Coin"), hero = add_actor("hero", NULL);
    DEFINE(RULE, WHEN(CONTACT_ENTER, MATCH(ACTOR, text_expr("hero")), MATCH_CLASS(OTHER, "Coin")), 0,
           EXPR(SET, path_expr("vars.taken"), path_expr("$other")));
    DEFINE(RULE, WHEN(CONTACT_ENTER, MATCH_CLASS(ACTOR, "Coin")), 0, count_up("vars.n"));
    ASSERT_OK(handle(contact(coin, hero)));
    cr_assert_str_eq(text_at("vars.taken"), "coin");
    ASSERT_OK(handle(contact(coin, add_actor("second", "Coin"))));
    cr_assert_eq(whole_at("vars.n"), 2);
}

Test(rules, an_action_on_the_events_own_dead_does_nothing) {
    takt_actor hero = add_actor("hero", NULL);
    takt_map map = add_map("ground", 4, 4);
    takt_expr wall = text_expr("wall");
    DEFINE(RULE, WHEN_ANY(TILE_ENTER), 0,
           EXPR(DO, EXPR(DESTROY, path_expr("$actor")), EXPR(DESTROY, path_expr("$actor")), count_up("actors.$actor.x"),
                count_up("actors.hero.x"), count_up("vars.$(actors.$actor.class)"),
                EXPR(ADD, path_expr("vars.n"), path_expr("actors.$actor.vars.worth")),
                EXPR(SPAWN, text_expr("hero"), BARE_EXPR(SETTINGS)), count_up("actors.$actor.x"),
                EXPR(DESTROY_MAP, path_expr("$map")), EXPR(SET, path_expr("maps.$map.tile.$cell"), wall),
                EXPR(FILL, text_expr("ground"), wall), count_up("vars.n")));
    ASSERT_OK(handle(tile_event(hero, map, (takt_cell){1, 1}, 0)));
    cr_assert(whole_at("vars.n") == 1 && whole_at("actors.hero.x") == 0 && !takt_script_fault(the_world));
}

Test(rules, a_failure_is_blamed_and_the_step_goes_on) {
    takt_expr bad = count_up("actors.nobody.x");
    DEFINE(RULE, WHEN_ANY(TICK), 0, EXPR(DO, bad, count_up("vars.skipped")));
    DEFINE(RULE, WHEN_ANY(TICK), 0, EXPR(DO, count_up("vars.n"), count_up("maps.none.x")));
    ASSERT_STATUS(takt_world_step(the_world), TAKT_ERR_NO_ACTOR);
    cr_assert(takt_script_fault(the_world) == bad && whole_at("vars.skipped") == 0 && whole_at("vars.n") == 1);
}

Test(rules, once_is_spent_by_its_condition_and_comes_back_with_a_snapshot) {
    DEFINE(RULE, WHEN_ANY(TICK), EXPR(WITHIN, path_expr("tick"), whole_expr(3)), count_up("vars.done"),
           count_up("vars.waited"), value_expr(takt_bool(true)));
    takt_snapshot *start = sealed_snapshot();
    for (int round = 0; round < 2; round++) {
        step_world(6);
        cr_assert(whole_at("vars.done") == 1 && whole_at("vars.waited") == 2);
        ASSERT_OK(takt_world_restore(the_world, start));
    }
}

Test(rules, a_tick_rule_runs_for_each_actor_of_its_class_oldest_first) {
    takt_actor first = add_actor("first", "Mob");
    add_actor("old", "Mob");
    add_actor("bystander", "Tree");
    takt_actor_destroy(the_world, first);
    step_world(2);
    cr_assert_eq(add_actor("young", "Mob").slot, 0);
    DEFINE(RULE, WHEN(TICK, MATCH_CLASS(ACTOR, "Mob")), 0,
           EXPR(DO, count_up("vars.n"), EXPR(SET, path_expr("actors.$actor.x"), path_expr("vars.n"))));
    DEFINE(RULE, WHEN(TICK, MATCH(ACTOR, text_expr("first"))), 0, count_up("vars.never"));
    step_world(1);
    cr_assert(whole_at("actors.old.x") == 1 && whole_at("actors.young.x") == 2 && whole_at("vars.never") == 0);
    takt_snapshot *before = sealed_snapshot();
    set_text("actors.bystander.class", "Mob");
    step_world(1);
    cr_assert_eq(whole_at("actors.bystander.x"), 4);
    ASSERT_OK(takt_world_restore(the_world, before));
    step_world(1);
    cr_assert_eq(whole_at("vars.n"), 4);
}

/* The actors of a class as a rule meets them, against those that a search of all slots finds. */
static void assert_members(takt_name class_name) {
    const tk_class_list *list = tk_members_of(&the_world->script.rules.members, &the_world->state, class_name);
    size_t count = 0, wrong = 0;
    for (takt_actor actor = {0}; (actor = takt_actor_next(the_world, actor)).serial;)
        count += tk_get(&the_world->state.columns, TAKT_FIELD_CLASS, actor.slot) == class_name;
    for (size_t i = 0; i < list->actors.count; i++) {
        takt_actor actor = list->actors.items[i];
        wrong += !takt_actor_alive(the_world, actor) || (i > 0 && list->actors.items[i - 1].serial >= actor.serial) ||
                 tk_get(&the_world->state.columns, TAKT_FIELD_CLASS, actor.slot) != class_name;
    }
    cr_assert(wrong == 0 && list->actors.count == count);
}

Test(rules, classes_follow_births_ends_changes_and_restores) {
    const takt_name classes[] = {0, takt_name_make(the_world, "A"), takt_name_make(the_world, "B")};
    takt_random random = {3};
    ASSERT_OK(RUN(CROWD, text_expr("mob"), whole_expr(1020), BARE_EXPR(SETTINGS)));
    takt_snapshot *saved = sealed_snapshot();
    for (int round = 0; round < 1500; round++) {
        takt_actor actor = takt_actor_next(the_world, (takt_actor){.slot = 1010 + round * 7 % 23, .serial = 1});
        takt_name class_name = classes[takt_random_below(&random, 3)];
        uint32_t choice = takt_random_below(&random, 40);
        if (choice < 12 || !actor.serial) actor = takt_actor_create(the_world, NULL, (takt_vec){0});
        ASSERT_OK(
            takt_write(the_world, takt_actor_path(actor, TAKT_FIELD_CLASS), takt_id_value(TAKT_TEXT, class_name)));
        if (choice >= 28) ASSERT_OK(takt_actor_destroy(the_world, actor));
        if (choice % 4 == 0) step_world(1);
        if (choice == 20) ASSERT_OK(takt_world_restore(the_world, saved));
        if (choice == 21) saved = sealed_snapshot();
        if (choice % 3) assert_members(classes[takt_random_below(&random, 3)]);
    }
}

Test(rules, a_tiles_name_means_what_each_maps_sheet_says) {
    takt_actor hero = add_actor("hero", NULL);
    DEFINE(RULE, WHEN(TILE_ENTER, MATCH(TILE, text_expr("water"))), 0, count_up("vars.water"));
    takt_map ground = add_map("ground", 1, 1);
    ASSERT_OK(handle(tile_event(hero, ground, (takt_cell){0}, 2)));
    const takt_frame_name names[] = {{"water", 7}, {"wet", 7}};
    ASSERT_OK(takt_sheet_define(the_world, "other", &(takt_sheet_def){.names = names, .name_count = 2}));
    takt_map_def def = takt_default_map();
    def.cells.width = def.cells.height = 1;
    def.sheet = "other";
    takt_map pond = takt_map_create(the_world, "pond", &def);
    ASSERT_OK(handle(tile_event(hero, pond, (takt_cell){0}, 2)));
    cr_assert_eq(whole_at("vars.water"), 1);
    DEFINE(RULE, WHEN(TILE_ENTER, MATCH(TILE, text_expr("wet"))), 0, count_up("vars.wet"));
    ASSERT_OK(takt_map_destroy(the_world, pond));
    ASSERT_OK(handle(tile_event(hero, pond, (takt_cell){0}, 7)));
    ASSERT_OK(handle(tile_event(hero, ground, (takt_cell){0}, 7)));
    cr_assert(whole_at("vars.water") == 2 && whole_at("vars.wet") == 1);
}

Test(rules, a_step_is_found_by_its_label_and_by_its_index) {
    DEFINE(RULE, WHEN(CUTSCENE_STEP, MATCH(LABEL, text_expr("bow"))), 0, count_up("vars.label"));
    DEFINE(RULE, WHEN(CUTSCENE_STEP, MATCH(INDEX, whole_expr(4))), 0, count_up("vars.index"));
    ASSERT_OK(handle((takt_event){TAKT_EVENT_CUTSCENE_STEP, .step = 4}));
    ASSERT_OK(handle((takt_event){TAKT_EVENT_CUTSCENE_STEP, .step = 4, .label = takt_name_make(the_world, "bow")}));
    ASSERT_OK(handle((takt_event){TAKT_EVENT_CUTSCENE_STEP, .step = 5}));
    cr_assert(whole_at("vars.label") == 1 && whole_at("vars.index") == 2);
}

Test(rules, a_rule_sees_a_class_that_an_earlier_one_gave) {
    takt_expr as_hen = WHEN(WORLD_EDGE, MATCH_CLASS(ACTOR, "Hen"));
    DEFINE(RULE, as_hen, 0, count_up("vars.early"));
    DEFINE(RULE, WHEN_ANY(WORLD_EDGE), 0, EXPR(SET, path_expr("actors.$actor.class"), text_expr("Hen")));
    DEFINE(RULE, as_hen, 0, count_up("vars.late"));
    ASSERT_OK(handle((takt_event){TAKT_EVENT_WORLD_EDGE, .actor = add_actor("a", "Egg")}));
    cr_assert(whole_at("vars.early") == 0 && whole_at("vars.late") == 1);
}

Test(rules, a_long_chain_ends_and_an_endless_one_is_refused) {
    takt_expr again = emit("loop");
    DEFINE(RULE, on_emit("count"), EXPR(WITHIN, path_expr("vars.n"), 0, whole_expr(19999)),
           EXPR(DO, count_up("vars.n"), emit("count")));
    DEFINE(RULE, on_emit("loop"), 0, again);
    ASSERT_OK(takt_emit(the_world, "count"));
    ASSERT_OK(takt_world_commit(the_world));
    cr_assert_eq(whole_at("vars.n"), 20000);
    ASSERT_OK(takt_emit(the_world, "loop"));
    ASSERT_STATUS(takt_world_commit(the_world), TAKT_ERR_ENDLESS);
    cr_assert_eq(takt_script_fault(the_world), again);
    step_world(1);
}

Test(rules, many_honest_events_may_each_set_off_more) {
    enum { EVENTS = 130000 };
    takt_event stay = {TAKT_EVENT_TILE_STAY, .actor = add_actor("a", NULL)};
    cr_assert_not(tk_world_needs_stays(the_world));
    DEFINE(RULE, WHEN_ANY(TILE_STAY), 0, emit("first"));
    DEFINE(RULE, on_emit("first"), 0, EXPR(DO, emit("second"), emit("second")));
    cr_assert(tk_world_needs_stays(the_world));
    for (int i = 1; i < EVENTS; i++) tk_raise(&the_world->state, stay);
    ASSERT_OK(handle(stay));
    cr_assert_eq(takt_world_tick_events(the_world).count, (size_t)4 * EVENTS);
}

static takt_expr random_name(takt_random *random, const char *stem) {
    char name[16];
    snprintf(name, sizeof name, "%s_%u", stem, takt_random_below(random, 3));
    return text_expr(name);
}

static takt_expr random_match(takt_random *random, bool of_pair) {
    takt_expr who = whole_expr(of_pair ? takt_random_below(random, 2) : 0),
              number = whole_expr(takt_random_below(random, 2));
    switch (takt_random_below(random, of_pair ? 2 : 5)) {
    case 0: return EXPR(MATCH, who, random_name(random, "actor"));
    case 1: return EXPR(MATCH_CLASS, who, random_name(random, "class"));
    case 2: return MATCH(MAP, random_name(random, "map"));
    case 3: return MATCH(TILE, takt_random_below(random, 2) ? number : text_expr("wall"));
    default: return MATCH(CELL, EXPR(LIST, number, whole_expr(0)));
    }
}

Test(rules, the_index_runs_the_rules_that_match_one_by_one_in_their_order) {
    enum { RULES = 150 };
    takt_random random = {5};
    const takt_actor actors[] = {add_actor("actor_0", "class_0"), add_actor("actor_1", "class_1"),
                                 add_actor("actor_2", "class_1")};
    const takt_map maps[] = {add_map("map_0", 2, 2), add_map("map_1", 2, 2)};
    takt_expr patterns[RULES];
    char name[16];
    for (int i = 0; i < RULES; i++) {
        takt_expr args[] = {whole_expr(i % 2 ? TAKT_EVENT_CONTACT_ENTER : TAKT_EVENT_TILE_ENTER),
                            random_match(&random, i % 2), random_match(&random, i % 2)};
        patterns[i] = takt_expr_make(the_world, TAKT_OP_PATTERN, args, 1 + (int32_t)takt_random_below(&random, 3));
        snprintf(name, sizeof name, "%d", i);
        DEFINE(RULE, patterns[i], 0, emit(name));
    }
    for (int n = 0; n < 48; n++) {
        takt_event event = n < 12 ? contact(actors[n % 3], actors[n / 4])
                                  : tile_event(actors[n % 3], maps[n / 3 % 2], (takt_cell){n / 6 % 2, 0}, n / 12 % 2);
        step_world(1);
        ASSERT_OK(handle(event));
        takt_events raised = takt_world_tick_events(the_world);
        size_t next = 1;
        for (int i = 0; i < RULES; i++) {
            if (!matches(patterns[i], event)) continue;
            snprintf(name, sizeof name, "%d", i);
            cr_assert(next < raised.count && raised.items[next++].name == takt_name_make(the_world, name));
        }
        cr_assert_eq(next, raised.count);
    }
}

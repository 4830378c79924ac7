/* takt_load(): what it gives a game, and that it always comes back. */
#include "core/portable/sample.h"
#include "harness/cli/call.h"
#include "support/budget.h"
#include <unistd.h>

static void finish(void) {
    close_world();
    leave_scratch();
}

TestSuite(load, .init = enter_scratch, .fini = finish);

#define HERO "actors: { hero: { body: {}, control: { kind: top_down, speed: 60 } } }\n"

static takt_message message;

Test(load, a_level_needs_no_ticks_and_stands_sealed_after_its_first_script) {
    put_file("level.yaml", HERO "script: [{ at: 0, do: [{ set: { vars.lives: 3 } }], expect: { vars.lives: 9 } },\n"
                                "         { at: 100000, do: [{ emit: late }] }]\n");
    ASSERT_OK(takt_load("level.yaml", NULL, TAKT_LIVE_INPUTS, &the_world, &message));
    cr_assert_str_empty(message.text);
    cr_assert_eq(whole_at("vars.lives"), 3);
    takt_hash hash;
    ASSERT_OK(takt_world_hash(the_world, &hash));
    /* A button is held after its tick's step, so it has acted for nine of ten ticks. */
    for (int i = 0; i < 10; i++) ASSERT_OK(takt_world_advance(the_world, (const char *[]){"right"}, 1));
    cr_assert_eq(whole_at("actors.hero.x"), 9);
}

Test(load, the_scenarios_inputs_are_off_or_on) {
    put_file("demo.yaml", "ticks: 5\n" HERO "inputs: { 0: [right] }\n");
    for (takt_inputs inputs = TAKT_LIVE_INPUTS; inputs <= TAKT_SCENARIO_INPUTS; inputs++) {
        close_world();
        ASSERT_OK(takt_load("demo.yaml", NULL, inputs, &the_world, NULL));
        step_world(20);
        cr_assert_eq(whole_at("actors.hero.x"), inputs == TAKT_LIVE_INPUTS ? 0 : 20);
    }
}

Test(load, an_error_names_its_place) {
    put_file("typo.yaml", "actors:\n  hero: { postion: [1, 2] }\n");
    ASSERT_STATUS(takt_load("typo.yaml", NULL, TAKT_LIVE_INPUTS, &the_world, &message), TAKT_ERR_SCENARIO);
    cr_assert_null(the_world);
    assert_has(message.text, "typo.yaml:2:11: error: ");
    assert_has(message.text, "did you mean 'position'?");
    ASSERT_STATUS(takt_load("absent.yaml", NULL, TAKT_LIVE_INPUTS, &the_world, &message), TAKT_ERR_SCENARIO);
    assert_has(message.text, "absent.yaml: error: cannot read the file");
    put_file("fails.yaml", HERO "script:\n  - { at: 0, do: [{ spawn: { hero: {} } }] }\n");
    ASSERT_STATUS(takt_load("fails.yaml", NULL, TAKT_LIVE_INPUTS, &the_world, &message), TAKT_ERR_SCENARIO);
    assert_has(message.text, "fails.yaml:3:");
}

Test(load, a_long_message_is_cut) {
    put_file("long.yaml", "? k%0*d\n: 1\n", 2 * TAKT_MESSAGE_SIZE, 0);
    ASSERT_STATUS(takt_load("long.yaml", NULL, TAKT_LIVE_INPUTS, &the_world, &message), TAKT_ERR_SCENARIO);
    cr_assert_not_null(memchr(message.text, '\0', sizeof message.text));
    assert_has(message.text, "long.yaml:1:");
}

Test(load, bad_arguments_give_a_status) {
    takt_recorder *recorder;
    ASSERT_STATUS(takt_load(NULL, NULL, TAKT_LIVE_INPUTS, &the_world, &message), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_load("a.yaml", NULL, TAKT_LIVE_INPUTS, NULL, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_load("a.yaml", NULL, (takt_inputs)2, &the_world, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_open(NULL, NULL, "b.yaml", &recorder, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_open("a.yaml", NULL, NULL, &recorder, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_open("a.yaml", NULL, "b.yaml", NULL, NULL), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_advance(NULL, NULL, 0), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_status(NULL), TAKT_ERR_ARGUMENT);
    cr_assert_null(takt_recorder_world(NULL));
    ASSERT_OK(takt_recorder_close(NULL, NULL));
}

static int lowest_free_descriptor(void) {
    int descriptor = dup(STDIN_FILENO);
    close(descriptor);
    return descriptor;
}

/* The first round fails nothing. A load may do without some allocations, and must then give the same world. */
static void fail_each_allocation(const char *path, takt_status usual) {
    int descriptor = lowest_free_descriptor();
    uint64_t checksum = 0;
    for (int nth = -1, more = true; more; nth++) {
        budget account = {.allocations = nth};
        int32_t counter = 0;
        takt_world_def def = sample_def(&counter);
        def.allocator = allocator_within(&account);
        takt_world *world;
        takt_status status = takt_load(path, &def, TAKT_LIVE_INPUTS, &world, &message);
        more = account.allocations < 0;
        account.allocations = -1;
        if (nth < 0 && world) checksum = checksum_of(world);
        if (nth >= 0 && status == TAKT_ERR_MEMORY)
            assert_has(message.text, "out of memory");
        else
            cr_assert(status == usual && (!world || checksum_of(world) == checksum), "%d: %s", nth, message.text);
        cr_assert_eq(account.bytes, takt_world_memory(world), "%s: allocation %d leaks", path, nth);
        takt_world_destroy(world);
    }
    cr_assert_eq(lowest_free_descriptor(), descriptor);
}

Test(load, running_out_of_memory_anywhere_gives_a_status_and_leaks_nothing) {
    put_file("sample.yaml", "%s", sample_scenario);
    put_file("top.yaml", "include: sample.yaml\nvars: &same { a: 1 }\nclasses: { C: { vars: { <<: *same } } }\n");
    fail_each_allocation("top.yaml", TAKT_OK);
    put_file("typo.yaml", "include: sample.yaml\nalways: { vars.tuoches: 1 }\n");
    fail_each_allocation("typo.yaml", TAKT_ERR_SCENARIO);
    put_file("cell.yaml", "maps: { m: { rows: ['.?'] } }\n");
    fail_each_allocation("cell.yaml", TAKT_ERR_SCENARIO);
}

Test(load, so_does_running_out_in_an_importer) {
    put_file("a.tsx", "<tileset tilewidth='16' tileheight='16' tilecount='2'><tile id='0'><objectgroup><object>"
                      "<polygon points='0,0 16,16 0,16'/></object></objectgroup></tile></tileset>");
    put_file("a.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
                      "<tileset firstgid='1' source='a.tsx'/>"
                      "<layer name='ground' width='2' height='1'><data encoding='csv'>1,2</data></layer>"
                      "<objectgroup name='things'><object id='1' name='door' x='3' y='4'/></objectgroup></map>");
    put_file("b.map", "type octile\nheight 1\nwidth 2\nmap\n.@\n");
    put_file("c.json", "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8}}], \"meta\": {}}");
    put_file("level.yaml", "import: a.tmx\nscenes: { city: { import: b.map } }\nsheets: { art: { file: c.json } }\n");
    fail_each_allocation("level.yaml", TAKT_OK);
}

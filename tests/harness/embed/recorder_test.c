/* The recorder: whatever a game does, what it leaves replays under `takt run`. */
#include "harness/cli/call.h"
#include "support/budget.h"
#include "support/scripted.h"
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEVEL "levels/the arena.yaml"

static takt_message message;

/* Its own inputs and expectations must not reach a recording. A rule presses `shield`, which no player holds. */
static void write_level(void) {
    enter_scratch();
    put_file(LEVEL, "ticks: 3\n"
                    "maps: { arena: { size: [4, 4], outside: solid } }\n"
                    "actors:\n"
                    "  one: { position: [4, 8], body: {}, control: { kind: top_down, speed: 90, input: p1 } }\n"
                    "  two: { position: [40, 8], body: {}, control: { kind: top_down, speed: 90, input: p2 } }\n"
                    "rules:\n"
                    "  - { when: { event: contact_enter }, do: [{ set: { input.shield: true } }] }\n"
                    "  - { when: { event: press, button: p1.up }, do: [{ destroy: a }, { spawn: { a: {} } }] }\n"
                    "  - { when: { event: press, button: p2.up }, do: [{ destroy: b }, { spawn: { b: {} } }] }\n"
                    "  - when: { event: tile_enter, actor: two }\n"
                    "    do: [{ set: { maps.arena.tile.$(maps.arena.cell_of.one): $(tick) } }]\n"
                    "inputs: { 0: [p1.down], 2: [] }\n"
                    "script: [{ at: 3, expect: { actors.one.y: 11 }, do: [{ emit: go }] }]\n");
}

TestSuite(recorder, .init = write_level, .fini = leave_scratch);

static takt_recorder *open_recorder(const char *path, const takt_world_def *def) {
    takt_recorder *recorder;
    cr_assert_eq(takt_recorder_open(LEVEL, def, path, &recorder, &message), TAKT_OK, "%s", message.text);
    return recorder;
}

static void close_recorder(takt_recorder *recorder) {
    cr_assert_eq(takt_recorder_close(recorder, &message), TAKT_OK, "%s", message.text);
}

/* `pad` has four bits for each player. */
static takt_status advance(takt_recorder *recorder, unsigned pad) {
    static const char *const names[] = {"p1.left", "p1.right", "p1.up", "p1.down",
                                        "p2.left", "p2.right", "p2.up", "p2.down"};
    const char *held[8];
    int32_t count = 0;
    for (int bit = 0; bit < 8; bit++)
        if (pad >> bit & 1) held[count++] = names[bit];
    return takt_recorder_advance(recorder, held, count);
}

enum { TICKS = 300, MEET = 0x12 };

static void make_pads(unsigned pads[TICKS + 1], uint64_t seed) {
    takt_random random = {seed};
    pads[0] = 0;
    for (int tick = 1; tick <= TICKS; tick++)
        pads[tick] = takt_random_below(&random, 6) ? pads[tick - 1] : takt_random_below(&random, 256);
}

static void record_straight(const char *path, const unsigned *pads) {
    takt_recorder *recorder = open_recorder(path, NULL);
    for (int tick = 1; tick <= TICKS; tick++) ASSERT_OK(advance(recorder, pads[tick]));
    close_recorder(recorder);
}

Test(recorder, it_writes_the_golden_that_the_command_would) {
    unsigned pads[TICKS + 1];
    make_pads(pads, 1);
    record_straight("scenarios/bugs/a.yaml", pads);
    expect_takt(0, "run");
    assert_has(file_text("golden/bugs/a.trace"), "press button=shield");
    cr_assert_str_eq(expect_takt(0, "trace scenarios/bugs/a.yaml").out, file_text("golden/bugs/a.trace"));
    assert_has(file_text("scenarios/bugs/a.yaml"), "based_on: \"../../" LEVEL "\"");
}

Test(recorder, both_files_are_whole_after_every_tick) {
    takt_recorder *recorder = open_recorder("a.yaml", NULL);
    for (unsigned tick = 0; tick < 12; tick++) {
        expect_takt(0, "run a.yaml");
        ASSERT_OK(advance(recorder, tick / 3));
    }
    close_recorder(recorder);
}

Test(recorder, a_level_of_hashes_gives_a_golden_of_hashes) {
    edit_file(LEVEL, "ticks: 3", "trace: hashes");
    takt_recorder *recorder = open_recorder("a.yaml", NULL);
    ASSERT_OK(takt_recorder_advance(recorder, (const char *[]){"Null", "a: \"b\", c", "12", "прыжок"}, 4));
    close_recorder(recorder);
    assert_has(file_text("golden/a.trace"), "records hashes");
    expect_takt(0, "run a.yaml");
}

static takt_status die_on_down(takt_world *world, const takt_event *event, void *user) {
    (void)user;
    if (event->kind == TAKT_EVENT_PRESS && strcmp(takt_name_text(world, event->name), "p2.down") == 0) raise(SIGKILL);
    return TAKT_OK;
}

Test(recorder, the_tick_that_kills_the_game_is_in_the_scenario) {
    const takt_world_def def = {.host.on_event = die_on_down};
    pid_t game = fork();
    if (game == 0) {
        takt_recorder *recorder;
        takt_recorder_open(LEVEL, &def, "crash.yaml", &recorder, NULL);
        for (int tick = 1; tick <= 20; tick++) advance(recorder, tick < 15 ? MEET : 0x80);
        _exit(0);
    }
    int ending;
    cr_assert(waitpid(game, &ending, 0) == game && WIFSIGNALED(ending));
    assert_has(expect_takt(0, "show golden/crash.trace tick").out, "14");
    assert_has(expect_takt(0, "show crash.yaml --tick 15 input.p2.down").out, "true");
    assert_has(expect_takt(1, "run crash.yaml").out, "the runs agree for as long as both last");
}

/* A peer hears of the other's buttons `lag` ticks late, and guesses that they have not changed since. */
static void record_as_peer(const char *path, const unsigned *pads, unsigned own, int lag) {
    takt_recorder *recorder = open_recorder(path, NULL);
    takt_world *world = takt_recorder_world(recorder);
    takt_ring *ring;
    ASSERT_OK(takt_ring_create(world, lag + 1, &ring));
    ASSERT_OK(takt_ring_save(ring));
    int rollbacks = 0;
    for (int now = 1; now <= TICKS + lag; now++) {
        int heard = now > lag ? now - lag : 0;
        if (heard && (pads[heard] ^ pads[heard - 1]) & ~own) {
            ASSERT_OK(takt_ring_restore(ring, heard - 1));
            rollbacks++;
        }
        for (int tick = takt_world_tick(world) + 1; tick <= now && tick <= TICKS; tick++) {
            ASSERT_OK(advance(recorder, (pads[tick] & own) | (pads[tick < heard ? tick : heard] & ~own)));
            ASSERT_OK(takt_ring_save(ring));
        }
    }
    cr_assert_gt(rollbacks, 10);
    uint64_t checksum;
    ASSERT_OK(takt_world_checksum(world, &checksum));
    put_file("checksum", "%llx", (unsigned long long)checksum);
    close_recorder(recorder);
}

Test(recorder, two_peers_with_late_inputs_end_as_a_game_without_lag_does) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        unsigned pads[TICKS + 1];
        make_pads(pads, seed);
        record_straight("local.yaml", pads);
        record_as_peer("first.yaml", pads, 0x0F, 3);
        const char *checksum = file_text("checksum");
        record_as_peer("second.yaml", pads, 0xF0, 11);
        cr_assert_str_eq(file_text("checksum"), checksum);
        cr_assert_str_eq(file_text("golden/first.trace"), file_text("golden/local.trace"));
        cr_assert_str_eq(file_text("golden/second.trace"), file_text("golden/local.trace"));
        cr_assert_str_eq(file_text("second.yaml"), file_text("local.yaml"));
    }
}

static takt_status leak_the_machine(takt_world *world, void *machine) {
    return takt_world_tick(world) == 7 ? takt_set(world, "host.luck", takt_integer(*(int *)machine)) : TAKT_OK;
}

Test(recorder, a_desync_is_a_diff_of_two_goldens) {
    for (int machine = 1; machine <= 2; machine++) {
        const takt_host host = {(takt_host_field[]){{"luck"}, {0}}, .on_tick = leak_the_machine, .user = &machine};
        takt_recorder *recorder = open_recorder(machine == 1 ? "a.yaml" : "b.yaml", &(takt_world_def){.host = host});
        for (int tick = 0; tick < 10; tick++) ASSERT_OK(advance(recorder, MEET));
        close_recorder(recorder);
    }
    command_result diff = expect_takt(1, "diff golden/a.trace golden/b.trace");
    assert_has(diff.out, "tick 7: host.luck: old 1, new 2");
    assert_lacks(diff.out, "was edited");
}

Test(recorder, a_write_between_ticks_ends_the_recording_but_not_the_game) {
    for (int commits = 0; commits < 2; commits++) {
        takt_recorder *recorder = open_recorder("a.yaml", NULL);
        takt_world *world = takt_recorder_world(recorder);
        for (int tick = 0; tick < 5; tick++) ASSERT_OK(advance(recorder, MEET));
        ASSERT_OK(takt_set(world, "actors.one.y", takt_integer(30)));
        if (commits) ASSERT_OK(takt_world_commit(world));
        ASSERT_OK(advance(recorder, MEET));
        cr_assert_eq(takt_world_tick(world), 6);
        ASSERT_STATUS(takt_recorder_status(recorder), TAKT_ERR_UNRECORDED);
        ASSERT_STATUS(takt_recorder_close(recorder, &message), TAKT_ERR_UNRECORDED);
        assert_has(message.text, "a.yaml: error: the recording ends at tick 5: the world was changed");
        expect_takt(0, "run a.yaml");
    }
}

Test(recorder, refused_buttons_leave_no_mark) {
    takt_recorder *recorder = open_recorder("a.yaml", NULL);
    ASSERT_STATUS(takt_recorder_advance(recorder, (const char *[]){"fire", "$x"}, 2), TAKT_ERR_NAME);
    ASSERT_STATUS(takt_recorder_advance(recorder, (const char *[]){NULL}, 1), TAKT_ERR_ARGUMENT);
    ASSERT_STATUS(takt_recorder_advance(recorder, NULL, 3), TAKT_ERR_ARGUMENT);
    cr_assert_eq(takt_world_tick(takt_recorder_world(recorder)), 0);
    ASSERT_OK(advance(recorder, MEET));
    close_recorder(recorder);
    assert_lacks(file_text("a.yaml"), "fire");
    expect_takt(0, "run a.yaml");
}

Test(recorder, only_a_recording_is_replaced) {
    takt_recorder *recorder;
    put_file("mine.yaml", "ticks: 1\n");
    ASSERT_STATUS(takt_recorder_open(LEVEL, NULL, "mine.yaml", &recorder, &message), TAKT_ERR_FILE);
    cr_assert_str_eq(file_text("mine.yaml"), "ticks: 1\n");
    ASSERT_STATUS(takt_recorder_open(LEVEL, NULL, "mine.yaml/a.yaml", &recorder, &message), TAKT_ERR_FILE);
    assert_has(message.text, "Not a directory");
    close_recorder(open_recorder("a.yaml", NULL));
    ASSERT_STATUS(takt_recorder_open("a.yaml", NULL, "./a.yaml", &recorder, &message), TAKT_ERR_FILE);
    ASSERT_STATUS(takt_recorder_open("absent.yaml", NULL, "a.yaml", &recorder, &message), TAKT_ERR_SCENARIO);
    cr_assert_null(recorder);
    expect_takt(0, "run a.yaml");
}

static takt_status meddle(takt_world *world, void *user) {
    (void)world;
    ASSERT_STATUS(takt_recorder_advance(*(takt_recorder **)user, NULL, 0), TAKT_ERR_BUSY);
    ASSERT_STATUS(takt_recorder_close(*(takt_recorder **)user, NULL), TAKT_ERR_BUSY);
    return TAKT_OK;
}

Test(recorder, a_callback_cannot_advance_or_close_it) {
    takt_recorder *recorder = NULL;
    recorder = open_recorder("a.yaml", &(takt_world_def){.host = {.on_tick = meddle, .user = &recorder}});
    ASSERT_OK(advance(recorder, MEET));
    close_recorder(recorder);
    expect_takt(0, "run a.yaml");
}

Test(recorder, a_full_disk_keeps_the_ticks_that_fitted) {
    takt_recorder *recorder = open_recorder("a.yaml", NULL);
    struct rlimit usual;
    cr_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &usual) == 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max});
    takt_status played = TAKT_OK;
    for (int tick = 0; tick < 100 && played == TAKT_OK; tick++) played = advance(recorder, MEET);
    takt_status closed = takt_recorder_close(recorder, &message);
    setrlimit(RLIMIT_FSIZE, &usual);
    ASSERT_OK(played);
    ASSERT_STATUS(closed, TAKT_ERR_FILE);
    assert_has(message.text, "File too large");
    expect_takt(0, "run a.yaml");
    assert_has(file_text("golden/a.trace"), "tick 5 ");
}

Test(recorder, running_out_of_memory_anywhere_leaves_a_recording_that_replays) {
    for (int nth = 0;; nth++) {
        budget account = {.allocations = nth};
        takt_recorder *recorder;
        takt_status status = takt_recorder_open(LEVEL, &(takt_world_def){.allocator = allocator_within(&account)},
                                                "a.yaml", &recorder, NULL);
        for (unsigned tick = 0; tick < 12 && status == TAKT_OK; tick++) status = advance(recorder, MEET | (tick & 4));
        bool failed_in_play = recorder && account.allocations < 0;
        takt_status closed = takt_recorder_close(recorder, NULL);
        ASSERT_STATUS(status == TAKT_OK ? closed : status, account.allocations < 0 ? TAKT_ERR_MEMORY : TAKT_OK);
        cr_assert_eq(account.bytes, 0, "allocation %d leaks", nth);
        if (failed_in_play) expect_takt(0, "run a.yaml");
        if (account.allocations >= 0) break;
    }
}

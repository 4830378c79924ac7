/* Writers that are killed, that race, or whose writes fail. */
#include "files/output.h"
#include "harness/cli/call.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

TestSuite(interruption, .init = enter_scratch, .fini = leave_scratch);

static void die_while_writing(const char *path, int signal_number) {
    pid_t child = fork();
    if (child == 0) {
        th_output output;
        signal(SIGTERM, SIG_DFL);
        if (th_output_open(&output, path, &(th_problem){0}) && fputs("half", output.file) >= 0) fflush(output.file);
        raise(signal_number);
        _exit(0);
    }
    int status = 0;
    cr_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

Test(interruption, a_kill_leaves_the_old_golden_and_the_next_update_tidies_up) {
    put_file("a.yaml", "ticks: 1");
    expect_takt(0, "run a.yaml --update");
    die_while_writing("golden/a.trace", SIGTERM);
    cr_assert_eq(count_files("golden"), 1);
    for (int i = 0; i < 3; i++) die_while_writing("golden/a.trace", SIGKILL);
    cr_assert_eq(count_files("golden"), 2);
    expect_takt(0, "run .");
    put_file("a.yaml", "ticks: 2");
    expect_takt(0, "run a.yaml --update");
    cr_assert_eq(count_files("golden"), 1);
}

Test(interruption, a_living_writers_draft_is_left_alone) {
    th_output slow;
    th_problem problem = {0};
    cr_assert(th_output_open(&slow, "out/a", &problem));
    fputs("slow", slow.file);
    put_file("out/a", "quick");
    cr_assert_str_eq(file_text("out/a"), "quick");
    cr_assert(th_output_commit(&slow, &problem), "%s", problem.message);
    cr_assert_str_eq(file_text("out/a"), "slow");
    cr_assert_eq(count_files("out"), 1);
}

/* Each update finds another writer's golden or its own, and so reads it as well as replacing it. */
static int keep_updating(char *scenario) {
    int failures = !freopen("/dev/null", "w", stdout);
    for (int i = 0; i < 10; i++)
        failures += takt_main(6, (char *[]){"takt", "run", scenario, "--update", "--golden", "out", NULL}, NULL);
    return failures;
}

Test(interruption, parallel_updates_leave_one_whole_golden) {
    char *scenarios[] = {"0/a.yaml", "1/a.yaml", "2/a.yaml"};
    for (size_t i = 0; i < TH_COUNT(scenarios); i++) put_file(scenarios[i], "ticks: %zu", 400 + i);
    for (size_t i = 0; i < TH_COUNT(scenarios); i++)
        if (fork() == 0) _exit(keep_updating(scenarios[i]));
    for (int status; wait(&status) > 0;) cr_assert_eq(status, 0);
    assert_has(expect_takt(0, "show out/a.trace tick").out, "40");
    cr_assert_eq(count_files("out"), 1);
}

Test(interruption, no_command_succeeds_on_a_full_device) {
    static const char *const printing[] = {"diff golden/a.trace golden/a.trace",
                                           "verify a.yaml",
                                           "show a.yaml --json",
                                           "save a.yaml -o -",
                                           "view a.yaml -o -",
                                           "explore a.yaml --runs 1 -o b.yaml",
                                           "run a.yaml"};
    static const char *const writing[] = {"trace a.yaml -o /dev/full", "save a.yaml -o /dev/full",
                                          "view a.yaml -o /dev/full", "run a.yaml --junit /dev/full",
                                          "run a.yaml --report a.yaml/report"};
    int full = open("/dev/full", O_WRONLY);
    if (full < 0) cr_skip_test("this system has no /dev/full");
    put_file("a.yaml", WALK_SCENARIO "always: {actors.hero.y: 4}\nrules: [{when: {event: press, button: a}, do: []}]");
    expect_takt(0, "run a.yaml --update");
    for (size_t i = 0; i < TH_COUNT(printing); i++) {
        command_result result = call_takt(printing[i], NULL, full);
        cr_assert(result.status == 2 && strstr(result.err, "cannot write"), "%s: %s", printing[i], result.err);
    }
    for (size_t i = 0; i < TH_COUNT(writing); i++) assert_has(expect_takt(2, writing[i]).err, "cannot write");
}

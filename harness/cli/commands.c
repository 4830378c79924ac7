/* takt_main(): the table of commands, and what every one of them has in common. */
#include "base/memory.h"
#include "base/suggest.h"
#include "cli/options.h"
#include "files/output.h"
#include "report/progress.h"
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <takt/harness.h>

static const th_command *const commands[] = {
    &th_run_command,   &th_trace_command, &th_diff_command,   &th_show_command,    &th_view_command,
    &th_bench_command, &th_save_command,  &th_verify_command, &th_explore_command, &th_schema_command,
};

/* These would end the process without a word when a pipe closes or a file grows past its limit. */
static const int write_signals[] = {SIGPIPE, SIGXFSZ};

static void print_help(FILE *out) {
    fputs("takt replays 2D game scenarios and compares them with their golden traces.\n\n"
          "usage: takt COMMAND [ARGUMENT...]\n\ncommands:\n",
          out);
    for (size_t i = 0; i < TH_COUNT(commands); i++)
        fprintf(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\n'takt COMMAND --help' lists a command's options, and 'takt --version' prints the version.\n\n"
          "exit status:\n"
          "  0  all is well\n"
          "  1  a difference, a failed expectation or action, or a missing golden\n"
          "  2  bad usage, unreadable input, no scenario found, or a failed write\n\n"
          "environment:\n"
          "  TAKT_SIMD  the best code path to use: reference, scalar, avx2 or avx512\n"
          "  NO_COLOR   turns colour off\n",
          out);
}

static const th_command *find_command(const char *name, th_problem *problem) {
    th_speller speller = {.word = name};
    for (size_t i = 0; i < TH_COUNT(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) return commands[i];
        th_speller_offer(&speller, commands[i]->name);
    }
    th_fail(problem, (th_place){0}, "there is no command '%s'; see 'takt --help'", name);
    th_suggest(problem, speller.best);
    return NULL;
}

static bool choose_world(th_call *call, const takt_host *host, th_problem *problem) {
    takt_world_def *world = &call->loading.world;
    *world = takt_default_world();
    if (host) world->host = *host;
    const char *cap = getenv("TAKT_SIMD");
    int simd = (int)world->simd, search = (int)world->tile_search;
    if (cap && *cap && !th_pick_word("TAKT_SIMD", cap, th_simd_names, &simd, problem)) return false;
    if (!th_option_word(call, TH_OPTION_TILE_SEARCH, th_search_names, &search, problem)) return false;
    world->simd = (takt_simd)simd;
    world->tile_search = (takt_tile_search)search;
    call->loading.keep_tile_search = call->options[TH_OPTION_TILE_SEARCH] != NULL;
    return true;
}

static th_status run_command(int argc, char **argv, const takt_host *host, th_problem *problem) {
    const th_command *command = find_command(argv[0], problem);
    th_call call = {.colour = th_wants_colour()};
    if (!command || !th_read_arguments(command, argc, argv, &call, problem)) return TH_EXIT_BAD_INPUT;
    if (call.options[TH_OPTION_HELP]) {
        th_print_command_help(command);
        return TH_EXIT_OK;
    }
    if (!choose_world(&call, host, problem)) return TH_EXIT_BAD_INPUT;
    void *state = host && host->state ? memcpy(th_alloc(host->state_size, 1), host->state, host->state_size) : NULL;
    call.loading.host_state = state;
    th_status status = command->run(&call, problem);
    th_free(state);
    return status;
}

static th_status dispatch(int argc, char **argv, const takt_host *host, th_problem *problem) {
    if (argc < 2) {
        print_help(stderr);
        return TH_EXIT_BAD_INPUT;
    }
    bool wants_help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "help") == 0;
    if (wants_help && argc > 2) return run_command(2, (char *[]){argv[2], (char[]){"--help"}, NULL}, host, problem);
    if (wants_help)
        print_help(stdout);
    else if (strcmp(argv[1], "--version") == 0)
        puts("takt " TAKT_VERSION);
    else
        return run_command(argc - 1, argv + 1, host, problem);
    return TH_EXIT_OK;
}

int takt_main(int argc, char **argv, const takt_host *host) {
    struct sigaction before[TH_COUNT(write_signals)];
    for (size_t i = 0; i < TH_COUNT(write_signals); i++)
        sigaction(write_signals[i], &(struct sigaction){.sa_handler = SIG_IGN}, &before[i]);
    th_problem problem = {0};
    th_status status = dispatch(argc, argv, host, &problem);
    if (!th_flush(stdout, "standard output", &problem)) status = TH_EXIT_BAD_INPUT;
    th_problem_print(&problem, stderr, th_wants_colour());
    th_problem_clear(&problem);
    for (size_t i = 0; i < TH_COUNT(write_signals); i++) sigaction(write_signals[i], &before[i], NULL);
    return (int)status;
}

/* What a command is, and what it is called with. A new command is one file, a name below and a row in commands.c. */
#ifndef TAKT_HARNESS_COMMAND_H
#define TAKT_HARNESS_COMMAND_H

#include "report/outcome.h"
#include "scenario/scenario.h"

/* options.c spells each of these. */
typedef enum th_option {
    TH_OPTION_NONE,
    TH_OPTION_HELP,
    TH_OPTION_UPDATE,
    TH_OPTION_PRUNE,
    TH_OPTION_NO_GOLDEN,
    TH_OPTION_GOLDEN,
    TH_OPTION_JOBS,
    TH_OPTION_SHARD,
    TH_OPTION_JUNIT,
    TH_OPTION_REPORT,
    TH_OPTION_TILE_SEARCH,
    TH_OPTION_OUTPUT,
    TH_OPTION_TRACE,
    TH_OPTION_TICK,
    TH_OPTION_JSON,
    TH_OPTION_RUNS,
    TH_OPTION_SEED,
    TH_OPTION_AGAINST,
    TH_OPTION_COUNT
} th_option;

typedef struct th_call {
    const char *options[TH_OPTION_COUNT]; /* each one's value; "" if it takes none, and null if it was not given */
    char *const *operands;
    size_t operand_count;
    th_scenario_options loading; /* with the host and its first state, TAKT_SIMD and --tile-search */
    bool colour;
} th_call;

enum { TH_MOST_OPTIONS = 12, TH_ANY_NUMBER = -1 };

typedef struct th_command {
    const char *name, *operands, *summary;
    int least_operands, most_operands;
    th_option options[TH_MOST_OPTIONS]; /* besides --help */
    bool needs_output;                  /* -o must be given */
    /* A problem that it leaves is printed for it. */
    th_status (*run)(const th_call *call, th_problem *problem);
} th_command;

extern const th_command th_run_command, th_trace_command, th_diff_command, th_show_command, th_bench_command,
    th_save_command, th_view_command, th_verify_command, th_explore_command, th_schema_command;

#endif

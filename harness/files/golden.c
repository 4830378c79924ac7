/* Pairs a folder of scenarios with its folder of goldens. */
#include "files/golden.h"

#include "base/path.h"
#include "trace/tick.h"
#include <string.h>

/* The slash before the last step of an absolute path that is named `scenarios`, or null. */
static const char *find_scenarios(const char *path) {
    const char *last = NULL;
    for (const char *at = path; (at = strstr(at, "/" TH_SCENARIOS)); at++) {
        char next = at[strlen("/" TH_SCENARIOS)];
        if (next == '/' || next == '\0') last = at;
    }
    return last;
}

th_folder_pair th_pair_folder(const char *scenarios, th_golden_choice choice) {
    const char *root = find_scenarios(scenarios);
    if (!root && !choice.folder) return (th_folder_pair){th_copy_text(scenarios), th_join(scenarios, TH_GOLDEN), false};
    const char *within = root ? root + strlen("/" TH_SCENARIOS) : th_below(choice.top, scenarios);
    char *goldens =
        choice.folder ? th_copy_text(choice.folder) : th_format("%.*s/" TH_GOLDEN, (int)(root - scenarios), scenarios);
    th_folder_pair pair = {th_copy_text(scenarios), th_join(goldens, within + (*within == '/')), true};
    th_free(goldens);
    return pair;
}

void th_folder_pair_free(th_folder_pair pair) {
    th_free(pair.scenarios);
    th_free(pair.goldens);
}

char *th_golden_of(const char *scenario, th_golden_choice choice) {
    char *folder = th_folder_of(scenario);
    th_folder_pair pair = th_pair_folder(folder, choice);
    const char *name = th_file_name(scenario);
    char *whole = th_format("%s/%.*s" TH_TRACE_EXTENSION, pair.goldens, (int)th_stem_length(name), name);
    char *golden = th_shown(whole);
    th_free(whole);
    th_folder_pair_free(pair);
    th_free(folder);
    return golden;
}

/* Verdicts, details, annotations and the summary. */
#include "report/console.h"

#include "base/memory.h"
#include "report/escape.h"
#include "report/groups.h"
#include <stdlib.h>
#include <string.h>

enum { NAMES_IN_A_GROUP = 5 };

static const char *colour_of(th_verdict verdict) {
    return verdict >= TH_FAILED ? "\033[1;31m" : verdict == TH_PASSED ? "\033[32m" : "\033[33m";
}

/* A workflow command ends at a line's end, and its properties also at ':' and ','. */
static void print_for_github(const char *text, const char *special) {
    for (; *(text = th_skip_colour(text)); text++) printf(strchr(special, *text) ? "%%%02X" : "%c", *text);
}

static void annotate(const th_outcome *outcome) {
    const char *actions = getenv("GITHUB_ACTIONS");
    if (!actions || strcmp(actions, "true") != 0 || outcome->verdict < TH_FAILED) return;
    fputs("::error file=", stdout);
    print_for_github(outcome->file ? outcome->file : outcome->name, "%\r\n:,");
    if (outcome->line) printf(",line=%d", outcome->line);
    if (outcome->line && outcome->column) printf(",col=%d", outcome->column);
    fputs(",title=", stdout);
    print_for_github(outcome->name, "%\r\n:,");
    fputs("::", stdout);
    print_for_github(outcome->details, "%\r\n");
    putchar('\n');
}

void th_print_details(const th_outcome *outcome, const char *indent) {
    FILE *out = outcome->verdict == TH_BROKEN ? stderr : stdout;
    if (out == stderr) fflush(stdout);
    for (const char *line = outcome->details; line && *line;) {
        size_t length = strcspn(line, "\n");
        fprintf(out, "%s%.*s\n", out == stdout ? indent : "", (int)length, line);
        line += length + (line[length] != '\0');
    }
    annotate(outcome);
}

void th_print_outcome(const th_outcome *outcome, bool colour) {
    printf("%s%-5s%s ", colour ? colour_of(outcome->verdict) : "", th_verdict_word(outcome->verdict),
           colour ? "\033[0m" : "");
    th_print_line(stdout, outcome->name);
    putchar('\n');
    th_print_details(outcome, "      ");
}

static void print_group(const th_group *group, th_outcomes outcomes) {
    size_t count = group->members.count;
    fputs("  ", stdout);
    th_print_line(stdout, group->kind);
    printf(" in %zu:", count);
    for (size_t i = 0; i < count && i < NAMES_IN_A_GROUP; i++) {
        fputs(i ? ", " : " ", stdout);
        th_print_line(stdout, outcomes.items[group->members.items[i]].name);
    }
    if (count > NAMES_IN_A_GROUP) printf(" and %zu more", count - NAMES_IN_A_GROUP);
    putchar('\n');
}

void th_print_summary(th_outcomes outcomes, bool colour) {
    th_groups groups = th_group_outcomes(outcomes);
    if (groups.count) puts("\ngrouped by what differs first:");
    for (size_t i = 0; i < groups.count; i++) print_group(&groups.items[i], outcomes);
    th_groups_free(&groups);
    char *tally = th_tally(outcomes);
    th_verdict verdict = th_outcomes_status(outcomes) == TH_EXIT_OK ? TH_PASSED : TH_FAILED;
    printf("\n%s%s%s\n", colour ? colour_of(verdict) : "", tally, colour ? "\033[0m" : "");
    th_free(tally);
}

/* The tally, the groups, each failure with its files, then everything else. */
#include "report/page.h"

#include "base/memory.h"
#include "report/escape.h"
#include "report/groups.h"

static const char head[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>takt report</title>\n<style>\n"
    ":root { color-scheme: light dark; }\n"
    "body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }\n"
    "h3, li { overflow-wrap: anywhere; }\n"
    "h3 b { color: #d33; }\n"
    "pre { background: #8882; padding: 1rem; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 14px; }\n"
    ".file { display: inline-block; padding: .2rem .8rem; border: 1px solid #8888; text-decoration: none; }\n"
    "pre, .file { border-radius: 6px; }\n"
    "</style>\n";

static void print_groups(FILE *out, th_outcomes outcomes) {
    th_groups groups = th_group_outcomes(outcomes);
    if (groups.count) fputs("<h2>Grouped by what differs first</h2>\n<ul>\n", out);
    for (size_t i = 0; i < groups.count; i++) {
        const th_group *group = &groups.items[i];
        fputs("<li><code>", out);
        th_print_markup(out, group->kind);
        fprintf(out, "</code> in %zu:", group->members.count);
        for (size_t j = 0; j < group->members.count; j++) {
            fprintf(out, "%s <a href=\"#s%zu\">", j ? "," : "", group->members.items[j]);
            th_print_markup(out, outcomes.items[group->members.items[j]].name);
            fputs("</a>", out);
        }
        fputs("</li>\n", out);
    }
    if (groups.count) fputs("</ul>\n", out);
    th_groups_free(&groups);
}

static void print_file(FILE *out, const char *path, const char *label) {
    if (!path) return;
    fputs("<a class=\"file\" href=\"", out);
    th_print_link(out, path);
    fprintf(out, "\">%s</a>\n", label);
}

static void print_failure(FILE *out, const th_outcome *outcome, size_t index) {
    fprintf(out, "<h3 id=\"s%zu\"><b>%s</b> ", index, th_verdict_word(outcome->verdict));
    th_print_markup(out, outcome->name);
    fputs("</h3>\n<pre>", out);
    th_print_markup(out, outcome->details);
    fputs("</pre>\n", out);
    print_file(out, outcome->player, "Open the player");
    print_file(out, outcome->trace, "Actual trace");
}

static void print_others(FILE *out, th_outcomes outcomes) {
    fputs("<h2>Without failures</h2>\n<ul>\n", out);
    for (size_t i = 0; i < outcomes.count; i++) {
        if (outcomes.items[i].verdict >= TH_FAILED) continue;
        fprintf(out, "<li>%s ", th_verdict_word(outcomes.items[i].verdict));
        th_print_markup(out, outcomes.items[i].name);
        fputs("</li>\n", out);
    }
    fputs("</ul>\n", out);
}

void th_print_page(FILE *out, th_outcomes outcomes) {
    char *tally = th_tally(outcomes);
    fprintf(out, "%s<h1>takt: %s</h1>\n", head, tally);
    th_free(tally);
    print_groups(out, outcomes);
    size_t failures = th_count_verdict(outcomes, TH_FAILED) + th_count_verdict(outcomes, TH_BROKEN);
    if (failures) fputs("<h2>Failures</h2>\n", out);
    for (size_t i = 0; i < outcomes.count; i++)
        if (outcomes.items[i].verdict >= TH_FAILED) print_failure(out, &outcomes.items[i], i);
    if (failures < outcomes.count) print_others(out, outcomes);
    fputs("</html>\n", out);
}

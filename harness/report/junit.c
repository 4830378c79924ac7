/* One suite, with a test case for each outcome. */
#include "report/junit.h"

#include "report/escape.h"

static void print_attribute(FILE *out, const char *name, const char *value) {
    fprintf(out, " %s=\"", name);
    th_print_markup(out, value);
    fputc('"', out);
}

/* Not with %f, whose decimal point a host's locale may change. */
static void print_time(FILE *out, double seconds) {
    long long milliseconds = (long long)(seconds * 1000);
    fprintf(out, " time=\"%lld.%03lld\"", milliseconds / 1000, milliseconds % 1000);
}

static void print_case(FILE *out, const th_outcome *outcome) {
    static const char *const elements[TH_VERDICT_COUNT] = {
        [TH_SKIPPED] = "skipped", [TH_FAILED] = "failure", [TH_BROKEN] = "error"};
    const char *element = elements[outcome->verdict];
    fputs("    <testcase classname=\"takt\"", out);
    print_attribute(out, "name", outcome->name);
    print_attribute(out, "file", outcome->name);
    print_time(out, outcome->seconds);
    if (!element) {
        fputs("/>\n", out);
        return;
    }
    fprintf(out, ">\n      <%s", element);
    if (outcome->headline) print_attribute(out, "message", outcome->headline);
    if (outcome->kind) print_attribute(out, "type", outcome->kind);
    fputc('>', out);
    if (outcome->details) th_print_markup(out, outcome->details);
    fprintf(out, "</%s>\n    </testcase>\n", element);
}

static void print_totals(FILE *out, const char *element, th_outcomes outcomes) {
    double seconds = 0;
    for (size_t i = 0; i < outcomes.count; i++) seconds += outcomes.items[i].seconds;
    fprintf(out, "%s name=\"takt\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\"", element,
            outcomes.count, th_count_verdict(outcomes, TH_FAILED), th_count_verdict(outcomes, TH_BROKEN),
            th_count_verdict(outcomes, TH_SKIPPED));
    print_time(out, seconds);
    fputs(">\n", out);
}

void th_print_junit(FILE *out, th_outcomes outcomes) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
    print_totals(out, "<testsuites", outcomes);
    print_totals(out, "  <testsuite", outcomes);
    for (size_t i = 0; i < outcomes.count; i++) print_case(out, &outcomes.items[i]);
    fputs("  </testsuite>\n</testsuites>\n", out);
}

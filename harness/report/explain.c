/* The report of a difference: the first one, its circumstances, and what came of it. */
#include "report/explain.h"

#include "base/memo.h"
#include "report/escape.h"
#include <stdlib.h>

char *th_mismatch_text(const th_mismatch *mismatch, const char *const sides[2]) {
    return th_format("tick %d: %s: %s %s, %s %s", (int)mismatch->tick, mismatch->name, sides[0], mismatch->values[0],
                     sides[1], mismatch->values[1]);
}

static const char *buttons(const char *held) { return *held ? held : "nothing"; }

static void print_place(FILE *out, const char *label, th_place place) {
    fputs(label, out);
    th_print_line(out, place.file);
    fprintf(out, ":%d", place.line);
}

static void print_input(FILE *out, const char *const held[2], const th_explanation *how) {
    bool is_known = held[0] && (*held[0] || *held[1]);
    if (!is_known && !how->inputs.line) return;
    fputs("input:", out);
    if (held[0] && strcmp(held[0], held[1]) == 0)
        fprintf(out, " %s held", buttons(held[0]));
    else if (held[0])
        fprintf(out, " %s holds %s; %s holds %s", how->sides[0], buttons(held[0]), how->sides[1], buttons(held[1]));
    if (how->inputs.line) print_place(out, held[0] ? ", set at " : " set at ", how->inputs);
    fputc('\n', out);
}

static void print_events(FILE *out, const th_nearby_events *events, const char *const sides[2]) {
    if (events->count) fputs("events around it:\n", out);
    for (size_t i = 0; i < events->count; i++) {
        const th_nearby_event *event = &events->items[i];
        fprintf(out, "  tick %d: %s", (int)event->tick, event->text);
        if (event->is_in[0] != event->is_in[1]) fprintf(out, " (%s only)", sides[event->is_in[1]]);
        fputc('\n', out);
    }
}

static void print_followers(FILE *out, const th_difference *difference, const char *const sides[2]) {
    if (difference->count > 1) fputs("what followed:\n", out);
    for (size_t i = 1; i < difference->count; i++) {
        char *text = th_mismatch_text(&difference->mismatches[i], sides);
        fprintf(out, "  %s\n", text);
        th_free(text);
    }
}

static void print_shift(FILE *out, const char *subject, int32_t shift, const char *const sides[2]) {
    fprintf(out, "%s is only shifted in time: %s does what %s does, %d tick%s %s\n", subject, sides[1], sides[0],
            abs(shift), abs(shift) == 1 ? "" : "s", shift > 0 ? "later" : "earlier");
}

static void print_course(FILE *out, const th_difference *difference, const char *const sides[2]) {
    int first = difference->first_meeting, last = difference->last_meeting;
    if (difference->shift)
        print_shift(out, "the run", difference->shift, sides);
    else if (difference->path_shift)
        print_shift(out, difference->mismatches[0].name, difference->path_shift, sides);
    if (!first)
        fputs("the runs never meet again\n", out);
    else if (first == last)
        fprintf(out, "the runs meet again at tick %d, and stay together\n", first);
    else if (last)
        fprintf(out, "the runs meet again at tick %d, part, and stay together from tick %d\n", first, last);
    else
        fprintf(out, "the runs meet again at tick %d, but end apart\n", first);
    if (difference->last_ticks[0] != difference->last_ticks[1])
        fprintf(out, "%s ends at tick %d, %s at tick %d\n", sides[0], (int)difference->last_ticks[0], sides[1],
                (int)difference->last_ticks[1]);
}

static void print_explanation(FILE *out, const th_difference *difference, const th_explanation *how) {
    if (difference->is_edited)
        fprintf(out, "the scenario %swas edited between the two runs\n",
                how->stands_alone ? "" : "or a file that it uses ");
    else
        fputs("the scenario is the same in both runs\n", out);
    if (difference->mismatches[0].subject == TH_SUBJECT_LENGTH) {
        fputs("the runs agree for as long as both last\n", out);
        return;
    }
    if (how->script.line) {
        print_place(out, "latest script entry: ", how->script);
        fputc('\n', out);
    }
    print_input(out, difference->held, how);
    print_events(out, &difference->events, how->sides);
    print_followers(out, difference, how->sides);
    print_course(out, difference, how->sides);
    if (difference->mismatches[0].subject == TH_SUBJECT_HASH)
        fputs("hashes name no field: to find it, compare the output of 'takt trace --trace full' from both\n", out);
}

void th_explain(th_outcome *outcome, const th_difference *difference, const th_explanation *how) {
    if (!difference->count) return;
    char *headline = th_mismatch_text(&difference->mismatches[0], how->sides);
    th_memo memo;
    fprintf(th_memo_open(&memo), how->colour ? "\033[1m%s\033[0m\n" : "%s\n", headline);
    print_explanation(memo.file, difference, how);
    char *details = th_memo_close(&memo);
    th_outcome_add(outcome, TH_FAILED, how->script.line ? how->script : (th_place){.file = how->file}, headline,
                   details);
    outcome->kind = th_copy_text(difference->mismatches[0].kind);
    th_free(details);
    th_free(headline);
}

void th_explain_damage(th_outcome *outcome, const th_difference *difference, const th_explanation *how,
                       th_problem *problem) {
    if (difference->count) {
        char *first = th_mismatch_text(&difference->mismatches[0], how->sides);
        th_fail_from(problem, (th_place){0}, "the first difference is at %s", first);
        th_free(first);
    }
    th_outcome_take(outcome, TH_BROKEN, problem, how->colour);
}

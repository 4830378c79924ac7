/* Builds and counts outcomes. */
#include "report/outcome.h"

#include "base/memo.h"
#include "base/text.h"
#include <stddef.h>

_Static_assert(offsetof(th_outcome, player) == offsetof(th_outcome, texts[TH_OUTCOME_TEXTS - 1]),
               "`texts` must cover every text");

static const struct {
    const char *word, *counted;
    th_status status;
} verdicts[TH_VERDICT_COUNT] = {[TH_PASSED] = {"ok", "passed", TH_EXIT_OK},
                                [TH_WRITTEN] = {"wrote", "written", TH_EXIT_OK},
                                [TH_SKIPPED] = {"skip", "skipped", TH_EXIT_OK},
                                [TH_FAILED] = {"FAIL", "failed", TH_EXIT_FAILED},
                                [TH_BROKEN] = {"ERROR", "with errors", TH_EXIT_BAD_INPUT}};

void th_outcome_add(th_outcome *outcome, th_verdict verdict, th_place place, const char *headline,
                    const char *details) {
    if (verdict > outcome->verdict) outcome->verdict = verdict;
    if (headline && !outcome->headline) {
        outcome->headline = th_copy_text(headline);
        outcome->file = place.file ? th_copy_text(place.file) : NULL;
        outcome->line = place.line;
        outcome->column = place.column;
    }
    char *earlier = outcome->details;
    outcome->details = th_format("%s%s", earlier ? earlier : "", details);
    th_free(earlier);
}

void th_outcome_take(th_outcome *outcome, th_verdict verdict, th_problem *problem, bool colour) {
    if (!problem->message) return;
    th_memo memo;
    th_problem_print(problem, th_memo_open(&memo), colour);
    char *details = th_memo_close(&memo);
    th_outcome_add(outcome, verdict, (th_place){problem->file, problem->line, problem->column}, problem->message,
                   details);
    th_free(details);
    th_problem_clear(problem);
}

void th_outcome_free(th_outcome *outcome) {
    for (size_t i = 0; i < TH_OUTCOME_TEXTS; i++) th_free(outcome->texts[i]);
    *outcome = (th_outcome){0};
}

void th_outcomes_free(th_outcomes *outcomes) {
    for (size_t i = 0; i < outcomes->count; i++) th_outcome_free(&outcomes->items[i]);
    th_free(outcomes->items);
    *outcomes = (th_outcomes){0};
}

size_t th_count_verdict(th_outcomes outcomes, th_verdict verdict) {
    size_t count = 0;
    for (size_t i = 0; i < outcomes.count; i++) count += outcomes.items[i].verdict == verdict;
    return count;
}

th_status th_outcomes_status(th_outcomes outcomes) {
    th_verdict worst = TH_PASSED;
    for (size_t i = 0; i < outcomes.count; i++)
        if (outcomes.items[i].verdict > worst) worst = outcomes.items[i].verdict;
    return verdicts[worst].status;
}

char *th_tally(th_outcomes outcomes) {
    th_text text = {0};
    for (th_verdict verdict = 0; verdict < TH_VERDICT_COUNT; verdict++) {
        size_t count = th_count_verdict(outcomes, verdict);
        if (count == 0 && verdict != TH_PASSED) continue;
        if (text.count) th_put(&text, ", ");
        th_put_integer(&text, (int64_t)count);
        th_put(&text, " ");
        th_put(&text, verdicts[verdict].counted);
    }
    return th_text_string(&text);
}

const char *th_verdict_word(th_verdict verdict) { return verdicts[verdict].word; }

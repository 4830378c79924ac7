/* The table of options, and getopt_long over the ones that a command takes. */
#include "cli/options.h"

#include "base/suggest.h"
#include "base/text.h"
#include <getopt.h>
#include <stdlib.h>

enum { LONG_ONLY = 256, LONGEST_WHOLE = 18, HELP_COLUMN = 36 };

static const struct spelling {
    const char *name;
    char letter;
    const char *value, *help;
} spellings[TH_OPTION_COUNT] = {
    [TH_OPTION_HELP] = {"help", 'h', NULL, "print this help"},
    [TH_OPTION_UPDATE] = {"update", 0, NULL, "write the goldens of the scenarios whose expectations hold"},
    [TH_OPTION_PRUNE] = {"prune", 0, NULL, "delete goldens whose scenario is gone"},
    [TH_OPTION_NO_GOLDEN] = {"no-golden", 0, NULL, "leave goldens out, and check expectations alone"},
    [TH_OPTION_GOLDEN] = {"golden", 0, "DIR", "keep the goldens in DIR"},
    [TH_OPTION_JOBS] = {"jobs", 'j', "N", "run N scenarios at a time (default: one for each core)"},
    [TH_OPTION_SHARD] = {"shard", 0, "I/N", "run every Nth scenario, from the Ith on"},
    [TH_OPTION_JUNIT] = {"junit", 0, "FILE", "write the results as JUnit XML"},
    [TH_OPTION_REPORT] = {"report", 0, "DIR", "write an index page and the files of each failure"},
    [TH_OPTION_TILE_SEARCH] = {"tile-search", 0, "cells|rectangles", "use this search, whatever the scenario says"},
    [TH_OPTION_OUTPUT] = {"output", 'o', "FILE", "write to FILE"},
    [TH_OPTION_TRACE] = {"trace", 0, "full|hashes", "record this much, whatever the scenario says"},
    [TH_OPTION_TICK] = {"tick", 0, "N", "stop at tick N"},
    [TH_OPTION_JSON] = {"json", 0, NULL, "print JSON"},
    [TH_OPTION_RUNS] = {"runs", 0, "N", "play N runs of up to five seconds each (default: 4000)"},
    [TH_OPTION_SEED] = {"seed", 0, "N", "pick the random input with this seed (default: 0)"},
    [TH_OPTION_AGAINST] = {"against", 0, "TRACE", "show this run as the ghosts, in place of the golden"},
};

/* A command's options in the forms that getopt_long takes. */
typedef struct grammar {
    struct option longs[TH_MOST_OPTIONS + 2];
    char letters[2 * TH_MOST_OPTIONS + 4];
    th_option options[TH_MOST_OPTIONS + 1];
    size_t count;
} grammar;

static void add_option(grammar *known, th_option option) {
    const struct spelling *spelt = &spellings[option];
    known->options[known->count] = option;
    known->longs[known->count++] = (struct option){spelt->name, spelt->value ? required_argument : no_argument, NULL,
                                                   spelt->letter ? spelt->letter : LONG_ONLY + (int)option};
    if (!spelt->letter) return;
    char *end = strchr(known->letters, '\0');
    end[0] = spelt->letter;
    end[1] = spelt->value ? ':' : '\0';
}

static grammar grammar_of(const th_command *command) {
    grammar known = {.letters = ":"};
    for (size_t i = 0; i < TH_MOST_OPTIONS && command->options[i]; i++) add_option(&known, command->options[i]);
    add_option(&known, TH_OPTION_HELP);
    return known;
}

static th_option option_of(const grammar *known, int code) {
    for (size_t i = 0; i < known->count; i++)
        if (known->longs[i].val == code) return known->options[i];
    return TH_OPTION_NONE;
}

static bool refuse_option(const th_command *command, const grammar *known, const char *argument, th_problem *problem) {
    const struct spelling *meant = &spellings[option_of(known, optopt)];
    if (meant->value) return th_fail(problem, (th_place){0}, "--%s needs a value: %s", meant->name, meant->value);
    if (meant->name) return th_fail(problem, (th_place){0}, "--%s takes no value", meant->name);
    char *word = optopt ? th_format("-%c", optopt) : th_format("%.*s", (int)strcspn(argument, "="), argument);
    th_fail(problem, (th_place){0}, "'takt %s' has no option '%s'; see 'takt %s --help'", command->name, word,
            command->name);
    th_speller speller = {.word = word + strspn(word, "-")};
    for (size_t i = 0; i < known->count; i++) th_speller_offer(&speller, known->longs[i].name);
    if (speller.best) problem->suggestion = th_format("--%s", speller.best);
    th_free(word);
    return false;
}

static bool has_operands(const th_command *command, int count, th_problem *problem) {
    bool too_many = command->most_operands != TH_ANY_NUMBER && count > command->most_operands;
    return (count >= command->least_operands && !too_many) ||
           th_fail(problem, (th_place){0}, "too %s arguments; usage: takt %s %s", too_many ? "many" : "few",
                   command->name, command->operands);
}

static bool has_output(const th_command *command, const th_call *call, th_problem *problem) {
    return !command->needs_output || call->options[TH_OPTION_OUTPUT] ||
           th_fail(problem, (th_place){0}, "'takt %s' needs -o FILE", command->name);
}

bool th_read_arguments(const th_command *command, int argc, char **argv, th_call *call, th_problem *problem) {
    grammar known = grammar_of(command);
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, known.letters, known.longs, NULL)) != -1;) {
        th_option option = option_of(&known, code);
        if (!option) return refuse_option(command, &known, argv[optind - 1], problem);
        const struct spelling *spelt = &spellings[option];
        if (spelt->value && !*optarg) return th_fail(problem, (th_place){0}, "the value of --%s is empty", spelt->name);
        call->options[option] = spelt->value ? optarg : "";
    }
    call->operands = argv + optind;
    call->operand_count = (size_t)(argc - optind);
    return call->options[TH_OPTION_HELP] ||
           (has_operands(command, argc - optind, problem) && has_output(command, call, problem));
}

void th_print_command_help(const th_command *command) {
    printf("usage: takt %s%s%s%s [OPTION...]\n\n%s\n\noptions:\n", command->name, *command->operands ? " " : "",
           command->operands, command->needs_output ? " -o FILE" : "", command->summary);
    grammar known = grammar_of(command);
    for (size_t i = 0; i < known.count; i++) {
        const struct spelling *spelt = &spellings[known.options[i]];
        int width = spelt->letter ? printf("  -%c, ", spelt->letter) : printf("      ");
        width += printf("--%s %s", spelt->name, spelt->value ? spelt->value : "");
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", spelt->help);
    }
}

bool th_read_whole(const char *text, char end, int64_t *number) {
    size_t length = strspn(text, "0123456789");
    if (length == 0 || length > LONGEST_WHOLE || text[length] != end) return false;
    *number = strtoll(text, NULL, 10);
    return true;
}

bool th_option_number(const th_call *call, th_option option, int64_t least, int64_t most, int64_t *number,
                      th_problem *problem) {
    const char *text = call->options[option];
    return !text || (th_read_whole(text, '\0', number) && *number >= least && *number <= most) ||
           th_fail(problem, (th_place){0}, "--%s must be a whole number from %lld to %lld, not '%s'",
                   spellings[option].name, (long long)least, (long long)most, text);
}

bool th_pick_word(const char *source, const char *text, const char *const *words, int *index, th_problem *problem) {
    for (int i = 0; words[i]; i++) {
        if (strcmp(text, words[i]) != 0) continue;
        *index = i;
        return true;
    }
    th_text choices = {0};
    for (int i = 0; words[i]; i++) {
        if (i) th_put(&choices, words[i + 1] ? ", " : " or ");
        th_put(&choices, words[i]);
    }
    th_fail(problem, (th_place){0}, "%s must be %s, not '%s'", source, th_text_string(&choices), text);
    th_free(choices.items);
    return th_suggest(problem, th_closest(text, words));
}

bool th_option_word(const th_call *call, th_option option, const char *const *words, int *index, th_problem *problem) {
    if (!call->options[option]) return true;
    char *source = th_format("--%s", spellings[option].name);
    bool is_known = th_pick_word(source, call->options[option], words, index, problem);
    th_free(source);
    return is_known;
}

bool th_options_exclude(const th_call *call, th_option a, th_option b, th_problem *problem) {
    return !call->options[a] || !call->options[b] ||
           th_fail(problem, (th_place){0}, "--%s cannot be used with --%s", spellings[a].name, spellings[b].name);
}

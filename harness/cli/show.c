/* takt show: prints the state of a scenario or a trace at a tick, or what a level or sheet file holds. */
#include "base/suggest.h"
#include "cli/listing.h"
#include "cli/moment.h"
#include "files/folder.h"
#include "files/kind.h"
#include "import/level.h"

/* An argument, which is a path or a group of them, such as "actors.hero". */
typedef struct request {
    const char *text;
    int kind, name; /* the lengths of "actors." or "maps.", and of the name after it; else 0 */
} request;

static request request_of(const char *text) {
    size_t kind = th_owner_kind_length(text);
    return (request){text, (int)kind, kind ? (int)strcspn(text + kind, ".") : 0};
}

static bool is_path(const char *text) {
    return takt_path_split((takt_span){text, strlen(text)}, &(takt_path_parts){0}) == TAKT_OK;
}

/* Whether any field lies below the request. If none does, the problem gets the nearest path as its suggestion. */
static bool check_group(request asked, th_place place, th_problem *problem) {
    th_arena arena = {0};
    th_speller speller = {.word = asked.text};
    bool is_group = false;
    for (int field = 1; field < TAKT_FIELD_LIMIT && !is_group; field++) {
        const char *path = takt_field_describe((takt_field)field).path, *star = path ? strchr(path, '*') : NULL;
        if (star)
            path = th_arena_format(&arena, "%.*s%.*s%s", (int)(star - path), path, asked.name, asked.text + asked.kind,
                                   star + 1);
        if (!path) continue;
        is_group = th_starts_with(path, asked.text) && path[strlen(asked.text)] == '.';
        if (!strpbrk(path, "$%#")) th_speller_offer(&speller, path);
    }
    if (!is_group) {
        th_fail(problem, place, "there is no path '%s'", asked.text);
        th_suggest(problem, speller.best);
    }
    th_arena_free(&arena);
    return is_group;
}

typedef struct name_search {
    th_speller speller;
    th_arena names;
} name_search;

static void offer_name(const th_state_item *item, void *user) {
    name_search *search = user;
    request owner = request_of(item->path);
    if (strcmp(item->path + owner.kind + owner.name, ".alive") == 0)
        th_speller_offer(&search->speller, th_arena_text(&search->names, item->path + owner.kind, (size_t)owner.name));
}

/* What has ended, or is yet to come, reads as null. A name that never occurs is a slip. */
static bool check_owner(th_moment *moment, request asked, th_problem *problem) {
    if (!asked.kind) return true;
    name_search search = {0};
    bool is_known =
        th_moment_ever(moment, th_arena_format(&search.names, "%.*s.alive", asked.kind + asked.name, asked.text));
    th_state *state = is_known ? NULL : th_moment_state(moment, problem);
    if (state) {
        search.speller.word = th_arena_text(&search.names, asked.text + asked.kind, (size_t)asked.name);
        th_state_list(state, th_arena_text(&search.names, asked.text, (size_t)asked.kind - 1), offer_name, &search);
        th_fail(problem, (th_place){.file = moment->file}, "there is no %.*s named '%s' on any tick",
                asked.kind - (int)strlen("s."), asked.text, search.speller.word);
        th_suggest(problem, search.speller.best);
    }
    th_arena_free(&search.names);
    return is_known;
}

/* Gives each path its value, and each group a null, so that nothing is printed unless all of them can be. */
static bool read_requests(th_moment *moment, char *const *texts, size_t count, th_paths *values, th_problem *problem) {
    for (size_t i = 0; i < count && !problem->message; i++) {
        request asked = request_of(texts[i]);
        char *value = NULL;
        if (is_path(asked.text))
            value = th_moment_read(moment, asked.text, problem);
        else if (check_group(asked, (th_place){.file = moment->file}, problem))
            th_moment_state(moment, problem);
        TH_PUSH(*values, value);
        if (!problem->message) check_owner(moment, asked, problem);
    }
    return !problem->message;
}

static bool print_requests(th_moment *moment, th_problem *problem) {
    char *const *texts = moment->call->operands + 1;
    size_t count = moment->call->operand_count - 1;
    th_paths values = {0};
    th_listing listing = {.json = moment->call->options[TH_OPTION_JSON] != NULL};
    bool is_read =
        count ? read_requests(moment, texts, count, &values, problem) : th_moment_state(moment, problem) != NULL;
    for (size_t i = 0; is_read && i < values.count; i++)
        if (values.items[i])
            th_listing_add(&(th_state_item){.path = texts[i], .value = values.items[i]}, &listing);
        else
            th_state_list(moment->state, texts[i], th_listing_add, &listing);
    if (is_read && !count) th_state_list(moment->state, "", th_listing_add, &listing);
    if (is_read) th_listing_end(&listing);
    th_paths_free(&values);
    return is_read;
}

static bool show_import(const th_call *call, th_problem *problem) {
    if (call->operand_count > 1 || call->options[TH_OPTION_TICK])
        return th_fail(problem, (th_place){.file = call->operands[0]},
                       "a level or sheet is listed whole; paths and --tick are for scenarios and traces");
    return th_import_show(call->operands[0], call->options[TH_OPTION_JSON] != NULL, stdout, problem);
}

static th_status show(const th_call *call, th_problem *problem) {
    th_kind kind = th_kind_of(call->operands[0]);
    if (kind == TH_KIND_IMPORT) return show_import(call, problem) ? TH_EXIT_OK : TH_EXIT_BAD_INPUT;
    th_moment moment = {.call = call, .file = call->operands[0]};
    th_status status = (kind == TH_KIND_TRACE ? th_moment_replay : th_moment_play)(&moment, TH_LAST_TICK, problem);
    if (status == TH_EXIT_OK && !print_requests(&moment, problem)) status = TH_EXIT_BAD_INPUT;
    th_moment_free(&moment);
    return status;
}

const th_command th_show_command = {
    .name = "show",
    .operands = "FILE [PATH...]",
    .summary = "Prints the state of a scenario or a trace at a tick, or lists a level or sheet file.",
    .least_operands = 1,
    .most_operands = TH_ANY_NUMBER,
    .options = {TH_OPTION_TICK, TH_OPTION_JSON, TH_OPTION_TILE_SEARCH},
    .run = show,
};

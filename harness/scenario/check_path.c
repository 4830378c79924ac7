/* Checks paths, and the $(PATH), $actor, $other, $map and $cell within them. */
#include "scenario/check.h"

#include "base/suggest.h"
#include <string.h>

enum { MOST_INNER_PATHS = 16, MOST_PATH_EDITS = 3, LONGEST_RESPELT_PATH = 200 };

typedef struct path_check {
    th_checker checker;
    th_place place;
    int depth;
} path_check;

takt_span th_span_of(const char *text) { return (takt_span){text, strlen(text)}; }

takt_span th_inner_path(takt_span text) {
    bool wrapped = text.length > 2 && strncmp(text.start, "$(", 2) == 0 && text.start[text.length - 1] == ')';
    return wrapped ? (takt_span){text.start + 2, text.length - 3} : (takt_span){0};
}

takt_field th_path_field(const char *path) {
    takt_path_parts parts;
    return takt_path_split(th_span_of(path), &parts) == TAKT_OK ? parts.field : TAKT_FIELD_NONE;
}

static const char *text_of(const path_check *check, takt_span span) {
    return th_arena_text(check->checker.arena, span.start, span.length);
}

static size_t segment_length(const char *path) {
    size_t length = 0;
    for (int depth = 0; path[length] && (depth > 0 || path[length] != '.'); length++)
        depth += (path[length] == '(') - (path[length] == ')');
    return length;
}

/* A field's path, with the names that `path` has in the places of its wildcards. */
static const char *spelt_like(th_arena *arena, const char *pattern, const char *path) {
    const char *spelt = "";
    while (*pattern) {
        size_t length = segment_length(pattern);
        size_t given = segment_length(path);
        bool wild = strchr("*$%#", *pattern) != NULL;
        if (wild && !given) break;
        spelt = th_arena_format(arena, "%s.%.*s", spelt, (int)(wild ? given : length), wild ? path : pattern);
        pattern += length + (pattern[length] == '.');
        path += given + (path[given] == '.');
    }
    return *pattern ? "" : spelt + 1;
}

static bool fail_on_path(const path_check *check, const char *path) {
    th_arena *arena = check->checker.arena;
    const char *body = strstr(path, ".body.");
    th_speller speller = {.word = body ? th_arena_format(arena, "%.*s%s", (int)(body - path), path, body + 5) : path};
    for (int field = 1; field < TAKT_FIELD_LIMIT && strlen(path) <= LONGEST_RESPELT_PATH; field++) {
        const char *pattern = takt_field_describe((takt_field)field).path;
        const char *spelt = pattern ? spelt_like(arena, pattern, speller.word) : "";
        if (th_path_field(spelt)) th_speller_offer(&speller, spelt);
    }
    th_fail(check->checker.problem, check->place, "unknown path '%s'", path);
    const char *test = th_closest_name(check->checker.names, TH_NAME_HOST_TEST, path);
    return th_suggest(check->checker.problem,
                      speller.best && speller.distance <= MOST_PATH_EDITS ? speller.best : test);
}

static bool check_event_field(const path_check *check, const char *text) {
    static const char *const words[] = {"$actor", "$other", "$map", "$cell", NULL}; /* as in takt_event_field */
    th_problem *problem = check->checker.problem;
    int field = 0;
    while (words[field] && strcmp(words[field], text) != 0) field++;
    if (!words[field]) {
        th_fail(problem, check->place, "'%s' is none of $(PATH), $actor, $other, $map and $cell", text);
        return th_suggest(problem, th_closest(text, words));
    }
    const th_node *when = check->checker.when;
    if (!when) return th_fail(problem, check->place, "'%s' means something only in a rule's if, do and else", text);
    takt_event_kind kind = th_pattern_kind(when);
    if (!takt_event_has_field(kind, (takt_event_field)field))
        return th_fail(problem, check->place, "a %s event has no %s", takt_event_kind_name(kind), text + 1);
    return kind != TAKT_EVENT_TICK || th_get(when, "actor") ||
           th_fail(problem, check->place, "a tick rule has an actor only if its 'when' names one");
}

static bool check_path(path_check *check, takt_span path, bool written, takt_field *field);

static bool check_live(path_check check, takt_span text) {
    takt_span inner = th_inner_path(text);
    takt_field field = TAKT_FIELD_NONE;
    if (++check.depth > MOST_INNER_PATHS)
        return th_fail(check.checker.problem, check.place, "$(...) nests past the limit of %d", MOST_INNER_PATHS);
    return inner.start ? check_path(&check, inner, false, &field) : check_event_field(&check, text_of(&check, text));
}

static bool check_part(const path_check *check, takt_span part, th_name_kind kind, th_mention mention) {
    if (!part.length) return true;
    if (part.start[0] != '$') {
        th_note_name(&check->checker, kind, mention, text_of(check, part), check->place);
        return true;
    }
    if (mention == TH_DEFINES) check->checker.names->open[kind] = true;
    return check_live(*check, part);
}

static bool check_key(const path_check *check, const takt_path_parts *parts, bool written) {
    takt_field_info info = takt_field_describe(parts->field);
    bool names_actor = (info.flags & TAKT_IS_KEYED_BY_ACTOR) == TAKT_IS_KEYED_BY_ACTOR;
    th_name_kind kind = names_actor ? TH_NAME_ACTOR : th_key_kind(parts->field);
    if (kind != TH_NAME_NONE)
        return check_part(check, parts->key, kind, written && kind != TH_NAME_HOST_FIELD ? TH_DEFINES : TH_USES);
    return check_part(check, parts->key, info.key == TAKT_KEY_TILE ? TH_NAME_TILE : TH_NAME_NONE, TH_USES) &&
           check_part(check, parts->row, TH_NAME_NONE, TH_USES);
}

static bool check_path(path_check *check, takt_span path, bool written, takt_field *field) {
    th_problem *problem = check->checker.problem;
    takt_path_parts parts = {0};
    if (takt_path_split(path, &parts) != TAKT_OK) return fail_on_path(check, text_of(check, path));
    takt_field_info info = takt_field_describe(parts.field);
    *field = parts.field;
    if (written && !takt_field_is_writable(parts.field))
        return th_fail(problem, check->place, "'%s' can be read but not written", text_of(check, path));
    if ((info.flags & TAKT_IS_STATISTIC) == TAKT_IS_STATISTIC && !check->checker.observing)
        return th_fail(problem, check->place, "'%s' may be expected and shown, but must not steer a run", info.path);
    bool of_map = info.owner == TAKT_OWNER_MAP;
    check->checker.map = of_map && parts.owner.start[0] != '$' ? text_of(check, parts.owner) : NULL;
    return check_part(check, parts.owner, of_map ? TH_NAME_MAP : TH_NAME_ACTOR, TH_USES) &&
           check_key(check, &parts, written);
}

bool th_check_live(const th_checker *checker, const th_node *node) {
    return check_live((path_check){*checker, node->place, 0}, th_span_of(node->text));
}

bool th_check_path(th_checker *checker, const th_node *key, bool written, takt_field *field) {
    path_check check = {*checker, key->place, 0};
    bool valid = check_path(&check, th_span_of(key->text), written, field);
    checker->map = check.checker.map;
    return valid;
}

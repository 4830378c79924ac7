/* Finds the names that are used but never defined. */
#include "scenario/names.h"

#include "base/suggest.h"
#include <stdlib.h>
#include <string.h>

/* Every stray name is compared with every other name, so only this many are. */
enum { MOST_STRAYS = 100, SHORTEST_TELLING_NAME = 4, MOST_INDEX_DIGITS = 9 };

typedef struct mentions {
    bool made[TH_MENTION_COUNT];
    th_place first[TH_MENTION_COUNT];
} mentions;

static const struct {
    const char *noun, *advice;
    const char *stray, *awaited; /* for kinds whose names count even if nothing refers to them */
} KINDS[TH_NAME_KIND_COUNT] = {
    [TH_NAME_SHEET] = {.noun = "sheet"},
    [TH_NAME_MAP] = {.noun = "map"},
    [TH_NAME_ACTOR] = {.noun = "actor"},
    [TH_NAME_CLASS] = {.noun = "class",
                       .stray = "is not listed under 'classes'",
                       .awaited = "is listed, but no actor has it; list both if they are different classes"},
    [TH_NAME_SCENE] = {.noun = "scene"},
    [TH_NAME_CUTSCENE] = {.noun = "cutscene"},
    [TH_NAME_LABEL] = {.noun = "step label"},
    [TH_NAME_FLAG] = {.noun = "flag", .advice = ": it is not listed under 'flags', and nothing writes it"},
    [TH_NAME_VAR] = {.noun = "variable", .advice = ": it is not listed under 'vars', and nothing writes it"},
    [TH_NAME_ACTOR_VAR] = {.noun = "actor variable", .advice = ": no actor lists it, and nothing writes it"},
    [TH_NAME_CLIP] = {.noun = "clip"},
    [TH_NAME_TILE] = {.noun = "tile", .advice = ": no sheet has that name"},
    [TH_NAME_EMIT] = {.noun = "emitted event", .advice = ": nothing emits it, and it is not listed under 'emits'"},
    [TH_NAME_BUTTON] = {.noun = "button",
                        .advice = ": nothing holds or reads it",
                        .stray = "is held, but nothing reads it",
                        .awaited = "is read, but never held; name both in a rule or an expectation if they differ"},
    [TH_NAME_EASE] = {.noun = "ease"},
    [TH_NAME_HOST_FIELD] = {.noun = "host field", .advice = ": the host registers no such field"},
};

void th_mention_name(th_names *names, th_name_kind kind, th_mention mention, const char *name, th_place place) {
    if (kind == TH_NAME_NONE) return;
    mentions *known = th_table_get(&names->kinds[kind], name);
    if (!known) {
        known = th_arena_alloc(names->arena, 1, sizeof *known);
        th_table_add(&names->kinds[kind], th_arena_text(names->arena, name, strlen(name)))->value = known;
    }
    if (!known->made[mention]) known->first[mention] = place;
    known->made[mention] = true;
}

static void provide(th_names *names, th_name_kind kind, const char *name) {
    th_mention_name(names, kind, TH_DEFINES, name, (th_place){0});
}

void th_names_start(th_names *names, th_arena *arena, const takt_host *host) {
    *names = (th_names){.arena = arena, .has_logic = host->actions || host->on_tick || host->on_event};
    provide(names, TH_NAME_SCENE, "main");
    for (const char *const *ease = takt_ease_names(); *ease; ease++) provide(names, TH_NAME_EASE, *ease);
    for (const takt_host_ease *at = host->eases; at && at->name; at++) provide(names, TH_NAME_EASE, at->name);
    for (const takt_host_field *at = host->fields; at && at->name; at++) provide(names, TH_NAME_HOST_FIELD, at->name);
    for (const takt_host_test *at = host->tests; at && at->name; at++) provide(names, TH_NAME_HOST_TEST, at->name);
    for (const takt_host_action *at = host->actions; at && at->name; at++)
        provide(names, TH_NAME_HOST_ACTION, at->name);

    /* A host's own code may make these. */
    static const th_name_kind made[] = {TH_NAME_MAP,  TH_NAME_ACTOR, TH_NAME_CLASS, TH_NAME_ACTOR_VAR,
                                        TH_NAME_CLIP, TH_NAME_EMIT,  TH_NAME_BUTTON};
    for (size_t i = 0; i < TH_COUNT(made); i++) names->open[made[i]] = names->has_logic;
}

void th_names_free(th_names *names) {
    for (int kind = 0; kind < TH_NAME_KIND_COUNT; kind++) th_table_free(&names->kinds[kind]);
    th_table_free(&names->crowds);
    th_free(names->tile_uses.items);
}

void th_define_crowd(th_names *names, const char *name, int32_t count) {
    th_entry *entry = th_table_add(&names->crowds, name);
    if (!entry->value) entry->value = th_arena_alloc(names->arena, 1, sizeof count);
    int32_t *most = entry->value;
    if (count > *most) *most = count;
}

/* The size of the crowd that a name of the form CROWD_INDEX refers to, or null. */
static const int32_t *crowd_of(const th_names *names, const char *name, long *index) {
    const char *bar = strrchr(name, '_');
    size_t digits = bar ? strspn(bar + 1, "0123456789") : 0;
    if (!digits || digits > MOST_INDEX_DIGITS || bar[1 + digits] || (digits > 1 && bar[1] == '0')) return NULL;
    *index = strtol(bar + 1, NULL, 10);
    return th_table_get(&names->crowds, th_arena_text(names->arena, name, (size_t)(bar - name)));
}

static bool exists(const mentions *name) { return name && (name->made[TH_DEFINES] || name->made[TH_AWAITS]); }

bool th_is_defined(const th_names *names, th_name_kind kind, const char *name) {
    if (exists(th_table_get(&names->kinds[kind], name))) return true;
    long index = 0;
    const int32_t *count = kind == TH_NAME_ACTOR ? crowd_of(names, name, &index) : NULL;
    return count && index < *count;
}

const char *th_closest_name(const th_names *names, th_name_kind kind, const char *name) {
    th_speller speller = {.word = name};
    for (size_t i = 0; i < names->kinds[kind].entries.count; i++) {
        const th_entry *entry = &names->kinds[kind].entries.items[i];
        if (exists(entry->value)) th_speller_offer(&speller, entry->key);
    }
    long index = 0;
    crowd_of(names, name, &index);
    for (size_t i = 0; kind == TH_NAME_ACTOR && i < names->crowds.entries.count; i++) {
        const th_entry *crowd = &names->crowds.entries.items[i];
        if (index < *(const int32_t *)crowd->value)
            th_speller_offer(&speller, th_arena_format(names->arena, "%s_%ld", crowd->key, index));
    }
    return speller.best;
}

bool th_fail_on_name(const th_names *names, th_name_kind kind, const char *name, th_place place, th_problem *problem) {
    long index = 0;
    const int32_t *count = kind == TH_NAME_ACTOR ? crowd_of(names, name, &index) : NULL;
    if (problem->message) return false;
    if (count) return th_fail(problem, place, "unknown actor '%s': the crowd has %d, counted from 0", name, *count);
    th_fail(problem, place, "unknown %s '%s'%s", KINDS[kind].noun, name, KINDS[kind].advice ? KINDS[kind].advice : "");
    return th_suggest(problem, th_closest_name(names, kind, name));
}

/* Short names, and those that differ only in their digits such as p1.fire and p2.fire, are alike by design. */
static bool looks_like_a_slip(const char *a, const char *b) {
    if (strlen(a) < SHORTEST_TELLING_NAME && strlen(b) < SHORTEST_TELLING_NAME) return false;
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b) return true;
        if (!*a) return false;
    }
}

/* A name that nothing refers to is a typo if a very similar one is waited for in vain. */
static bool verify_stray(const th_table *table, th_name_kind kind, const th_entry *stray, th_problem *problem) {
    th_speller speller = {.word = stray->key};
    for (const th_entry *entry = table->entries.items; entry < table->entries.items + table->entries.count; entry++)
        if (!((const mentions *)entry->value)->made[TH_DEFINES] && looks_like_a_slip(stray->key, entry->key))
            th_speller_offer(&speller, entry->key);
    const mentions *awaited = speller.best ? th_table_get(table, speller.best) : NULL;
    if (!exists(awaited) || speller.distance > 1) return true;
    th_place place = ((const mentions *)stray->value)->first[TH_DEFINES];
    th_fail(problem, place, "the %s '%s' %s", KINDS[kind].noun, stray->key, KINDS[kind].stray);
    th_fail_from(problem, awaited->first[TH_AWAITS], "'%s' %s", speller.best, KINDS[kind].awaited);
    return th_suggest(problem, speller.best);
}

static bool verify_undefined(const th_names *names, th_name_kind kind, const th_entry *entry, th_problem *problem) {
    const mentions *name = entry->value;
    if (name->made[TH_USES]) return th_fail_on_name(names, kind, entry->key, name->first[TH_USES], problem);
    const char *meant = th_closest_name(names, kind, entry->key);
    th_speller speller = {.word = entry->key};
    if (meant) th_speller_offer(&speller, meant);
    return !meant || speller.distance > 1 || !looks_like_a_slip(entry->key, meant) ||
           th_fail_on_name(names, kind, entry->key, name->first[TH_RULES_OUT], problem);
}

static bool verify_kind(const th_names *names, th_name_kind kind, th_problem *problem) {
    const th_table *table = &names->kinds[kind];
    int strays = 0;
    for (size_t i = 0; i < table->entries.count; i++) {
        const th_entry *entry = &table->entries.items[i];
        const mentions *name = entry->value;
        bool is_checked = name->made[TH_USES] || (!exists(name) && strays++ < MOST_STRAYS);
        if (is_checked && !th_is_defined(names, kind, entry->key) && !verify_undefined(names, kind, entry, problem))
            return false;
        bool is_stray = KINDS[kind].stray && !name->made[TH_USES] && !name->made[TH_AWAITS];
        if (is_stray && strays++ < MOST_STRAYS && !verify_stray(table, kind, entry, problem)) return false;
    }
    return true;
}

bool th_names_verify(const th_names *names, th_problem *problem) {
    for (int kind = 0; kind < TH_NAME_KIND_COUNT; kind++)
        if (!names->open[kind] && !verify_kind(names, (th_name_kind)kind, problem)) return false;
    return true;
}

const char *const *th_list_names(const th_names *names, th_name_kind kind, th_arena *arena) {
    const th_table *table = &names->kinds[kind];
    const char **list = th_arena_alloc(arena, table->entries.count + 1, sizeof *list), **next = list;
    for (size_t i = 0; i < table->entries.count; i++) {
        const th_entry *entry = &table->entries.items[i];
        if (exists(entry->value)) *next++ = th_arena_text(arena, entry->key, strlen(entry->key));
    }
    return list;
}

th_name_kind th_key_kind(takt_field field) {
    switch (field) {
    case TAKT_FIELD_FLAG: return TH_NAME_FLAG;
    case TAKT_FIELD_VAR: return TH_NAME_VAR;
    case TAKT_FIELD_INPUT: return TH_NAME_BUTTON;
    case TAKT_FIELD_ACTOR_VAR: return TH_NAME_ACTOR_VAR;
    case TAKT_FIELD_CLIPS: return TH_NAME_CLIP;
    case TAKT_FIELD_HOST: return TH_NAME_HOST_FIELD;
    default: return TH_NAME_NONE;
    }
}

const char *th_name_noun(th_name_kind kind) { return KINDS[kind].noun; }

/* Looks for a scenario in every place from which one could have a given golden. */
#include "cli/orphans.h"

#include "base/path.h"
#include "base/table.h"
#include "files/kind.h"
#include <string.h>

/* One of the files whose paths differ only in their extensions. */
typedef struct namesake {
    const char *path;
    const struct namesake *next;
} namesake;

typedef struct search {
    th_table listed; /* folders whose files are in `stems` */
    th_table stems;  /* by absolute paths without extensions, to a namesake */
    th_arena arena;
    th_paths *orphans;
    th_problem *problem;
} search;

static void list_once(search *look, const char *folder) {
    if (th_table_find(&look->listed, folder)) return;
    th_table_add(&look->listed, folder);
    th_paths names = {0};
    th_list_folder(*folder ? folder : "/", &names, look->problem);
    for (size_t i = 0; i < names.count; i++) {
        const char *path = th_arena_format(&look->arena, "%s/%s", folder, names.items[i]);
        th_entry *stem = th_table_add(&look->stems, th_arena_text(&look->arena, path, th_stem_length(path)));
        stem->value = th_arena_copy(&look->arena, &(namesake){path, stem->value}, 1, sizeof(namesake));
    }
    th_paths_free(&names);
}

/* Whether `folder` has a scenario at the path that a trace has within its own folder. */
static bool has_scenario(search *look, const char *folder, const char *trace) {
    const char *stem = th_arena_format(&look->arena, "%s/%.*s", folder, (int)th_stem_length(trace), trace);
    list_once(look, th_arena_text(&look->arena, stem, (size_t)(strrchr(stem, '/') - stem)));
    for (const namesake *file = th_table_get(&look->stems, stem); file; file = file->next)
        if (th_may_be_scenario(file->path)) return true;
    return false;
}

/* A folder named `golden` serves the scenarios right beside it, and all those in the `scenarios` beside it. */
static bool is_claimed_by_default(search *look, const char *golden) {
    static const char step[] = "/" TH_GOLDEN "/";
    for (const char *at = golden; (at = strstr(at, step)); at++) {
        const char *parent = th_arena_text(&look->arena, golden, (size_t)(at - golden)), *trace = at + strlen(step);
        if (!strchr(trace, '/') && has_scenario(look, parent, trace)) return true;
        if (has_scenario(look, th_arena_format(&look->arena, "%s/" TH_SCENARIOS, parent), trace)) return true;
    }
    return false;
}

/* Outside `scenarios`, the paths below --golden start at whichever folder was named when they were written. */
static bool is_claimed_from_above(search *look, const char *folder, const char *trace) {
    if (strstr(th_arena_format(&look->arena, "%s/", folder), "/" TH_SCENARIOS "/")) return false;
    char *above = th_arena_text(&look->arena, folder, strlen(folder));
    th_problem *problem = look->problem, unreadable = {0};
    look->problem = &unreadable;
    bool is_claimed = false;
    for (char *slash; !is_claimed && (slash = strrchr(above, '/'));) {
        *slash = '\0';
        is_claimed = has_scenario(look, above, trace);
    }
    th_problem_clear(&unreadable);
    look->problem = problem;
    return is_claimed;
}

static void consider(search *look, const th_folder_pair *folder, const char *trace) {
    char *golden = th_join(folder->goldens, trace);
    if (!has_scenario(look, folder->scenarios, trace) && !is_claimed_by_default(look, golden) &&
        !(folder->is_mirrored && is_claimed_from_above(look, folder->scenarios, trace)))
        TH_PUSH(*look->orphans, th_shown(golden));
    th_free(golden);
}

/* The goldens of a subfolder that is still there are looked at when its own turn comes. */
static void search_subfolder(search *look, const th_folder_pair *folder, const char *name) {
    char *scenarios = th_join(folder->scenarios, name), *goldens = th_join(folder->goldens, name);
    th_paths traces = {0};
    if (th_is_missing(scenarios)) th_find_files(goldens, th_trace_filter, &traces, NULL, look->problem);
    for (size_t i = 0; i < traces.count; i++)
        consider(look, folder, th_arena_format(&look->arena, "%s/%s", name, traces.items[i]));
    th_paths_free(&traces);
    th_free(scenarios);
    th_free(goldens);
}

static void search_folder(search *look, const th_folder_pair *folder) {
    th_paths names = {0};
    th_list_folder(folder->goldens, &names, look->problem);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (th_trace_filter.wants_file(name))
            consider(look, folder, name);
        else if (folder->is_mirrored && th_trace_filter.wants_folder(name))
            search_subfolder(look, folder, name);
    }
    th_paths_free(&names);
}

bool th_find_orphans(const th_suite *suite, th_paths *orphans, th_problem *problem) {
    th_paths found = {0};
    search look = {.orphans = &found, .problem = problem};
    for (size_t i = 0; i < suite->folders.count; i++) search_folder(&look, &suite->folders.items[i]);
    /* Several folders may share the one of --golden. */
    th_table in_use = {0};
    for (size_t i = 0; i < suite->entries.count; i++) th_table_add(&in_use, suite->entries.items[i].golden);
    th_paths_sort(&found);
    for (size_t i = 0; i < found.count; i++)
        if (!th_table_find(&in_use, found.items[i])) TH_PUSH(*orphans, th_copy_text(found.items[i]));
    th_table_free(&in_use);
    th_paths_free(&found);
    th_table_free(&look.listed);
    th_table_free(&look.stems);
    th_arena_free(&look.arena);
    return !problem->message;
}

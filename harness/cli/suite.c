/* Finds scenarios, and pairs each with its golden. */
#include "cli/suite.h"

#include "base/table.h"
#include "cli/options.h"
#include "trace/tick.h"
#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define SCENARIOS "scenarios"
#define GOLDEN "golden"

bool th_has_scenario_extension(const char *name) {
    const char *extension = name + th_stem_length(name);
    return strcasecmp(extension, ".yaml") == 0 || strcasecmp(extension, ".yml") == 0;
}

static bool is_searched(const char *name) { return *name != '_' && *name != '.'; }

static bool is_scenario_name(const char *name) { return is_searched(name) && th_has_scenario_extension(name); }

/* The slash before the last step of an absolute path that is named `scenarios`, or null. */
static const char *find_scenarios(const char *path) {
    const char *last = NULL;
    for (const char *at = path; (at = strstr(at, "/" SCENARIOS)); at++) {
        char next = at[strlen("/" SCENARIOS)];
        if (next == '/' || next == '\0') last = at;
    }
    return last;
}

typedef struct finder {
    th_suite *suite;
    char *golden;    /* --golden, absolute, or null */
    const char *top; /* the folder that was named, or that of the file that was; absolute */
    th_table seen;   /* absolute paths, so that a scenario named twice runs once */
    th_paths seen_paths;
} finder;

static th_suite_folder place_folder(const finder *find, const char *folder) {
    const char *root = find_scenarios(folder);
    const char *within = root ? root + strlen("/" SCENARIOS) : th_below(find->top, folder);
    within += *within == '/';
    char *goldens = find->golden ? th_copy_text(find->golden)
                    : root       ? th_format("%.*s/" GOLDEN, (int)(root - folder), folder)
                                 : th_join(folder, GOLDEN);
    bool is_mirrored = root || find->golden;
    th_suite_folder placed = {th_copy_text(folder), th_join(goldens, is_mirrored ? within : ""), is_mirrored};
    th_free(goldens);
    return placed;
}

static char *folder_of(const char *absolute) {
    const char *slash = strrchr(absolute, '/');
    return slash ? th_format("%.*s", slash == absolute ? 1 : (int)(slash - absolute), absolute) : th_copy_text(".");
}

static void free_folder(th_suite_folder folder) {
    th_free(folder.scenarios);
    th_free(folder.goldens);
}

static char *golden_of(const finder *find, const char *absolute) {
    char *folder = folder_of(absolute);
    th_suite_folder placed = place_folder(find, folder);
    const char *slash = strrchr(absolute, '/'), *name = slash ? slash + 1 : absolute;
    char *whole = th_format("%s/%.*s" TH_TRACE_EXTENSION, placed.goldens, (int)th_stem_length(name), name);
    char *golden = th_shown(whole);
    th_free(whole);
    free_folder(placed);
    th_free(folder);
    return golden;
}

char *th_golden_of(const char *absolute) {
    char *folder = folder_of(absolute), *golden = golden_of(&(finder){.top = folder}, absolute);
    th_free(folder);
    return golden;
}

static void add_scenario(finder *find, const char *path) {
    char *absolute = th_absolute(path);
    TH_PUSH(find->seen_paths, absolute);
    if (th_table_find(&find->seen, absolute)) return;
    th_table_add(&find->seen, absolute);
    TH_PUSH(find->suite->entries, (th_suite_entry){th_copy_text(path), golden_of(find, absolute)});
}

static bool add_folder(finder *find, const char *path, th_problem *problem) {
    th_paths files = {0}, folders = {0};
    bool is_read = th_find_files(path, (th_file_filter){is_scenario_name, is_searched}, &files, &folders, problem);
    for (size_t i = 0; i < files.count; i++) {
        char *file = th_join(strcmp(path, ".") == 0 ? "" : path, files.items[i]);
        add_scenario(find, file);
        th_free(file);
    }
    for (size_t i = 0; i < folders.count; i++) {
        char *folder = th_join(find->top, folders.items[i]);
        TH_PUSH(find->suite->folders, place_folder(find, folder));
        th_free(folder);
    }
    if (!files.count)
        is_read = th_fail(problem, (th_place){.file = path},
                          "no scenario found: the folder has no .yaml or .yml file whose name does not start with '_'");
    th_paths_free(&files);
    th_paths_free(&folders);
    return is_read;
}

static bool add_path(finder *find, const char *path, th_problem *problem) {
    if (access(path, F_OK) != 0)
        return th_fail(problem, (th_place){.file = path}, "no scenario found: %s", strerror(errno));
    bool is_folder = th_is_folder(path), is_read = true;
    char *absolute = th_absolute(path), *folder = folder_of(absolute);
    find->top = is_folder ? absolute : folder;
    if (is_folder)
        is_read = add_folder(find, path, problem);
    else
        add_scenario(find, path);
    th_free(absolute);
    th_free(folder);
    return is_read;
}

bool th_suite_find(th_suite *suite, const th_call *call, th_problem *problem) {
    const char *golden = call->options[TH_OPTION_GOLDEN];
    finder find = {.suite = suite, .golden = golden ? th_absolute(golden) : NULL};
    bool is_found = call->operand_count || add_path(&find, SCENARIOS, problem);
    for (size_t i = 0; is_found && i < call->operand_count; i++) is_found = add_path(&find, call->operands[i], problem);
    th_table_free(&find.seen);
    th_paths_free(&find.seen_paths);
    th_free(find.golden);
    return is_found;
}

bool th_suite_check_goldens(const th_suite *suite, th_problem *problem) {
    th_table goldens = {0};
    bool are_distinct = true;
    for (size_t i = 0; are_distinct && i < suite->entries.count; i++) {
        const th_suite_entry *entry = &suite->entries.items[i];
        th_entry *owner = th_table_add(&goldens, entry->golden);
        if (owner->value)
            are_distinct = th_fail(problem, (th_place){.file = entry->path},
                                   "its golden, %s, is also that of %s; rename one of the two", entry->golden,
                                   (const char *)owner->value);
        owner->value = entry->path;
    }
    th_table_free(&goldens);
    return are_distinct;
}

static void free_entry(th_suite_entry entry) {
    th_free(entry.path);
    th_free(entry.golden);
}

bool th_suite_shard(th_suite *suite, const th_call *call, th_problem *problem) {
    const char *text = call->options[TH_OPTION_SHARD];
    int64_t shard = 1, shards = 1;
    if (text && (!th_read_whole(text, '/', &shard) || !th_read_whole(strchr(text, '/') + 1, '\0', &shards) ||
                 shard < 1 || shard > shards))
        return th_fail(problem, (th_place){0}, "--shard must be I/N with I from 1 to N, such as 2/4, not '%s'", text);
    size_t kept = 0;
    for (size_t i = 0; i < suite->entries.count; i++)
        if ((int64_t)i % shards == shard - 1)
            suite->entries.items[kept++] = suite->entries.items[i];
        else
            free_entry(suite->entries.items[i]);
    suite->entries.count = kept;
    return true;
}

void th_suite_free(th_suite *suite) {
    for (size_t i = 0; i < suite->entries.count; i++) free_entry(suite->entries.items[i]);
    for (size_t i = 0; i < suite->folders.count; i++) free_folder(suite->folders.items[i]);
    th_free(suite->entries.items);
    th_free(suite->folders.items);
    *suite = (th_suite){0};
}

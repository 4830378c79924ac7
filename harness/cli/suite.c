/* Finds scenarios, and pairs each with its golden. */
#include "cli/suite.h"

#include "base/path.h"
#include "base/table.h"
#include "cli/options.h"
#include "files/kind.h"
#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool is_searched(const char *name) { return *name != '_' && *name != '.'; }

static bool is_scenario_name(const char *name) { return is_searched(name) && th_has_scenario_extension(name); }

typedef struct finder {
    th_suite *suite;
    th_golden_choice choice;
    th_table seen; /* absolute paths, so that a scenario named twice runs once */
    th_paths seen_paths;
} finder;

static void add_scenario(finder *find, const char *path) {
    char *absolute = th_absolute(path);
    TH_PUSH(find->seen_paths, absolute);
    if (th_table_find(&find->seen, absolute)) return;
    th_table_add(&find->seen, absolute);
    TH_PUSH(find->suite->entries, (th_suite_entry){th_copy_text(path), th_golden_of(absolute, find->choice)});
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
        char *folder = th_join(find->choice.top, folders.items[i]);
        TH_PUSH(find->suite->folders, th_pair_folder(folder, find->choice));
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
    char *absolute = th_absolute(path), *folder = th_folder_of(absolute);
    find->choice.top = is_folder ? absolute : folder;
    if (is_folder)
        is_read = add_folder(find, path, problem);
    else
        add_scenario(find, path);
    th_free(absolute);
    th_free(folder);
    return is_read;
}

bool th_suite_find(th_suite *suite, const th_call *call, th_problem *problem) {
    char *golden = call->options[TH_OPTION_GOLDEN] ? th_absolute(call->options[TH_OPTION_GOLDEN]) : NULL;
    finder find = {.suite = suite, .choice.folder = golden};
    bool is_found = call->operand_count || add_path(&find, TH_SCENARIOS, problem);
    for (size_t i = 0; is_found && i < call->operand_count; i++) is_found = add_path(&find, call->operands[i], problem);
    th_table_free(&find.seen);
    th_paths_free(&find.seen_paths);
    th_free(golden);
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
    for (size_t i = 0; i < suite->folders.count; i++) th_folder_pair_free(suite->folders.items[i]);
    th_free(suite->entries.items);
    th_free(suite->folders.items);
    *suite = (th_suite){0};
}

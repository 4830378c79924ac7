/* The table of kinds: how each begins, what it is called, and what to do with it. */
#include "files/kind.h"

#include "base/path.h"
#include "base/text.h"
#include "import/level.h"
#include "trace/tick.h"
#include <string.h>
#include <strings.h>

enum { FIRST_BYTES = 32 };

static const struct {
    const char *start, *noun, *use;
} kinds[] = {
    [TH_KIND_SCENARIO] = {NULL, "a scenario", "'takt trace' writes its trace"},
    [TH_KIND_TRACE] = {TH_TRACE_MAGIC, "a trace", "'takt show', 'takt diff' and 'takt view --against' read it"},
    [TH_KIND_SNAPSHOT] = {"takt\r\n\x1a\n", "a snapshot", "a game loads it with takt_world_import()"},
    [TH_KIND_PAGE] = {"<!doctype html>", "a web page", "open it in a browser"},
    [TH_KIND_IMPORT] = {NULL, "a level or a sheet",
                        "a scenario names it under 'import' or 'sheets', and 'takt show' lists it"},
};

static const char *extension_of(const char *path) { return path + th_stem_length(path); }

bool th_has_scenario_extension(const char *name) {
    return strcasecmp(extension_of(name), ".yaml") == 0 || strcasecmp(extension_of(name), ".yml") == 0;
}

static bool has_trace_extension(const char *name) { return strcmp(extension_of(name), TH_TRACE_EXTENSION) == 0; }

static bool is_visible(const char *name) { return *name != '.'; }

const th_file_filter th_trace_filter = {has_trace_extension, is_visible};

static th_kind kind_by_start(const char *path) {
    FILE *file = th_open_regular(path);
    if (!file) return TH_KIND_UNKNOWN;
    char first[FIRST_BYTES + 1];
    first[fread(first, 1, FIRST_BYTES, file)] = '\0';
    fclose(file);
    for (size_t kind = 0; kind < TH_COUNT(kinds); kind++)
        if (kinds[kind].start && th_starts_with(th_skip_byte_order_mark(first), kinds[kind].start))
            return (th_kind)kind;
    return TH_KIND_UNKNOWN;
}

th_kind th_kind_of(const char *path) {
    th_kind kind = kind_by_start(path);
    if (kind != TH_KIND_UNKNOWN) return kind;
    if (has_trace_extension(path)) return TH_KIND_TRACE;
    if (th_has_scenario_extension(path)) return TH_KIND_SCENARIO;
    return th_import_handles(path) ? TH_KIND_IMPORT : TH_KIND_UNKNOWN;
}

/* JSON is YAML too, so a .json file may be a scenario with a fault of its own. */
static bool may_be(const char *path, th_kind kind, th_kind wanted) {
    return kind == wanted || kind == TH_KIND_UNKNOWN ||
           (kind == TH_KIND_IMPORT && wanted == TH_KIND_SCENARIO && strcasecmp(extension_of(path), ".json") == 0);
}

bool th_blame_kind(const char *path, th_kind wanted, th_problem *problem) {
    th_kind kind = th_kind_of(path);
    if (problem->lacks_memory || th_is_missing(path) || may_be(path, kind, wanted)) return false;
    th_problem_clear(problem);
    return th_fail(problem, (th_place){.file = path}, "this is %s, where %s is needed; %s", kinds[kind].noun,
                   kinds[wanted].noun, kinds[kind].use);
}

/* Every scenario has `ticks` or takes it from another file. Zero bytes are passed over, for UTF-16. */
static bool mentions_a_needed_key(FILE *file) {
    static const char *const keys[] = {"ticks", "include", "based_on"};
    char last[] = "        "; /* as long as the longest */
    const size_t length = sizeof last - 1;
    for (int byte; (byte = getc(file)) != EOF;) {
        if (!byte) continue;
        memmove(last, last + 1, length - 1);
        last[length - 1] = (char)byte;
        for (size_t i = 0; i < TH_COUNT(keys); i++)
            if (strcmp(last + length - strlen(keys[i]), keys[i]) == 0) return true;
    }
    return false;
}

bool th_may_be_scenario(const char *path) {
    if (th_has_scenario_extension(path)) return true;
    if (th_is_folder(path)) return false;
    th_kind kind = th_kind_of(path);
    if (kind == TH_KIND_TRACE || kind == TH_KIND_SNAPSHOT || kind == TH_KIND_PAGE) return false;
    FILE *file = th_open_regular(path);
    if (!file) return true;
    bool may_be = mentions_a_needed_key(file) || ferror(file);
    fclose(file);
    return may_be;
}

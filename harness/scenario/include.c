/* Joins a scenario with the files that it includes or is based on. */
#include "scenario/document.h"

#include "base/path.h"
#include "base/table.h"
#include <string.h>

typedef struct includer {
    th_reader *reader;
    th_table seen;                   /* by real path; the value is not null while the file is being read */
    TH_ARRAY(const th_node *) files; /* each after those that it includes */
} includer;

const char *th_path_of(th_reader *reader, const th_node *name) {
    return th_path_beside(reader->paths, name->place.file, name->text);
}

static const char *real_path(const includer *in, const char *path) { return th_real_path(in->reader->nodes, path); }

static bool read_file(includer *in, const char *path, const char *real);
static const th_node *join(th_arena *arena, const th_node *const *files, size_t count);

static bool read_include(includer *in, const th_node *name) {
    th_problem *problem = in->reader->problem;
    if (!th_is_scalar(name) || !name->text[0]) return th_fail(problem, name->place, "expected the name of a file");
    const char *path = th_path_of(in->reader, name);
    const char *real = real_path(in, path);
    const th_entry *seen = th_table_find(&in->seen, real);
    if (seen) return !seen->value || th_fail(problem, name->place, "'%s' includes itself", name->text);
    if (in->seen.entries.count > TH_MAX_INCLUDES)
        return th_fail(problem, name->place, "more files are included than the limit of %d", TH_MAX_INCLUDES);
    return read_file(in, path, real) || th_fail_from(problem, name->place, "it is included here");
}

/* Joins the base with its own includes, and takes its name and its inputs out. */
static bool read_base(includer *in, const th_node *name) {
    th_reader *reader = in->reader;
    if (in->files.count) return th_fail(reader->problem, name->place, "'based_on' belongs in the including file");
    if (!read_include(in, name)) return false;
    const th_node *whole = join(reader->nodes, in->files.items, in->files.count);
    const th_node *inputs = th_get(whole, "inputs"), *script = th_get(whole, "script");
    th_node *base = th_arena_alloc(reader->nodes, 1 + 2 * (size_t)whole->count, sizeof *base);
    *base = (th_node){.place = whole->place, .kind = TH_NODE_MAPPING, .items = base + 1};
    for (size_t i = 0; i < whole->count; i++) {
        const th_node *key = th_key_at(whole, i);
        if (strcmp(key->text, "name") != 0 && strcmp(key->text, "inputs") != 0)
            memcpy(base + 1 + 2 * (size_t)base->count++, key, 2 * sizeof *key);
    }
    if (inputs) TH_PUSH(reader->base_inputs, inputs);
    reader->base_entries = th_count(script);
    in->files.count = 0;
    TH_PUSH(in->files, base);
    return true;
}

static bool read_file(includer *in, const char *path, const char *real) {
    th_table_add(&in->seen, real)->value = in;
    const th_node *root = th_read_yaml(in->reader, path);
    if (!root) return false;
    if (root->kind != TH_NODE_MAPPING && root->kind != TH_NODE_NULL)
        return th_fail(in->reader->problem, root->place, "a scenario is a mapping of keys, such as 'ticks: 60'");
    const th_node *base = th_get(root, "based_on"), *names = th_get(root, "include");
    if (base && !read_base(in, base)) return false;
    if (names && names->kind != TH_NODE_LIST && !read_include(in, names)) return false;
    for (size_t i = 0; names && names->kind == TH_NODE_LIST && i < names->count; i++)
        if (!read_include(in, &names->items[i])) return false;
    th_table_add(&in->seen, real)->value = NULL;
    TH_PUSH(in->files, root);
    return true;
}

static th_node appended(th_arena *arena, const th_node *first, const th_node *second) {
    if (first->kind != TH_NODE_LIST) return *first; /* so that the check refuses it */
    if (second->kind != TH_NODE_LIST) return *second;
    th_node *items = th_arena_alloc(arena, (size_t)first->count + second->count, sizeof *items);
    memcpy(items, first->items, first->count * sizeof *items);
    memcpy(items + first->count, second->items, second->count * sizeof *items);
    th_node both = *second;
    both.items = items;
    both.count += first->count;
    return both;
}

static bool is_appended(const char *key) {
    return strcmp(key, "rules") == 0 || strcmp(key, "script") == 0 || strcmp(key, "emits") == 0;
}

/* A key at the top with nothing under it, such as a bare `actors:`, takes nothing away. */
static const th_node *overlay(th_arena *arena, const th_node *under, const th_node *over) {
    th_node *own = th_arena_alloc(arena, 1 + 2 * (size_t)over->count, sizeof *own);
    *own = (th_node){.place = over->place, .kind = TH_NODE_MAPPING, .items = own + 1};
    for (size_t i = 0; i < over->count; i++) {
        const th_node *key = th_key_at(over, i);
        bool appends = is_appended(key->text);
        bool empty = key[1].kind == TH_NODE_NULL;
        const th_node *earlier = appends || empty ? th_get(under, key->text) : NULL;
        if (strcmp(key->text, "include") == 0 || strcmp(key->text, "based_on") == 0 || (empty && earlier)) continue;
        own[1 + 2 * own->count] = *key;
        own[2 + 2 * own->count++] = earlier ? appended(arena, earlier, key + 1) : key[1];
    }
    return th_merge(arena, under, own);
}

/* Merging halves copies each entry log n times, where merging one file after another would copy it n times. */
static const th_node *join(th_arena *arena, const th_node *const *files, size_t count) {
    if (count == 1) return overlay(arena, NULL, files[0]);
    return overlay(arena, join(arena, files, count / 2), join(arena, files + count / 2, count - count / 2));
}

const th_node *th_read_scenario(th_reader *reader, const char *path) {
    includer in = {.reader = reader};
    bool read = read_file(&in, path, real_path(&in, path));
    const th_node *root = read ? join(reader->nodes, in.files.items, in.files.count) : NULL;
    th_table_free(&in.seen);
    th_free(in.files.items);
    return root;
}

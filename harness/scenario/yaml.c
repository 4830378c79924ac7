/* Builds a node tree from libyaml's events. */
#include "scenario/document.h"

#include "base/scalar.h"
#include "base/suggest.h"
#include "base/table.h"
#include <errno.h>
#include <string.h>
#include <xxhash.h>
#include <yaml.h>

enum { READ_BYTES = 16384, BYTES_PER_NODE = 32, FEW_KEYS = 8, RECENT_TEXTS = 512 };

typedef struct anchor {
    th_node node;
    size_t weight;
} anchor;

typedef struct parser {
    th_reader *reader;
    const char *path;
    TH_ARRAY(unsigned char) bytes;
    yaml_parser_t yaml;
    yaml_event_t event;
    TH_ARRAY(th_node) open; /* the items of the collections that have not ended yet */
    th_table anchors;
    const char *recent[RECENT_TEXTS]; /* by their hashes, since keys and words repeat */
    size_t weight;                    /* the size so far, in nodes, with every alias written out */
} parser;

static th_place place_of(const parser *p, yaml_mark_t mark) {
    return (th_place){p->path, (int)mark.line + 1, (int)mark.column + 1};
}

static bool read_bytes(parser *p) {
    th_place place = {.file = p->path};
    FILE *file = fopen(p->path, "rb");
    if (!file) return th_fail(p->reader->problem, place, "cannot read the file: %s", strerror(errno));
    th_cleanup closing;
    th_on_escape(&closing, th_close_file, file);
    size_t got = 0;
    do {
        TH_RESERVE(p->bytes, READ_BYTES);
        got = fread(p->bytes.items + p->bytes.count, 1, READ_BYTES, file);
        p->bytes.count += got;
    } while (got == READ_BYTES && p->bytes.count <= TH_MAX_YAML_BYTES);
    int error = ferror(file) ? errno : 0;
    th_clean_up(&closing);
    if (error) return th_fail(p->reader->problem, place, "cannot read the file: %s", strerror(error));
    if (p->bytes.count <= TH_MAX_YAML_BYTES) return true;
    return th_fail(p->reader->problem, place, "the file is larger than the limit of %d MiB", TH_MAX_YAML_BYTES >> 20);
}

static bool line_starts_with_tab(const parser *p, size_t line) {
    size_t at = 0;
    for (; at < p->bytes.count && line > 0; at++) line -= p->bytes.items[at] == '\n';
    while (at < p->bytes.count && strchr(" -", p->bytes.items[at])) at++;
    return at < p->bytes.count && p->bytes.items[at] == '\t';
}

/* Text that is copied from a web page may have one after a colon. Line 0 if there is none. */
static th_place no_break_space(const parser *p) {
    static const char bytes[] = ":\xC2\xA0";
    th_place place = {p->path, 1, 0};
    for (size_t at = 0; at + strlen(bytes) <= p->bytes.count; at++) {
        if (memcmp(p->bytes.items + at, bytes, strlen(bytes)) == 0) return place;
        place.line += p->bytes.items[at] == '\n';
    }
    return (th_place){0};
}

static bool fail_to_decode(const parser *p) {
    th_place place = {p->path, 1, 0};
    for (size_t at = 0; at < p->yaml.problem_offset && at < p->bytes.count; at++)
        place.line += p->bytes.items[at] == '\n';
    return th_fail(p->reader->problem, place, "%s; save the file as UTF-8 text", p->yaml.problem);
}

static bool fail_to_parse(const parser *p) {
    const yaml_parser_t *yaml = &p->yaml;
    th_problem *problem = p->reader->problem;
    th_place place = place_of(p, yaml->problem_mark);
    if (yaml->error == YAML_MEMORY_ERROR) th_out_of_memory();
    if (yaml->error == YAML_READER_ERROR) return fail_to_decode(p);
    if (line_starts_with_tab(p, yaml->problem_mark.line))
        return th_fail(problem, place, "the line is indented with a tab; YAML takes only spaces");
    th_fail(problem, place, "invalid YAML: %s", yaml->problem);
    th_place space = no_break_space(p);
    if (space.line) return th_fail_from(problem, space, "a no-break space follows a colon; YAML needs a plain space");
    if (yaml->context && yaml->context_mark.line != yaml->problem_mark.line)
        th_fail_from(problem, place_of(p, yaml->context_mark), "%s that starts here", yaml->context);
    return false;
}

static bool advance(parser *p) {
    yaml_event_delete(&p->event);
    return yaml_parser_parse(&p->yaml, &p->event) || fail_to_parse(p);
}

static bool fail_on_comma(const parser *p, th_place place) {
    return th_fail(p->reader->problem, place, "a decimal comma: write the number with a point, as in 1.5");
}

static bool fail_on_nesting(const parser *p, th_place place) {
    return th_fail(p->reader->problem, place, "the nesting is deeper than the limit of %d", TH_MAX_YAML_NESTING);
}

static const char *shared_text(parser *p, const char *text, size_t length) {
    const char **recent = &p->recent[XXH3_64bits(text, length) % RECENT_TEXTS];
    if (!*recent || strcmp(*recent, text) != 0) *recent = th_arena_text(p->reader->nodes, text, length);
    return *recent;
}

static bool read_scalar(parser *p, th_node *node) {
    size_t length = p->event.data.scalar.length;
    const char *tag = (const char *)p->event.data.scalar.tag;
    node->kind = TH_NODE_TEXT;
    node->text = shared_text(p, (const char *)p->event.data.scalar.value, length);
    p->weight += length / BYTES_PER_NODE;
    if (strlen(node->text) != length) return th_fail(p->reader->problem, node->place, "a text cannot hold a zero byte");
    if (tag && tag[0] == '!') return th_fail(p->reader->problem, node->place, "unknown YAML tag '%s'", tag);
    if (tag ? strcmp(tag, YAML_STR_TAG) == 0 : p->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE) return true;

    bool truth = false;
    if (th_scalar_number(node->text, &node->number)) {
        node->kind = TH_NODE_NUMBER;
    } else if (th_scalar_bool(node->text, false, &truth)) {
        node->kind = TH_NODE_BOOL;
        node->number = truth;
    } else if (th_scalar_is_null(node->text)) {
        node->kind = TH_NODE_NULL;
    }
    return !th_scalar_has_decimal_comma(node->text) || fail_on_comma(p, node->place);
}

static bool read_alias(parser *p, int depth, th_node *node) {
    const char *name = (const char *)p->event.data.alias.anchor;
    const anchor *found = th_table_get(&p->anchors, name);
    th_problem *problem = p->reader->problem;
    if (!found) {
        th_fail(problem, node->place, "no anchor '&%s' is complete before this alias", name);
        return th_suggest(problem, th_closest_key(name, &p->anchors));
    }
    p->weight += found->weight;
    p->reader->alias_growth += found->weight - 1;
    if (p->reader->alias_growth > TH_MAX_ALIAS_GROWTH)
        return th_fail(problem, node->place, "aliases add more than the limit of %d values", TH_MAX_ALIAS_GROWTH);
    if (depth + found->node.height > TH_MAX_YAML_NESTING) return fail_on_nesting(p, node->place);
    *node = found->node;
    return true;
}

/* In braces, YAML reads `speed: 1,5` as `speed: 1` and a key `5` without a value. */
static bool is_split_number(const th_node *key) {
    const th_node *before = key - 1;
    return before->kind == TH_NODE_NUMBER && key->kind == TH_NODE_NUMBER && key[1].kind == TH_NODE_NULL &&
           !key[1].text[0] && key->place.line == before->place.line;
}

static const th_node *earlier_twin(const th_node *items, size_t index, th_table *seen) {
    if (seen) {
        th_entry *entry = th_table_add(seen, items[2 * index].text);
        const th_node *twin = entry->value;
        entry->value = (void *)&items[2 * index];
        return twin;
    }
    for (size_t i = 0; i < index; i++)
        if (th_same_key(items[2 * i].text, items[2 * index].text)) return &items[2 * i];
    return NULL;
}

static bool check_keys(const parser *p, th_node *items, size_t count) {
    th_problem *problem = p->reader->problem;
    th_table seen = {0};
    for (size_t i = 0; i < count && !problem->message; i++) {
        th_node *key = &items[2 * i];
        if (!th_is_scalar(key)) {
            th_fail(problem, key->place, "a key must be a name, not a list or a mapping");
            break;
        }
        if (i > 0 && is_split_number(key)) fail_on_comma(p, key[-1].place);
        const th_node *twin = earlier_twin(items, i, count > FEW_KEYS ? &seen : NULL);
        if (twin && !problem->message) {
            th_fail(problem, key->place, "duplicate key '%s'", key->text);
            th_fail_from(problem, twin->place, "it is first given here");
        }
        *key = th_text_node(key->place, key->text);
    }
    th_table_free(&seen);
    return !problem->message;
}

/* Puts the pairs of the mappings under `<<` in its place. A mapping's own keys win, and then the earlier source's. */
static bool merge_sources(parser *p, const th_node *merge, th_node *mapping) {
    const th_node *sources = merge->kind == TH_NODE_LIST ? merge->items : merge;
    size_t source_count = merge->kind == TH_NODE_LIST ? merge->count : 1;
    for (size_t i = 0; i < source_count; i++)
        if (sources[i].kind != TH_NODE_MAPPING)
            return th_fail(p->reader->problem, merge[-1].place, "'<<' takes a mapping, or a list of mappings");
    th_table keys = {0};
    TH_ARRAY(th_node) items = {0};
    for (size_t i = 0; i < mapping->count; i++) th_table_add(&keys, th_key_at(mapping, i)->text);
    for (size_t i = 0; i < mapping->count; i++) {
        if (th_value_at(mapping, i) != merge) {
            TH_PUSH(items, *th_key_at(mapping, i));
            TH_PUSH(items, *th_value_at(mapping, i));
            continue;
        }
        for (const th_node *source = sources; source < sources + source_count; source++) {
            for (size_t j = 0; j < source->count; j++) {
                if (th_table_find(&keys, th_key_at(source, j)->text)) continue;
                th_table_add(&keys, th_key_at(source, j)->text);
                TH_PUSH(items, *th_key_at(source, j));
                TH_PUSH(items, *th_value_at(source, j));
            }
        }
    }
    *mapping = th_collection(p->reader->nodes, mapping->place, TH_NODE_MAPPING, items.items, items.count / 2);
    th_free(items.items);
    th_table_free(&keys);
    return true;
}

static bool read_node(parser *p, int depth, th_node *node);

static bool read_collection(parser *p, int depth, th_node_kind kind, th_node *node) {
    if (depth >= TH_MAX_YAML_NESTING) return fail_on_nesting(p, node->place);
    size_t first = p->open.count;
    uint8_t height = 0;
    while (advance(p) && p->event.type != YAML_SEQUENCE_END_EVENT && p->event.type != YAML_MAPPING_END_EVENT) {
        th_node item;
        if (!read_node(p, depth + 1, &item)) return false;
        if (item.height > height) height = item.height;
        TH_PUSH(p->open, item);
    }
    if (p->reader->problem->message) return false;
    size_t count = (p->open.count - first) / (kind == TH_NODE_MAPPING ? 2 : 1);
    if (kind == TH_NODE_MAPPING && !check_keys(p, p->open.items + first, count)) return false;
    *node = th_collection(p->reader->nodes, node->place, kind, p->open.items + first, count);
    p->open.count = first;
    const th_node *merge = th_find(node, "<<");
    if (merge && !merge_sources(p, merge, node)) return false;
    node->height = (uint8_t)(height + 1);
    return true;
}

static const char *anchor_name(const parser *p) {
    const yaml_char_t *name = p->event.data.scalar.anchor;
    if (p->event.type == YAML_SEQUENCE_START_EVENT) name = p->event.data.sequence_start.anchor;
    if (p->event.type == YAML_MAPPING_START_EVENT) name = p->event.data.mapping_start.anchor;
    return name ? th_arena_text(p->reader->nodes, (const char *)name, strlen((const char *)name)) : NULL;
}

/* Reads the node that the current event starts. */
static bool read_node(parser *p, int depth, th_node *node) {
    *node = (th_node){.place = place_of(p, p->event.start_mark)};
    if (p->event.type == YAML_ALIAS_EVENT) return read_alias(p, depth, node);
    const char *name = anchor_name(p);
    size_t weight_before = p->weight++;
    th_node_kind kind = p->event.type == YAML_MAPPING_START_EVENT ? TH_NODE_MAPPING : TH_NODE_LIST;
    if (!(p->event.type == YAML_SCALAR_EVENT ? read_scalar(p, node) : read_collection(p, depth, kind, node)))
        return false;
    anchor made = {*node, p->weight - weight_before};
    if (name) th_table_add(&p->anchors, name)->value = th_arena_copy(p->reader->nodes, &made, 1, sizeof made);
    return true;
}

/* Documents with nothing in them, as after a last `---`, do not count. */
static bool read_stream(parser *p, th_node *root) {
    *root = (th_node){.place = {p->path, 1, 1}, .text = ""};
    while (advance(p) && p->event.type != YAML_STREAM_END_EVENT) {
        if (p->event.type != YAML_DOCUMENT_START_EVENT) continue;
        th_place start = place_of(p, p->event.start_mark);
        th_node document;
        if (!advance(p) || !read_node(p, 0, &document)) return false;
        if (document.kind == TH_NODE_NULL) continue;
        if (root->kind != TH_NODE_NULL)
            return th_fail(p->reader->problem, start, "a second YAML document starts here; a file holds only one");
        *root = document;
    }
    return !p->reader->problem->message;
}

static void end_libyaml(void *user) {
    parser *p = user;
    yaml_event_delete(&p->event);
    yaml_parser_delete(&p->yaml);
}

const th_node *th_read_yaml(th_reader *reader, const char *path) {
    parser p = {.reader = reader, .path = path};
    th_node *root = th_arena_alloc(reader->nodes, 1, sizeof *root);
    if (!yaml_parser_initialize(&p.yaml)) th_out_of_memory();
    th_cleanup ending;
    th_on_escape(&ending, end_libyaml, &p);
    TH_RESERVE(p.open, 1);
    TH_PUSH(reader->files, path);
    bool read = read_bytes(&p);
    if (read) {
        yaml_parser_set_input_string(&p.yaml, p.bytes.items, p.bytes.count);
        read = read_stream(&p, root);
    }
    th_clean_up(&ending);
    th_table_free(&p.anchors);
    th_free(p.open.items);
    th_free(p.bytes.items);
    return read ? root : NULL;
}

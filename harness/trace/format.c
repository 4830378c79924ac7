/* Values, paths and events as canonical text. */
#include "trace/format.h"

enum { USUAL_NAME = 64 };

static bool starts_number(char first) { return first == '-' || first == '.' || (first >= '0' && first <= '9'); }

static bool is_keyword(const char *word) {
    return strcmp(word, "null") == 0 || strcmp(word, "true") == 0 || strcmp(word, "false") == 0;
}

/* A text stands bare only where it cannot be taken for another kind of value. */
static void put_string(th_text *text, const char *string) {
    if (th_is_plain(string) && !starts_number(*string) && !is_keyword(string))
        th_put(text, string);
    else
        th_put_quoted(text, string);
}

static void put_actor(th_text *text, const takt_world *world, takt_actor actor) {
    char usual[USUAL_NAME];
    size_t length = takt_actor_name(world, actor, usual, sizeof usual);
    if (length < sizeof usual) {
        put_string(text, length ? usual : "");
        return;
    }
    char *name = th_alloc(length + 1, 1);
    takt_actor_name(world, actor, name, length + 1);
    put_string(text, name);
    th_free(name);
}

static void put_numbers(th_text *text, const int32_t *numbers, int32_t count, void (*put)(th_text *, int64_t)) {
    th_put(text, "[");
    for (int32_t i = 0; i < count; i++) {
        if (i) th_put(text, ", ");
        put(text, numbers[i]);
    }
    th_put(text, "]");
}

static void put_shape(th_text *text, takt_shape shape) {
    if (shape.point_count == 0) {
        th_put(text, "{box: ");
        put_numbers(text, (int32_t[]){shape.box.x, shape.box.y, shape.box.width, shape.box.height}, 4, th_put_number);
        th_put(text, "}");
        return;
    }
    th_put(text, "{polygon: [");
    for (int32_t i = 0; i < shape.point_count; i++) {
        if (i) th_put(text, ", ");
        put_numbers(text, (int32_t[]){shape.points[i].x, shape.points[i].y}, 2, th_put_number);
    }
    th_put(text, "]}");
}

static void put_shapes(th_text *text, const takt_world *world, takt_shapes shapes) {
    th_put(text, "[");
    takt_shape shape;
    int32_t count = takt_shapes_count(world, shapes);
    for (int32_t i = 0; i < count && takt_shapes_get(world, shapes, i, &shape) == TAKT_OK; i++) {
        if (i) th_put(text, ", ");
        put_shape(text, shape);
    }
    th_put(text, "]");
}

static void put_unusual(th_text *text, const char *key, int64_t whole, int64_t usual) {
    if (whole == usual) return;
    th_put(text, key);
    th_put_integer(text, whole);
}

static void put_policy(th_text *text, const takt_world *world, takt_policy id) {
    const takt_policy_def usual = takt_default_policy();
    takt_policy_def policy = usual;
    (void)takt_policy_get(world, id, &policy);
    bool is_word = policy.layer == usual.layer && policy.mask == usual.mask && !policy.shapes;
    if (!is_word) th_put(text, "{response: ");
    th_put(text, takt_field_describe(TAKT_FIELD_RESPONSE).words[policy.response]);
    if (is_word) return;
    put_unusual(text, ", layer: ", policy.layer, usual.layer);
    put_unusual(text, ", mask: ", policy.mask, usual.mask);
    if (policy.shapes) {
        th_put(text, ", shapes: ");
        put_shapes(text, world, policy.shapes);
    }
    th_put(text, "}");
}

static void put_clip(th_text *text, const takt_world *world, takt_clip id) {
    static const char *const modes[] = {
        [TAKT_LOOP] = "", [TAKT_ONCE] = ", mode: once", [TAKT_PINGPONG] = ", mode: pingpong"};
    takt_clip_def clip = {0};
    (void)takt_clip_get(world, id, &clip);
    th_put(text, "{frames: ");
    put_numbers(text, clip.frames, clip.frame_count, th_put_integer);
    th_put(text, clip.durations ? ", durations: " : ", fps: ");
    if (clip.durations)
        put_numbers(text, clip.durations, clip.frame_count, th_put_number);
    else
        th_put_number(text, clip.fps);
    th_put(text, modes[clip.mode]);
    put_unusual(text, ", repeat: ", clip.repeat, 0);
    th_put(text, "}");
}

static void put_list(th_text *text, const takt_world *world, takt_value list) {
    th_put(text, "[");
    for (int32_t i = 0; i < list.count; i++) {
        if (i) th_put(text, ", ");
        th_put_value(text, world, list.items[i]);
    }
    th_put(text, "]");
}

void th_put_value(th_text *text, const takt_world *world, takt_value value) {
    switch (value.type) {
    case TAKT_NULL: th_put(text, "null"); break;
    case TAKT_BOOL: th_put(text, value.number ? "true" : "false"); break;
    case TAKT_NUMBER: th_put_number(text, value.number); break;
    case TAKT_TEXT: put_string(text, takt_name_text(world, value.id)); break;
    case TAKT_POLICY: put_policy(text, world, value.id); break;
    case TAKT_SHAPES: put_shapes(text, world, value.id); break;
    case TAKT_CLIP: put_clip(text, world, value.id); break;
    case TAKT_LIST: put_list(text, world, value); break;
    case TAKT_ACTOR: put_actor(text, world, value.actor); break;
    case TAKT_MAP: put_string(text, takt_map_name(world, value.map)); break;
    }
}

void th_put_default(th_text *text, takt_field field) {
    takt_field_info info = takt_field_describe(field);
    bool is_whole = info.type == TAKT_AS_INT || info.type == TAKT_AS_ANY ||
                    ((info.type == TAKT_AS_OPTIONAL || info.type == TAKT_AS_TILE) && info.initial >= 0);
    if (info.words)
        th_put(text, info.words[info.initial]);
    else if (info.type == TAKT_AS_NUM)
        th_put_number(text, info.initial);
    else if (is_whole || info.type == TAKT_AS_BITS)
        th_put_integer(text, is_whole ? (int64_t)info.initial : (int64_t)(uint32_t)info.initial);
    else if (info.type == TAKT_AS_BOOL)
        th_put(text, info.initial ? "true" : "false");
    else
        th_put(text, info.type == TAKT_AS_POLICY ? "inherit" : "null");
}

void th_put_path(th_text *text, const takt_world *world, takt_path path) {
    size_t start = text->count;
    size_t length = takt_path_text(world, path, th_text_room(text, USUAL_NAME), USUAL_NAME);
    if (length >= USUAL_NAME) takt_path_text(world, path, th_text_room(text, length), length + 1);
    text->count += length;
    th_quote_from(text, start);
}

void th_put_event(th_text *text, takt_world *world, const takt_event *event) {
    th_put(text, takt_event_kind_name(event->kind));
    for (takt_event_field field = 0; field < TAKT_EVENT_FIELD_COUNT; field++) {
        if (!takt_event_has_field(event->kind, field)) continue;
        takt_value value = takt_event_value(world, event, field);
        if (value.type == TAKT_NULL) continue;
        th_put(text, " ");
        th_put(text, takt_event_field_name(field));
        th_put(text, "=");
        th_put_value(text, world, value);
    }
}

char *th_value_text(const takt_world *world, takt_value value) {
    th_text text = {0};
    th_put_value(&text, world, value);
    return th_text_string(&text);
}

char *th_path_text(const takt_world *world, takt_path path) {
    th_text text = {0};
    th_put_path(&text, world, path);
    return th_text_string(&text);
}

char *th_event_text(takt_world *world, const takt_event *event) {
    th_text text = {0};
    th_put_event(&text, world, event);
    return th_text_string(&text);
}

/* Adds a bare word, in quotes unless JSON knows it. */
static void put_json_word(th_text *text, const char *word, size_t length) {
    size_t start = text->count;
    th_put_bytes(text, word, length);
    if (starts_number(*word) || is_keyword(th_text_string(text) + start)) return;
    text->count = start;
    th_put(text, "\"");
    th_put_bytes(text, word, length);
    th_put(text, "\"");
}

void th_put_json(th_text *text, const char *value) {
    static const char punctuation[] = "[]{},: ";
    while (*value) {
        size_t length = strspn(value, punctuation);
        if (*value == '"') {
            for (length = 1; value[length] && value[length] != '"'; length++)
                if (value[length] == '\\' && value[length + 1]) length++;
            length += value[length] != '\0';
        }
        if (length) {
            th_put_bytes(text, value, length);
        } else {
            length = strcspn(value, punctuation);
            put_json_word(text, value, length);
        }
        value += length;
    }
}

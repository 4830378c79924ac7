/* Compiles an actor into settings: its class's keys, with an imported object's and then its own laid over them. */
#include "scenario/loader.h"

#include "base/suggest.h"
#include <string.h>

#define OBJECT_CLIP "tile"

typedef struct actor_class {
    const th_node *node;
    takt_expr *parts; /* by key: the settings that all actors share which do not give that key themselves */
} actor_class;

typedef struct actor_source {
    th_loader *loader;
    const th_node *own;
    actor_class *class;
    const th_level_object *object;
    th_sheet *sheet;
} actor_source;

void th_define_classes(th_loader *loader, const th_node *classes) {
    size_t key_count = 0;
    while (TH_ACTOR_SHAPE.keys[key_count].name) key_count++;
    for (size_t i = 0; i < th_count(classes); i++) {
        actor_class class = {th_value_at(classes, i), th_arena_alloc(&loader->arena, key_count, sizeof(takt_expr))};
        const th_node *parent = th_get(class.node, "class");
        if (parent) th_fail(loader->problem, parent->place, "a class has no class; share keys with an anchor and '<<'");
        th_table_add(&loader->classes, th_key_at(classes, i)->text)->value =
            th_arena_copy(&loader->arena, &class, 1, sizeof class);
    }
}

/* The actor's value for a key, over its class's; null if it has none. */
static const th_node *value_of(const actor_source *actor, const char *key) {
    const th_node *inherited = actor->class ? th_get(actor->class->node, key) : NULL;
    const th_node *value = th_merge(&actor->loader->scratch, inherited, th_find(actor->own, key));
    return value && value->kind != TH_NODE_NULL ? value : NULL;
}

static void push_clip(th_loader *loader, th_place place, const char *name, takt_expr clip) {
    th_push(loader, th_setting(loader, place, TAKT_FIELD_CLIPS, clip, th_text(loader, place, name)));
}

static takt_expr sheet_clips(th_loader *loader, th_sheet *sheet, th_place place) {
    if (sheet->clips) return sheet->clips;
    size_t mark = th_mark(loader);
    for (size_t i = 0; i < sheet->file_clips.entries.count; i++) {
        const th_entry *clip = &sheet->file_clips.entries.items[i];
        push_clip(loader, place, clip->key, th_clip_literal(loader, place, clip->value));
    }
    return sheet->clips = th_make_from(loader, place, TAKT_OP_SETTINGS, mark);
}

static void push_clips(const actor_source *actor, const th_node *clips) {
    for (size_t i = 0; i < clips->count; i++) {
        const th_node *name = th_key_at(clips, i);
        const takt_clip_def *base = actor->sheet ? th_table_get(&actor->sheet->file_clips, name->text) : NULL;
        bool contested = th_get(name + 1, "fps") && th_get(name + 1, "durations");
        const th_node *latest = contested ? th_get(th_get(actor->own, "clips"), name->text) : NULL;
        push_clip(actor->loader, name->place, name->text,
                  th_compile_clip(actor->loader, actor->sheet, base ? *base : takt_default_clip(), name + 1, latest));
    }
}

/* Notes the buttons that the control reads. */
static void check_control(th_loader *loader, const th_node *control) {
    static const char *const buttons[] = {"left", "right", "up", "down", "jump"};
    const char *input = th_get_text(control, "input");
    if (!th_get(control, "kind"))
        th_fail(loader->problem, control->place, "a control needs the key 'kind': top_down, platformer or none");
    for (size_t i = 0; i < TH_COUNT(buttons); i++) {
        const char *name = input ? th_arena_format(&loader->scratch, "%s.%s", input, buttons[i]) : buttons[i];
        th_mention_name(&loader->names, TH_NAME_BUTTON, TH_AWAITS, name, control->place);
    }
}

/* A radius sets the size too, so a class's would undo a size that the actor gives itself. */
static const th_node *without_inherited_circle(const actor_source *actor, const th_node *body) {
    const th_node *own = th_get(actor->own, "body");
    if (!th_get(body, "radius") || !th_get(own, "size") || th_get(own, "radius")) return body;
    const th_node pair[] = {th_text_node(own->place, "radius"), {.place = own->place, .text = ""}};
    th_node box = th_collection(&actor->loader->scratch, own->place, TH_NODE_MAPPING, pair, 1);
    return th_merge(&actor->loader->scratch, body, &box);
}

static takt_expr compile_part(const actor_source *actor, const th_key *key, const th_node *value) {
    th_loader *loader = actor->loader;
    size_t mark = th_mark(loader);
    if (key->field == TAKT_FIELD_KIND && !th_get(value, "kind"))
        th_push_setting(loader, value->place, TAKT_FIELD_KIND, takt_text(loader->world, "dynamic"));
    if (key->field == TAKT_FIELD_KIND) value = without_inherited_circle(actor, value);
    if (key->field == TAKT_FIELD_MOTION) th_push_setting(loader, value->place, TAKT_FIELD_MOTION, takt_bool(true));
    if (key->field == TAKT_FIELD_CONTROL_KIND) check_control(loader, value);
    if (key->field == TAKT_FIELD_CLIPS) {
        push_clips(actor, value);
    } else {
        th_push_fields(loader, key, value, th_setting);
    }
    if (key->field == TAKT_FIELD_SHEET && actor->sheet)
        th_push(loader, sheet_clips(loader, actor->sheet, value->place));
    return th_make_from(loader, value->place, TAKT_OP_SETTINGS, mark);
}

static void push_part(const actor_source *actor, const th_key *key, const th_node *value) {
    bool follows_own_sheet = key->field == TAKT_FIELD_CLIPS && th_find(actor->own, "sheet");
    if (!actor->class || th_find(actor->own, key->name) || follows_own_sheet) {
        th_push(actor->loader, compile_part(actor, key, value));
        return;
    }
    takt_expr *shared = &actor->class->parts[key - TH_ACTOR_SHAPE.keys];
    if (!*shared) *shared = compile_part(actor, key, value);
    th_push(actor->loader, *shared);
}

/* An imported object's outline is that of its body, unless the scenario gives one. */
static void push_outline(const actor_source *actor, const th_node *body) {
    th_loader *loader = actor->loader;
    const th_level_object *object = actor->object;
    th_place place = actor->own->place;
    int64_t kind = th_get(body, "kind") ? th_get(body, "kind")->number : TAKT_DYNAMIC;
    if (kind == TAKT_BODY_NONE || th_get(body, "size") || th_get(body, "radius") || th_find(body, "shapes")) return;
    bool dynamic = kind == TAKT_DYNAMIC;
    th_warn(loader, dynamic ? &object->dynamic_caveat : &object->caveat);
    if (object->box.width) th_push_setting(loader, place, TAKT_FIELD_WIDTH, takt_number(object->box.width));
    if (object->box.height) th_push_setting(loader, place, TAKT_FIELD_HEIGHT, takt_number(object->box.height));
    if (object->radius) th_push_setting(loader, place, TAKT_FIELD_RADIUS, takt_number(object->radius));
    if (!th_get(body, "offset")) {
        th_push_setting(loader, place, TAKT_FIELD_OFFSET_X, takt_number(object->box.x));
        th_push_setting(loader, place, TAKT_FIELD_OFFSET_Y, takt_number(object->box.y));
    }
    if (dynamic || !object->shape_count) return;
    takt_shapes id = th_accept_id(loader, place, takt_shapes_make(loader->world, object->shapes, object->shape_count));
    th_push_setting(loader, place, TAKT_FIELD_SHAPES, takt_id_value(TAKT_SHAPES, id));
}

static void check_play(const actor_source *actor, const th_node *play) {
    const th_node *clips = value_of(actor, "clips");
    if (play->kind == TH_NODE_LIVE || th_get(clips, play->text) || th_failed(actor->loader)) return;
    if (actor->sheet && th_table_find(&actor->sheet->file_clips, play->text)) return;
    if (actor->object && actor->object->animation) return;
    th_speller speller = {.word = play->text};
    for (size_t i = 0; i < th_count(clips); i++) th_speller_offer(&speller, th_key_at(clips, i)->text);
    if (!speller.best && actor->sheet) speller.best = th_closest_key(play->text, &actor->sheet->file_clips);
    th_fail(actor->loader->problem, play->place, "the actor has no clip '%s'", play->text);
    th_suggest(actor->loader->problem, speller.best);
}

static bool is_of_no_kind(const th_node *part) {
    const char *kind = th_get_text(part, "kind");
    return !part || (kind && strcmp(kind, "none") == 0);
}

/* Only a warning, since an action or the game may attach a body later. */
static void warn_of_idle_control(const actor_source *actor, const th_node *control) {
    if (is_of_no_kind(control) || !is_of_no_kind(value_of(actor, "body"))) return;
    th_warn(actor->loader, &(th_caveat){control->place, "this control does nothing while its actor has no 'body'"});
}

static void push_key(const actor_source *actor, const th_key *key) {
    th_loader *loader = actor->loader;
    th_place place = actor->own->place;
    const th_node *value = value_of(actor, key->name);
    const takt_clip_def *animation = actor->object ? actor->object->animation : NULL;
    if (key->field == TAKT_FIELD_CLIPS && animation) {
        th_mention_name(&loader->names, TH_NAME_CLIP, TH_DEFINES, OBJECT_CLIP, place);
        push_clip(loader, place, OBJECT_CLIP, th_clip_literal(loader, place, animation));
    }
    if (key->field == TAKT_FIELD_CLIP && animation && !value)
        th_push_setting(loader, place, TAKT_FIELD_CLIP, takt_text(loader->world, OBJECT_CLIP));
    if (!value) return;
    if (key->field == TAKT_FIELD_CLIP) check_play(actor, value);
    if (key->field == TAKT_FIELD_CONTROL_KIND) warn_of_idle_control(actor, value);
    push_part(actor, key, value);
    if (key->field == TAKT_FIELD_KIND && actor->object) push_outline(actor, value);
}

takt_expr th_compile_actor(th_loader *loader, const th_node *node, const th_level_object *imported) {
    actor_source actor = {.loader = loader, .own = node, .object = imported};
    const char *class = th_get_text(node, "class");
    actor.class = class ? th_table_get(&loader->classes, class) : NULL;
    actor.sheet = th_find_sheet(loader, value_of(&actor, "sheet"));
    size_t mark = th_mark(loader);
    for (const th_key *key = TH_ACTOR_SHAPE.keys; key->name; key++) push_key(&actor, key);
    return th_make_from(loader, node->place, TAKT_OP_SETTINGS, mark);
}

takt_expr th_compile_spawn(th_loader *loader, const th_node *name, const th_node *node,
                           const th_level_object *imported) {
    if (name->kind == TH_NODE_NULL) th_define_crowd(&loader->names, "actor", INT32_MAX); /* as the core names it */
    takt_expr text = name->kind == TH_NODE_NULL ? 0 : th_compile_value(loader, TAKT_FIELD_NONE, name);
    takt_expr settings = th_compile_actor(loader, node, imported);
    return th_called(loader, text ? name->text : "spawn", TH_MAKE(loader, name->place, SPAWN, text, settings));
}

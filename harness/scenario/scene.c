/* Compiles a scene into the action that loads it: maps, then actors, then crowds, then the camera. */
#include "scenario/loader.h"

#include "base/suggest.h"
#include <string.h>

enum { OBJECT_KEYS = 5, ACTORS_A_SWEEP = 16 };

/* The entries under `maps` or `actors`, which imported things of the same name take up. */
typedef struct entries {
    const th_node *mapping;
    th_table untaken; /* by name, to the entry's key; null once it is taken */
} entries;

typedef struct scene_source {
    th_loader *loader;
    const th_level *level;
    th_place import_place;
} scene_source;

static entries index_entries(const th_node *mapping, size_t imported_count) {
    entries index = {.mapping = mapping};
    for (size_t i = 0; imported_count && i < th_count(mapping); i++)
        th_table_add(&index.untaken, th_key_at(mapping, i)->text)->value = (void *)th_key_at(mapping, i);
    return index;
}

/* The entry of something imported, or null; `name` is set to its key, or to a stand-in for one. */
static const th_node *take_entry(const scene_source *scene, entries *index, th_name_kind kind, const char *text,
                                 th_node *name) {
    th_loader *loader = scene->loader;
    th_entry *entry = th_table_find(&index->untaken, text);
    const th_node *key = entry ? entry->value : NULL;
    if (entry) entry->value = NULL;
    *name = key ? *key : th_text_node(scene->import_place, th_arena_text(&loader->arena, text, strlen(text)));
    th_mention_name(&loader->names, kind, TH_DEFINES, text, name->place);
    return key ? key + 1 : NULL;
}

static bool is_taken(const entries *index, const th_node *key) {
    const th_entry *entry = th_table_find(&index->untaken, key->text);
    return entry && !entry->value;
}

/* An entry without cells of its own was probably meant for a layer. */
static void suggest_layer(const scene_source *scene, const th_node *name) {
    th_problem *problem = scene->loader->problem;
    th_speller speller = {.word = name->text};
    for (size_t i = 0; i < scene->level->map_count; i++) th_speller_offer(&speller, scene->level->maps[i].name);
    if (problem->line == name->place.line && problem->column == name->place.column) th_suggest(problem, speller.best);
}

static void push_maps(const scene_source *scene, const th_node *maps) {
    th_loader *loader = scene->loader;
    entries index = index_entries(maps, scene->level->map_count);
    for (size_t i = 0; i < scene->level->map_count && !th_failed(loader); i++) {
        const th_level_map *layer = &scene->level->maps[i];
        th_node name;
        const th_node *entry = take_entry(scene, &index, TH_NAME_MAP, layer->name, &name);
        th_push_map(loader, &name, entry, layer);
    }
    for (size_t i = 0; i < th_count(maps) && !th_failed(loader); i++) {
        const th_node *name = th_key_at(maps, i);
        if (!is_taken(&index, name)) th_push_map(loader, name, name + 1, NULL);
        if (th_failed(loader)) suggest_layer(scene, name);
    }
    th_table_free(&index.untaken);
}

static th_node number_node(th_place place, int64_t number) {
    return (th_node){.place = place, .kind = TH_NODE_NUMBER, .text = "", .number = number};
}

static th_node vars_node(th_loader *loader, th_place place, const th_level_object *object) {
    th_node *items = th_arena_alloc(&loader->scratch, 2 * object->var_count, sizeof *items);
    for (size_t i = 0; i < object->var_count; i++) {
        const th_level_var *var = &object->vars[i];
        th_mention_name(&loader->names, TH_NAME_ACTOR_VAR, TH_DEFINES, var->name, place);
        items[2 * i] = th_text_node(place, var->name);
        items[2 * i + 1] = var->type == TAKT_TEXT ? th_text_node(place, var->text) : number_node(place, var->number);
        if (var->type == TAKT_BOOL) items[2 * i + 1].kind = TH_NODE_BOOL;
    }
    return (th_node){.place = place, .kind = TH_NODE_MAPPING, .items = items, .count = (uint32_t)object->var_count};
}

/* The object as if it were written under `actors`. What the editor leaves at 0, its class may still give. */
static th_node object_node(th_loader *loader, th_place place, const th_level_object *object) {
    const th_node position[] = {number_node(place, object->position.x), number_node(place, object->position.y)};
    const struct {
        const char *key;
        bool given;
        th_node value;
    } keys[OBJECT_KEYS] = {{"class", object->class_name != NULL, th_text_node(place, object->class_name)},
                           {"position", true, th_collection(&loader->scratch, place, TH_NODE_LIST, position, 2)},
                           {"rotation", object->rotation != 0, number_node(place, object->rotation)},
                           {"z", object->z != 0, number_node(place, object->z)},
                           {"vars", object->var_count > 0, vars_node(loader, place, object)}};
    th_node items[2 * OBJECT_KEYS];
    size_t count = 0;
    for (size_t i = 0; i < OBJECT_KEYS; i++) {
        if (!keys[i].given) continue;
        items[count++] = th_text_node(place, keys[i].key);
        items[count++] = keys[i].value;
    }
    if (object->class_name) th_mention_name(&loader->names, TH_NAME_CLASS, TH_DEFINES, object->class_name, place);
    return th_collection(&loader->scratch, place, TH_NODE_MAPPING, items, count / 2);
}

static void push_actor(th_loader *loader, const th_node *name, const th_node *node, const th_level_object *object) {
    th_push(loader, th_compile_spawn(loader, name, node, object));
    if (th_mark(loader) % ACTORS_A_SWEEP == 0) th_arena_free(&loader->scratch);
}

static void push_actors(const scene_source *scene, const th_node *actors) {
    th_loader *loader = scene->loader;
    entries index = index_entries(actors, scene->level->object_count);
    for (size_t i = 0; i < scene->level->object_count && !th_failed(loader); i++) {
        const th_level_object *object = &scene->level->objects[i];
        th_node name;
        const th_node *entry = take_entry(scene, &index, TH_NAME_ACTOR, object->name, &name);
        th_node node = object_node(loader, name.place, object);
        push_actor(loader, &name, th_merge(&loader->scratch, &node, entry), object);
    }
    for (size_t i = 0; i < th_count(actors) && !th_failed(loader); i++) {
        const th_node *name = th_key_at(actors, i);
        if (!is_taken(&index, name)) push_actor(loader, name, name + 1, NULL);
    }
    th_table_free(&index.untaken);
}

static takt_expr compile_crowd(th_loader *loader, const th_node *name, const th_node *crowd) {
    th_define_crowd(&loader->names, name->text, th_whole(th_get(crowd, "count")));
    size_t mark = th_mark(loader);
    th_push(loader, th_text(loader, name->place, name->text));
    th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, th_get(crowd, "count")));
    th_push(loader, th_compile_actor(loader, crowd, NULL));
    th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, th_get(crowd, "map")));
    th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, th_get(crowd, "speed")));
    return th_called(loader, name->text, th_make_from(loader, name->place, TAKT_OP_CROWD, mark));
}

/* Counted here, as the core would make millions of actors before it came to the one too many. */
static void push_crowds(th_loader *loader, const th_node *crowds) {
    int64_t members = 0;
    for (size_t i = 0; i < th_count(crowds); i++) {
        const th_node *count = th_get(th_value_at(crowds, i), "count");
        members += th_whole(count);
        if (members > TAKT_MAX_ACTORS)
            th_fail(loader->problem, count->place, "the crowds have more actors than the limit of %d", TAKT_MAX_ACTORS);
        th_push(loader, compile_crowd(loader, th_key_at(crowds, i), th_value_at(crowds, i)));
    }
}

/* A scene's camera replaces the one before it whole. */
static void push_camera(th_loader *loader, const th_node *camera) {
    for (int field = TAKT_FIELD_CAMERA_X; field <= TAKT_FIELD_CAMERA_BOUNDS_HEIGHT; field++) {
        takt_field_info info = takt_field_describe((takt_field)field);
        takt_expr value =
            th_literal(loader, camera->place, info.type == TAKT_AS_NUM ? takt_number(info.initial) : takt_null());
        th_push(loader, th_world_write(loader, camera->place, (takt_field)field, value, 0));
    }
    th_push_record(loader, &TH_CAMERA_SHAPE, camera, th_world_write);
}

static th_level *import_level(th_loader *loader, const th_node *import) {
    const th_node *file = th_get(import, "file");
    const char *path = th_path_of(&loader->reader, file);
    TH_PUSH(loader->reader.files, path);
    const char *name = th_get_text(import, "level");
    th_level *level = loader->has_scenes ? th_projects_load(&loader->projects, path, name, loader->problem)
                                         : th_level_load(path, name, loader->problem);
    if (!level) {
        th_fail_from(loader->problem, file->place, "it is imported here");
        return NULL;
    }
    th_digest_also(loader, th_level_digest(level));
    for (size_t i = 0; i < level->warning_count; i++) th_warn(loader, &level->warnings[i]);
    return level;
}

void th_define_scene(th_loader *loader, const th_node *name, const th_node *scene) {
    static const th_level no_level = {0};
    if (th_failed(loader)) return;
    const th_node *import = th_get(scene, "import");
    th_level *level = import ? import_level(loader, import) : NULL;
    scene_source source = {loader, level ? level : &no_level, import ? import->place : name->place};

    size_t mark = th_mark(loader);
    push_maps(&source, th_get(scene, "maps"));
    push_actors(&source, th_get(scene, "actors"));
    push_crowds(loader, th_get(scene, "crowds"));
    if (th_get(scene, "camera")) push_camera(loader, th_get(scene, "camera"));
    takt_expr action = th_make_from(loader, name->place, TAKT_OP_DO, mark);
    th_define(loader, TH_MAKE(loader, name->place, SCENE, th_text(loader, name->place, name->text), action));
    if (level) th_level_free(level);
}

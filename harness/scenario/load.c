/* Loads a scenario: reads it, checks it against the schema, compiles it, verifies its names and starts its first scene.
 */
#include "scenario/loader.h"

#include <string.h>

static const char *default_name(th_arena *arena, const char *path) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *dot = strrchr(file, '.');
    return th_arena_text(arena, file, dot && dot > file ? (size_t)(dot - file) : strlen(file));
}

static void describe(th_scenario *scenario, const th_node *root) {
    const char *name = th_get_text(root, "name");
    const th_node *trace = th_get(root, "trace");
    th_scenario_info *info = &scenario->info;
    info->name =
        name ? th_arena_text(&scenario->arena, name, strlen(name)) : default_name(&scenario->arena, info->path);
    info->ticks = th_whole(th_get(root, "ticks"));
    info->trace = trace ? (th_trace_mode)trace->number : TH_TRACE_FULL;
    info->digest = th_node_digest(root);
}

static bool create_world(th_loader *loader, const th_node *root, const th_scenario_options *options) {
    const th_node *world = th_get(root, "world");
    const th_node *search = th_get(world, "tile_search");
    const th_node *seed = th_get(root, "seed");
    takt_world_def def = options->world;
    def.gravity = th_vec_of(th_get(world, "gravity"));
    def.seed = loader->seed = seed ? (uint64_t)(seed->number / TAKT_ONE) : 0;
    if (!options->keep_tile_search) def.tile_search = search ? (takt_tile_search)search->number : TAKT_SEARCH_CELLS;
    loader->scenario->info.tile_search = def.tile_search;
    if (!th_accept(loader, root->place, takt_world_create(&def, &loader->scenario->world))) return false;
    loader->world = loader->scenario->world;
    return true;
}

static void define_scenes(th_loader *loader, const th_node *root) {
    th_node first = th_text_node((th_place){.file = loader->scenario->info.path}, "main");
    const th_node *scenes = th_get(root, "scenes");
    const th_node *clash = th_find(scenes, "main");
    if (clash) th_fail(loader->problem, clash[-1].place, "the scene 'main' is the one at the top of the file");
    loader->has_scenes = th_count(scenes) > 0;
    th_define_scene(loader, &first, root);
    for (size_t i = 0; i < th_count(scenes); i++) th_define_scene(loader, th_key_at(scenes, i), th_value_at(scenes, i));
    th_projects_free(&loader->projects);
}

static void compile(th_loader *loader, const th_node *root) {
    th_define_sheets(loader, th_get(root, "sheets"));
    th_define_classes(loader, th_get(root, "classes"));
    define_scenes(loader, root);
    th_define_cutscenes(loader, th_get(root, "cutscenes"));
    th_define_rules(loader, th_get(root, "rules"));
    th_define_inputs(loader, th_get(root, "inputs"));
    th_define_script(loader, th_get(root, "script"));
    th_compile_invariants(loader, th_get(root, "always"));
    if (!th_failed(loader) && th_names_verify(&loader->names, loader->problem)) th_verify_tiles(loader);
}

static void start(th_loader *loader, const th_node *root) {
    size_t mark = th_mark(loader);
    for (const th_key *key = TH_SCENARIO_SHAPE.keys; key->name; key++)
        if (key->field) th_push_fields(loader, key, th_get(root, key->name), th_world_write);
    takt_expr first_values = th_make_from(loader, root->place, TAKT_OP_DO, mark);
    if (th_failed(loader)) return;
    takt_status status = takt_script_run(loader->world, first_values);
    if (status == TAKT_OK) status = takt_scene_start(loader->world, "main");
    if (status != TAKT_OK) th_fail_in_script(loader->scenario, status, "", loader->problem);
}

static void keep_names(th_loader *loader) {
    th_scenario *scenario = loader->scenario;
    const th_names *names = &loader->names;
    for (int field = 0; field < TAKT_FIELD_LIMIT; field++) {
        th_name_kind kind = th_key_kind((takt_field)field);
        bool is_open = names->open[kind] || (names->has_logic && kind != TH_NAME_HOST_FIELD);
        if (kind != TH_NAME_NONE)
            scenario->keys[kind] = (struct th_keys){th_list_names(names, kind, &scenario->arena), is_open};
    }
    TH_PUSH(loader->reader.files, NULL);
    scenario->info.files =
        th_arena_copy(&scenario->arena, loader->reader.files.items, loader->reader.files.count, sizeof(char *));
}

static th_node without_end(th_arena *arena, const th_node *root) {
    const th_node ticks[] = {th_text_node(root->place, "ticks"),
                             {root->place, .text = "", (int64_t)TAKT_MAX_TICKS * TAKT_ONE, .kind = TH_NODE_NUMBER}};
    th_node endless = th_collection(arena, root->place, TH_NODE_MAPPING, ticks, 1);
    return *th_merge(arena, root, &endless);
}

static void load(th_loader *loader, const th_scenario_options *options) {
    const th_node *document = th_read_scenario(&loader->reader, loader->scenario->info.path);
    if (!document) return;
    th_node root = options->is_live ? without_end(&loader->arena, document) : *document;
    th_checker checker = {.arena = &loader->arena, .names = &loader->names, .problem = loader->problem, .key = ""};
    if (!th_check(checker, &TH_SCENARIO_SHAPE, TAKT_FIELD_NONE, &root) || !create_world(loader, &root, options)) return;
    describe(loader->scenario, &root);
    compile(loader, &root);
    start(loader, &root);
    keep_names(loader);
}

static void free_loader(th_loader *loader) {
    th_free_sheets(loader);
    th_table_free(&loader->classes);
    th_table_free(&loader->warned);
    th_names_free(&loader->names);
    th_free(loader->stack.items);
    th_free(loader->reader.files.items);
    th_free(loader->reader.base_inputs.items);
    th_arena_free(&loader->scratch);
    th_arena_free(&loader->arena);
}

static void end_world(void *scenario) { takt_world_destroy(th_scenario_world(scenario)); }

th_scenario *th_scenario_load(const char *path, const th_scenario_options *options, th_problem *problem) {
    const takt_host *host = &options->world.host;
    if (options->host_state) memcpy(host->state, options->host_state, host->state_size);
    th_scenario *scenario = th_alloc(1, sizeof *scenario);
    scenario->info.path = th_arena_text(&scenario->arena, path, strlen(path));
    th_loader loader = {.scenario = scenario, .problem = problem};
    loader.reader = (th_reader){.nodes = &loader.arena, .paths = &scenario->arena, .problem = problem};
    th_names_start(&loader.names, &loader.arena, host);
    th_cleanup ending;
    th_on_escape(&ending, end_world, scenario);
    load(&loader, options);
    scenario->info.warnings = scenario->warnings.items;
    scenario->info.warning_count = scenario->warnings.count;

    free_loader(&loader);
    th_cancel_cleanup(&ending);
    if (!problem->message) return scenario;
    th_scenario_free(scenario);
    return NULL;
}

/* takt_load(): runs the loader within a heap of its own, and keeps only the world. */
#include "embed/load.h"

#include "base/memory.h"
#include "files/kind.h"

typedef struct job {
    const char *path;
    th_scenario_options options;
    th_purpose purpose;
    th_loaded *loaded;
    takt_message *message;
    takt_status status;
} job;

takt_status th_say(takt_message *message, takt_status status, const char *file, const char *format, ...) {
    if (!message) return status;
    int used = snprintf(message->text, sizeof message->text, "%.*s: error: ", TAKT_MESSAGE_SIZE / 2, file);
    va_list args;
    va_start(args, format);
    used += vsnprintf(message->text + used, sizeof message->text - (size_t)used, format, args);
    va_end(args);
    if (used < TAKT_MESSAGE_SIZE) snprintf(message->text + used, sizeof message->text - (size_t)used, "\n");
    return status;
}

takt_status th_say_status(takt_message *message, takt_status status, const char *file) {
    if (message) message->text[0] = '\0';
    return status == TAKT_OK ? status : th_say(message, status, file, "%s", takt_status_text(status));
}

static void report(job *load, const th_scenario_info *info, const th_problem *problem) {
    if (problem->message) load->status = problem->lacks_memory ? TAKT_ERR_MEMORY : TAKT_ERR_SCENARIO;
    size_t warning_count = info ? info->warning_count : 0;
    if (!load->message || (!problem->message && !warning_count)) return;
    *load->message = (takt_message){0};
    FILE *out = fmemopen(load->message->text, sizeof load->message->text - 1, "w");
    if (!out) th_out_of_memory();
    th_problem_print(problem, out, false);
    for (size_t i = 0; i < warning_count; i++) th_warning_print(&info->warnings[i], out, false);
    fclose(out);
}

/* All but the world is left in the heap, and goes with it. */
static void run(void *user) {
    job *load = user;
    th_problem problem = {0};
    th_scenario *scenario = th_scenario_load(load->path, &load->options, &problem);
    if (!scenario) th_blame_kind(load->path, TH_KIND_SCENARIO, &problem);
    const th_scenario_info *info = scenario ? th_scenario_describe(scenario) : NULL;
    if (scenario) *load->loaded = (th_loaded){th_scenario_world(scenario), info->digest, info->trace};
    if (scenario && load->purpose != TH_FOR_DIGEST) {
        takt_script_use_inputs(load->loaded->world, load->purpose == TH_FOR_SCENARIO_INPUTS);
        th_scenario_play_tick(scenario, TH_CHECK_NOTHING, &problem);
    }
    report(load, info, &problem);
}

takt_status th_load_for_game(const char *path, const takt_world_def *def, th_purpose purpose, th_loaded *loaded,
                             takt_message *message) {
    job load = {path,    {.world = def ? *def : takt_default_world(), .is_live = purpose != TH_FOR_DIGEST},
                purpose, loaded,
                message, th_say_status(message, TAKT_OK, path)};
    th_heap heap = {.allocator = load.options.world.allocator};
    *loaded = (th_loaded){0};
    if (!th_within(&heap, run, &load)) load.status = th_say_status(message, TAKT_ERR_MEMORY, path);
    th_heap_release(&heap);
    if (load.status == TAKT_OK) return TAKT_OK;
    takt_world_destroy(loaded->world);
    loaded->world = NULL;
    return load.status;
}

takt_status takt_load(const char *path, const takt_world_def *def, takt_inputs inputs, takt_world **world,
                      takt_message *message) {
    if (world) *world = NULL;
    if (!path || !world || (unsigned)inputs > TAKT_SCENARIO_INPUTS)
        return th_say_status(message, TAKT_ERR_ARGUMENT, "takt_load");
    th_loaded loaded;
    takt_status status = th_load_for_game(path, def, (th_purpose)inputs, &loaded, message);
    *world = loaded.world;
    return status;
}

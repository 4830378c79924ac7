/* The calls, by header. .ci/embedding checks that no exported function is missing from this folder. */
#include "core/api/calls.h"
#include <string.h>

#define W any_world()
#define OUT(type) OR_NULL(&(type){0})

#define BETWEEN(runs_scripts, status)                                                                                  \
    do before_call();                                                                                                  \
    while (after_call(status, runs_scripts, #status))
#define CALL(...) BETWEEN(false, (__VA_ARGS__))
#define SCRIPT(...) BETWEEN(true, (__VA_ARGS__))
/* For a call that gives an id, and for one that cannot fail. */
#define MAKE(...) CALL((__VA_ARGS__) ? TAKT_OK : takt_world_status(gave_null_world ? NULL : the_world))
#define LOOK(...) CALL((void)(__VA_ARGS__), gave_null_world ? TAKT_ERR_ARGUMENT : TAKT_OK)

enum { ATOMS = 90, EXPRS = 420, TILES = 5 };

static char text[8];
static const int32_t frames[] = {0, 1, 2};

static void call_pure(void) {
    LOOK(takt_to_double(takt_units(any_below(9))), takt_vec_units(any_below(9), any_below(9)));
    LOOK(takt_from_double(any_below(9) * 1e300), takt_vec_from_double(any_below(9), -1e300));
    LOOK(takt_sine((uint32_t)any_below(9)), takt_random_next(OUT(takt_random)));
    LOOK(takt_random_below(OUT(takt_random), (uint32_t)any_below(9)));
    LOOK(takt_null(), takt_bool(true), takt_integer(any_value().number), takt_id_value(any_value().type, any_below(9)));
    LOOK(strlen(takt_status_text((takt_status)any_below(TAKT_STATUS_COUNT + 1))));
    LOOK(takt_phase_name((takt_phase)any_below(9)), takt_subsystem_name((takt_subsystem)any_below(12)));
    LOOK(takt_event_kind_name((takt_event_kind)any_below(20)), takt_event_field_name((takt_event_field)any_below(20)));
    LOOK(takt_event_has_field((takt_event_kind)any_below(20), (takt_event_field)any_below(20)));
    LOOK(takt_event_field_words((takt_event_field)any_below(20)));
    LOOK(takt_field_is_writable((takt_field)any_below(TAKT_FIELD_LIMIT)));
    CALL(takt_ease(any_text(takt_ease_names()[1]), any_below(9), any_below(9), any_below(9), OUT(takt_num)));
    CALL(takt_path_split((takt_span){OR_NULL("actors.hero.x"), (size_t)any_below(14) % 14}, OUT(takt_path_parts)));
}

static void ignore_change(const takt_change *change, void *user) { (void)change, (void)user; }

static void ignore_phase(takt_phase phase, void *user) { (void)phase, (void)user; }

static bool ignore_bytes(const void *bytes, size_t size, void *user) { return bytes && size && !user; }

static void call_world(void) {
    takt_world *other = NULL;
    takt_world_def def = takt_default_world();
    def = (takt_world_def){any_vec(), 1, (takt_tile_search)any_below(2), (takt_simd)any_int((int32_t)def.simd),
                           .host.state_size = rarely()};
    CALL(takt_world_create(OR_NULL(&def), OR_NULL(&other)));
    CALL(takt_world_destroy(other));
    CALL(
        takt_world_import(OR_NULL(&def), OR_NULL("takt\r\n\x1a\n\1\0\0"), (size_t)any_below(13) % 13, OR_NULL(&other)));
    SCRIPT(takt_world_step(W));
    SCRIPT(takt_world_settle(W));
    SCRIPT(takt_world_commit(W));
    SCRIPT(takt_world_advance(W, OR_NULL((const char *[]){any_text("p1.right")}), any_count(1)));
    LOOK(takt_world_tick(W), takt_world_simd(W), takt_world_memory(W), takt_world_events(W), takt_world_tick_events(W));
    CALL(takt_world_hash(W, OUT(takt_hash)));
    CALL(takt_world_checksum(W, OUT(uint64_t)));
    CALL(takt_world_want_stays(W, rarely()));
    CALL(takt_world_set_tile_search(W, (takt_tile_search)any_below(2)));
    CALL(takt_world_set_simd(W, (takt_simd)any_below(4)));
    CALL(takt_world_watch_phases(W, OR_NULL(ignore_phase), NULL));
    CALL(takt_world_view(W, OUT(takt_view)));
    CALL(takt_world_drawables(W, OUT(takt_drawables)));
    CALL(takt_world_export(W, OR_NULL(ignore_bytes), NULL));
}

static void call_snapshots(void) {
    takt_snapshot *snapshot = NULL;
    takt_ring *ring = NULL;
    CALL(takt_snapshot_create(W, OR_NULL(&snapshot)));
    CALL(takt_world_save(W, OR_NULL(snapshot)));
    CALL(takt_world_changes(W, OR_NULL(snapshot), OR_NULL(ignore_change), NULL));
    CALL(takt_world_restore(W, OR_NULL(snapshot)));
    takt_snapshot_destroy(snapshot);
    CALL(takt_ring_create(W, any_int(3), OR_NULL(&ring)));
    CALL(takt_ring_save(OR_NULL(ring)));
    LOOK(takt_ring_find(OR_NULL(ring), any_below(9)));
    CALL(takt_ring_restore(OR_NULL(ring), any_int(takt_world_tick(the_world))));
    takt_ring_destroy(ring);
}

static void call_fields(void) {
    takt_event event = any_event();
    MAKE(takt_name_make(W, any_text("fresh")));
    MAKE(takt_text(W, any_text("fresher")).type);
    LOOK(strlen(takt_name_text(W, any_below(ATOMS))));
    LOOK(takt_event_value(W, OR_NULL(&event), (takt_event_field)any_below(TAKT_EVENT_FIELD_COUNT)));
    for (int i = 0; i < 8; i++) {
        CALL(takt_read(W, any_path(), OUT(takt_value)));
        CALL(takt_write(W, any_path(), any_value()));
        CALL(takt_add(W, any_path(), any_value().number));
        LOOK(takt_path_text(W, any_path(), OR_NULL(text), rarely() ? 0 : sizeof text));
    }
    CALL(takt_resolve(W, any_text("maps.level.tile.$(maps.level.cell_of.hero)"), OUT(takt_path)));
    CALL(takt_get(W, any_text("draw_order"), OUT(takt_value)));
    CALL(takt_set(W, any_text("actors.ball.vars.spin"), any_value()));
    CALL(takt_emit(W, any_text("bell")));
}

static takt_body_def *any_body(takt_body_def *body) {
    *body = takt_default_body();
    body->kind = (takt_body_kind)any_below(4);
    body->size = (takt_vec){any_int(5000), any_int(7000)};
    body->offset = (takt_vec){any_int(0), any_int(0)};
    body->velocity = any_vec();
    body->radius = any_int(0);
    body->shapes = rarely() ? any_below(ATOMS) : 0;
    body->response = (takt_response)any_below(4);
    body->on_hit_x = (takt_on_hit)any_below(3);
    body->mass = any_int(body->mass);
    body->gravity_scale = any_int(body->gravity_scale);
    return OR_NULL(body);
}

static void call_actors(void) {
    MAKE(takt_actor_create(W, any_text(NULL), any_vec()).serial);
    CALL(takt_actor_destroy(W, any_actor()));
    LOOK(takt_actor_alive(W, any_actor()), takt_actor_find(W, any_text("hero")), takt_actor_next(W, any_actor()));
    LOOK(takt_actor_name(W, any_actor(), OR_NULL(text), rarely() ? 0 : sizeof text));
    CALL(takt_actor_position(W, any_actor(), OUT(takt_vec)));
    CALL(takt_actor_set_position(W, any_actor(), any_vec()));
    CALL(takt_actor_pose(W, any_actor(), OUT(takt_pose)));
    CALL(takt_body_detach(W, any_actor()));
    for (int i = 0; i < 2; i++) CALL(takt_body_attach(W, any_actor(), any_body(&(takt_body_def){0})));
    CALL(takt_body_get(W, any_actor(), OUT(takt_body_def)));
    CALL(takt_body_velocity(W, any_actor(), OUT(takt_vec)));
    CALL(takt_body_set_velocity(W, any_actor(), any_vec()));
    CALL(takt_body_contacts(W, any_actor(), OUT(takt_events)));

    takt_filter filter = takt_default_filter();
    filter.ignore = any_actor();
    CALL(takt_raycast(W, any_vec(), any_vec(), OR_NULL(&filter), OUT(takt_hits)));
    CALL(takt_raycast_all(W, any_vec(), any_vec(), OR_NULL(&filter), OUT(takt_hits)));
    CALL(takt_query_box(W, any_rect(), OR_NULL(&filter), OUT(takt_hits)));
    CALL(takt_query_point(W, any_vec(), OR_NULL(&filter), OUT(takt_hits)));
}

static void call_animation(void) {
    const takt_num durations[] = {any_int(50), any_int(20), 30};
    const takt_clip_def clip = {OR_NULL(frames),
                                any_count(3),
                                any_int(takt_default_clip().fps),
                                rarely() ? durations : NULL,
                                (takt_clip_mode)any_below(3),
                                any_below(2)};
    takt_motion_def motion = takt_default_motion();
    motion.bob.amplitude = motion.pulse.amplitude = any_below(900);
    motion.bob.period = motion.pulse.period = motion.blink.period = any_below(900);
    motion.seed = any_below(9);
    takt_actor actor = any_actor();
    MAKE(takt_clip_make(W, OR_NULL(&clip)));
    CALL(takt_clip_get(W, any_below(ATOMS), OUT(takt_clip_def)));
    CALL(takt_clip_advance(OR_NULL(&clip), OR_NULL(&(takt_clip_state){any_value().number, any_below(3), rarely()}),
                           any_value().number, OUT(unsigned)));
    CALL(takt_animator_add(W, actor, any_text("run"), OR_NULL(&clip)));
    CALL(takt_animator_set_random_phase(W, actor, any_below(9)));
    CALL(takt_animator_play(W, actor, any_text("run"), rarely()));
    CALL(takt_animator_pause(W, actor));
    CALL(takt_animator_show_step(W, actor, any_below(3)));
    CALL(takt_animator_resume(W, actor));
    CALL(takt_animator_set_frames(W, actor, any_text("run"), OR_NULL(frames), any_count(2)));
    CALL(takt_motion_sample(OR_NULL(&motion), any_value().number,
                            OR_NULL(&(takt_pose){any_below(9), .scale = any_below(9)})));
    CALL(takt_motion_attach(W, any_actor(), OR_NULL(&motion)));
    CALL(takt_motion_detach(W, any_actor()));
    CALL(takt_map_animate(W, any_map(), any_below(TILES), any_below(ATOMS)));

    MAKE(takt_host_fx(W, any_text("sparkle"), any_actor(), any_below(9)).kind);
    MAKE(takt_fx_add(W, any_below(2), any_fx()).kind);
    SCRIPT(takt_fx_tick(W, any_int(1)));
    CALL(takt_fx_remove(W, any_fx()));
    CALL(takt_fx_destroy(W, any_fx()));
    CALL(takt_fx_clear(W, any_below(9)));
    LOOK(takt_fx_count(W, any_below(2)));
}

static void ignore_region(const takt_region *region, void *user) { (void)region, (void)user; }

static void call_map_makers(void) {
    const takt_frame_name name = {any_text("moss"), any_below(2)};
    const takt_rect rects[] = {any_rect(), any_rect()};
    const takt_sheet_def sheet = {any_count(2), any_vec(), OR_NULL(rects), OR_NULL(&name), any_count(1), any_text("a")};
    CALL(takt_sheet_define(W, any_text("moor"), OR_NULL(&sheet)));
    CALL(takt_sheet_get(W, any_text("land"), OUT(takt_sheet_def)));
    CALL(takt_sheet_frame(W, any_text("land"), any_text("rock"), OUT(int32_t)));

    const takt_vec points[] = {any_vec(), any_vec(), any_vec()};
    const takt_shape shape = {any_rect(), OR_NULL(points), any_count(3)};
    MAKE(takt_shapes_make(W, OR_NULL(&shape), any_count(1)));
    LOOK(takt_shapes_count(W, any_below(ATOMS)));
    CALL(takt_shapes_get(W, any_below(ATOMS), any_below(2), OUT(takt_shape)));

    const int32_t tiles[] = {any_below(TILES), any_below(TILES)};
    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){any_count(2), any_count(1), tiles, .fill = 0};
    if (rarely()) def.cells = (takt_matrix){any_int(70), any_int(3), .fill = any_below(TILES)};
    def.first_cell = (takt_cell){any_int(0), any_int(0)};
    def.sheet = any_text("land");
    def.geometry = (takt_geometry)any_int(rarely() ? TAKT_HEX_FLAT : TAKT_SQUARE);
    def.tile_size.x = def.radius = any_int(def.tile_size.x);
    def.position = any_vec();
    def.outside = (takt_response)any_int(TAKT_RESPONSE_NONE);
    CALL(takt_map_destroy(W, rarely() ? any_map() : takt_map_find(the_world, "annex")));
    MAKE(takt_map_create(W, any_text("annex"), OR_NULL(&def)).serial);
    MAKE(takt_expr_matrix(W, OR_NULL(&def.cells)));
}

static void call_maps(void) {
    takt_policy_def policy = takt_default_policy();
    policy.response = (takt_response)any_below(4);
    policy.shapes = rarely() ? any_below(ATOMS) : 0;
    MAKE(takt_policy_make(W, OR_NULL(&policy)));
    CALL(takt_policy_get(W, any_below(ATOMS), OUT(takt_policy_def)));
    LOOK(takt_map_alive(W, any_map()), takt_map_find(W, any_text("level")), takt_map_next(W, any_map()));
    LOOK(strlen(takt_map_name(W, any_map())));
    CALL(takt_map_get(W, any_map(), any_cell(), OUT(int32_t)));
    CALL(takt_map_get_row(W, any_map(), any_cell(), any_count(2), OR_NULL((int32_t[2]){0})));
    CALL(takt_map_set(W, any_map(), any_cell(), any_below(TILES)));
    CALL(takt_map_fill(W, any_map(), rarely() ? any_below(TILES) : INT32_MIN));
    CALL(takt_map_set_policy(W, any_map(), any_below(TILES), OR_NULL(&policy)));
    CALL(takt_map_set_override(W, any_map(), any_cell(), OR_NULL(&policy)));
    CALL(takt_map_policy_at(W, any_map(), any_cell(), OUT(takt_policy)));
    CALL(takt_map_frame(W, any_map(), any_below(TILES), OUT(int32_t)));
    CALL(takt_map_cell_at(W, any_map(), any_vec(), OUT(takt_cell)));
    CALL(takt_map_bounds(W, any_map(), any_cell(), OUT(takt_rect)));
    CALL(takt_map_center(W, any_map(), any_cell(), OUT(takt_vec)));
    CALL(takt_map_corners(W, any_map(), any_cell(), OR_NULL((takt_vec[TAKT_MAX_CORNERS]){0}), OUT(int32_t)));
    CALL(takt_map_neighbors(W, any_map(), any_cell(), OR_NULL((takt_cell[TAKT_MAX_CORNERS]){0}), OUT(int32_t)));
    CALL(takt_map_regions(W, any_map(), OR_NULL(ignore_region), NULL));
}

static void call_scenes(void) {
    const char *const names[] = {any_text("ball"), any_text("p1.jump")};
    CALL(takt_input_set(W, any_text("p1.left"), rarely()));
    CALL(takt_input_hold(W, OR_NULL(names), any_count(2)));
    const takt_control_def control = {(takt_control_kind)any_below(3),
                                      any_below(90000),
                                      any_below(90000),
                                      any_below(90),
                                      any_below(90),
                                      any_text("p2")};
    CALL(takt_control_attach(W, any_actor(), OR_NULL(&control)));
    const takt_camera_def camera = {any_vec(),     any_vec(),        any_int(takt_default_camera().zoom),
                                    any_below(90), any_text("hero"), any_rect()};
    CALL(takt_camera_set(W, OR_NULL(&camera)));
    CALL(takt_camera_view(W, OUT(takt_rect)));
    SCRIPT(takt_scene_enter(W, any_text(rarely() ? "main" : "nowhere")));
    SCRIPT(takt_scene_start(W, any_text(rarely() ? "cave" : "nowhere")));

    const takt_step step = {.kind = (takt_step_kind)any_below(TAKT_STEP_KIND_COUNT),
                            .label = any_text(NULL),
                            .seconds = any_below(90),
                            .function = any_text("sparkle"),
                            .script = rarely() ? any_below(EXPRS) : 0,
                            .actor = any_text("ball"),
                            .map = any_text(NULL),
                            .to = any_vec(),
                            .ease = any_text("steady"),
                            .flag = any_text("seen")};
    const takt_cutscene_def cutscene = {OR_NULL(&step), any_count(1), (takt_pauses)any_below(3), OR_NULL(names),
                                        any_count(1)};
    CALL(takt_cutscene_define(W, any_text("short"), OR_NULL(&cutscene)));
    SCRIPT(takt_cutscene_skip(W));
    SCRIPT(takt_cutscene_play(W, any_text(rarely() ? "look" : "short")));
    LOOK(takt_cutscene_active(W));
}

static void call_scripts(void) {
    const takt_event event = any_event();
    const takt_expr args[] = {any_below(EXPRS), any_below(EXPRS), any_below(EXPRS)};
    MAKE(takt_expr_literal(W, any_value()));
    MAKE(takt_expr_path(W, any_text("actors.$actor.x")));
    MAKE(takt_expr_make(W, (takt_op)any_below(TAKT_OP_LIMIT), OR_NULL(args), any_count(rarely() ? 3 : 2)));
    CALL(takt_expr_describe(W, any_below(EXPRS), OUT(takt_expr_info)));
    CALL(takt_script_define(W, any_below(EXPRS)));
    SCRIPT(takt_script_run(W, any_below(EXPRS)));
    SCRIPT(takt_script_next_cue(W, OUT(takt_expr)));
    CALL(takt_script_use_inputs(W, rarely()));
    CALL(takt_script_value(W, any_below(EXPRS), OUT(takt_value)));
    CALL(takt_script_test(W, any_below(EXPRS), OUT(bool)));
    CALL(takt_script_match(W, any_below(EXPRS), OR_NULL(&event), OUT(bool)));
    CALL(takt_script_resolve(W, any_below(EXPRS), OUT(takt_path)));
    LOOK(takt_script_fault(W));
}

void call_everything(void) {
    call_pure();
    call_fields();
    call_actors();
    call_animation();
    call_map_makers();
    call_maps();
    call_scenes();
    call_scripts();
    call_snapshots();
    call_world();
}

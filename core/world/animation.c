/* The public calls and the paths of clips, animators and motions. */
#include "world/animation.h"
#include "anim/passes.h"
#include <string.h>

takt_clip takt_clip_make(takt_world *world, const takt_clip_def *def) {
    takt_clip clip = 0;
    if (world) tk_succeeded(world, tk_clip_make(&world->state.atoms, def, &clip));
    return clip;
}

takt_status takt_clip_get(const takt_world *world, takt_clip clip, takt_clip_def *def) {
    if (!world || !def || !tk_atom_of(&world->state.atoms, TAKT_CLIP, clip)) return TAKT_ERR_ARGUMENT;
    *def = tk_clip_of(&world->state.atoms, clip);
    return TAKT_OK;
}

static bool sheet_has_clip(const takt_world *world, takt_name sheet, takt_clip clip) {
    return !clip ||
           tk_sheet_has(tk_sheet_find(&world->maps.sheets, sheet), tk_clip_highest_frame(&world->state.atoms, clip));
}

static takt_status set_clip(takt_world *world, int32_t slot, takt_name name, takt_clip clip) {
    if (!sheet_has_clip(world, tk_get(&world->state.columns, TAKT_FIELD_SHEET, slot), clip)) return TAKT_ERR_NO_TILE;
    return tk_animator_set_clip(&world->state, slot, name, clip);
}

static takt_status make_and_set_clip(takt_world *world, int32_t slot, takt_name name, const takt_clip_def *def) {
    takt_clip clip;
    takt_status status = tk_clip_make(&world->state.atoms, def, &clip);
    return status == TAKT_OK ? set_clip(world, slot, name, clip) : status;
}

takt_status takt_animator_add(takt_world *world, takt_actor actor, const char *name, const takt_clip_def *clip) {
    takt_name key = 0;
    takt_status status = tk_check_actor(world, actor);
    if (status == TAKT_OK) status = tk_world_name(world, name, &key);
    return status == TAKT_OK ? make_and_set_clip(world, actor.slot, key, clip) : status;
}

static takt_status find_clip_name(const takt_world *world, takt_actor actor, const char *text, takt_name *name) {
    takt_status status = text ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    if (status != TAKT_OK) return status;
    *name = tk_find_text(&world->state.atoms, text, strlen(text));
    return tk_animator_clip(&world->state.columns, actor.slot, *name) ? TAKT_OK : TAKT_ERR_NO_CLIP;
}

takt_status takt_animator_play(takt_world *world, takt_actor actor, const char *name, bool restart) {
    takt_name key;
    takt_status status = find_clip_name(world, actor, name, &key);
    return status == TAKT_OK ? tk_animator_play(&world->state, actor.slot, key, restart) : status;
}

takt_status takt_animator_pause(takt_world *world, takt_actor actor) {
    return takt_write(world, takt_actor_path(actor, TAKT_FIELD_PLAYING), takt_bool(false));
}

takt_status takt_animator_resume(takt_world *world, takt_actor actor) {
    return takt_write(world, takt_actor_path(actor, TAKT_FIELD_PLAYING), takt_bool(true));
}

takt_status takt_animator_show_step(takt_world *world, takt_actor actor, int32_t step) {
    return takt_write(world, takt_actor_path(actor, TAKT_FIELD_STEP), takt_integer(step));
}

takt_status takt_animator_set_frames(takt_world *world, takt_actor actor, const char *name, const int32_t *frames,
                                     int32_t count) {
    takt_name key;
    takt_status status = find_clip_name(world, actor, name, &key);
    if (status != TAKT_OK) return status;
    takt_clip_def clip = tk_clip_of(&world->state.atoms, tk_animator_clip(&world->state.columns, actor.slot, key));
    if (clip.durations && count != clip.frame_count) return TAKT_ERR_DURATIONS;
    clip.frames = frames;
    clip.frame_count = count;
    return make_and_set_clip(world, actor.slot, key, &clip);
}

takt_status takt_animator_set_random_phase(takt_world *world, takt_actor actor, int32_t seed) {
    return takt_write(world, takt_actor_path(actor, TAKT_FIELD_RANDOM_PHASE),
                      seed == TAKT_NO_SEED ? takt_null() : takt_integer(seed));
}

takt_status takt_motion_attach(takt_world *world, takt_actor actor, const takt_motion_def *motion) {
    takt_status status = motion ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    return status == TAKT_OK ? tk_motion_attach(&world->state.columns, actor.slot, motion) : status;
}

takt_status takt_motion_detach(takt_world *world, takt_actor actor) {
    return takt_write(world, takt_actor_path(actor, TAKT_FIELD_MOTION), takt_bool(false));
}

takt_status takt_actor_pose(const takt_world *world, takt_actor actor, takt_pose *pose) {
    takt_status status = pose ? tk_check_actor(world, actor) : TAKT_ERR_ARGUMENT;
    if (status == TAKT_OK) *pose = tk_pose_of(&world->state.columns, actor.slot);
    return status;
}

takt_status tk_world_read_pose(const takt_world *world, takt_path path, takt_value *value) {
    takt_pose pose = tk_pose_of(&world->state.columns, path.actor.slot);
    *value = takt_number(tk_pose_field(&pose, (int)(path.field - TAKT_FIELD_POSE_X)));
    return TAKT_OK;
}

void tk_world_update_poses(takt_world *world) { tk_poses_update(&world->state, &world->fx.posed); }

static takt_status check_sheet(const takt_world *world, int32_t slot, takt_name sheet) {
    const tk_columns *columns = &world->state.columns;
    if (sheet && !tk_sheet_find(&world->maps.sheets, sheet)) return TAKT_ERR_NO_SHEET;
    for (int32_t row = tk_first_entry(columns, TAKT_OWNER_ACTOR, slot); row;) {
        const tk_entry *entry = tk_entry_at(columns, row);
        if (entry->field == TAKT_FIELD_CLIPS && !sheet_has_clip(world, sheet, entry->low)) return TAKT_ERR_NO_TILE;
        row = entry->next_of_owner;
    }
    return TAKT_OK;
}

static takt_status write_setting(takt_world *world, int32_t slot, takt_field field, int32_t word) {
    takt_status status = field == TAKT_FIELD_SHEET ? check_sheet(world, slot, word) : TAKT_OK;
    return status == TAKT_OK ? tk_assign(&world->state.columns, slot, &(tk_assignment){field, word}, 1) : status;
}

takt_status tk_world_write_animation(takt_world *world, takt_path path, int32_t word) {
    int32_t slot = path.actor.slot;
    switch (path.field) {
    case TAKT_FIELD_SHEET:
    case TAKT_FIELD_RANDOM_PHASE: return write_setting(world, slot, path.field, word);
    case TAKT_FIELD_CLIPS: return set_clip(world, slot, path.name, word);
    case TAKT_FIELD_CLIP: return tk_animator_play(&world->state, slot, word, false);
    case TAKT_FIELD_STEP: return tk_animator_show_step(&world->state, slot, word);
    case TAKT_FIELD_PLAYING: return tk_animator_set_playing(&world->state, slot, word);
    default: return tk_motion_put(&world->state.columns, slot, path.field, word);
    }
}

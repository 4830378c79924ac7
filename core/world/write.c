/* Writing a path: the value is checked by the field table, and then handed to the subsystem that the write affects. */
#include "scene/drop.h"
#include "scene/input.h"
#include "tiles/policy.h"
#include "world/animation.h"
#include <string.h>

static takt_status name_of_actor(takt_world *world, takt_value *value) {
    size_t size = takt_actor_name(world, value->actor, NULL, 0) + 1;
    tk_arena_mark mark = world->lists.top;
    char *text = tk_arena_alloc(&world->state.memory, &world->lists, size, 1);
    if (!text) return TAKT_ERR_MEMORY;
    *value = takt_actor_name(world, value->actor, text, size) > 0 ? takt_text(world, text) : takt_null();
    world->lists.top = mark;
    return size > 1 && value->type == TAKT_NULL ? TAKT_ERR_MEMORY : TAKT_OK;
}

static takt_status number_of_tile(takt_world *world, takt_path path, takt_owner owner, takt_value *value) {
    const tk_columns *columns = &world->state.columns;
    const tk_sheet *sheet = NULL;
    if (owner == TAKT_OWNER_MAP && tk_map_known(columns, path.map)) sheet = tk_map_sheet(&world->maps, path.map.slot);
    if (owner == TAKT_OWNER_ACTOR && tk_actor_lives(columns, path.actor))
        sheet = tk_sheet_find(&world->maps.sheets, tk_get(columns, TAKT_FIELD_SHEET, path.actor.slot));
    int32_t frame;
    takt_status status = tk_sheet_frame(sheet, takt_name_text(world, value->id), &frame);
    if (status == TAKT_OK) *value = takt_integer(frame);
    return status;
}

static bool is_inherit(const takt_world *world, takt_value value) {
    return value.type == TAKT_TEXT && strcmp(takt_name_text(world, value.id), "inherit") == 0;
}

static takt_status policy_of_word(takt_world *world, takt_value *value) {
    takt_field_info responses = takt_field_describe(TAKT_FIELD_RESPONSE);
    takt_policy_def def = takt_default_policy();
    int32_t response;
    takt_policy policy;
    takt_status status = tk_word_of_value(&world->state.atoms, &responses, *value, &response);
    if (status != TAKT_OK) return status;
    def.response = (takt_response)response;
    status = tk_policy_make(&world->state.atoms, &def, &policy);
    if (status == TAKT_OK) *value = takt_id_value(TAKT_POLICY, policy);
    return status;
}

static takt_status normalize(takt_world *world, const takt_field_info *info, takt_path path, takt_value *value) {
    if (value->type == TAKT_ACTOR) return name_of_actor(world, value);
    if (value->type == TAKT_BOOL) *value = takt_bool(value->number != 0);
    if (value->type == TAKT_MAP) {
        const tk_columns *columns = &world->state.columns;
        bool known = tk_map_known(columns, value->map);
        *value = takt_id_value(TAKT_TEXT, known ? tk_roster_label(columns, TAKT_OWNER_MAP, value->map.slot).stem : 0);
    }
    if (info->type == TAKT_AS_TILE && value->type == TAKT_TEXT) return number_of_tile(world, path, info->owner, value);
    if (info->type == TAKT_AS_POLICY && value->type != TAKT_POLICY && !is_inherit(world, *value))
        return policy_of_word(world, value);
    return TAKT_OK;
}

/* A name that the sheet of the map that was hit lacks stays a text, and so equals no tile. */
static takt_status number_of_hit_tile(takt_world *world, takt_path path, takt_value *value) {
    takt_value hit;
    path.field -= TAKT_FIELD_RAY_TILE - TAKT_FIELD_RAY_MAP; /* every query lists its parts in the same order */
    takt_status status = tk_world_read(world, path, &hit);
    if (status == TAKT_OK && hit.type == TAKT_MAP)
        (void)number_of_tile(world, takt_map_path(hit.map, TAKT_FIELD_MAP_TILE), TAKT_OWNER_MAP, value);
    return status;
}

takt_status tk_world_normalize(takt_world *world, takt_path path, takt_value *value) {
    takt_field_info info = takt_field_describe(path.field);
    if (path.field >= TAKT_FIELD_RAY_COUNT && info.type == TAKT_AS_TILE && value->type == TAKT_TEXT)
        return number_of_hit_tile(world, path, value);
    return normalize(world, &info, path, value);
}

static takt_status check_target(const takt_world *world, const takt_field_info *info, takt_path path) {
    const tk_columns *columns = &world->state.columns;
    if (!info->path) return TAKT_ERR_NO_PATH;
    if (tk_field_is(info, TAKT_IS_READ_ONLY) && !takt_field_is_writable(path.field)) return TAKT_ERR_READ_ONLY;
    if (info->key == TAKT_KEY_NAME) {
        const tk_atom *key = tk_atom_of(&world->state.atoms, TAKT_TEXT, path.name);
        if (!key || (path.field != TAKT_FIELD_INPUT && !tk_is_name(key->data, key->size))) return TAKT_ERR_NAME;
    }
    if (info->owner != TAKT_OWNER_ACTOR) return info->owner == TAKT_OWNER_MAP ? tk_check_map(world, path.map) : TAKT_OK;
    if (!tk_actor_lives(columns, path.actor)) return TAKT_ERR_NO_ACTOR;
    if (tk_field_is(info, TAKT_IS_OF_BODY) && !tk_get(columns, TAKT_FIELD_KIND, path.actor.slot))
        return TAKT_ERR_NO_BODY;
    if (tk_field_is(info, TAKT_IS_OF_ANIMATOR) && !tk_get(columns, TAKT_FIELD_CLIP, path.actor.slot))
        return TAKT_ERR_NO_CLIP;
    if (tk_field_is(info, TAKT_IS_OF_MOTION) && !tk_get(columns, TAKT_FIELD_MOTION, path.actor.slot))
        return TAKT_ERR_NO_MOTION;
    return TAKT_OK;
}

static bool host_has_field(const takt_world *world, takt_name name) {
    for (const takt_host_field *field = world->host.fields; field && field->name; field++)
        if (strcmp(field->name, takt_name_text(world, name)) == 0) return true;
    return false;
}

static takt_status write_variable(takt_world *world, tk_entry_key key, takt_value value) {
    if (key.field == TAKT_FIELD_HOST && !host_has_field(world, key.key)) return TAKT_ERR_NO_PATH;
    if ((unsigned)value.type > TAKT_TEXT ||
        (value.type == TAKT_TEXT && !tk_atom_of(&world->state.atoms, TAKT_TEXT, value.id)))
        return TAKT_ERR_TYPE;
    if (value.type == TAKT_NUMBER && (value.number < -TAKT_MAX_NUMBER || value.number > TAKT_MAX_NUMBER))
        return TAKT_ERR_RANGE;
    return tk_entry_set(&world->state, key, value);
}

static takt_status write_flip(tk_maps *maps, takt_path path, int32_t flips) {
    int32_t content;
    takt_status status = tk_map_get(maps, path.map.slot, path.cell, &content);
    if (status != TAKT_OK) return status;
    if (content == TAKT_NO_TILE) return flips ? TAKT_ERR_NO_TILE : TAKT_OK;
    return tk_map_set(maps, path.map.slot, path.cell, tk_tile_of(content) | flips << TAKT_FLIP_SHIFT);
}

static takt_status write_map(takt_world *world, takt_path path, int32_t word) {
    tk_maps *maps = &world->maps;
    switch (path.field) {
    case TAKT_FIELD_MAP_TILE: return tk_map_set(maps, path.map.slot, path.cell, word);
    case TAKT_FIELD_MAP_FLIP: return write_flip(maps, path, word);
    case TAKT_FIELD_MAP_OVERRIDE: return tk_map_set_override(maps, path.map.slot, path.cell, word);
    case TAKT_FIELD_MAP_COLLISION: return tk_map_set_policy(maps, path.map.slot, path.tile, word);
    case TAKT_FIELD_MAP_ANIMATION: return takt_map_animate(world, path.map, path.tile, word);
    default: return tk_map_put(maps, path.map.slot, path.field, word);
    }
}

static takt_status write_body(takt_world *world, int32_t slot, takt_field field, int32_t word) {
    takt_status status = tk_body_write(&world->collision, slot, field, word);
    if (status == TAKT_OK && field == TAKT_FIELD_DROP_THROUGH) tk_drop_disown(&world->state.columns, slot);
    return status;
}

/* A change sends every body through the rules, which a game that writes the same gravity each tick must not pay for. */
static takt_status write_gravity(takt_world *world, takt_field field, int32_t word) {
    if (tk_get(&world->state.columns, field, 0) == word) return TAKT_OK;
    takt_status status = tk_assign(&world->state.columns, 0, &(tk_assignment){field, word}, 1);
    if (status == TAKT_OK) tk_collision_distrust(&world->collision);
    return status;
}

static takt_status write_word(takt_world *world, const takt_field_info *info, takt_path path, int32_t word) {
    int32_t row = tk_path_row(info, path);
    if (info->owner == TAKT_OWNER_MAP) return write_map(world, path, word);
    if (info->subsystem == TAKT_SUBSYSTEM_ANIMATION) return tk_world_write_animation(world, path, word);
    if (info->subsystem == TAKT_SUBSYSTEM_BODIES || path.field == TAKT_FIELD_X || path.field == TAKT_FIELD_Y)
        return write_body(world, row, path.field, word);
    if (path.field == TAKT_FIELD_GRAVITY_X || path.field == TAKT_FIELD_GRAVITY_Y)
        return write_gravity(world, path.field, word);
    if (path.field == TAKT_FIELD_INPUT) return tk_input_set(&world->state, path.name, word);
    if (info->subsystem == TAKT_SUBSYSTEM_INPUT)
        return tk_control_write(&world->controls, row, &(tk_assignment){path.field, word}, 1);
    if (path.field == TAKT_FIELD_FLAG)
        return tk_entry_set(&world->state, (tk_entry_key){path.field, 0, path.name}, takt_bool(word));
    return tk_assign(&world->state.columns, row, &(tk_assignment){path.field, word}, 1);
}

static takt_status prepare_member(takt_world *world, takt_path path, takt_value value, int32_t *word) {
    takt_field_info info = takt_field_describe(path.field);
    takt_status status = tk_word_of_value(&world->state.atoms, &info, value, word);
    if (status != TAKT_OK) return status;
    return tk_prepare(&world->state.columns, path.field, tk_path_row(&info, path), *word) ? TAKT_OK : TAKT_ERR_MEMORY;
}

/* All members are checked, and have their room, before any is written. */
static takt_status write_group(takt_world *world, const takt_field_info *group, takt_path path, takt_value list) {
    enum { MOST_MEMBERS = 4 };
    int32_t words[MOST_MEMBERS] = {0};
    if (list.type != TAKT_LIST || !list.items || list.count != group->max - group->min + 1) return TAKT_ERR_TYPE;
    takt_status status = TAKT_OK;
    for (int32_t i = 0; i < list.count && status == TAKT_OK; i++) {
        path.field = (takt_field)(group->min + i);
        status = prepare_member(world, path, list.items[i], &words[i]);
    }
    if (status == TAKT_OK && group->owner == TAKT_OWNER_MAP && !tk_maps_reserve_edits(&world->maps, MOST_MEMBERS))
        status = TAKT_ERR_MEMORY;
    for (int32_t i = 0; i < list.count && status == TAKT_OK; i++) {
        path.field = (takt_field)(group->min + i);
        takt_field_info member = takt_field_describe(path.field);
        status = write_word(world, &member, path, words[i]);
    }
    return status;
}

takt_status takt_write(takt_world *world, takt_path path, takt_value value) {
    if (!world) return TAKT_ERR_ARGUMENT;
    takt_field_info info = takt_field_describe(path.field);
    takt_status status = check_target(world, &info, path);
    if (status == TAKT_OK) status = normalize(world, &info, path, &value);
    if (status != TAKT_OK) return status;
    if (tk_field_is(&info, TAKT_IS_GROUP)) return write_group(world, &info, path, value);
    if (info.type == TAKT_AS_ANY)
        return write_variable(world, (tk_entry_key){path.field, tk_path_row(&info, path), path.name}, value);
    int32_t word = 0;
    if (info.type != TAKT_AS_POLICY || value.type == TAKT_POLICY)
        status = tk_word_of_value(&world->state.atoms, &info, value, &word);
    return status == TAKT_OK ? write_word(world, &info, path, word) : status;
}

static int64_t saturated(const takt_field_info *info, int64_t number) {
    switch (info->type) {
    case TAKT_AS_ANY: return tk_clamp(number, -TAKT_MAX_NUMBER, TAKT_MAX_NUMBER);
    case TAKT_AS_NUM: return tk_clamp(number, info->min, info->max);
    case TAKT_AS_BITS: return tk_clamp(number, 0, (int64_t)UINT32_MAX * TAKT_ONE);
    default: return tk_clamp(number, tk_max(info->min, 0) * TAKT_ONE, (int64_t)info->max * TAKT_ONE);
    }
}

takt_status takt_add(takt_world *world, takt_path path, int64_t thousandths) {
    if (!world) return TAKT_ERR_ARGUMENT;
    takt_field_info info = takt_field_describe(path.field);
    takt_value value;
    takt_status status = check_target(world, &info, path);
    if (status == TAKT_OK) status = tk_world_read(world, path, &value);
    if (status != TAKT_OK) return status;
    if (value.type != TAKT_NUMBER) return TAKT_ERR_TYPE;
    int64_t sum = value.number + tk_clamp(thousandths, -2 * TAKT_MAX_NUMBER, 2 * TAKT_MAX_NUMBER);
    return takt_write(world, path, takt_number(saturated(&info, sum)));
}

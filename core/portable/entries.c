/* The fields with a name or a tile as their key: field, owner, key and value of each that is off its default. */
#include "anim/clip.h"
#include "portable/parts.h"
#include "scene/input.h"

typedef TK_ARRAY(takt_name) name_list;

void tk_write_entries(tk_writer *out) {
    const tk_columns *columns = &out->world->state.columns;
    for (int32_t row = 1; row <= tk_entry_rows(columns); row++) {
        const tk_entry *entry = tk_entry_at(columns, row);
        if (!entry->field || tk_entry_is_default(entry)) continue;
        tk_write_number(out, entry->field);
        tk_write_number(out, entry->owner);
        tk_write_number(out, entry->key);
        tk_write_value(out, tk_entry_value(entry));
    }
    tk_write_number(out, 0);
}

static bool owner_lives(const tk_columns *columns, tk_entry_key key) {
    tk_rows rows = (tk_rows)columns->of[key.field].rows;
    if (rows == TK_ROWS_WORLD) return key.owner == 0;
    return tk_get(columns, tk_alive_field((takt_owner)rows), key.owner);
}

/* The key of a map's entry is a tile, and every other key a name. */
static bool key_fits(const takt_world *world, tk_entry_key key) {
    if (world->state.columns.of[key.field].rows == TK_ROWS_MAP)
        return tk_sheet_has(tk_map_sheet(&world->maps, key.owner), key.key);
    const tk_atom *name = tk_atom_of(&world->state.atoms, TAKT_TEXT, key.key);
    return name && (key.field == TAKT_FIELD_INPUT || tk_is_name(name->data, name->size));
}

static bool value_fits(const takt_world *world, tk_entry_key key, takt_value value) {
    switch (key.field) {
    case TAKT_FIELD_FLAG:
    case TAKT_FIELD_INPUT: return value.type == TAKT_BOOL && value.number;
    case TAKT_FIELD_VAR:
    case TAKT_FIELD_HOST:
    case TAKT_FIELD_ACTOR_VAR: return value.type <= TAKT_TEXT;
    case TAKT_FIELD_CLIPS: return value.type == TAKT_CLIP;
    case TAKT_FIELD_MAP_COLLISION: return value.type == TAKT_POLICY;
    case TAKT_FIELD_MAP_ANIMATION:
        return value.type == TAKT_CLIP && tk_sheet_has(tk_map_sheet(&world->maps, key.owner),
                                                       tk_clip_highest_frame(&world->state.atoms, value.id));
    case TK_IDLE_SHAPES: return value.type == TAKT_SHAPES;
    case TK_TILE_START: return value.type == TAKT_NUMBER && value.number >= 0 && value.number <= TAKT_MAX_TICKS;
    default: return false;
    }
}

static takt_status put_entry(takt_world *world, tk_entry_key key, takt_value value, name_list *buttons) {
    if (!owner_lives(&world->state.columns, key) || !value_fits(world, key, value) || !key_fits(world, key))
        return TAKT_ERR_SNAPSHOT;
    if (key.field == TAKT_FIELD_INPUT)
        return TK_PUSH(&world->state.memory, buttons, key.key) ? TAKT_OK : TAKT_ERR_MEMORY;
    if (key.field != TAKT_FIELD_HOST) return tk_entry_set(&world->state, key, value);
    takt_status status = takt_write(world, (takt_path){TAKT_FIELD_HOST, .name = key.key}, value);
    return status == TAKT_ERR_NO_PATH ? TAKT_ERR_NO_FUNCTION : status;
}

void tk_read_entries(tk_reader *in) {
    tk_state *state = &in->world->state;
    name_list buttons = {0};
    for (int field; (field = tk_read_int(in, 0, INT32_MAX));) {
        bool known = field < TK_COLUMN_LIMIT && state->columns.of[field].role != TK_ROLE_NONE;
        if (!tk_accept(in, known ? TAKT_OK : TAKT_ERR_VERSION)) break;
        tk_entry_key key = {field, tk_read_int(in, 0, TAKT_MAX_ACTORS), 0};
        key.key = state->columns.of[field].rows == TK_ROWS_MAP ? tk_read_int(in, 0, TAKT_MAX_TILE)
                                                               : tk_read_atom(in, TAKT_TEXT);
        takt_value value = tk_read_value(in);
        if (tk_reading(in)) tk_accept(in, put_entry(in->world, key, value, &buttons));
    }
    if (tk_reading(in)) tk_accept(in, tk_input_hold(state, buttons.items, buttons.count));
    TK_RELEASE(&state->memory, &buttons);
}

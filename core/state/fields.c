#include "state/fields.h"
#include "base/maths.h"
#include <string.h>
#include <takt/animation.h>
#include <takt/cutscene.h>

typedef struct field_row {
    const char *path;
    size_t length;
    takt_field_type type;
    int32_t min, max, initial;
    takt_subsystem subsystem;
    unsigned flags;
} field_row;

#define TAKT_FIELD(number, id, path, type, min, max, initial, subsystem, flags)                                        \
    [number] = {path, sizeof(path) - 1, TAKT_AS_##type, min, max, initial, TAKT_SUBSYSTEM_##subsystem, TAKT_IS_##flags},
static const field_row fields[TAKT_FIELD_LIMIT] = {
#include <takt/field_list.h>
};

#define TK_INTERNAL(number, id, rows, type, min, max, initial, role)                                                   \
    [(number)-TAKT_FIELD_LIMIT] = {TK_##role,                                                                          \
                                   TK_ROWS_##rows,                                                                     \
                                   TAKT_AS_##type,                                                                     \
                                   min,                                                                                \
                                   max,                                                                                \
                                   initial,                                                                            \
                                   TK_ROWS_##rows == TK_ROWS_MAP ? TAKT_SUBSYSTEM_MAPS : TAKT_SUBSYSTEM_ACTORS},
static const tk_column_info internals[TK_COLUMN_LIMIT - TAKT_FIELD_LIMIT] = {
#include "state/internal_list.h"
};

enum { MOST_WORDS = 5 };

static const char *const words[][MOST_WORDS] = {
    [TAKT_AS_POLICY] = {"inherit"},
    [TAKT_AS_BODY_KIND] = {"none", "dynamic", "kinematic", "static"},
    [TAKT_AS_RESPONSE] = {"none", "solid", "trigger", "one_way"},
    [TAKT_AS_ON_HIT] = {"slide", "keep", "bounce"},
    [TAKT_AS_CONTROL_KIND] = {"none", "top_down", "platformer"},
    [TAKT_AS_GEOMETRY] = {"square", "hex_pointy", "hex_flat", "triangle"},
};

const char *takt_subsystem_name(takt_subsystem subsystem) {
    static const char *const names[TAKT_SUBSYSTEM_COUNT] = {
        "world", "actors", "bodies", "animation", "maps", "variables", "input", "camera", "cutscene", "host", "events"};
    return (unsigned)subsystem < TAKT_SUBSYSTEM_COUNT ? names[subsystem] : NULL;
}

static takt_owner owner_of(const field_row *row) {
    if (row->length > 8 && memcmp(row->path, "actors.*", 8) == 0) return TAKT_OWNER_ACTOR;
    return row->length > 6 && memcmp(row->path, "maps.*", 6) == 0 ? TAKT_OWNER_MAP : TAKT_OWNER_WORLD;
}

static takt_key key_of(const field_row *row) {
    switch (row->path[row->length - 1]) {
    case '$': return TAKT_KEY_NAME;
    case '%': return TAKT_KEY_TILE;
    case '#': return TAKT_KEY_CELL;
    default: return TAKT_KEY_NONE;
    }
}

takt_field_info takt_field_describe(takt_field field) {
    if ((unsigned)field >= TAKT_FIELD_LIMIT || !fields[field].path) return (takt_field_info){0};
    const field_row *row = &fields[field];
    const char *const *choices = row->type >= TAKT_AS_BODY_KIND ? words[row->type] : NULL;
    return (takt_field_info){row->path,      row->type,  row->min,      row->max,    row->initial,
                             row->subsystem, row->flags, owner_of(row), key_of(row), choices};
}

bool takt_field_is_writable(takt_field field) {
    takt_field_info info = takt_field_describe(field);
    return info.path && (!tk_field_is(&info, TAKT_IS_READ_ONLY) || tk_field_is(&info, TAKT_IS_GROUP));
}

tk_column_info tk_column_describe(int column) {
    if (column >= TAKT_FIELD_LIMIT) return internals[column - TAKT_FIELD_LIMIT];
    takt_field_info info = takt_field_describe((takt_field)column);
    tk_role role = info.path && !tk_field_is(&info, TAKT_IS_COMPUTED) ? TK_STORED : TK_ROLE_NONE;
    return (tk_column_info){role, (tk_rows)info.owner, info.type, info.min, info.max, info.initial, info.subsystem};
}

takt_type tk_atom_type(takt_field_type type) {
    switch (type) {
    case TAKT_AS_NAME: return TAKT_TEXT;
    case TAKT_AS_POLICY: return TAKT_POLICY;
    case TAKT_AS_SHAPES: return TAKT_SHAPES;
    case TAKT_AS_CLIP: return TAKT_CLIP;
    default: return TAKT_NULL;
    }
}

bool tk_intern_field_words(tk_atoms *atoms) {
    for (size_t type = 0; type < TK_COUNT(words); type++)
        for (const char *const *word = words[type]; *word; word++)
            if (!tk_intern_text(atoms, *word, strlen(*word))) return false;
    return true;
}

takt_value tk_word_value(const tk_atoms *atoms, const char *word) {
    return takt_id_value(TAKT_TEXT, tk_find_text(atoms, word, strlen(word)));
}

takt_value tk_value_of_word(const tk_atoms *atoms, const takt_field_info *info, int32_t word) {
    if (info->words) return tk_word_value(atoms, info->words[word]);
    switch (info->type) {
    case TAKT_AS_NUM: return takt_number(word);
    case TAKT_AS_INT: return takt_integer(word);
    case TAKT_AS_OPTIONAL:
    case TAKT_AS_TILE: return word < 0 ? takt_null() : takt_integer(word);
    case TAKT_AS_BITS: return takt_integer((uint32_t)word);
    case TAKT_AS_BOOL: return takt_bool(word != 0);
    case TAKT_AS_POLICY:
        return word ? takt_id_value(TAKT_POLICY, word) : tk_word_value(atoms, words[TAKT_AS_POLICY][0]);
    default: return takt_id_value(tk_atom_type(info->type), word);
    }
}

static takt_status word_of_text(const tk_atoms *atoms, const takt_field_info *info, takt_value value, int32_t *word) {
    if (value.type != TAKT_NULL && (value.type != TAKT_TEXT || !tk_atom_of(atoms, TAKT_TEXT, value.id)))
        return TAKT_ERR_TYPE;
    const char *text = value.type == TAKT_NULL ? "none" : tk_text(atoms, value.id);
    for (*word = 0; *word <= info->max; ++*word)
        if (strcmp(text, info->words[*word]) == 0) return TAKT_OK;
    return TAKT_ERR_RANGE;
}

static takt_status word_of_number(const takt_field_info *info, takt_value value, int32_t *word) {
    bool optional = info->type == TAKT_AS_OPTIONAL || info->type == TAKT_AS_TILE, bits = info->type == TAKT_AS_BITS;
    int64_t unit = info->type == TAKT_AS_NUM ? 1 : TAKT_ONE;
    *word = -1;
    if (value.type == TAKT_NULL && optional) return TAKT_OK;
    if (value.type != TAKT_NUMBER || value.number % unit != 0) return TAKT_ERR_TYPE;
    int64_t number = value.number / unit;
    if (number < (optional ? 0 : info->min) || number > (bits ? (int64_t)UINT32_MAX : info->max)) return TAKT_ERR_RANGE;
    *word = (int32_t)(uint32_t)number;
    return TAKT_OK;
}

takt_status tk_word_of_value(const tk_atoms *atoms, const takt_field_info *info, takt_value value, int32_t *word) {
    takt_type atom = tk_atom_type(info->type);
    if (info->words) return word_of_text(atoms, info, value, word);
    if (info->type == TAKT_AS_BOOL) {
        *word = value.type == TAKT_BOOL && value.number != 0;
        return value.type == TAKT_BOOL ? TAKT_OK : TAKT_ERR_TYPE;
    }
    if (atom == TAKT_NULL) return word_of_number(info, value, word);
    *word = value.type == atom ? value.id : 0;
    return value.type == TAKT_NULL || tk_atom_of(atoms, atom, *word) ? TAKT_OK : TAKT_ERR_TYPE;
}

bool tk_word_fits(takt_field field, int32_t word) {
    const field_row *row = &fields[field];
    return row->type == TAKT_AS_BITS || tk_atom_type(row->type) != TAKT_NULL || (word >= row->min && word <= row->max);
}

/* What the field table says about a column, and how its words turn into values. */
#ifndef TAKT_STATE_FIELDS_H
#define TAKT_STATE_FIELDS_H

#include "state/atoms.h"

/* A column's number is a takt_field or one of these. */
#define TK_INTERNAL(number, id, ...) TK_##id = (number),
enum {
#include "state/internal_list.h"
    TK_COLUMN_LIMIT = 448
};
#undef TK_INTERNAL

typedef enum tk_role { TK_ROLE_NONE, TK_STORED, TK_NAMING, TK_SAVED, TK_STORAGE, TK_CACHE } tk_role;
/* As takt_owner, and one more. */
typedef enum tk_rows { TK_ROWS_WORLD, TK_ROWS_ACTOR, TK_ROWS_MAP, TK_ROWS_OWN } tk_rows;

typedef struct tk_column_info {
    tk_role role; /* none for a computed field or an unused number */
    tk_rows rows;
    takt_field_type type;
    int32_t min, max, initial;
    takt_subsystem subsystem;
} tk_column_info;

tk_column_info tk_column_describe(int column);

static inline bool tk_field_is(const takt_field_info *info, unsigned flags) { return (info->flags & flags) == flags; }
/* The row of its column that a path names. */
static inline int32_t tk_path_row(const takt_field_info *info, takt_path path) {
    return info->owner == TAKT_OWNER_WORLD ? 0 : path.actor.slot;
}
/* The type of the atoms that such a field holds, or TAKT_NULL if it holds none. */
takt_type tk_atom_type(takt_field_type type);

/* Interns the words that fields hold, so that reading one never allocates. */
bool tk_intern_field_words(tk_atoms *atoms);
/* The text of a word that is interned already. */
takt_value tk_word_value(const tk_atoms *atoms, const char *word);

takt_value tk_value_of_word(const tk_atoms *atoms, const takt_field_info *info, int32_t word);
/* Checks the value's type and range. Names of tiles and of responses are the caller's to resolve first. */
takt_status tk_word_of_value(const tk_atoms *atoms, const takt_field_info *info, takt_value value, int32_t *word);
/* Whether a word lies in the range of a field that holds numbers or words. */
bool tk_word_fits(takt_field field, int32_t word);

#endif

/* Fields with a key, such as variables and a tile's policy: a hash table that lives in columns.
 * An entry keeps its row until its owner ends. The owner is a slot, or 0 for the world; the key a name or a tile. */
#ifndef TAKT_STATE_ENTRIES_H
#define TAKT_STATE_ENTRIES_H

#include "state/state.h"

typedef struct tk_entry {
    int32_t field; /* 0 in a free row */
    int32_t owner, key;
    int32_t type, low, high; /* the value */
    int32_t next_in_bucket, next_of_owner;
} tk_entry;

enum { TK_ENTRY_WORDS = sizeof(tk_entry) / sizeof(int32_t) };

typedef struct tk_entry_key {
    int field; /* a takt_field, or an internal one */
    int32_t owner, key;
} tk_entry_key;

/* The value of an entry that was never written: false, 0, or null for a field of atoms. */
takt_value tk_entry_default(int field);
takt_value tk_entry_get(const tk_columns *columns, tk_entry_key key);
/* The same for a field of atoms, as the id or 0. */
int32_t tk_entry_id(const tk_columns *columns, tk_entry_key key);
/* The value is null, a bool, a number or an atom. On failure nothing has changed. */
takt_status tk_entry_set(tk_state *state, tk_entry_key key, takt_value value);
takt_status tk_entry_set_both(tk_state *state, tk_entry_key key, takt_value value, tk_entry_key other_key,
                              takt_value other_value);
void tk_entries_drop(tk_state *state, takt_owner kind, int32_t owner);

/* Rows count from 1, and 0 ends the list. A pointer is valid until the next write of an entry. */
int32_t tk_first_entry(const tk_columns *columns, takt_owner kind, int32_t owner);
int32_t tk_entry_rows(const tk_columns *columns);
const tk_entry *tk_entry_at(const tk_columns *columns, int32_t row);
takt_value tk_entry_value(const tk_entry *entry);
bool tk_entry_is_default(const tk_entry *entry);

/* The sum of the terms of a subsystem's entries; TAKT_SUBSYSTEM_COUNT stands for the internal ones. */
uint64_t tk_entries_hash(const tk_columns *columns, takt_subsystem subsystem);

#endif

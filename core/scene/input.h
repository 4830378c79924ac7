/* Named buttons. Each is an entry, and those that are held are also listed, so that no change walks the variables. */
#ifndef TAKT_SCENE_INPUT_H
#define TAKT_SCENE_INPUT_H

#include "state/entries.h"

/* Whether a text can name a button. Unlike other names, it may hold dots. */
bool tk_is_button(const char *text, size_t length);

static inline bool tk_input_held(const tk_columns *columns, takt_name button) {
    return tk_entry_id(columns, (tk_entry_key){TAKT_FIELD_INPUT, 0, button}) != 0;
}

/* These check their names, and change nothing if they fail before the first event. */
takt_status tk_input_set(tk_state *state, takt_name button, bool held);
/* Sorts `buttons`, in which a name may be repeated. */
takt_status tk_input_hold(tk_state *state, takt_name *buttons, size_t count);

#endif

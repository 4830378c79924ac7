/* Events as scenarios and traces spell them: the names of their kinds and fields, and the values of those fields. */
#ifndef TAKT_SCRIPT_EVENT_FIELDS_H
#define TAKT_SCRIPT_EVENT_FIELDS_H

#include "state/state.h"

/* Interns the words that events hold, so that reading one never allocates. */
bool tk_intern_event_words(tk_atoms *atoms);
/* As takt_event_value(). The list of a cell points at `pair`, which has room for two values. */
takt_value tk_event_value(const tk_atoms *atoms, const takt_event *event, takt_event_field field, takt_value *pair);

#endif

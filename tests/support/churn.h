/* Seeded edits of every kind to `the_world`, and a naive list of its stored paths, for property tests. */
#ifndef TAKT_TESTS_CHURN_H
#define TAKT_TESTS_CHURN_H

#include "support/scripted.h"

/* Opens a world with a host, maps of several chunks, and actors in two blocks of slots. */
void open_busy_world(void);
/* Makes and ends things, writes any field and raises events. Edits that are refused are part of the test. */
void churn(takt_random *random, int edits);

takt_cell first_cell_of(takt_map map);

typedef struct stored_path {
    takt_path path;
    takt_value value;
    bool is_default;
} stored_path;

/* Reads every stored path that churn() can have written, one by one. */
void visit_stored_paths(void (*visit)(const stored_path *stored, void *user), void *user);

#endif

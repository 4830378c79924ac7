/* Prints paths and their values to standard output: as lines like a trace's, or as one flat JSON object. */
#ifndef TAKT_HARNESS_LISTING_H
#define TAKT_HARNESS_LISTING_H

#include "trace/state.h"

/* Set `json`, and leave the rest zero. */
typedef struct th_listing {
    bool json;
    size_t count;
    th_text line;
} th_listing;

/* A th_state_visitor; `listing` is a th_listing. */
void th_listing_add(const th_state_item *item, void *listing);
void th_listing_end(th_listing *listing);

#endif

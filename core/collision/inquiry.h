/* A query while it runs: what overlap queries and rays have in common. */
#ifndef TAKT_COLLISION_INQUIRY_H
#define TAKT_COLLISION_INQUIRY_H

#include "collision/gather.h"

typedef struct tk_inquiry {
    tk_collision *collision;
    tk_seeker seeker;
    bool triggers;
    takt_status status;
} tk_inquiry;

/* If this fails, the inquiry is over. */
takt_status tk_inquiry_begin(tk_inquiry *inquiry, tk_collision *collision, const takt_filter *filter);
/* Puts the finds in order, each once, and makes hits of them. */
takt_status tk_inquiry_end(tk_inquiry *inquiry, takt_hits *hits);

static inline bool tk_inquiry_goes_on(const tk_inquiry *inquiry) {
    return inquiry->status == TAKT_OK && !inquiry->collision->state->columns.spoiled;
}

/* Whether the cells around a map count, which are on layer 1. */
static inline bool tk_sees_outside(const tk_inquiry *inquiry, const tk_plane *plane) {
    return plane->outside && inquiry->seeker.mask & 1;
}

/* Whether collision->near, which holds the pieces of one cell or body, is something that was asked for. */
static inline bool tk_is_wanted(const tk_inquiry *inquiry) {
    const tk_collision *collision = inquiry->collision;
    return collision->near.count > 0 && (inquiry->triggers || collision->near.items->contact.response != TAKT_TRIGGER);
}

/* The cell or body in collision->near. */
takt_hit tk_hit_of_near(const tk_collision *collision);
void tk_keep_find(tk_inquiry *inquiry, const tk_find *find);
/* Nearest first, and a face before a corner; then bodies, oldest first; then cells by map, row and column. */
bool tk_find_before(const void *a, const void *b, const void *context);

/* dynamics.c: leaves in collision->ids the bodies of every kind whose bounds touch the box, and maybe more. */
void tk_find_bodies(tk_collision *collision, tk_box box);

#endif

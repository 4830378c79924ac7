/* Policies as atoms. */
#ifndef TAKT_TILES_POLICY_H
#define TAKT_TILES_POLICY_H

#include "state/atoms.h"
#include <takt/shape.h>

/* The digest covers the words before `shapes`. */
typedef struct tk_policy {
    int32_t response;
    uint32_t layer, mask;
    int32_t shapes_digest;
    takt_shapes shapes;
} tk_policy;

static inline const tk_policy *tk_policy_of(const tk_atoms *atoms, takt_policy policy) {
    return (const tk_policy *)tk_atom_words(atoms, policy);
}

takt_status tk_policy_make(tk_atoms *atoms, const takt_policy_def *def, takt_policy *policy);

#endif

#include "tiles/policy.h"

takt_policy_def takt_default_policy(void) {
    return (takt_policy_def){.response = TAKT_SOLID, .layer = 1, .mask = UINT32_MAX};
}

takt_status tk_policy_make(tk_atoms *atoms, const takt_policy_def *def, takt_policy *policy) {
    if ((unsigned)def->response > TAKT_ONE_WAY) return TAKT_ERR_RANGE;
    if (def->shapes && !tk_atom_of(atoms, TAKT_SHAPES, def->shapes)) return TAKT_ERR_ARGUMENT;
    /* There is one way not to collide. */
    takt_policy_def kept = def->response == TAKT_RESPONSE_NONE ? takt_default_policy() : *def;
    const int32_t words[] = {(int32_t)def->response, (int32_t)kept.layer, (int32_t)kept.mask,
                             tk_digest(atoms, kept.shapes), kept.shapes};
    *policy = tk_intern_words(atoms, TAKT_POLICY, words, 4, 5);
    return *policy ? TAKT_OK : TAKT_ERR_MEMORY;
}

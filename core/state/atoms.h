/* Immutable data, stored once for each content: texts, shapes, policies and clips. An id depends on the order in which
 * things were made, so a hash never sees it, only the digest of the content. Id 0 is null. */
#ifndef TAKT_STATE_ATOMS_H
#define TAKT_STATE_ATOMS_H

#include "base/memory.h"

typedef struct tk_atom {
    const void *data; /* never moves; a text ends in a zero byte */
    uint32_t size;    /* in bytes */
    int32_t digest;   /* never 0 */
    takt_type type;
} tk_atom;

typedef struct tk_atoms {
    tk_memory *memory;
    TK_ARRAY(tk_atom) all; /* by id - 1 */
    int32_t *table;
    size_t table_size;
    tk_arena storage;
} tk_atoms;

/* The interning calls give 0 when memory runs out. */
takt_name tk_intern_text(tk_atoms *atoms, const char *text, size_t length);
/* The digest covers the first `content` words; the rest are worked out from those, and kept for speed. */
int32_t tk_intern_words(tk_atoms *atoms, takt_type type, const int32_t *words, size_t content, size_t count);
/* 0 if the text was never interned. */
takt_name tk_find_text(const tk_atoms *atoms, const char *text, size_t length);
void tk_atoms_free(tk_atoms *atoms);

/* Null unless the id is of that type. */
static inline const tk_atom *tk_atom_of(const tk_atoms *atoms, takt_type type, int32_t id) {
    return id > 0 && (size_t)id <= atoms->all.count && atoms->all.items[id - 1].type == type ? &atoms->all.items[id - 1]
                                                                                             : NULL;
}

/* These take a valid id; the last two also 0. */
static inline const int32_t *tk_atom_words(const tk_atoms *atoms, int32_t id) { return atoms->all.items[id - 1].data; }
static inline const char *tk_text(const tk_atoms *atoms, takt_name id) {
    return id ? atoms->all.items[id - 1].data : "";
}
static inline int32_t tk_digest(const tk_atoms *atoms, int32_t id) { return id ? atoms->all.items[id - 1].digest : 0; }

/* Whether a text can name an actor, a map, a variable and so on: it must fit into a path. */
bool tk_is_name(const char *text, size_t length);

#endif

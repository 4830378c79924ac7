/* A hash table from keys to chains of numbers, and walks that merge several chains in rising order. It finds the rules
 * of an event, the cues of a tick, and a scene or a class by its name. */
#ifndef TAKT_SCRIPT_INDEX_H
#define TAKT_SCRIPT_INDEX_H

#include "base/memory.h"

typedef struct tk_key {
    int32_t tag, a, b;
} tk_key;

typedef struct tk_chain {
    tk_key key;
    int32_t first, last, length; /* links count from 1; the length is 0 in a free place */
} tk_chain;

typedef struct tk_link {
    int32_t item, next;
} tk_link;

typedef struct tk_index {
    tk_chain *table;
    size_t table_size, chain_count;
    TK_ARRAY(tk_link) links;
} tk_index;

/* Makes room, so that adding `more` items cannot fail. */
bool tk_index_reserve(tk_memory *memory, tk_index *index, size_t more);
/* The items of a key must be added in rising order. */
void tk_index_add(tk_index *index, tk_key key, int32_t item);
int32_t tk_index_length(const tk_index *index, tk_key key);
/* The lowest item of a key, or TK_NO_ITEM. */
int32_t tk_index_first(const tk_index *index, tk_key key);
void tk_index_free(tk_memory *memory, tk_index *index);

enum { TK_MOST_CHAINS = 32, TK_NO_ITEM = -1 };

/* A walk starts with a count of 0. */
typedef struct tk_walk {
    int count;
    int32_t links[TK_MOST_CHAINS];
} tk_walk;

/* Adds the key's items from `from` on. */
void tk_walk_add(tk_walk *walk, const tk_index *index, tk_key key, int32_t from);
/* The lowest item that is left, once however many chains hold it; or TK_NO_ITEM. */
int32_t tk_walk_next(tk_walk *walk, const tk_index *index);

#endif

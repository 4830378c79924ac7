/* A hash table from texts to pointers, which keeps its entries in the order in which they were added. */
#ifndef TAKT_HARNESS_TABLE_H
#define TAKT_HARNESS_TABLE_H

#include "base/memory.h"

typedef struct th_entry {
    const char *key; /* not copied: it must outlive the table */
    void *value;
} th_entry;

/* Starts as all zeros. */
typedef struct th_table {
    TH_ARRAY(th_entry) entries;
    size_t *buckets; /* an entry's index plus 1, or 0 */
    size_t bucket_count;
} th_table;

/* Both results are valid until the next entry is added. */
th_entry *th_table_find(const th_table *table, const char *key); /* or null */
th_entry *th_table_add(th_table *table, const char *key);        /* the key's entry; a new one has a null value */
/* The key's value, or null. */
void *th_table_get(const th_table *table, const char *key);
void th_table_free(th_table *table);

#endif

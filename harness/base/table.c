/* Open addressing over an array of entries. */
#include "base/table.h"

#include <string.h>
#include <xxhash.h>

enum { FIRST_BUCKETS = 16 };

static size_t *bucket_of(const th_table *table, const char *key) {
    size_t mask = table->bucket_count - 1;
    size_t at = (size_t)XXH3_64bits(key, strlen(key)) & mask;
    while (table->buckets[at] && strcmp(table->entries.items[table->buckets[at] - 1].key, key) != 0)
        at = (at + 1) & mask;
    return &table->buckets[at];
}

static void grow(th_table *table) {
    th_free(table->buckets);
    table->bucket_count = table->bucket_count ? table->bucket_count * 2 : FIRST_BUCKETS;
    table->buckets = th_alloc(table->bucket_count, sizeof *table->buckets);
    for (size_t i = 0; i < table->entries.count; i++) *bucket_of(table, table->entries.items[i].key) = i + 1;
}

th_entry *th_table_find(const th_table *table, const char *key) {
    size_t found = table->bucket_count ? *bucket_of(table, key) : 0;
    return found ? &table->entries.items[found - 1] : NULL;
}

th_entry *th_table_add(th_table *table, const char *key) {
    if (table->entries.count * 2 >= table->bucket_count) grow(table);
    size_t *bucket = bucket_of(table, key);
    if (!*bucket) {
        TH_PUSH(table->entries, (th_entry){.key = key});
        *bucket = table->entries.count;
    }
    return &table->entries.items[*bucket - 1];
}

void *th_table_get(const th_table *table, const char *key) {
    const th_entry *entry = th_table_find(table, key);
    return entry ? entry->value : NULL;
}

void th_table_free(th_table *table) {
    th_free(table->entries.items);
    th_free(table->buckets);
    *table = (th_table){0};
}

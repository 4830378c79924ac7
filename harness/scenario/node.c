/* Looks into, builds, merges and hashes node trees. */
#include "scenario/node.h"

#include "base/table.h"
#include <string.h>
#include <xxhash.h>

const th_node *th_find(const th_node *mapping, const char *key) {
    if (!mapping || mapping->kind != TH_NODE_MAPPING) return NULL;
    for (size_t i = 0; i < mapping->count; i++)
        if (th_same_key(th_key_at(mapping, i)->text, key)) return th_value_at(mapping, i);
    return NULL;
}

const th_node *th_get(const th_node *mapping, const char *key) {
    const th_node *value = th_find(mapping, key);
    return value && value->kind != TH_NODE_NULL ? value : NULL;
}

const char *th_get_text(const th_node *mapping, const char *key) {
    const th_node *value = th_get(mapping, key);
    return value ? value->text : NULL;
}

th_node th_text_node(th_place place, const char *text) {
    return (th_node){.place = place, .kind = TH_NODE_TEXT, .text = text};
}

th_node th_collection(th_arena *arena, th_place place, th_node_kind kind, const th_node *items, size_t count) {
    th_node node = {.place = place, .kind = (uint8_t)kind, .count = (uint32_t)count};
    node.items = th_arena_copy(arena, items, kind == TH_NODE_MAPPING ? 2 * count : count, sizeof *items);
    return node;
}

const th_node *th_merge(th_arena *arena, const th_node *under, const th_node *over) {
    if (!under || !over) return over ? over : under;
    if (under->kind != TH_NODE_MAPPING || over->kind != TH_NODE_MAPPING) return over;
    th_node *merged = th_arena_alloc(arena, 1 + 2 * ((size_t)under->count + over->count), sizeof *merged);
    th_node *items = merged + 1;
    *merged = (th_node){.place = over->place, .kind = TH_NODE_MAPPING, .items = items};
    th_table pairs = {0};
    for (size_t i = 0; i < (size_t)under->count + over->count; i++) {
        const th_node *key = i < under->count ? th_key_at(under, i) : th_key_at(over, i - under->count);
        th_entry *entry = th_table_add(&pairs, key->text);
        bool known = entry->value != NULL;
        if (!known) entry->value = &items[2 * (size_t)merged->count++];
        th_node *pair = entry->value;
        pair[0] = *key;
        pair[1] = *th_merge(arena, known ? &pair[1] : NULL, key + 1);
    }
    th_table_free(&pairs);
    return merged;
}

static uint64_t mix(uint64_t seed, uint64_t value) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, value);
    return XXH3_64bits_withSeed(&bytes, sizeof bytes, seed);
}

/* What is listed under these keys is made or done in the order in which it is written. */
static bool orders_its_entries(const char *key) {
    static const char *const keys[] = {"maps", "actors", "crowds", "set", "add", "spawn"};
    for (size_t i = 0; i < TH_COUNT(keys); i++)
        if (th_same_key(key, keys[i])) return true;
    return false;
}

static uint64_t digest(const th_node *node, bool ordered) {
    uint64_t hash = node->kind;
    switch (node->kind) {
    case TH_NODE_TEXT:
    case TH_NODE_LIVE: return XXH3_64bits_withSeed(node->text, strlen(node->text), hash);
    case TH_NODE_LIST:
        for (size_t i = 0; i < node->count; i++) hash = mix(hash, digest(&node->items[i], false));
        return hash;
    case TH_NODE_MAPPING:
        for (size_t i = 0; i < node->count; i++) {
            const th_node *key = th_key_at(node, i);
            uint64_t pair = mix(digest(key, false), digest(key + 1, orders_its_entries(key->text)));
            hash = ordered ? mix(hash, pair) : hash + pair;
        }
        return hash;
    default: return mix(hash, (uint64_t)node->number);
    }
}

uint64_t th_node_digest(const th_node *node) { return digest(node, false); }

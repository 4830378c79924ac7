/* A YAML document as a tree of nodes that know where they were written. Nodes live in an arena and never change once
 * made, so an alias or a merge shares what it repeats. */
#ifndef TAKT_HARNESS_NODE_H
#define TAKT_HARNESS_NODE_H

#include "base/memory.h"
#include "base/problem.h"
#include <stdint.h>
#include <string.h>

typedef enum th_node_kind {
    TH_NODE_NULL,
    TH_NODE_BOOL,
    TH_NODE_NUMBER,
    TH_NODE_TEXT,
    TH_NODE_LIVE, /* a checked $(PATH), $actor and so on */
    TH_NODE_LIST,
    TH_NODE_MAPPING
} th_node_kind;

typedef struct th_node {
    th_place place;
    union {
        const char *text;            /* of any scalar, as written */
        const struct th_node *items; /* a mapping has a key and then a value for each of its `count` */
    };
    int64_t number; /* thousandths; 0 or 1 for a bool; the index of a checked word; 1 + a live list's item */
    uint32_t count;
    uint8_t kind;   /* th_node_kind */
    uint8_t height; /* how deep it nests */
} th_node;

/* Most keys differ in their first letter, which spares a call. */
static inline bool th_same_key(const char *a, const char *b) { return *a == *b && strcmp(a, b) == 0; }
static inline bool th_is_scalar(const th_node *node) { return node->kind < TH_NODE_LIST; }
/* These four take a null pointer as an empty collection. */
static inline size_t th_count(const th_node *node) { return node ? node->count : 0; }
/* The value of a key, or a null pointer. th_get() also gives that for a value of `null`. Time is linear. */
const th_node *th_find(const th_node *mapping, const char *key);
const th_node *th_get(const th_node *mapping, const char *key);
const char *th_get_text(const th_node *mapping, const char *key);

static inline const th_node *th_key_at(const th_node *mapping, size_t index) { return &mapping->items[2 * index]; }
static inline const th_node *th_value_at(const th_node *mapping, size_t index) { return th_key_at(mapping, index) + 1; }
/* A checked whole number. */
static inline int32_t th_whole(const th_node *node) { return (int32_t)(node->number / 1000); }

th_node th_text_node(th_place place, const char *text);
/* Copies the items: `count` of them for a list, `count` pairs for a mapping. */
th_node th_collection(th_arena *arena, th_place place, th_node_kind kind, const th_node *items, size_t count);

/* Lays one node over another. Mappings merge key by key, at every depth; otherwise `over` wins. Either may be null. */
const th_node *th_merge(th_arena *arena, const th_node *under, const th_node *over);

/* A hash of what a checked tree says, blind to its layout and to the order of keys that have none. */
uint64_t th_node_digest(const th_node *node);

#endif

#include "script/index.h"
#include "base/maths.h"

/* The place in the table that holds this key, or the free one where it belongs. */
static tk_chain *place_of(const tk_index *index, tk_key key) {
    uint64_t hash = tk_mix(tk_mix((uint64_t)(uint32_t)key.a << 32 | (uint32_t)key.b) + (uint32_t)key.tag);
    for (;; hash++) {
        tk_chain *chain = &index->table[hash & (index->table_size - 1)];
        if (chain->length == 0 || (chain->key.tag == key.tag && chain->key.a == key.a && chain->key.b == key.b))
            return chain;
    }
}

bool tk_index_reserve(tk_memory *memory, tk_index *index, size_t more) {
    if (index->links.count + more > INT32_MAX / 4 || !TK_RESERVE(memory, &index->links, index->links.count + more))
        return false;
    size_t size = index->table_size ? index->table_size : 16;
    while (size < (index->chain_count + more) * 2) size *= 2;
    if (size == index->table_size) return true;
    tk_index grown = {.table = tk_alloc_zeroed(memory, size, sizeof(tk_chain)), .table_size = size};
    if (!grown.table) return false;
    for (size_t i = 0; i < index->table_size; i++)
        if (index->table[i].length > 0) *place_of(&grown, index->table[i].key) = index->table[i];
    tk_free(memory, index->table, index->table_size, sizeof(tk_chain));
    index->table = grown.table;
    index->table_size = size;
    return true;
}

void tk_index_add(tk_index *index, tk_key key, int32_t item) {
    tk_chain *chain = place_of(index, key);
    index->links.items[index->links.count++] = (tk_link){item, 0};
    int32_t link = (int32_t)index->links.count;
    *(chain->length > 0 ? &index->links.items[chain->last - 1].next : &chain->first) = link;
    index->chain_count += chain->length == 0;
    *chain = (tk_chain){key, chain->first, link, chain->length + 1};
}

int32_t tk_index_length(const tk_index *index, tk_key key) { return index->table ? place_of(index, key)->length : 0; }

int32_t tk_index_first(const tk_index *index, tk_key key) {
    int32_t link = index->table ? place_of(index, key)->first : 0;
    return link ? index->links.items[link - 1].item : TK_NO_ITEM;
}

void tk_index_free(tk_memory *memory, tk_index *index) {
    tk_free(memory, index->table, index->table_size, sizeof(tk_chain));
    TK_RELEASE(memory, &index->links);
}

void tk_walk_add(tk_walk *walk, const tk_index *index, tk_key key, int32_t from) {
    int32_t link = index->table ? place_of(index, key)->first : 0;
    while (link && index->links.items[link - 1].item < from) link = index->links.items[link - 1].next;
    if (link) walk->links[walk->count++] = link;
}

int32_t tk_walk_next(tk_walk *walk, const tk_index *index) {
    if (walk->count == 0) return TK_NO_ITEM;
    int32_t lowest = INT32_MAX;
    for (int i = 0; i < walk->count; i++) lowest = (int32_t)tk_min(lowest, index->links.items[walk->links[i] - 1].item);
    for (int i = walk->count - 1; i >= 0; i--) {
        const tk_link *link = &index->links.items[walk->links[i] - 1];
        if (link->item != lowest) continue;
        walk->links[i] = link->next ? link->next : walk->links[--walk->count];
    }
    return lowest;
}

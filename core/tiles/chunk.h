/* A chunk of a grid: 64 by 64 cells, packed to as few bits as its palette needs, and shared until written. */
#ifndef TAKT_TILES_CHUNK_H
#define TAKT_TILES_CHUNK_H

#include "base/maths.h"
#include "base/memory.h"

enum { TK_CHUNK_SHIFT = 6, TK_CHUNK = 1 << TK_CHUNK_SHIFT, TK_CHUNK_CELLS = TK_CHUNK * TK_CHUNK, TK_UNPACKED = 32 };

typedef struct tk_chunk {
    int32_t references;
    uint16_t bits; /* for each cell: 0, 1, 2, 4, 8, or TK_UNPACKED with no palette */
    uint16_t colours;
    uint32_t words[]; /* the palette, with room for 2^bits colours, and then the cells */
} tk_chunk;

static inline int32_t tk_chunks_across(int32_t cells) { return (cells + TK_CHUNK - 1) >> TK_CHUNK_SHIFT; }
static inline uint32_t tk_palette_room(uint32_t bits) { return (uint32_t)(UINT64_C(1) << bits); }

static inline uint32_t tk_index_in_chunk(int32_t x, int32_t y) {
    return (uint32_t)((y & (TK_CHUNK - 1)) << TK_CHUNK_SHIFT | (x & (TK_CHUNK - 1)));
}

/* `bits` are the chunk's own, from a caller that knows them without waiting for the chunk to be loaded. */
static inline int32_t tk_chunk_get_as(const tk_chunk *chunk, uint32_t bits, uint32_t index) {
    uint32_t room = tk_palette_room(bits), at = index * bits;
    uint32_t cell = chunk->words[room + (at >> 5)] >> (at & 31) & (room - 1);
    return (int32_t)(bits == TK_UNPACKED ? cell : chunk->words[cell]);
}

static inline int32_t tk_chunk_get(const tk_chunk *chunk, uint32_t index) {
    return tk_chunk_get_as(chunk, chunk->bits, index);
}

/* Writes a cell of a chunk that is not shared, unless the content is missing from its palette. */
static inline bool tk_chunk_put(tk_chunk *chunk, uint32_t index, int32_t content) {
    uint32_t bits = chunk->bits, room = tk_palette_room(bits), at = index * bits, cell = (uint32_t)content;
    if (bits != TK_UNPACKED)
        for (cell = 0; chunk->words[cell] != (uint32_t)content;)
            if (++cell == chunk->colours) return false;
    uint32_t *word = &chunk->words[room + (at >> 5)];
    *word ^= ((*word >> (at & 31) ^ cell) & (room - 1)) << (at & 31);
    return true;
}

/* Packs TK_CHUNK_CELLS cells to at least `fewest_bits` each. Null when memory runs out. */
tk_chunk *tk_chunk_pack(tk_memory *memory, const int32_t *cells, uint32_t fewest_bits);
tk_chunk *tk_chunk_uniform(tk_memory *memory, int32_t content);
void tk_chunk_release(tk_memory *memory, tk_chunk *chunk);
/* Replaces the chunk if it is shared or its palette is full. On failure nothing has changed. */
bool tk_chunk_set(tk_memory *memory, tk_chunk **chunk, uint32_t index, int32_t content);
/* True only if the row is equal in both; it may miss rows that are packed differently. */
bool tk_chunk_rows_match(const tk_chunk *a, const tk_chunk *b, int32_t row);

#endif

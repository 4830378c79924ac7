#include "tiles/chunk.h"
#include <string.h>

enum { MOST_COLOURS = 256, TABLE_SIZE = 1024 };

/* A uniform chunk has one word of cells too, so that reading needs no branch. */
static size_t cell_words(uint32_t bits) { return bits ? TK_CHUNK_CELLS / 32 * bits : 1; }

static size_t chunk_bytes(uint32_t bits) {
    return sizeof(tk_chunk) + (tk_palette_room(bits) + cell_words(bits)) * sizeof(uint32_t);
}

static tk_chunk *new_chunk(tk_memory *memory, uint32_t bits) {
    tk_chunk *chunk = tk_alloc_zeroed(memory, chunk_bytes(bits), 1);
    if (!chunk) return NULL;
    chunk->references = 1;
    chunk->bits = (uint16_t)bits;
    return chunk;
}

void tk_chunk_release(tk_memory *memory, tk_chunk *chunk) {
    if (chunk && --chunk->references == 0) tk_free(memory, chunk, chunk_bytes(chunk->bits), 1);
}

tk_chunk *tk_chunk_uniform(tk_memory *memory, int32_t content) {
    tk_chunk *chunk = new_chunk(memory, 0);
    if (!chunk) return NULL;
    chunk->colours = 1;
    chunk->words[0] = (uint32_t)content;
    return chunk;
}

/* Numbers the colours in order of appearance. Returns their count, or more than MOST_COLOURS if there are too many. */
static uint32_t index_cells(const int32_t *cells, uint32_t *palette, uint8_t *indices) {
    uint16_t table[TABLE_SIZE] = {0};
    uint32_t colours = 0;
    for (int i = 0; i < TK_CHUNK_CELLS; i++) {
        uint32_t colour = (uint32_t)cells[i], at = colour * UINT32_C(0x9e3779b1) >> 22;
        while (table[at] && palette[table[at] - 1] != colour) at = (at + 1) % TABLE_SIZE;
        if (!table[at]) {
            if (colours == MOST_COLOURS) return colours + 1;
            palette[colours++] = colour;
            table[at] = (uint16_t)colours;
        }
        indices[i] = (uint8_t)(table[at] - 1);
    }
    return colours;
}

static uint32_t wider(uint32_t bits) { return bits == 0 ? 1 : bits < 8 ? bits * 2 : TK_UNPACKED; }

static void pack_indices(tk_chunk *chunk, const uint8_t *indices) {
    uint32_t *word = chunk->words + tk_palette_room(chunk->bits), bits = chunk->bits;
    for (const uint8_t *end = indices + TK_CHUNK_CELLS; indices < end; word++) {
        uint32_t packed = 0;
        for (uint32_t shift = 0; shift < 32; shift += bits) packed |= (uint32_t)*indices++ << shift;
        *word = packed;
    }
}

tk_chunk *tk_chunk_pack(tk_memory *memory, const int32_t *cells, uint32_t fewest_bits) {
    uint32_t palette[MOST_COLOURS] = {0}, bits = fewest_bits;
    uint8_t indices[TK_CHUNK_CELLS] = {0};
    uint32_t colours = index_cells(cells, palette, indices);
    while (bits < TK_UNPACKED && tk_palette_room(bits) < colours) bits = wider(bits);
    tk_chunk *chunk = new_chunk(memory, bits);
    if (!chunk) return NULL;
    if (bits == TK_UNPACKED) {
        memcpy(chunk->words, cells, TK_CHUNK_CELLS * sizeof *cells);
        return chunk;
    }
    chunk->colours = (uint16_t)colours;
    memcpy(chunk->words, palette, colours * sizeof *palette);
    if (bits > 0) pack_indices(chunk, indices);
    return chunk;
}

static tk_chunk *widened(tk_memory *memory, const tk_chunk *chunk, uint32_t index, int32_t content) {
    int32_t cells[TK_CHUNK_CELLS];
    for (uint32_t i = 0; i < TK_CHUNK_CELLS; i++) cells[i] = i == index ? content : tk_chunk_get(chunk, i);
    return tk_chunk_pack(memory, cells, wider(chunk->bits));
}

static tk_chunk *copied(tk_memory *memory, const tk_chunk *chunk) {
    tk_chunk *copy = tk_alloc(memory, chunk_bytes(chunk->bits), 1);
    if (!copy) return NULL;
    memcpy(copy, chunk, chunk_bytes(chunk->bits));
    copy->references = 1;
    return copy;
}

static bool replace(tk_memory *memory, tk_chunk **chunk, tk_chunk *with) {
    if (!with) return false;
    tk_chunk_release(memory, *chunk);
    *chunk = with;
    return true;
}

static bool has_room_for(const tk_chunk *chunk, int32_t content) {
    if (chunk->bits == TK_UNPACKED || chunk->colours < tk_palette_room(chunk->bits)) return true;
    for (uint32_t i = 0; i < chunk->colours; i++)
        if (chunk->words[i] == (uint32_t)content) return true;
    return false;
}

bool tk_chunk_set(tk_memory *memory, tk_chunk **chunk, uint32_t index, int32_t content) {
    if (!has_room_for(*chunk, content)) return replace(memory, chunk, widened(memory, *chunk, index, content));
    if ((*chunk)->references > 1 && !replace(memory, chunk, copied(memory, *chunk))) return false;
    tk_chunk *own = *chunk;
    if (tk_chunk_put(own, index, content)) return true;
    own->words[own->colours++] = (uint32_t)content;
    return tk_chunk_put(own, index, content);
}

bool tk_chunk_rows_match(const tk_chunk *a, const tk_chunk *b, int32_t row) {
    if (a == b) return true;
    size_t colours = a->colours < b->colours ? a->colours : b->colours;
    if (a->bits != b->bits || memcmp(a->words, b->words, colours * sizeof(uint32_t)) != 0) return false;
    size_t words = (size_t)a->bits * TK_CHUNK / 32, start = tk_palette_room(a->bits) + (size_t)row * words;
    return memcmp(a->words + start, b->words + start, words * sizeof(uint32_t)) == 0;
}

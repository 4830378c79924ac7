/* Packing and editing one chunk of a grid. */
#ifndef TAKT_TILES_CHUNK_H
#define TAKT_TILES_CHUNK_H

#include "tiles/grid.h"

/* Packs TK_CHUNK_CELLS cells to at least `fewest_bits` each. Null when memory runs out. */
tk_chunk *tk_chunk_pack(tk_memory *memory, const int32_t *cells, uint32_t fewest_bits);
tk_chunk *tk_chunk_uniform(tk_memory *memory, int32_t content);
void tk_chunk_release(tk_memory *memory, tk_chunk *chunk);
/* Replaces the chunk if it is shared or its palette is full. On failure nothing has changed. */
bool tk_chunk_set(tk_memory *memory, tk_chunk **chunk, uint32_t index, int32_t content);
/* True only if the row is equal in both; it may miss rows that are packed differently. */
bool tk_chunk_rows_match(const tk_chunk *a, const tk_chunk *b, int32_t row);

#endif

/* The numbers and bytes that a portable snapshot is made of. Both ends keep their first failure and do nothing from
 * then on, so their users check once. */
#ifndef TAKT_PORTABLE_STREAM_H
#define TAKT_PORTABLE_STREAM_H

#include "world/world.h"

typedef struct tk_writer {
    takt_world *world;
    takt_status status;
    tk_bytes bytes;
} tk_writer;

/* Room for `size` more bytes, or null. */
unsigned char *tk_write_space(tk_writer *out, size_t size);
void tk_write_bytes(tk_writer *out, const void *bytes, size_t size);
void tk_write_number(tk_writer *out, int64_t number);
void tk_write_words(tk_writer *out, const int32_t *words, int32_t count);
/* Null, a bool, a number or an atom. */
void tk_write_value(tk_writer *out, takt_value value);

typedef struct tk_reader {
    takt_world *world;
    takt_status status;
    const unsigned char *at, *end;
    TK_ARRAY(int32_t) atoms; /* the world's id for each atom of the file */
    tk_arena scratch;        /* taken back after each item that uses it */
    const unsigned char *host_bytes;
} tk_reader;

static inline bool tk_reading(const tk_reader *in) { return in->status == TAKT_OK; }

/* Each says whether all is still well. A refusal counts as damage, unless the cause lies with the importer. */
bool tk_accept(tk_reader *in, takt_status status);
static inline bool tk_require(tk_reader *in, bool holds) { return tk_accept(in, holds ? TAKT_OK : TAKT_ERR_SNAPSHOT); }
static inline bool tk_require_memory(tk_reader *in, bool allocated) {
    return tk_accept(in, allocated ? TAKT_OK : TAKT_ERR_MEMORY);
}
/* For a call that returns an id. */
static inline bool tk_accept_id(tk_reader *in, int32_t id) {
    return tk_accept(in, id ? TAKT_OK : takt_world_status(in->world));
}

/* These give null after a failure. */
const unsigned char *tk_read_bytes(tk_reader *in, size_t size);
void *tk_read_scratch(tk_reader *in, int32_t count, size_t size);

/* These give the allowed number that is nearest to 0 after a failure. */
int64_t tk_read_number(tk_reader *in, int64_t min, int64_t max);
static inline int32_t tk_read_int(tk_reader *in, int64_t min, int64_t max) {
    return (int32_t)tk_read_number(in, min, max);
}
static inline int32_t tk_read_word(tk_reader *in) { return tk_read_int(in, INT32_MIN, INT32_MAX); }
/* Of items that take a byte at least, so that a short file cannot ask for much memory with it. */
static inline int32_t tk_read_count(tk_reader *in) { return tk_read_int(in, 0, tk_min(in->end - in->at, INT32_MAX)); }

/* The world's id for an atom of the file, which must be of that type; 0 stays 0. */
int32_t tk_import_atom(tk_reader *in, takt_type type, int64_t number);
static inline int32_t tk_read_atom(tk_reader *in, takt_type type) { return tk_import_atom(in, type, tk_read_word(in)); }
takt_value tk_read_value(tk_reader *in);

#endif

/* A number is folded so that small ones of either sign are short, and written seven bits a byte, lowest first. */
#include "portable/stream.h"
#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER = 10 };

unsigned char *tk_write_space(tk_writer *out, size_t size) {
    if (out->status != TAKT_OK) return NULL;
    if (!TK_RESERVE(&out->world->state.memory, &out->bytes, out->bytes.count + size + 1)) {
        out->status = TAKT_ERR_MEMORY;
        return NULL;
    }
    out->bytes.count += size;
    return out->bytes.items + out->bytes.count - size;
}

void tk_write_bytes(tk_writer *out, const void *bytes, size_t size) {
    unsigned char *space = tk_write_space(out, size);
    if (space && size > 0) memcpy(space, bytes, size);
}

void tk_write_number(tk_writer *out, int64_t number) {
    unsigned char *at = tk_write_space(out, LONGEST_NUMBER);
    if (!at) return;
    uint64_t folded = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; folded >= MORE; folded >>= 7) *at++ = (unsigned char)(folded | MORE);
    *at++ = (unsigned char)folded;
    out->bytes.count = (size_t)(at - out->bytes.items);
}

void tk_write_words(tk_writer *out, const int32_t *words, int32_t count) {
    for (int32_t i = 0; i < count; i++) tk_write_number(out, words[i]);
}

void tk_write_value(tk_writer *out, takt_value value) {
    tk_write_number(out, value.type);
    if (value.type != TAKT_NULL) tk_write_number(out, value.type >= TAKT_TEXT ? value.id : value.number);
}

bool tk_accept(tk_reader *in, takt_status status) {
    bool says_more = status == TAKT_ERR_MEMORY || status == TAKT_ERR_VERSION || status == TAKT_ERR_NO_FUNCTION;
    if (tk_reading(in) && status != TAKT_OK) in->status = says_more ? status : TAKT_ERR_SNAPSHOT;
    return tk_reading(in);
}

const unsigned char *tk_read_bytes(tk_reader *in, size_t size) {
    if (!tk_require(in, size <= (size_t)(in->end - in->at))) return NULL;
    in->at += size;
    return in->at - size;
}

void *tk_read_scratch(tk_reader *in, int32_t count, size_t size) {
    void *room = tk_arena_alloc(&in->world->state.memory, &in->scratch, (size_t)count, size);
    return tk_require_memory(in, room != NULL) ? room : NULL;
}

int64_t tk_read_number(tk_reader *in, int64_t min, int64_t max) {
    uint64_t folded = 0;
    bool ended = false;
    for (int shift = 0; !ended && shift < 64 && in->at < in->end; shift += 7) {
        folded |= (uint64_t)(*in->at & (MORE - 1)) << shift;
        ended = !(*in->at++ & MORE);
    }
    int64_t number = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    return tk_require(in, ended && number >= min && number <= max) ? number : tk_clamp(0, min, max);
}

int32_t tk_import_atom(tk_reader *in, takt_type type, int64_t number) {
    if (number == 0 || !tk_require(in, number > 0 && number <= (int64_t)in->atoms.count)) return 0;
    int32_t id = in->atoms.items[number - 1];
    return tk_require(in, tk_atom_of(&in->world->state.atoms, type, id) != NULL) ? id : 0;
}

takt_value tk_read_value(tk_reader *in) {
    takt_type type = (takt_type)tk_read_int(in, TAKT_NULL, TAKT_CLIP);
    switch (type) {
    case TAKT_NULL: return takt_null();
    case TAKT_BOOL: return takt_bool(tk_read_int(in, 0, 1));
    case TAKT_NUMBER: return takt_number(tk_read_number(in, -TAKT_MAX_NUMBER, TAKT_MAX_NUMBER));
    default: return takt_id_value(type, tk_read_atom(in, type));
    }
}

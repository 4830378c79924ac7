/* Deflates into a buffer, and prints the buffer whenever it is full. */
#include "view/parcel.h"

#include "base/memory.h"
#include <stdint.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum { PIECE_TRIPLES = 65536, GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

struct th_parcel {
    FILE *out;
    const char *name;
    z_stream stream;
    unsigned char piece[3 * PIECE_TRIPLES];
    char digits[4 * PIECE_TRIPLES];
};

static void print_piece(th_parcel *parcel) {
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = sizeof parcel->piece - parcel->stream.avail_out;
    memset(parcel->piece + length, 0, parcel->stream.avail_out);
    char *digit = parcel->digits;
    for (const unsigned char *at = parcel->piece; at < parcel->piece + length; at += 3) {
        uint32_t bits = (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
        for (int shift = 18; shift >= 0; shift -= 6) *digit++ = alphabet[bits >> shift & 63];
    }
    /* A browser needs no padding. */
    fprintf(parcel->out, "<script type=\"application/gzip\" class=\"%s\">%.*s</script>\n", parcel->name,
            (int)((4 * length + 2) / 3), parcel->digits);
}

static int squeeze(th_parcel *parcel, int flush) {
    if (parcel->stream.avail_out == 0) {
        parcel->stream.next_out = parcel->piece;
        parcel->stream.avail_out = sizeof parcel->piece;
    }
    int result = deflate(&parcel->stream, flush);
    if (parcel->stream.avail_out == 0 || result == Z_STREAM_END) print_piece(parcel);
    return result;
}

th_parcel *th_parcel_open(FILE *out, const char *name) {
    th_parcel *parcel = th_alloc(1, sizeof *parcel);
    parcel->out = out;
    parcel->name = name;
    if (deflateInit2(&parcel->stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        th_out_of_memory();
    return parcel;
}

void th_parcel_add(th_parcel *parcel, const char *bytes, size_t length) {
    parcel->stream.next_in = (const unsigned char *)bytes;
    parcel->stream.avail_in = (uInt)length;
    while (parcel->stream.avail_in) squeeze(parcel, Z_NO_FLUSH);
}

void th_parcel_close(th_parcel *parcel) {
    while (squeeze(parcel, Z_FINISH) == Z_OK) continue;
    deflateEnd(&parcel->stream);
    th_free(parcel);
}

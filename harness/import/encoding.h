/* The encodings of a layer's cells: CSV, base64 and compression. */
#ifndef TAKT_HARNESS_IMPORT_ENCODING_H
#define TAKT_HARNESS_IMPORT_ENCODING_H

#include "import/part.h"

enum { TH_DECODER_SLACK = 128 }; /* the room that a decoder wants beyond what it writes */

/* Decodes a text that arrives in pieces, cut anywhere. Starts as all zeros but for `out`. */
typedef struct th_decoder {
    th_bytes *out;
    uint64_t pending; /* the digits of an unfinished number, or the bits of an unfinished byte */
    int count;        /* of those digits or bits */
    bool ended;       /* the number is complete, or padding has begun */
} th_decoder;

/* Appends uint32_t numbers, each once its comma has come. False if the text is not such a list. */
bool th_decode_csv(th_decoder *decoder, const char *text, size_t length);
/* Appends the last number, if no comma came after it. */
void th_finish_csv(th_decoder *decoder);
/* Appends bytes, and passes over white space. False if the text is not base64. */
bool th_decode_base64(th_decoder *decoder, const char *text, size_t length);

/* Converts between the machine's byte order and little-endian. */
void th_swap_little_endian(uint32_t *numbers, size_t count);

/* The `count` numbers that `data` holds, in any encoding, in the result's memory; or null and a failure. No more than
 * that is ever decompressed. A part's cells can be taken once. */
uint32_t *th_take_cells(th_importer *importer, const th_part *data, const th_part *compression, size_t count);

#endif

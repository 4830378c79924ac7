/* Decodes and decompresses the cells of a layer. */
#include "import/encoding.h"

#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

static bool is_space(char byte) { return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t'; }

static void append_number(th_decoder *decoder) {
    uint32_t number = (uint32_t)decoder->pending;
    th_bytes *out = decoder->out;
    if (out->count + sizeof number > out->capacity) TH_RESERVE(*out, sizeof number);
    memcpy(out->items + out->count, &number, sizeof number);
    out->count += sizeof number;
    *decoder = (th_decoder){.out = decoder->out};
}

static bool decode_csv_byte(th_decoder *decoder, char byte) {
    if (is_space(byte)) {
        decoder->ended = decoder->count > 0;
        return true;
    }
    if (byte == ',' && decoder->count) {
        append_number(decoder);
        return true;
    }
    if (byte < '0' || byte > '9' || decoder->ended) return false;
    decoder->pending = decoder->pending * 10 + (uint64_t)(byte - '0');
    decoder->count++;
    return decoder->pending <= UINT32_MAX;
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))
enum { BLOCK_BYTES = 64, WORD_BYTES = 8 };
_Static_assert(TH_DECODER_SLACK >= BLOCK_BYTES / 2 * sizeof(uint32_t), "a block may hold this many numbers");

/* Eight characters, the first in the lowest byte, with each digit as its value. */
static inline uint64_t word_at(const unsigned char *at) {
    uint64_t low = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    uint64_t high = at[4] | (uint32_t)at[5] << 8 | (uint32_t)at[6] << 16 | (uint32_t)at[7] << 24;
    return (low | high << 32) ^ EACH_BYTE('0');
}

/* A bit for each character of a block that is no digit. It is exact up to the first that is not ASCII. */
static uint64_t find_separators(const unsigned char *block) {
    uint64_t found = 0;
    for (int at = 0; at < BLOCK_BYTES; at += WORD_BYTES) {
        uint64_t word = word_at(block + at), marks = ((word + EACH_BYTE(0x80 - 10)) | word) & EACH_BYTE(0x80);
        found |= ((marks >> 7) * UINT64_C(0x0102040810204080) >> 56) << at;
    }
    return found;
}

/* Joins the digits into pairs, the pairs into fours and the fours into one number. */
static inline uint32_t number_at(const unsigned char *at, unsigned digits) {
    uint64_t word = word_at(at) << 8 * (WORD_BYTES - digits);
    word = (word * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    word = (word * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return (uint32_t)(word * (1 + (UINT64_C(10000) << 32)) >> 32);
}

/* Takes the numbers of up to eight digits, each with its comma, that start a block, and returns their length in all.
 * No branch depends on a number's length. It reads a word past the block. */
static size_t decode_csv_block(th_bytes *bytes, const unsigned char *block) {
    if (bytes->count + TH_DECODER_SLACK > bytes->capacity) TH_RESERVE(*bytes, TH_DECODER_SLACK);
    unsigned char *out = bytes->items + bytes->count;
    unsigned start = 0;
    for (uint64_t separators = find_separators(block); separators; separators &= separators - 1) {
        unsigned end = (unsigned)__builtin_ctzll(separators);
        if (end - start - 1 >= WORD_BYTES || block[end] != ',') break;
        memcpy(out, &(uint32_t){number_at(block + start, end - start)}, sizeof(uint32_t));
        out += sizeof(uint32_t);
        start = end + 1;
    }
    bytes->count = (size_t)(out - bytes->items);
    return start;
}

bool th_decode_csv(th_decoder *decoder, const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        bool has_block = !decoder->count && length - at >= BLOCK_BYTES + WORD_BYTES;
        size_t taken = has_block ? decode_csv_block(decoder->out, (const unsigned char *)text + at) : 0;
        if (!taken && !decode_csv_byte(decoder, text[at])) return false;
        at += taken ? taken : 1;
    }
    return true;
}

void th_finish_csv(th_decoder *decoder) {
    if (decoder->count) append_number(decoder);
}

/* The value of each base64 digit, and -1 for every other byte. */
#define DIGIT(c)                                                                                                       \
    ((c) >= 'A' && (c) <= 'Z'   ? (c) - 'A'                                                                            \
     : (c) >= 'a' && (c) <= 'z' ? (c) - 'a' + 26                                                                       \
     : (c) >= '0' && (c) <= '9' ? (c) - '0' + 52                                                                       \
     : (c) == '+'               ? 62                                                                                   \
     : (c) == '/'               ? 63                                                                                   \
                                : -1)
#define DIGITS_4(c) DIGIT(c), DIGIT((c) + 1), DIGIT((c) + 2), DIGIT((c) + 3)
#define DIGITS_16(c) DIGITS_4(c), DIGITS_4((c) + 4), DIGITS_4((c) + 8), DIGITS_4((c) + 12)
#define DIGITS_64(c) DIGITS_16(c), DIGITS_16((c) + 16), DIGITS_16((c) + 32), DIGITS_16((c) + 48)
static const int32_t digits[256] = {DIGITS_64(0), DIGITS_64(64), DIGITS_64(128), DIGITS_64(192)};

/* Takes whole groups of four digits, and returns how many bytes of text that was. */
static size_t decode_groups(th_bytes *bytes, const unsigned char *text, size_t length) {
    unsigned char *out = bytes->items + bytes->count;
    size_t at = 0;
    for (; at + 4 <= length; at += 4, out += 3) {
        uint32_t group = (uint32_t)digits[text[at]] << 18 | (uint32_t)digits[text[at + 1]] << 12 |
                         (uint32_t)digits[text[at + 2]] << 6 | (uint32_t)digits[text[at + 3]];
        if (group >> 24) break;
        out[0] = (unsigned char)(group >> 16);
        out[1] = (unsigned char)(group >> 8);
        out[2] = (unsigned char)group;
    }
    bytes->count += at / 4 * 3;
    return at;
}

static bool decode_base64_byte(th_decoder *decoder, char byte) {
    int32_t digit = digits[(unsigned char)byte];
    if (byte == '=') decoder->ended = true;
    if (digit < 0 || decoder->ended) return byte == '=' || is_space(byte);
    decoder->pending = decoder->pending << 6 | (uint64_t)digit;
    decoder->count += 6;
    if (decoder->count < 8) return true;
    decoder->count -= 8;
    decoder->out->items[decoder->out->count++] = (unsigned char)(decoder->pending >> decoder->count);
    return true;
}

bool th_decode_base64(th_decoder *decoder, const char *text, size_t length) {
    TH_RESERVE(*decoder->out, length / 4 * 3 + 3);
    for (size_t at = 0; at < length; at++) {
        if (!decoder->count && !decoder->ended)
            at += decode_groups(decoder->out, (const unsigned char *)text + at, length - at);
        if (at < length && !decode_base64_byte(decoder, text[at])) return false;
    }
    return true;
}

void th_swap_little_endian(uint32_t *numbers, size_t count) {
    const uint32_t one = 1;
    if (*(const unsigned char *)&one) return;
    for (size_t i = 0; i < count; i++) {
        uint32_t n = numbers[i];
        numbers[i] = n << 24 | (n & 0xFF00) << 8 | (n >> 8 & 0xFF00) | n >> 24;
    }
}

#define DAMAGED SIZE_MAX

/* Each returns the size of what it wrote, which is `room` if there is more, or DAMAGED. */
static size_t unzip(const th_bytes *in, void *out, size_t room) {
    z_stream stream = {.next_in = in->items, .avail_in = (uInt)in->count, .next_out = out, .avail_out = (uInt)room};
    enum { ZLIB_OR_GZIP = 32 };
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK) th_out_of_memory();
    int status = inflate(&stream, Z_FINISH);
    (void)inflateEnd(&stream);
    if (status == Z_MEM_ERROR) th_out_of_memory();
    return status == Z_STREAM_END || !stream.avail_out ? room - stream.avail_out : DAMAGED;
}

static size_t unzstd(const th_bytes *in, void *out, size_t room) {
    size_t size = ZSTD_decompress(out, room, in->items, in->count);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return room;
    return ZSTD_isError(size) ? DAMAGED : size;
}

static bool decompress(th_importer *importer, const th_part *compression, th_bytes *bytes, size_t wanted) {
    static const char *const words[] = {"none", "zlib", "gzip", "zstd", NULL};
    int method = th_part_choice(importer, compression, words);
    if (!method) return th_import_ok(importer);
    size_t room = wanted + sizeof(uint32_t);
    unsigned char *out = th_resize(NULL, room, 1);
    size_t size = strcmp(words[method], "zstd") == 0 ? unzstd(bytes, out, room) : unzip(bytes, out, room);
    th_free(bytes->items);
    *bytes = (th_bytes){out, size, room};
    return size != DAMAGED || th_fail(importer->problem, compression->place, "the %s data is damaged", words[method]);
}

uint32_t *th_take_cells(th_importer *importer, const th_part *data, const th_part *compression, size_t count) {
    if (!data || !th_import_ok(importer)) return NULL;
    bool packed = data->kind == TH_PART_CELLS || data->kind == TH_PART_BINARY;
    th_bytes *bytes = packed ? data->bytes : th_scratch_bytes(importer);
    size_t wanted = count * sizeof(uint32_t);
    if (data->kind == TH_PART_TEXT && !th_decode_base64(&(th_decoder){.out = bytes}, data->text, strlen(data->text)))
        th_fail(importer->problem, data->place, "the cells are not valid base64");
    if (data->kind != TH_PART_CELLS) decompress(importer, compression, bytes, wanted);
    if (bytes->count > wanted)
        th_fail(importer->problem, data->place, "there are more than the %zu cells that the size calls for", count);
    if (bytes->count < wanted)
        th_fail(importer->problem, data->place, "there are %zu cells where the size calls for %zu",
                bytes->count / sizeof(uint32_t), count);
    if (!th_import_ok(importer)) return NULL;
    uint32_t *cells = th_keep_block(importer, th_resize(bytes->items, wanted, 1));
    *bytes = (th_bytes){0};
    if (data->kind != TH_PART_CELLS) th_swap_little_endian(cells, count);
    return cells;
}

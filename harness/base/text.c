/* Numbers and quoted texts, without printf: a full trace holds millions of them. */
#include "base/text.h"

#include <stdlib.h>

enum { LONGEST_NUMBER = 24, LAST_CONTROL = 0x9F, LEAD_OF_CONTROLS = 0xC2 };

static const char hex_digits[] = "0123456789abcdef";

static uint64_t put_sign(th_text *text, int64_t number) {
    if (number >= 0) return (uint64_t)number;
    th_put(text, "-");
    return 0 - (uint64_t)number;
}

static void put_digits(th_text *text, uint64_t number) {
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) length++;
    char *digits = th_text_room(text, LONGEST_NUMBER);
    text->count += length;
    for (; length > 0; number /= 10) digits[--length] = (char)('0' + number % 10);
}

void th_put_integer(th_text *text, int64_t whole) { put_digits(text, put_sign(text, whole)); }

void th_put_number(th_text *text, int64_t thousandths) {
    uint64_t size = put_sign(text, thousandths);
    put_digits(text, size / 1000);
    unsigned part = (unsigned)(size % 1000);
    char *end = th_text_room(text, 4);
    end[0] = '.';
    end[1] = (char)('0' + part / 100);
    end[2] = (char)('0' + part / 10 % 10);
    end[3] = (char)('0' + part % 10);
    text->count += (part ? 2U : 0U) + (part % 100 != 0) + (part % 10 != 0);
}

void th_put_hash(th_text *text, uint64_t hash) {
    char *digits = th_text_room(text, TH_HASH_DIGITS);
    for (int i = TH_HASH_DIGITS - 1; i >= 0; i--, hash >>= 4) digits[i] = hex_digits[hash & 15];
    text->count += TH_HASH_DIGITS;
}

const char *th_skip_byte_order_mark(const char *string) {
    static const char mark[] = "\xEF\xBB\xBF";
    return th_starts_with(string, mark) ? string + strlen(mark) : string;
}

/* How many bytes the control character at `at` has, or 0 if it is another character. */
static size_t control_length(const unsigned char *at) {
    if (at[0] < ' ' || at[0] == 0x7F) return 1;
    return at[0] == LEAD_OF_CONTROLS && at[1] >= 0x80 && at[1] <= LAST_CONTROL ? 2 : 0;
}

bool th_is_plain(const char *string) {
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        bool letter = (*at | 0x20) >= 'a' && (*at | 0x20) <= 'z';
        if (letter || (*at >= '0' && *at <= '9') || *at == '_' || *at == '-' || *at == '.') continue;
        if (*at < 0x80 || control_length(at)) return false;
    }
    return *string != '\0';
}

static void put_control(th_text *text, unsigned char code) {
    const char escape[] = {'\\', 'u', '0', '0', hex_digits[code >> 4], hex_digits[code & 15], '\0'};
    th_put(text, code == '\n' ? "\\n" : escape);
}

void th_put_quoted(th_text *text, const char *string) {
    th_put(text, "\"");
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        size_t control = control_length(at);
        if (control) {
            at += control - 1;
            put_control(text, *at);
            continue;
        }
        if (*at == '"' || *at == '\\') th_put(text, "\\");
        th_put_bytes(text, (const char *)at, 1);
    }
    th_put(text, "\"");
}

void th_quote_from(th_text *text, size_t start) {
    if (th_is_plain(th_text_string(text) + start)) return;
    char *string = th_copy_text(text->items + start);
    text->count = start;
    th_put_quoted(text, string);
    th_free(string);
}

/* `escape` follows a backslash. Returns its last byte, or null if th_put_quoted() writes no such escape. */
static const char *put_escaped(th_text *text, const char *escape) {
    if (*escape == '"' || *escape == '\\' || *escape == 'n') {
        th_put_bytes(text, *escape == 'n' ? "\n" : escape, 1);
        return escape;
    }
    if (strncmp(escape, "u00", 3) != 0 || strspn(escape + 3, hex_digits) < 2) return NULL;
    const char digits[] = {escape[3], escape[4], '\0'};
    long code = strtol(digits, NULL, 16);
    if (code == 0 || code > LAST_CONTROL) return NULL;
    const unsigned char bytes[] = {LEAD_OF_CONTROLS, (unsigned char)code};
    th_put_bytes(text, (const char *)bytes + (code < 0x80), code < 0x80 ? 1 : 2);
    return escape + 4;
}

static const char *put_within_quotes(th_text *text, const char *quoted) {
    const char *at = quoted + 1;
    for (; *at != '"'; at++) {
        if (*at == '\0' || *at == '\n') return NULL;
        if (*at == '\\')
            at = put_escaped(text, at + 1);
        else
            th_put_bytes(text, at, 1);
        if (!at) return NULL;
    }
    return at + 1;
}

const char *th_put_unquoted(th_text *text, const char *spelt) {
    if (*spelt == '"') return put_within_quotes(text, spelt);
    size_t length = strcspn(spelt, " \n");
    th_put_bytes(text, spelt, length);
    return spelt + length;
}

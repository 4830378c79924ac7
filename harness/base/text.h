/* A growing text, and the numbers and quoting that traces are spelt in. No locale has any effect on them. */
#ifndef TAKT_HARNESS_TEXT_H
#define TAKT_HARNESS_TEXT_H

#include "base/memory.h"
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Starts as all zeros, and ends with th_free(text.items). It has no terminator until th_text_string() adds one. */
typedef TH_ARRAY(char) th_text;

/* Where the next `length` bytes go. The caller adds what it writes to `count`. */
static inline char *th_text_room(th_text *text, size_t length) {
    if (text->count + length >= text->capacity) TH_RESERVE(*text, length + 1);
    return text->items + text->count;
}

static inline void th_put_bytes(th_text *text, const char *bytes, size_t length) {
    memcpy(th_text_room(text, length), bytes, length);
    text->count += length;
}

static inline void th_put(th_text *text, const char *string) { th_put_bytes(text, string, strlen(string)); }

static inline char *th_text_string(th_text *text) {
    *th_text_room(text, 0) = '\0';
    return text->items;
}

void th_put_integer(th_text *text, int64_t whole);
/* 1500 is "1.5". */
void th_put_number(th_text *text, int64_t thousandths);

enum { TH_HASH_DIGITS = 16 };
void th_put_hash(th_text *text, uint64_t hash);

/* For ASCII alone, whatever the locale. */
static inline int th_lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }

static inline bool th_starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

/* That of UTF-8, if the string starts with one. */
const char *th_skip_byte_order_mark(const char *string);

/* Whether the string holds only letters of any script, digits, '_', '-' and '.'. */
bool th_is_plain(const char *string);
/* In double quotes, with the escapes of JSON. */
void th_put_quoted(th_text *text, const char *string);
/* Quotes what has been added since `start`, unless it is plain. */
void th_quote_from(th_text *text, size_t start);
/* Adds what th_put_quoted() was given, or a bare word. Returns what follows it, or null if its quotes are broken. */
const char *th_put_unquoted(th_text *text, const char *spelt);

#endif

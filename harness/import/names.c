/* Turns an editor's names into ones that paths can hold. */
#include "import/importer.h"

#include <string.h>

enum { MAX_NAME_BYTES = 4096 };

/* Spaces, punctuation and symbols. Every other character counts as a letter, so no locale or Unicode version matters.
 */
static const struct {
    uint32_t first, last;
} not_letters[] = {{0x00, ','},      {'.', '/'},       {':', '@'},       {'[', '^'},        {'`', '`'},
                   {'{', 0xBF},      {0xD7, 0xD7},     {0xF7, 0xF7},     {0x2000, 0x2BFF},  {0x2E00, 0x2E7F},
                   {0x3000, 0x3004}, {0x3008, 0x3020}, {0x30FB, 0x30FB}, {0xFE00, 0xFE6F},  {0xFEFF, 0xFF0F},
                   {0xFF1A, 0xFF20}, {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0x1F000, 0x1FAFF}};

static bool is_letter(uint32_t character) {
    for (size_t i = 0; i < TH_COUNT(not_letters) && character >= not_letters[i].first; i++)
        if (character <= not_letters[i].last) return false;
    return true;
}

/* Decodes one character of UTF-8, and returns its length. */
static size_t next_character(const char *text, uint32_t *character) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = 1;
    while (bytes[0] >= 0xC0 && length < 4 && (bytes[length] & 0xC0) == 0x80) length++;
    *character = length == 1 ? bytes[0] : bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) *character = *character << 6 | (bytes[i] & 0x3FU);
    return length;
}

const char *th_clean_name(th_importer *importer, th_place place, const char *text) {
    size_t length = strlen(text);
    if (length > MAX_NAME_BYTES)
        th_fail(importer->problem, place, "a name is longer than the limit of %d bytes", MAX_NAME_BYTES);
    if (!length || !th_import_grow(importer, place, length)) return "_";
    char *name = th_arena_alloc(&importer->kept, length + 1, 1);
    size_t step = 0;
    for (char *end = name; *text; text += step) {
        uint32_t character = 0;
        step = next_character(text, &character);
        if (is_letter(character))
            end = (char *)memcpy(end, text, step) + step;
        else
            *end++ = '_';
    }
    return name;
}

const char *th_unique_name(th_importer *importer, th_place place, th_table *taken, const char *text) {
    const char *stem = th_clean_name(importer, place, text);
    const char *name = stem;
    /* Each stem remembers its last suffix, so that many equal names cost no more than different ones. */
    size_t *suffix = th_table_get(taken, stem);
    while (suffix && th_table_find(taken, name)) name = th_arena_format(&importer->kept, "%s_%zu", stem, ++*suffix);
    th_table_add(taken, name)->value = th_arena_copy(&importer->scratch, &(size_t){1}, 1, sizeof(size_t));
    return name;
}

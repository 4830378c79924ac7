/* Escapes for each kind of report. */
#include "report/escape.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

const char *th_skip_colour(const char *text) {
    while (strncmp(text, "\033[", 2) == 0) {
        const char *end = text + 2 + strspn(text + 2, "0123456789;");
        if (*end != 'm') break;
        text = end + 1;
    }
    return text;
}

/* The length of the UTF-8 character at `at`, or 0 if there is none that XML allows. File names can be any bytes. */
static size_t character_length(const unsigned char *at) {
    static const uint32_t least[] = {0, ' ', 0x80, 0x800, 0x10000};
    if (*at == '\n' || *at == '\t') return 1;
    size_t length = *at < 0x80 ? 1 : *at < 0xC0 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF8 ? 4 : 0;
    uint32_t code = length == 1 ? *at : *at & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (at[i] & 0x3FU);
    }
    bool is_allowed = (code < 0xD800 || code > 0xDFFF) && code != 0xFFFE && code != 0xFFFF && code <= 0x10FFFF;
    return is_allowed && code >= least[length] ? length : 0;
}

void th_print_markup(FILE *out, const char *text) {
    static const char special[] = "<>&\"'";
    static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&#39;"};
    for (size_t length; *(text = th_skip_colour(text)); text += length ? length : 1) {
        length = character_length((const unsigned char *)text);
        const char *found = strchr(special, *text);
        if (found)
            fputs(entities[found - special], out);
        else if (length)
            fwrite(text, 1, length, out);
        else
            fputs("\xEF\xBF\xBD", out);
    }
}

void th_print_link(FILE *out, const char *path) {
    static const char safe[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_./";
    for (; *path; path++) fprintf(out, strchr(safe, *path) ? "%c" : "%%%02X", (unsigned char)*path);
}

void th_print_line(FILE *out, const char *text) {
    for (; *text; text++) fputc((unsigned char)*text < ' ' ? '?' : *text, out);
}

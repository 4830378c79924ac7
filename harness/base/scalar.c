/* Numbers, booleans and null, as people spell them. */
#include "base/scalar.h"

#include "base/text.h"
#include <string.h>

#define DIGITS "0123456789"
enum { LARGEST_EXPONENT = 100000000 };

static int digit_of(char letter) {
    if (letter >= '0' && letter <= '9') return letter - '0';
    return th_lower(letter) >= 'a' && th_lower(letter) <= 'f' ? th_lower(letter) - 'a' + 10 : 16;
}

/* value * base + digit, saturating. */
static int64_t shift_in(int64_t value, int base, int digit) {
    return value > (INT64_MAX - digit) / base ? INT64_MAX : value * base + digit;
}

static bool read_whole(const char *text, int base, int64_t *value) {
    *value = 0;
    if (digit_of(*text) >= base) return false;
    for (; *text; text++) {
        if (*text == '_') continue;
        if (digit_of(*text) >= base) return false;
        *value = shift_in(*value, base, digit_of(*text));
    }
    return true;
}

static bool read_exponent(const char *text, int64_t *exponent) {
    if (!*text) return true;
    if (th_lower(*text++) != 'e') return false;
    if (!read_whole(text + (*text == '-' || *text == '+'), 10, exponent)) return false;
    if (*exponent > LARGEST_EXPONENT) *exponent = LARGEST_EXPONENT;
    if (*text == '-') *exponent = -*exponent;
    return true;
}

static bool read_decimal(const char *text, int64_t *value) {
    const char *point = text + strspn(text, DIGITS "_");
    const char *end = *point == '.' ? point + 1 + strspn(point + 1, DIGITS) : point;
    int64_t exponent = 0;
    if (digit_of(text[*text == '.']) >= 10 || !read_exponent(end, &exponent)) return false;

    int64_t kept = exponent + 3; /* the digits that lie at or above the thousandths */
    for (const char *at = text; at < point; at++) kept += *at != '_';
    *value = 0;
    for (; text < end && kept >= 0; text++) {
        if (*text == '_' || *text == '.') continue;
        *value = kept-- > 0 ? shift_in(*value, 10, *text - '0') : shift_in(*value, 1, *text >= '5');
    }
    for (; kept > 0 && *value != 0 && *value != INT64_MAX; kept--) *value = shift_in(*value, 10, 0);
    return true;
}

static int base_of(const char *text) {
    switch (text[0] == '0' ? th_lower(text[1]) : 0) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
    }
}

bool th_scalar_number(const char *text, int64_t *thousandths) {
    const char *digits = text + (*text == '-' || *text == '+');
    int base = base_of(digits);
    int64_t value = 0;
    if (!(base == 10 ? read_decimal(digits, &value) : read_whole(digits + 2, base, &value))) return false;
    if (base != 10) value = shift_in(value, 1000, 0);
    *thousandths = *text == '-' ? -value : value;
    return true;
}

static bool is_word(const char *text, const char *word) {
    for (; *word; text++, word++)
        if (th_lower(*text) != *word) return false;
    return !*text;
}

bool th_scalar_bool(const char *text, bool loosely, bool *truth) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < (loosely ? TH_COUNT(words) : 2); i++) {
        *truth = i % 2;
        if (is_word(text, words[i])) return true;
    }
    return false;
}

bool th_scalar_is_null(const char *text) { return !*text || is_word(text, "~") || is_word(text, "null"); }

bool th_scalar_has_decimal_comma(const char *text) {
    text += *text == '-' || *text == '+';
    const char *comma = text + strspn(text, DIGITS);
    return comma > text && *comma == ',' && comma[1] && !comma[1 + strspn(comma + 1, DIGITS)];
}

#include "support/check.h"

void assert_has(const char *text, const char *part) {
    CHECK(text && strstr(text, part), "'%s' is not in:\n%s", part, text ? text : "nothing");
}

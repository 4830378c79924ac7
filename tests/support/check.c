#include "support/check.h"

void assert_status(takt_status status, takt_status wanted, const char *file, int line) {
    if (status != wanted) cr_assert_fail("%s:%d: %s", file, line, takt_status_text(status));
}

void assert_has(const char *text, const char *part) {
    CHECK(text && strstr(text, part), "'%s' is not in:\n%s", part, text ? text : "nothing");
}

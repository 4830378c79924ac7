/* Assertions that the tests of every part share. */
#ifndef TAKT_TESTS_CHECK_H
#define TAKT_TESTS_CHECK_H

#include <criterion/criterion.h>
#include <string.h>
#include <takt/status.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* For loops: Criterion's assertions are slow even when they hold. */
#define CHECK(condition, ...)                                                                                          \
    do {                                                                                                               \
        if (!(condition)) cr_assert_fail(__VA_ARGS__);                                                                 \
    } while (0)

void assert_status(takt_status status, takt_status wanted, const char *file, int line);
#define ASSERT_STATUS(call, wanted) assert_status(call, wanted, __FILE__, __LINE__)
#define ASSERT_OK(call) ASSERT_STATUS(call, TAKT_OK)

void assert_has(const char *text, const char *part);
#define assert_lacks(text, part) cr_assert(!strstr(text, part), "'%s' is in:\n%s", part, text)

#endif

/* A scenario and the files that it names, as Windows and other locales have them. */
#include "harness/cli/call.h"
#include <locale.h>
#include <stdlib.h>

TestSuite(untidy, .init = enter_scratch, .fini = leave_scratch);

typedef enum habit { CLEAN, CRLF_AND_BOM, UTF16_LITTLE, UTF16_BIG, HABIT_COUNT } habit;

static void put_unit(FILE *file, habit how, int unit) {
    fputc(how == UTF16_BIG ? unit >> 8 : unit & 255, file);
    if (how >= UTF16_LITTLE) fputc(how == UTF16_BIG ? unit & 255 : unit >> 8, file);
}

/* The text's letters take one or two bytes each. */
static void save_as(habit how, const char *path, const char *text) {
    put_file(path, "%s", "");
    FILE *file = fopen(path, "wb");
    if (how == CRLF_AND_BOM) fputs("\xEF\xBB\xBF", file);
    if (how >= UTF16_LITTLE) put_unit(file, how, 0xFEFF);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        int unit = *at;
        if (unit == '\n' && how != CLEAN) put_unit(file, how, '\r');
        if (unit >= 0xC0 && how >= UTF16_LITTLE) unit = (unit & 31) << 6 | (*++at & 63);
        put_unit(file, how, unit);
    }
    cr_assert_eq(fclose(file), 0);
}

static void save_all(habit how) {
    save_as(how, "scenarios/мой путь.YAML",
            "ticks: 4\n"
            "include: общие части\\_hero.yml\n"
            "inputs: общие части\\_keys.yaml\n"
            "script:\n"
            "  - at: 4\n"
            "    expect: {actors.герой.x: 4.5, actors.сундук.x: 2.25, vars.note: \"a\\nb\\n\"}\n");
    save_as(how, "scenarios/общие части/_hero.yml",
            "import: ..\\Level.TMX\n"
            "vars:\n  note: |\n    a\n    b\n"
            "actors:\n  герой: {body: {}, control: {kind: top_down, speed: 90}}\n");
    save_as(how, "scenarios/общие части/_keys.yaml", "0: [right]\n3: []\n");
    save_as(
        how, "scenarios/Level.TMX",
        "<map tilewidth='8' tileheight='8'>\n<objectgroup><object name='сундук' x='2.25'/></objectgroup>\n</map>\n");
}

Test(untidy, every_way_of_saving_gives_the_same_golden) {
    save_all(CLEAN);
    expect_takt(0, "run --update");
    const char *trace = file_text("golden/мой путь.trace");
    for (habit how = CRLF_AND_BOM; how < HABIT_COUNT; how++) {
        save_all(how);
        remove("golden/мой путь.trace");
        expect_takt(0, "run --update");
        cr_assert_str_eq(file_text("golden/мой путь.trace"), trace);
    }
}

Test(untidy, a_tab_is_named_in_every_encoding) {
    for (habit how = CLEAN; how < HABIT_COUNT; how++) {
        save_as(how, "a.yaml", "ticks: 1\nactors:\n\thero: {}\n");
        command_result result = expect_takt(2, "trace a.yaml");
        assert_has(result.err, "a.yaml:3:1: error: the line is indented with a tab");
    }
}

/* A host may have set any locale before it calls takt_main(). */
Test(untidy, a_decimal_comma_in_the_locale_changes_nothing) {
    save_all(CLEAN);
    put_file("a.tmj", "{\"type\":\"map\",\"tilewidth\":8,\"tileheight\":8,"
                      "\"layers\":[{\"type\":\"objectgroup\",\"objects\":[{\"name\":\"a\",\"x\":2.25}]}]}");
    expect_takt(0, "run --update");
    const char *listing = expect_takt(0, "show a.tmj --json").out;
    /* NOLINTNEXTLINE(cert-env33-c): a fixed command, since few systems have such a locale ready */
    if (system("localedef -i de_DE -f ISO-8859-1 ./de >/dev/null 2>&1") != 0)
        cr_skip_test("localedef cannot make de_DE");
    setenv("LOCPATH", ".", 1);
    cr_assert(setlocale(LC_ALL, "de") && *localeconv()->decimal_point == ',');
    expect_takt(0, "run --junit out.xml");
    assert_lacks(file_text("out.xml"), "0,");
    cr_assert_str_eq(expect_takt(0, "show a.tmj --json").out, listing);
    put_file("a.yaml", WALK_SCENARIO);
    assert_lacks(expect_takt(0, "bench a.yaml").out, "0,");
    assert_has(expect_takt(0, "bench a.yaml --json").out, "0.");
}

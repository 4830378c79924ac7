/* Checks numbers, booleans, words and names. */
#include "scenario/check.h"

#include "base/scalar.h"
#include "base/suggest.h"
#include "trace/format.h"
#include <string.h>

enum { QUOTED_BYTES = 60 };

bool th_fail_on_value(const th_checker *checker, const char *expected, const th_node *node) {
    const char *found = node->kind == TH_NODE_LIST ? "a list" : "a mapping";
    if (th_is_scalar(node) && !node->text[0]) {
        found = "nothing";
    } else if (th_is_scalar(node)) {
        found = strlen(node->text) > QUOTED_BYTES ? "a long text" : th_arena_format(checker->arena, "'%s'", node->text);
    }
    return th_fail(checker->problem, node->place, "%s: expected %s, found %s", checker->key, expected, found);
}

void th_note_name(const th_checker *checker, th_name_kind kind, th_mention mention, const char *name, th_place place) {
    /* A rule may read a button that only a player ever holds. */
    if (kind == TH_NAME_BUTTON && mention == TH_USES && !checker->observing) mention = TH_AWAITS;
    if (kind == TH_NAME_EMIT && checker->rules_out) mention = TH_RULES_OUT;
    if (kind == TH_NAME_TILE && mention == TH_USES && checker->map) {
        TH_PUSH(checker->names->tile_uses, (th_tile_use){checker->map, name, place});
        return;
    }
    int64_t number = 0;
    if (kind != TH_NAME_TILE || !th_scalar_number(name, &number))
        th_mention_name(checker->names, kind, mention, name, place);
}

static bool check_bool(const th_checker *checker, th_node *node) {
    bool truth = false;
    if (!th_is_scalar(node) || !th_scalar_bool(node->text, true, &truth))
        return th_fail_on_value(checker, "true or false", node);
    node->kind = TH_NODE_BOOL;
    node->number = truth;
    return true;
}

static bool read_number(th_node *node) {
    if (node->kind == TH_NODE_TEXT && th_scalar_number(node->text, &node->number)) node->kind = TH_NODE_NUMBER;
    return node->kind == TH_NODE_NUMBER;
}

static bool check_number(const th_checker *checker, bool whole, int64_t min, int64_t max, th_node *node) {
    const char *noun = whole ? "a whole number" : "a number";
    if (!read_number(node)) return th_fail_on_value(checker, noun, node);
    if (node->number >= min && node->number <= max)
        return !whole || node->number % TAKT_ONE == 0 || th_fail_on_value(checker, noun, node);
    char *least = th_value_text(NULL, takt_number(min));
    char *most = th_value_text(NULL, takt_number(max));
    th_fail_on_value(checker, th_arena_format(checker->arena, "%s from %s to %s", noun, least, most), node);
    th_free(least);
    th_free(most);
    return false;
}

static bool check_bits(const th_checker *checker, const th_shape *shape, th_node *node) {
    if (node->kind == TH_NODE_TEXT && strcmp(node->text, "all") == 0) {
        node->kind = TH_NODE_NUMBER;
        node->number = shape->max;
    }
    return check_number(checker, true, 0, shape->max, node);
}

static bool check_word(const th_checker *checker, const th_shape *shape, th_node *node) {
    const char *word = NULL;
    for (int i = 0; th_is_scalar(node) && (word = th_shape_word(shape, i)); i++) {
        if (strcmp(word, node->text) != 0) continue;
        node->kind = TH_NODE_TEXT;
        node->number = i;
        return true;
    }
    th_speller speller = {.word = th_is_scalar(node) ? node->text : ""};
    const char *all = "";
    for (int i = 0; (word = th_shape_word(shape, i)); i++) {
        const char *joint = th_shape_word(shape, i + 1) ? ", " : " or ";
        all = th_arena_format(checker->arena, "%s%s%s", all, i ? joint : "", word);
        th_speller_offer(&speller, word);
    }
    th_fail_on_value(checker, all, node);
    return th_suggest(checker->problem, speller.best);
}

static bool check_text(const th_checker *checker, const th_shape *shape, th_node *node) {
    bool is_name = shape->form != TH_FORM_TEXT;
    if (!is_name && node->kind == TH_NODE_NULL)
        return th_fail_on_value(checker, "a text, in quotes if it starts with '#'", node);
    if (!th_is_scalar(node) || node->kind == TH_NODE_NULL || !node->text[0])
        return th_fail_on_value(checker, is_name ? "a name" : "a text", node);
    if (is_name && (node->text[0] == '$' || strchr(node->text, '.')))
        return th_fail_on_value(checker, "a name, which has no dot and does not start with '$'", node);
    node->kind = TH_NODE_TEXT;
    /* No file defines an ease, and the core would refuse an unknown one before the names are verified. */
    if (shape->names == TH_NAME_EASE && !th_is_defined(checker->names, TH_NAME_EASE, node->text))
        return th_fail_on_name(checker->names, TH_NAME_EASE, node->text, node->place, checker->problem);
    th_note_name(checker, shape->names, shape->mention, node->text, node->place);
    return true;
}

static bool check_tile(const th_checker *checker, const th_shape *shape, th_node *node) {
    if (!th_is_scalar(node) || node->kind == TH_NODE_NULL) return th_fail_on_value(checker, "a tile", node);
    if (!read_number(node)) return check_text(checker, shape, node);
    th_note_name(checker, shape->names, shape->mention, node->text, node->place);
    return check_number(checker, true, 0, TAKT_MAX_TILE * (int64_t)TAKT_ONE, node);
}

static bool check_any(const th_checker *checker, th_node *node) {
    if (!th_is_scalar(node)) return th_fail_on_value(checker, "a number, a text, true or false", node);
    return node->kind != TH_NODE_NUMBER || check_number(checker, false, -TAKT_MAX_NUMBER, TAKT_MAX_NUMBER, node);
}

static bool is_placeholder(const th_node *node) {
    return node->kind == TH_NODE_BOOL ? node->number != 0 : node->kind == TH_NODE_MAPPING && !node->count;
}

bool th_check_scalar(const th_checker *checker, const th_shape *shape, th_node *node) {
    switch (shape->form) {
    case TH_FORM_BOOL: return check_bool(checker, node);
    case TH_FORM_NUMBER:
    case TH_FORM_WHOLE: return check_number(checker, shape->form == TH_FORM_WHOLE, shape->min, shape->max, node);
    case TH_FORM_BITS: return check_bits(checker, shape, node);
    case TH_FORM_TEXT:
    case TH_FORM_NAME: return check_text(checker, shape, node);
    case TH_FORM_WORD: return check_word(checker, shape, node);
    case TH_FORM_TILE: return check_tile(checker, shape, node);
    case TH_FORM_NOTHING: return is_placeholder(node) || th_fail_on_value(checker, "no value", node);
    default: return check_any(checker, node);
    }
}

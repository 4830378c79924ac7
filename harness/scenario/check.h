/* Checks a node tree against the schema, and notes the names in it.
 *
 * A checked tree has one spelling for each meaning, so what compiles it needs no checks of its own: shorthands are
 * written out, and each scalar has the kind that its shape calls for, whatever YAML took it for. */
#ifndef TAKT_HARNESS_CHECK_H
#define TAKT_HARNESS_CHECK_H

#include "scenario/node.h"
#include "scenario/schema.h"

typedef struct th_checker {
    th_arena *arena;
    th_names *names;
    th_problem *problem;

    /* About the node that is being checked */
    const char *key;     /* the nearest key, for messages */
    const char *map;     /* the map whose tiles are meant, if that is known */
    const th_node *when; /* the pattern of the rule around it */
    bool observing;
    bool rules_out; /* the pattern around it has `count: 0` */
} th_checker;

/* Replaces `*node` with its checked form. `field` is the one that the value sets, if any. */
bool th_check(th_checker checker, const th_shape *shape, takt_field field, th_node *node);

/* The parts of th_check(). */
bool th_check_scalar(const th_checker *checker, const th_shape *shape, th_node *node);
/* Says that the node is not what was expected, and returns false. */
bool th_fail_on_value(const th_checker *checker, const char *expected, const th_node *node);
/* Checks a $(PATH), $actor, $other, $map or $cell. */
bool th_check_live(const th_checker *checker, const th_node *node);
/* Checks the path that a key spells, and points the checker at its map. */
bool th_check_path(th_checker *checker, const th_node *key, bool written, takt_field *field);
void th_note_name(const th_checker *checker, th_name_kind kind, th_mention mention, const char *name, th_place place);

/* Whether a condition's value is {min, max} or {not}. */
bool th_is_comparison(const th_node *value);
/* The kind of a checked pattern's event. */
takt_event_kind th_pattern_kind(const th_node *pattern);
/* The field of a checked path; TAKT_FIELD_NONE for a host's test. */
takt_field th_path_field(const char *path);
/* The path within $(PATH); its start is null for any other text. */
takt_span th_inner_path(takt_span text);
takt_span th_span_of(const char *text);

#endif

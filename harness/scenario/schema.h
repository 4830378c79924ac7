/* The scenario language as data: every key, the shape of its value, the field that it sets and what it means.
 * The loader checks files against these tables and compiles by them, and a JSON Schema can be written from them. */
#ifndef TAKT_HARNESS_SCHEMA_H
#define TAKT_HARNESS_SCHEMA_H

#include "scenario/names.h"

typedef enum th_form {
    TH_FORM_NOTHING, /* no value, or `true` or `{}` in its place */
    TH_FORM_BOOL,
    TH_FORM_NUMBER, /* from `min` to `max` thousandths */
    TH_FORM_WHOLE,  /* likewise, and whole */
    TH_FORM_BITS,   /* likewise, or `all` for `max` */
    TH_FORM_TEXT,
    TH_FORM_NAME,   /* a text without a dot */
    TH_FORM_WORD,   /* one of th_shape_word() */
    TH_FORM_TILE,   /* a whole number or a name */
    TH_FORM_SCALAR, /* a number, a bool or a text, as YAML reads it */
    TH_FORM_DATA,   /* a scalar, or lists of them */
    TH_FORM_FIELD,  /* whatever th_field_shape() gives for the key's field */

    TH_FORM_LIST,  /* from `min` to `max` items; no limit if `max` is 0 */
    TH_FORM_TUPLE, /* exactly `max` items, which set the key's field and those that follow it */

    TH_FORM_RECORD,     /* any of `keys`, and of those of `base` */
    TH_FORM_PATTERN,    /* a record whose keys must be fields of its `event` */
    TH_FORM_CHOICE,     /* exactly one of `keys`; one that takes nothing may stand as a bare word */
    TH_FORM_DICTIONARY, /* keys of the shape `key`, values of the shape `item` */
    TH_FORM_WRITES,     /* paths, each with a value for its field */
    TH_FORM_SUMS,       /* paths, each with a number */
    TH_FORM_CONDITION   /* paths, each with a value for its field, {min, max} or {not}; or a host's tests */
} th_form;

typedef struct th_shape th_shape;

typedef struct th_key {
    const char *name; /* null ends a table */
    const th_shape *shape;
    const char *description;
    takt_field field; /* that it sets */
    takt_op op;       /* of a choice: what it compiles to. Its record lists the arguments in their order */
    bool required;
} th_key;

/* Shapes refer to each other in cycles, as actions hold actors; each shape of a mapping has a title of its own. */
struct th_shape {
    th_form form;
    const char *title; /* for messages, such as "a body" */
    int64_t min, max;
    const th_key *keys;
    const th_shape *base, *key, *item;

    const char *(*word)(int index); /* null past the last */
    takt_field words_of;            /* in place of `word`: the words of this field */
    takt_field first_field;         /* of a tuple: in place of the key's field */

    th_name_kind names; /* what a text names */
    th_mention mention;

    const char *shorthand;     /* of a record: a value that is no mapping stands for this key's */
    const th_shape *otherwise; /* the shape of a value that is no mapping */
    bool spreads;              /* of a list or a tuple: a lone item stands for the whole */
    bool nullable;             /* null is a value. Elsewhere it takes back what an include or a class gave */
    bool live;                 /* may be $(PATH), $actor, $other, $map or $cell */
    bool observes;             /* what lies within never steers a run */
    bool host_actions;         /* of a choice: a host's actions are further keys, which take TH_FORM_DATA */
};

extern const th_shape TH_SCENARIO_SHAPE, TH_INPUTS_SHAPE, TH_ANY_NUMBER_SHAPE;
extern const th_shape TH_ACTOR_SHAPE, TH_BODY_SHAPE, TH_MOTION_SHAPE, TH_MAP_SHAPE, TH_CAMERA_SHAPE;
extern const th_shape TH_ACTIONS_SHAPE, TH_CONDITION_SHAPE, TH_RULE_SHAPE, TH_STEP_SHAPE;

/* Null past the last. */
const char *th_shape_word(const th_shape *shape, int index);
/* A shape's own keys, and then those of its base. Null past the last. */
const th_key *th_shape_key(const th_shape *shape, size_t index);
const th_key *th_shape_find(const th_shape *shape, const char *name);
/* What may be written to a field; or, with `compared`, what it may be compared with. */
th_shape th_field_shape(takt_field field, bool compared);

#endif

/* Names, and the values that paths hold. */
#ifndef TAKT_VALUE_H
#define TAKT_VALUE_H

#include "number.h"
#include "status.h"

TAKT_BEGIN_DECLS

/* The id of a UTF-8 text, which the world copies and keeps. */
takt_name takt_name_make(takt_world *world, const char *text);
/* The text of a name, valid until the world is destroyed. It is "" for the null name or an unknown one. */
const char *takt_name_text(const takt_world *world, takt_name name);

#define TAKT_MAX_NUMBER INT64_C(1000000000000000) /* variables saturate at a million million units */

typedef enum takt_type {
    TAKT_NULL,
    TAKT_BOOL,
    TAKT_NUMBER,
    TAKT_TEXT,
    TAKT_POLICY,
    TAKT_SHAPES,
    TAKT_CLIP,
    TAKT_LIST,
    TAKT_ACTOR, /* equals the text of its name, and is stored as that text */
    TAKT_MAP    /* likewise */
} takt_type;

typedef struct takt_value {
    takt_type type;
    int32_t count; /* of a list's items */
    union {
        int64_t number; /* thousandths, also for tiles and counts: tile 3 is 3000. A bool is 0 or 1 here. */
        int32_t id;     /* of a text, a policy, shapes or a clip */
        takt_actor actor;
        takt_map map;
        const struct takt_value *items;
    };
} takt_value;

takt_value takt_null(void);
takt_value takt_bool(bool truth);
takt_value takt_number(int64_t thousandths);
takt_value takt_integer(int64_t whole);
/* A text, a policy, shapes or a clip. The null id gives the null value. */
takt_value takt_id_value(takt_type type, int32_t id);
/* Null if the text cannot be stored. */
takt_value takt_text(takt_world *world, const char *text);
/* The list points at `items`, and does not copy them. */
takt_value takt_list(const takt_value *items, int32_t count);

TAKT_END_DECLS

#endif

/* Fields and paths: one vocabulary for reading, writing, hashing and comparing a world. field_list.h is the table. */
#ifndef TAKT_FIELD_H
#define TAKT_FIELD_H

#include "value.h"

TAKT_BEGIN_DECLS

#define TAKT_FIELD(number, id, ...) TAKT_FIELD_##id = (number),
typedef enum takt_field {
    TAKT_FIELD_NONE = 0,
#include "field_list.h"
    TAKT_FIELD_LIMIT = 256 /* every field's number is below this */
} takt_field;
#undef TAKT_FIELD

typedef enum takt_field_type {
    TAKT_AS_NUM,      /* thousandths */
    TAKT_AS_INT,      /* a whole number */
    TAKT_AS_OPTIONAL, /* a whole number from 0, or null */
    TAKT_AS_BITS,     /* a whole number from 0 to 2^32 - 1 */
    TAKT_AS_BOOL,
    TAKT_AS_TILE,   /* a whole number or null; it may be written and compared as a name from the owner's sheet */
    TAKT_AS_NAME,   /* a text or null */
    TAKT_AS_POLICY, /* a policy, or the text `inherit`; may be written as a response's word, and `none` as null */
    TAKT_AS_SHAPES, /* shapes or null */
    TAKT_AS_CLIP,   /* a clip or null */
    TAKT_AS_ANY,    /* a number, a bool, a text or null */
    TAKT_AS_LIST,
    TAKT_AS_BODY_KIND, /* this and the following: a text, one of the field's `words` */
    TAKT_AS_RESPONSE,
    TAKT_AS_ON_HIT,
    TAKT_AS_CONTROL_KIND,
    TAKT_AS_GEOMETRY
} takt_field_type;

/* The parts in which a world is hashed. */
typedef enum takt_subsystem {
    TAKT_SUBSYSTEM_WORLD,
    TAKT_SUBSYSTEM_ACTORS,
    TAKT_SUBSYSTEM_BODIES,
    TAKT_SUBSYSTEM_ANIMATION,
    TAKT_SUBSYSTEM_MAPS,
    TAKT_SUBSYSTEM_VARIABLES,
    TAKT_SUBSYSTEM_INPUT,
    TAKT_SUBSYSTEM_CAMERA,
    TAKT_SUBSYSTEM_CUTSCENE,
    TAKT_SUBSYSTEM_HOST,
    TAKT_SUBSYSTEM_EVENTS,
    TAKT_SUBSYSTEM_COUNT
} takt_subsystem;

/* A static word such as "bodies". */
const char *takt_subsystem_name(takt_subsystem subsystem);

enum {
    TAKT_IS_PLAIN = 0,
    TAKT_IS_READ_ONLY = 1,
    TAKT_IS_FIXED = 2 | TAKT_IS_READ_ONLY,           /* given when the owner is made */
    TAKT_IS_COMPUTED = 4 | TAKT_IS_READ_ONLY,        /* never hashed or traced */
    TAKT_IS_STATISTIC = 8 | TAKT_IS_COMPUTED,        /* may be looked at, but a script must not act on it */
    TAKT_IS_OF_BODY = 16,                            /* null unless the actor has a body */
    TAKT_IS_OF_ANIMATOR = 32,                        /* null unless the actor has a current clip */
    TAKT_IS_OF_MOTION = 64,                          /* null unless the actor has a motion */
    TAKT_IS_KEYED_BY_ACTOR = 128 | TAKT_IS_COMPUTED, /* its `$` is an actor, the path's `subject` */
    TAKT_IS_GROUP = 256 | TAKT_IS_COMPUTED,          /* the list of the fields `min` to `max`; a write goes to them */
    TAKT_IS_OF_BODY_GROUP = TAKT_IS_OF_BODY | TAKT_IS_GROUP,
    TAKT_IS_OF_BODY_READ_ONLY = TAKT_IS_OF_BODY | TAKT_IS_READ_ONLY,
    TAKT_IS_OF_ANIMATOR_READ_ONLY = TAKT_IS_OF_ANIMATOR | TAKT_IS_READ_ONLY
};

typedef enum takt_owner { TAKT_OWNER_WORLD, TAKT_OWNER_ACTOR, TAKT_OWNER_MAP } takt_owner;
typedef enum takt_key { TAKT_KEY_NONE, TAKT_KEY_NAME, TAKT_KEY_TILE, TAKT_KEY_CELL } takt_key;

typedef struct takt_field_info {
    const char *path; /* static, as in field_list.h; null if no field has that number */
    takt_field_type type;
    int32_t min, max, initial;
    takt_subsystem subsystem;
    unsigned flags; /* TAKT_IS_...; test with (flags & TAKT_IS_X) == TAKT_IS_X */
    takt_owner owner;
    takt_key key;
    const char *const *words; /* static, for indices 0 to max; null unless the type is a word */
} takt_field_info;

takt_field_info takt_field_describe(takt_field field);
/* Whether takt_write() takes the field. */
bool takt_field_is_writable(takt_field field);

/* A path with its names resolved. Only the members that the field calls for are read. */
typedef struct takt_path {
    takt_field field;
    union {
        takt_actor actor;
        takt_map map;
    };
    union {
        takt_name name;
        int32_t tile;
        takt_cell cell;
        takt_actor subject; /* such as A in maps.M.cell_of.A */
    };
} takt_path;

takt_path takt_world_path(takt_field field);
takt_path takt_actor_path(takt_actor actor, takt_field field);
takt_path takt_map_path(takt_map map, takt_field field);

/* Every field of an actor or map that does not exist reads as null, but for `alive`; so does a cell outside its map.
 * The items of a list are valid until the next read, write or step. */
takt_status takt_read(takt_world *world, takt_path path, takt_value *value);
/* A value outside the field's range is refused. */
takt_status takt_write(takt_world *world, takt_path path, takt_value value);
/* Adds to a number, and saturates at the field's range. */
takt_status takt_add(takt_world *world, takt_path path, int64_t thousandths);

/* The same by text, such as "actors.hero.x". Resolve once to use a path often. */
takt_status takt_resolve(takt_world *world, const char *text, takt_path *path);
takt_status takt_get(takt_world *world, const char *text, takt_value *value);
takt_status takt_set(takt_world *world, const char *text, takt_value value);

/* Writes the path's text as snprintf would, and returns its whole length. */
size_t takt_path_text(const takt_world *world, takt_path path, char *buffer, size_t size);

/* A piece of a longer text. */
typedef struct takt_span {
    const char *start;
    size_t length;
} takt_span;

typedef struct takt_path_parts {
    takt_field field;
    takt_span owner; /* "hero", "$actor" or "$(...)" */
    takt_span key;   /* a name, a tile, a cell's column, or a whole cell as "$cell" or "$(...)" */
    takt_span row;   /* a cell's row, unless `key` is the whole cell */
} takt_path_parts;

/* Finds the field that a text names, without a world. The spans point into `text`. */
takt_status takt_path_split(takt_span text, takt_path_parts *parts);

TAKT_END_DECLS

#endif

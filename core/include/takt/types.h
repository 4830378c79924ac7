/* The ids that every other header passes around. Ids go by value, and an id of all zeros is null. */
#ifndef TAKT_TYPES_H
#define TAKT_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TAKT_VERSION "1.0.0"

/* clang-format off */
#ifdef __cplusplus
#define TAKT_BEGIN_DECLS extern "C" {
#define TAKT_END_DECLS }
#else
#define TAKT_BEGIN_DECLS
#define TAKT_END_DECLS
#endif
/* clang-format on */

typedef struct takt_world takt_world;

/* An actor or a map. `serial` counts births from 1, so the id of something that has ended never names its successor. */
typedef struct takt_actor {
    int32_t slot, serial;
} takt_actor;

typedef struct takt_map {
    int32_t slot, serial;
} takt_map;

/* Immutable data that a world holds until it is destroyed. Equal content has the same id within one world. */
typedef int32_t takt_name;   /* a text */
typedef int32_t takt_shapes; /* a list of boxes and polygons */
typedef int32_t takt_policy; /* how a tile collides */
typedef int32_t takt_clip;   /* frames and their timing */
typedef int32_t takt_expr;   /* a piece of script */

#define TAKT_MAX_ACTORS 16000000
#define TAKT_MAX_MAPS 4096
#define TAKT_MAX_MAP_SIDE 1048576     /* cells along one side of a map, and the farthest first cell */
#define TAKT_MAX_MAP_CELLS 1073741824 /* 32768 x 32768 */
#define TAKT_MAX_TILE 134217727
#define TAKT_MAX_TICKS 2000000000
#define TAKT_MAX_TEXT 1048576 /* bytes */

#endif

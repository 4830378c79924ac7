/* The result of every call that can fail. The numbers never change. */
#ifndef TAKT_STATUS_H
#define TAKT_STATUS_H

#include "types.h"

TAKT_BEGIN_DECLS

#define TAKT_STATUS_LIST(X)                                                                                            \
    X(0, OK, "no error")                                                                                               \
    X(1, ERR_MEMORY, "out of memory")                                                                                  \
    X(2, ERR_ARGUMENT, "an argument is missing or malformed")                                                          \
    X(3, ERR_RANGE, "the value is out of range")                                                                       \
    X(4, ERR_TYPE, "the value is of the wrong kind")                                                                   \
    X(5, ERR_LIMIT, "a limit is exceeded")                                                                             \
    X(6, ERR_NAME, "a name must not be empty, start with '$' or contain a dot")                                        \
    X(7, ERR_NAME_TAKEN, "the name is taken")                                                                          \
    X(8, ERR_NO_ACTOR, "there is no such actor")                                                                       \
    X(9, ERR_NO_MAP, "there is no such map")                                                                           \
    X(10, ERR_NO_CELL, "the cell lies outside the map")                                                                \
    X(11, ERR_NO_TILE, "the sheet has no such tile")                                                                   \
    X(12, ERR_NO_SHEET, "there is no such sheet")                                                                      \
    X(13, ERR_NO_BODY, "the actor has no body")                                                                        \
    X(14, ERR_NO_CLIP, "the actor has no such clip")                                                                   \
    X(15, ERR_NO_MOTION, "the actor has no motion")                                                                    \
    X(16, ERR_NO_CUTSCENE, "there is no such cutscene")                                                                \
    X(17, ERR_NO_SCENE, "there is no such scene")                                                                      \
    X(18, ERR_NO_PATH, "there is no such path")                                                                        \
    X(19, ERR_NO_FUNCTION, "the host has registered nothing by that name")                                             \
    X(20, ERR_READ_ONLY, "the path cannot be written")                                                                 \
    X(21, ERR_SHAPE, "a shape must have an area, and a polygon must not cross itself")                                 \
    X(22, ERR_GEOMETRY, "only maps of square cells can do that")                                                       \
    X(23, ERR_NO_ROOM, "the body fits nowhere in the map")                                                             \
    X(24, ERR_ENDLESS, "rules or cutscenes set each other off without end")                                            \
    X(25, ERR_BUSY, "the call cannot be made from inside a callback")                                                  \
    X(26, ERR_UNSEALED, "the tick is not committed yet")                                                               \
    X(27, ERR_SNAPSHOT, "the snapshot is empty, damaged or of another world")                                          \
    X(28, ERR_VERSION, "the snapshot was written by a newer version of takt")                                          \
    X(29, ERR_HOST, "the host's function failed")                                                                      \
    X(30, ERR_DYNAMIC_SHAPES, "a dynamic body is a box or a circle and cannot have shapes")                            \
    X(31, ERR_FILE, "the file cannot be read or written")                                                              \
    X(32, ERR_STATISTIC, "a statistic may be looked at, but must not steer a run")                                     \
    X(33, ERR_NO_EFFECT, "the effect has ended")                                                                       \
    X(34, ERR_DURATIONS, "a clip with durations needs one frame for each")                                             \
    X(35, ERR_REACH, "a body passes over more than the limit of 1048576 cells in a tick; shrink it or enlarge them")   \
    X(36, ERR_PILE, "more pairs of bodies meet than the limit of 16777216 in a tick; spread them out")                 \
    X(37, ERR_SCENARIO, "the scenario cannot be loaded")                                                               \
    X(38, ERR_UNRECORDED, "the world was changed between ticks, which a replay would not repeat")                      \
    X(39, ERR_SPAWNS, "rules spawn more than the limit of 1000000 actors at once")

#define TAKT_STATUS_ENUM(number, id, text) TAKT_##id = (number),
typedef enum takt_status { TAKT_STATUS_LIST(TAKT_STATUS_ENUM) TAKT_STATUS_COUNT } takt_status;
#undef TAKT_STATUS_ENUM

/* A static phrase such as "there is no such actor". */
const char *takt_status_text(takt_status status);

TAKT_END_DECLS

#endif

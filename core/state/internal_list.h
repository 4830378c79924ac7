/* The rest of the field table: columns that no path names.
 * Include it with TK_INTERNAL(number, ID, rows, type, min, max, default, role) defined. Numbers never change.
 *
 * rows: ACTOR or MAP (one for each slot), WORLD (a single one), or OWN (laid out by the file that owns the column).
 * role: NAMING is hashed, as a part of every path of its owner. SAVED steers the run, so the checksum and portable
 * snapshots hold it. STORAGE steers it too, but only its owner knows what in it counts. CACHE can be worked out again.
 * A snapshot in memory copies them all. */
/* clang-format off */

/* state/roster.c. The two rosters list their columns in the same order. */
TK_INTERNAL(256, ACTOR_NAME, ACTOR, NAME, 0, 0, 0, NAMING)
TK_INTERNAL(257, ACTOR_NUMBER, ACTOR, OPTIONAL, -1, INT32_MAX, -1, NAMING)
TK_INTERNAL(258, ACTOR_SERIAL, ACTOR, INT, 0, INT32_MAX, 0, SAVED)
TK_INTERNAL(259, ACTOR_LAST_NAME, ACTOR, NAME, 0, 0, 0, SAVED)
TK_INTERNAL(260, ACTOR_LAST_NUMBER, ACTOR, OPTIONAL, -1, INT32_MAX, -1, SAVED)
TK_INTERNAL(261, ACTOR_LAST_TAG, ACTOR, NAME, 0, 0, 0, SAVED)
TK_INTERNAL(262, ACTOR_END_TICK, ACTOR, INT, 0, TAKT_MAX_TICKS, 0, SAVED)
TK_INTERNAL(263, ACTOR_COUNTS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(264, ACTOR_TAKEN, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(265, ACTOR_GHOSTS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(266, ACTOR_BUCKETS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(267, ACTOR_NEXT_IN_BUCKET, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(268, MAP_NAME, MAP, NAME, 0, 0, 0, NAMING)
TK_INTERNAL(269, MAP_NUMBER, MAP, OPTIONAL, -1, -1, -1, NAMING)
TK_INTERNAL(270, MAP_SERIAL, MAP, INT, 0, INT32_MAX, 0, SAVED)
TK_INTERNAL(271, MAP_LAST_NAME, MAP, NAME, 0, 0, 0, SAVED)
TK_INTERNAL(272, MAP_LAST_NUMBER, MAP, OPTIONAL, -1, -1, -1, SAVED)
TK_INTERNAL(273, MAP_LAST_TAG, MAP, NAME, 0, 0, 0, SAVED)
TK_INTERNAL(274, MAP_END_TICK, MAP, INT, 0, TAKT_MAX_TICKS, 0, SAVED)
TK_INTERNAL(275, MAP_COUNTS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(276, MAP_TAKEN, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(277, MAP_GHOSTS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(278, MAP_BUCKETS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(279, MAP_NEXT_IN_BUCKET, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(280, BIRTHS, WORLD, INT, 0, INT32_MAX, 0, SAVED)

/* state/entries.c */
TK_INTERNAL(284, ENTRIES, OWN, INT, 0, 0, 0, STORAGE)
TK_INTERNAL(285, ENTRY_COUNTS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(286, ENTRY_BUCKETS, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(287, WORLD_ENTRIES, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(288, ACTOR_ENTRIES, OWN, INT, 0, 0, 0, CACHE)
TK_INTERNAL(289, MAP_ENTRIES, OWN, INT, 0, 0, 0, CACHE)

/* world/: 292 to 299 */
TK_INTERNAL(292, TICK, WORLD, INT, 0, TAKT_MAX_TICKS, 0, SAVED)

/* collision/: 300 to 349 */

/* anim/ and tiles/: 350 to 389 */

/* scene/: 390 to 419 */

/* script/: 420 to 447 */

/* clang-format on */

/* The field table: everything that a path can name. Paths, the hash, traces and snapshots all read it.
 * Include it with TAKT_FIELD(number, ID, path, type, min, max, default, subsystem, flags) defined.
 *
 * A field's number is part of the hash and of the snapshot format, so it never changes and is never used again.
 * In a path, `*` is an actor's or a map's name, `$` any other name, `%` a tile and `#.#` a cell.
 * Ranges and defaults are in the type's own unit: thousandths for NUM, whole numbers for INT, an index for words. */
/* clang-format off */
#define TAKT_FAR TAKT_WORLD_LIMIT

TAKT_FIELD(1, SCENE, "scene", NAME, 0, 0, 0, WORLD, READ_ONLY)
TAKT_FIELD(2, GRAVITY_X, "world.gravity_x", NUM, -TAKT_FAR, TAKT_FAR, 0, WORLD, PLAIN)
TAKT_FIELD(3, GRAVITY_Y, "world.gravity_y", NUM, -TAKT_FAR, TAKT_FAR, 0, WORLD, PLAIN)
TAKT_FIELD(4, TICK, "tick", INT, 0, TAKT_MAX_TICKS, 0, WORLD, COMPUTED)
TAKT_FIELD(5, DRAW_ORDER, "draw_order", LIST, 0, 0, 0, WORLD, COMPUTED)

TAKT_FIELD(10, FLAG, "flags.$", BOOL, 0, 1, 0, VARIABLES, PLAIN)
TAKT_FIELD(11, VAR, "vars.$", ANY, 0, 0, 0, VARIABLES, PLAIN)
TAKT_FIELD(12, INPUT, "input.$", BOOL, 0, 1, 0, INPUT, PLAIN) /* the only key that may hold a dot: input.p2.left */
TAKT_FIELD(13, HOST, "host.$", ANY, 0, 0, 0, HOST, PLAIN)

TAKT_FIELD(20, ALIVE, "actors.*.alive", BOOL, 0, 1, 0, ACTORS, READ_ONLY)
TAKT_FIELD(21, SLOT, "actors.*.slot", INT, 0, TAKT_MAX_ACTORS, 0, ACTORS, READ_ONLY)
TAKT_FIELD(22, CLASS, "actors.*.class", NAME, 0, 0, 0, ACTORS, PLAIN)
TAKT_FIELD(23, X, "actors.*.x", NUM, -TAKT_FAR, TAKT_FAR, 0, ACTORS, PLAIN)
TAKT_FIELD(24, Y, "actors.*.y", NUM, -TAKT_FAR, TAKT_FAR, 0, ACTORS, PLAIN)
TAKT_FIELD(25, ROTATION, "actors.*.rotation", NUM, -TAKT_FAR, TAKT_FAR, 0, ACTORS, PLAIN)
TAKT_FIELD(26, SCALE, "actors.*.scale", NUM, -TAKT_FAR, TAKT_FAR, 1000, ACTORS, PLAIN)
TAKT_FIELD(27, ALPHA, "actors.*.alpha", NUM, 0, 1000, 1000, ACTORS, PLAIN)
TAKT_FIELD(28, Z, "actors.*.z", NUM, -TAKT_FAR, TAKT_FAR, 0, ACTORS, PLAIN)
TAKT_FIELD(29, ACTOR_VAR, "actors.*.vars.$", ANY, 0, 0, 0, VARIABLES, PLAIN)

TAKT_FIELD(40, KIND, "actors.*.kind", BODY_KIND, 0, 3, 0, BODIES, PLAIN) /* writing it attaches or detaches the body */
TAKT_FIELD(41, VX, "actors.*.vx", NUM, -TAKT_FAR, TAKT_FAR, 0, BODIES, OF_BODY)
TAKT_FIELD(42, VY, "actors.*.vy", NUM, -TAKT_FAR, TAKT_FAR, 0, BODIES, OF_BODY)
TAKT_FIELD(43, WIDTH, "actors.*.width", NUM, 1, TAKT_FAR, 16000, BODIES, OF_BODY)
TAKT_FIELD(44, HEIGHT, "actors.*.height", NUM, 1, TAKT_FAR, 16000, BODIES, OF_BODY)
TAKT_FIELD(45, OFFSET_X, "actors.*.offset_x", NUM, -TAKT_FAR, TAKT_FAR, 0, BODIES, OF_BODY)
TAKT_FIELD(46, OFFSET_Y, "actors.*.offset_y", NUM, -TAKT_FAR, TAKT_FAR, 0, BODIES, OF_BODY)
TAKT_FIELD(47, RESPONSE, "actors.*.response", RESPONSE, 0, 3, 1, BODIES, OF_BODY)
TAKT_FIELD(48, LAYER, "actors.*.layer", BITS, 0, 0, 1, BODIES, OF_BODY)
TAKT_FIELD(49, MASK, "actors.*.mask", BITS, 0, 0, -1, BODIES, OF_BODY)
TAKT_FIELD(50, ON_HIT_X, "actors.*.on_hit_x", ON_HIT, 0, 2, 0, BODIES, OF_BODY)
TAKT_FIELD(51, ON_HIT_Y, "actors.*.on_hit_y", ON_HIT, 0, 2, 0, BODIES, OF_BODY)
TAKT_FIELD(52, MASS, "actors.*.mass", NUM, 1, TAKT_FAR, 1000, BODIES, OF_BODY)
TAKT_FIELD(53, GRAVITY_SCALE, "actors.*.gravity_scale", NUM, -1000000, 1000000, 1000, BODIES, OF_BODY)
TAKT_FIELD(54, MAX_FALL, "actors.*.max_fall", NUM, 0, TAKT_FAR, TAKT_FAR, BODIES, OF_BODY)
TAKT_FIELD(55, MAX_SLOPE, "actors.*.max_slope", NUM, 0, 100000, 1000, BODIES, OF_BODY)
TAKT_FIELD(56, RADIUS, "actors.*.radius", NUM, 0, TAKT_FAR / 2, 0, BODIES, OF_BODY) /* writing it sets the size too */
TAKT_FIELD(57, SHAPES, "actors.*.shapes", SHAPES, 0, 0, 0, BODIES, OF_BODY)
TAKT_FIELD(58, DROP_THROUGH, "actors.*.drop_through", BOOL, 0, 1, 0, BODIES, OF_BODY)
TAKT_FIELD(59, GROUNDED, "actors.*.grounded", BOOL, 0, 1, 0, BODIES, OF_BODY_READ_ONLY)
TAKT_FIELD(60, STUCK, "actors.*.stuck", BOOL, 0, 1, 0, BODIES, OF_BODY_READ_ONLY)
TAKT_FIELD(61, CONTACTS, "actors.*.contacts", INT, 0, INT32_MAX, 0, BODIES, COMPUTED)

TAKT_FIELD(70, CONTROL_KIND, "actors.*.control.kind", CONTROL_KIND, 0, 2, 0, INPUT, PLAIN)
TAKT_FIELD(71, CONTROL_SPEED, "actors.*.control.speed", NUM, 0, TAKT_FAR, 0, INPUT, PLAIN)
TAKT_FIELD(72, CONTROL_JUMP, "actors.*.control.jump", NUM, 0, TAKT_FAR, 0, INPUT, PLAIN)
TAKT_FIELD(73, CONTROL_COYOTE, "actors.*.control.coyote", NUM, 0, 3600000, 0, INPUT, PLAIN)
TAKT_FIELD(74, CONTROL_BUFFER, "actors.*.control.buffer", NUM, 0, 3600000, 0, INPUT, PLAIN)
TAKT_FIELD(75, CONTROL_INPUT, "actors.*.control.input", NAME, 0, 0, 0, INPUT, PLAIN)

TAKT_FIELD(80, SHEET, "actors.*.sheet", NAME, 0, 0, 0, ANIMATION, PLAIN)
TAKT_FIELD(81, CLIPS, "actors.*.clips.$", CLIP, 0, 0, 0, ANIMATION, PLAIN)
TAKT_FIELD(82, RANDOM_PHASE, "actors.*.random_phase", OPTIONAL, -1, INT32_MAX, -1, ANIMATION, PLAIN)
TAKT_FIELD(83, CLIP, "actors.*.clip", NAME, 0, 0, 0, ANIMATION, PLAIN) /* writing it plays that clip */
TAKT_FIELD(84, STEP, "actors.*.step", INT, 0, INT32_MAX, 0, ANIMATION, OF_ANIMATOR) /* writing it shows that step */
TAKT_FIELD(85, FRAME, "actors.*.frame", TILE, 0, TAKT_MAX_TILE, 0, ANIMATION, OF_ANIMATOR_READ_ONLY)
TAKT_FIELD(86, PLAYING, "actors.*.playing", BOOL, 0, 1, 0, ANIMATION, OF_ANIMATOR)

TAKT_FIELD(90, MOTION, "actors.*.motion.attached", BOOL, 0, 1, 0, ANIMATION, PLAIN) /* true attaches a blank motion */
TAKT_FIELD(91, MOTION_SEED, "actors.*.motion.seed", OPTIONAL, -1, INT32_MAX, -1, ANIMATION, OF_MOTION)
TAKT_FIELD(92, BOB_AMPLITUDE, "actors.*.motion.bob.amplitude", NUM, -TAKT_FAR, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(93, BOB_PERIOD, "actors.*.motion.bob.period", NUM, 0, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(94, SWAY_AMPLITUDE, "actors.*.motion.sway.amplitude", NUM, -TAKT_FAR, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(95, SWAY_PERIOD, "actors.*.motion.sway.period", NUM, 0, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(96, PULSE_AMPLITUDE, "actors.*.motion.pulse.amplitude", NUM, -1000000, 1000000, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(97, PULSE_PERIOD, "actors.*.motion.pulse.period", NUM, 0, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(98, PULSE_FADE, "actors.*.motion.pulse.fade", NUM, 0, 1000, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(99, BLINK_PERIOD, "actors.*.motion.blink.period", NUM, 0, TAKT_FAR, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(100, BLINK_DUTY, "actors.*.motion.blink.duty", NUM, 0, 1000, 500, ANIMATION, OF_MOTION)
TAKT_FIELD(101, BLINK_LOW, "actors.*.motion.blink.low", NUM, 0, 1000, 0, ANIMATION, OF_MOTION)
TAKT_FIELD(102, POSE_X, "actors.*.pose.x", NUM, -TAKT_FAR, TAKT_FAR, 0, ANIMATION, READ_ONLY)
TAKT_FIELD(103, POSE_Y, "actors.*.pose.y", NUM, -TAKT_FAR, TAKT_FAR, 0, ANIMATION, READ_ONLY)
TAKT_FIELD(104, POSE_ROTATION, "actors.*.pose.rotation", NUM, -TAKT_FAR, TAKT_FAR, 0, ANIMATION, READ_ONLY)
TAKT_FIELD(105, POSE_SCALE, "actors.*.pose.scale", NUM, -TAKT_FAR, TAKT_FAR, 1000, ANIMATION, READ_ONLY)
TAKT_FIELD(106, POSE_ALPHA, "actors.*.pose.alpha", NUM, 0, 1000, 1000, ANIMATION, READ_ONLY)

TAKT_FIELD(120, MAP_ALIVE, "maps.*.alive", BOOL, 0, 1, 0, MAPS, READ_ONLY)
TAKT_FIELD(121, MAP_SLOT, "maps.*.slot", INT, 0, TAKT_MAX_MAPS, 0, MAPS, READ_ONLY)
TAKT_FIELD(122, MAP_X, "maps.*.x", NUM, -TAKT_FAR, TAKT_FAR, 0, MAPS, PLAIN)
TAKT_FIELD(123, MAP_Y, "maps.*.y", NUM, -TAKT_FAR, TAKT_FAR, 0, MAPS, PLAIN)
TAKT_FIELD(124, MAP_Z, "maps.*.z", NUM, -TAKT_FAR, TAKT_FAR, 0, MAPS, PLAIN)
TAKT_FIELD(125, MAP_WIDTH, "maps.*.width", INT, 0, TAKT_MAX_MAP_SIDE, 0, MAPS, READ_ONLY)
TAKT_FIELD(126, MAP_HEIGHT, "maps.*.height", INT, 0, TAKT_MAX_MAP_SIDE, 0, MAPS, READ_ONLY)
TAKT_FIELD(127, MAP_LEFT, "maps.*.left", INT, -TAKT_MAX_MAP_SIDE, TAKT_MAX_MAP_SIDE, 0, MAPS, FIXED) /* first column */
TAKT_FIELD(128, MAP_TOP, "maps.*.top", INT, -TAKT_MAX_MAP_SIDE, TAKT_MAX_MAP_SIDE, 0, MAPS, FIXED) /* first row */
TAKT_FIELD(129, MAP_TILE_WIDTH, "maps.*.tile_width", NUM, 100, TAKT_FAR, 16000, MAPS, FIXED)
TAKT_FIELD(130, MAP_TILE_HEIGHT, "maps.*.tile_height", NUM, 100, TAKT_FAR, 16000, MAPS, FIXED)
TAKT_FIELD(131, MAP_GEOMETRY, "maps.*.geometry", GEOMETRY, 0, 3, 0, MAPS, FIXED)
TAKT_FIELD(132, MAP_RADIUS, "maps.*.radius", NUM, 100, TAKT_FAR, 8000, MAPS, FIXED)
TAKT_FIELD(133, MAP_SHEET, "maps.*.sheet", NAME, 0, 0, 0, MAPS, FIXED)
TAKT_FIELD(134, MAP_OUTSIDE, "maps.*.outside", RESPONSE, 0, 1, 0, MAPS, PLAIN)
TAKT_FIELD(135, MAP_VISIBLE, "maps.*.visible", BOOL, 0, 1, 1, MAPS, PLAIN)
TAKT_FIELD(136, MAP_COLLISION_ENABLED, "maps.*.collision_enabled", BOOL, 0, 1, 1, MAPS, PLAIN)
TAKT_FIELD(137, MAP_ENABLED, "maps.*.enabled", BOOL, 0, 1, 1, MAPS, PLAIN)
TAKT_FIELD(138, MAP_COLLISION_ALL, "maps.*.collision.all", POLICY, 0, 0, 0, MAPS, PLAIN)
TAKT_FIELD(139, MAP_COLLISION, "maps.*.collision.%", POLICY, 0, 0, 0, MAPS, PLAIN)
TAKT_FIELD(140, MAP_ANIMATION, "maps.*.animation.%", CLIP, 0, 0, 0, MAPS, PLAIN)
TAKT_FIELD(141, MAP_TILE, "maps.*.tile.#.#", TILE, -1, TAKT_MAX_TILE, -1, MAPS, PLAIN)
TAKT_FIELD(142, MAP_FLIP, "maps.*.flip.#.#", INT, 0, 15, 0, MAPS, PLAIN)
TAKT_FIELD(143, MAP_OVERRIDE, "maps.*.override.#.#", POLICY, 0, 0, 0, MAPS, PLAIN)
TAKT_FIELD(144, MAP_BOUNDS, "maps.*.bounds.#.#", LIST, 0, 0, 0, MAPS, COMPUTED)
TAKT_FIELD(145, MAP_CENTER, "maps.*.center.#.#", LIST, 0, 0, 0, MAPS, COMPUTED)
TAKT_FIELD(146, MAP_CORNERS, "maps.*.corners.#.#", LIST, 0, 0, 0, MAPS, COMPUTED)
TAKT_FIELD(147, MAP_NEIGHBORS, "maps.*.neighbors.#.#", LIST, 0, 0, 0, MAPS, COMPUTED)
TAKT_FIELD(148, MAP_CELL_OF, "maps.*.cell_of.$", LIST, 0, 0, 0, MAPS, COMPUTED) /* the key is an actor */
TAKT_FIELD(149, MAP_FRAME, "maps.*.frame.#.#", TILE, -1, TAKT_MAX_TILE, -1, MAPS, COMPUTED)
TAKT_FIELD(150, MAP_FILLED, "maps.*.filled", INT, 0, TAKT_MAX_MAP_CELLS, 0, MAPS, COMPUTED)

TAKT_FIELD(160, CAMERA_X, "camera.x", NUM, -TAKT_FAR, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(161, CAMERA_Y, "camera.y", NUM, -TAKT_FAR, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(162, CAMERA_WIDTH, "camera.width", NUM, 0, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(163, CAMERA_HEIGHT, "camera.height", NUM, 0, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(164, CAMERA_ZOOM, "camera.zoom", NUM, 1, 1000000, 1000, CAMERA, PLAIN)
TAKT_FIELD(165, CAMERA_FOLLOW, "camera.follow", NAME, 0, 0, 0, CAMERA, PLAIN)
TAKT_FIELD(166, CAMERA_LAG, "camera.lag", NUM, 0, 3600000, 0, CAMERA, PLAIN)
TAKT_FIELD(167, CAMERA_BOUNDS_X, "camera.bounds.x", NUM, -TAKT_FAR, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(168, CAMERA_BOUNDS_Y, "camera.bounds.y", NUM, -TAKT_FAR, TAKT_FAR, 0, CAMERA, PLAIN)
TAKT_FIELD(169, CAMERA_BOUNDS_WIDTH, "camera.bounds.width", NUM, 0, 2 * TAKT_FAR, 0, CAMERA, PLAIN) /* 0: unbounded */
TAKT_FIELD(170, CAMERA_BOUNDS_HEIGHT, "camera.bounds.height", NUM, 0, 2 * TAKT_FAR, 0, CAMERA, PLAIN)

TAKT_FIELD(180, CUTSCENE_ACTIVE, "cutscene.active", BOOL, 0, 1, 0, CUTSCENE, READ_ONLY)
TAKT_FIELD(181, CUTSCENE_NAME, "cutscene.name", NAME, 0, 0, 0, CUTSCENE, READ_ONLY)
TAKT_FIELD(182, CUTSCENE_STEP, "cutscene.step", OPTIONAL, -1, INT32_MAX, -1, CUTSCENE, READ_ONLY)

TAKT_FIELD(190, STATS_FX, "stats.fx", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)
TAKT_FIELD(191, STATS_VIEW_CELLS, "stats.view_cells", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)
TAKT_FIELD(192, STATS_INDEX_CHUNKS, "stats.index.chunks", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)
TAKT_FIELD(193, STATS_INDEX_REGIONS, "stats.index.regions", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)
TAKT_FIELD(194, STATS_INDEX_CELLS, "stats.index.cells", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)
TAKT_FIELD(195, STATS_INDEX_BUILDS, "stats.index.builds", INT, 0, INT32_MAX, 0, WORLD, STATISTIC)

#undef TAKT_FAR
/* clang-format on */

/* The keys of what a scene holds: sheets, maps, actors, crowds and the camera. */
#include "scenario/schema_parts.h"

#define POINT TUPLE(2, &TH_FIELD_SHAPE)
#define SIZE PAIR_OR_ONE(&TH_FIELD_SHAPE)
#define CELL TUPLE(2, WHOLE(-TAKT_MAX_MAP_SIDE, INT64_C(2) * TAKT_MAX_MAP_SIDE))

static const th_shape FRAME = {.form = TH_FORM_TILE};
static const th_shape CONTENT = {.form = TH_FORM_TILE, .nullable = true};
static const th_shape RECTANGLE = {.form = TH_FORM_TUPLE, .max = 4, .item = &TH_LENGTH_SHAPE};

/* Shapes, policies and clips */

static const th_key OUTLINE_KEYS[] = {
    KEY("box", &RECTANGLE, "[x, y, width, height]"),
    KEY("polygon", SHAPE(LIST, .item = TUPLE(2, &TH_LENGTH_SHAPE), .min = 3, .max = TAKT_MAX_SHAPE_POINTS),
        "Its corners, in either winding"),
    {0}};

const th_shape TH_SHAPES_SHAPE = {
    .form = TH_FORM_LIST, .item = SHAPE(CHOICE, .title = "a shape", .keys = OUTLINE_KEYS), .nullable = true};

static const char *policy_word(int index) {
    return index <= TAKT_ONE_WAY ? takt_field_describe(TAKT_FIELD_RESPONSE).words[index]
                                 : (const char *[]){"inherit", NULL}[index - TAKT_ONE_WAY - 1];
}

static const th_key POLICY_KEYS[] = {
    KEY("response", SHAPE(WORD, .words_of = TAKT_FIELD_RESPONSE), "What it does to a body; the default is solid"),
    KEY("layer", &TH_BITS_SHAPE, "The bits of the layers that it is on"),
    KEY("mask", &TH_BITS_SHAPE, "The bits of the layers that it meets"),
    KEY("shapes", &TH_SHAPES_SHAPE, "What collides, in place of the whole cell"),
    {0}};

const th_shape TH_POLICY_SHAPE = {.form = TH_FORM_RECORD,
                                  .title = "a collision policy",
                                  .keys = POLICY_KEYS,
                                  .otherwise = SHAPE(WORD, .word = policy_word),
                                  .nullable = true};

static const char *mode_word(int index) { return (const char *[]){"loop", "once", "pingpong", NULL}[index]; }

static const th_key CLIP_KEYS[] = {
    KEY("frames", SHAPE(LIST, .item = &FRAME, .min = 1, .max = TAKT_MAX_CLIP_FRAMES), "The frame of each step"),
    KEY("fps", NUMBER(1, TAKT_MAX_FPS), "Steps a second; the default is 8"),
    KEY("durations", SHAPE(LIST, .item = NUMBER(1, TAKT_MAX_FRAME_DURATION), .min = 1),
        "The seconds of each step, in place of fps"),
    KEY("mode", SHAPE(WORD, .word = mode_word), "What follows the last step"),
    KEY("repeat", WHOLE(0, INT32_MAX), "Passes until it finishes; 0 for no end"),
    {0}};

const th_shape TH_CLIP_SHAPE = {
    .form = TH_FORM_RECORD, .title = "a clip", .keys = CLIP_KEYS, .shorthand = "frames", .nullable = true};

/* Sheets and maps */

static const th_key SHEET_KEYS[] = {
    KEY("file", &TH_TEXT_SHAPE, "An Aseprite or TexturePacker JSON file, for its frames and clips"),
    KEY("frames", WHOLE(1, TAKT_MAX_TILE + 1), "How many frames it has; without it, any number is a frame"),
    KEY("names", NAMED("the names of frames", TILE, WHOLE(0, TAKT_MAX_TILE)), "A name for each of some frames"),
    KEY("frame_size", PAIR_OR_ONE(NUMBER(1, TAKT_WORLD_LIMIT)), "The size of a frame in a grid"),
    KEY("rects", SHAPE(LIST, .item = &RECTANGLE, .min = 1), "[x, y, width, height] of each frame, in place of a grid"),
    KEY("image", &TH_TEXT_SHAPE, "The picture's name, for a frontend; takt never opens it"),
    {0}};

const th_shape TH_SHEET_SHAPE = {.form = TH_FORM_RECORD, .title = "a sheet", .keys = SHEET_KEYS};

static const char *generator_word(int index) { return (const char *[]){"blocks", NULL}[index]; }

static const th_key GENERATOR_KEYS[] = {
    REQUIRED("kind", SHAPE(WORD, .word = generator_word), "Which generator"),
    KEY("seed", WHOLE(0, UINT32_MAX), "The default is the scenario's"),
    KEY("block_density", NUMBER(0, TAKT_ONE), "The chance that a block of 4 by 4 is filled; the default is 0.25"),
    KEY("cell_density", NUMBER(0, TAKT_ONE), "The chance that a single cell is filled; the default is 0.02"),
    KEY("tile", &FRAME, "What they are filled with; the default is 1"),
    {0}};

static const th_key OVERRIDE_KEYS[] = {
    REQUIRED("cell", CELL, "[x, y]"), REQUIRED("collision", &TH_POLICY_SHAPE, "Its policy, whatever its tile"), {0}};

static const th_key MAP_KEYS[] = {
    FIELD("sheet", MAP_SHEET, "The sheet that names its tiles; without one, any number is a tile"),
    KEY("tiles", SHAPE(LIST, .item = SHAPE(LIST, .item = &CONTENT, .min = 1), .min = 1), "Rows of tiles, top first"),
    KEY("rows", SHAPE(LIST, .item = &TH_TEXT_SHAPE, .min = 1), "Rows as texts: '.' is empty, '#' is 1, a digit itself"),
    KEY("legend", SHAPE(DICTIONARY, .title = "a legend", .key = &TH_TEXT_SHAPE, .item = &CONTENT),
        "The tile of each further character in rows"),
    KEY("size", PAIR_OR_ONE(WHOLE(1, TAKT_MAX_MAP_SIDE)), "Its columns and rows, with fill or generate"),
    KEY("fill", &CONTENT, "The tile of every cell; the default is empty"),
    KEY("generate", SHAPE(RECORD, .title = "a generator", .keys = GENERATOR_KEYS, .shorthand = "kind"),
        "Fills it from a seed"),
    SETS("first_cell", POINT, MAP_LEFT, "The coordinates of its top-left cell"),
    FIELD("geometry", MAP_GEOMETRY, "The shape of its cells; only squares collide"),
    SETS("tile_size", SIZE, MAP_TILE_WIDTH, "The size of a cell; the default is 16"),
    FIELD("radius", MAP_RADIUS, "Of a hexagon, from its centre to a corner"),
    SETS("position", POINT, MAP_X, "Where cell (0, 0) lies"),
    FIELD("z", MAP_Z, "Higher draws in front"),
    FIELD("outside", MAP_OUTSIDE, "What lies around it"),
    FIELD("visible", MAP_VISIBLE, "Whether it is drawn"),
    FIELD("collision_enabled", MAP_COLLISION_ENABLED, "Whether it collides"),
    FIELD("enabled", MAP_ENABLED, "Whether it is drawn and collides"),
    KEY("collision", SHAPE(DICTIONARY, .title = "collision by tile", .key = &TH_TEXT_SHAPE, .item = &TH_POLICY_SHAPE),
        "The policy of a tile, of a range such as 4..9, or of `all` the rest"),
    KEY("overrides", SHAPE(LIST, .item = SHAPE(RECORD, .title = "an override", .keys = OVERRIDE_KEYS)),
        "The policies of single cells"),
    KEY("animations", SHAPE(DICTIONARY, .title = "animations by tile", .key = &FRAME, .item = &TH_CLIP_SHAPE),
        "The clip that all cells of a tile show"),
    {0}};

const th_shape TH_MAP_SHAPE = {.form = TH_FORM_RECORD, .title = "a map", .keys = MAP_KEYS};

/* Actors. Fields are set in the order of these tables. */

static const th_key BODY_KEYS[] = {
    FIELD("kind", KIND, "How it moves; the default is dynamic"),
    SETS("size", SIZE, WIDTH, "Of its box; the default is 16"),
    FIELD("radius", RADIUS, "Makes it a circle"),
    SETS("offset", POINT, OFFSET_X, "From the actor's position to the box's top-left corner"),
    FIELD("shapes", SHAPES, "In place of the box, for a body that is not dynamic"),
    SETS("velocity", POINT, VX, "In units a second"),
    FIELD("response", RESPONSE, "What it does to what it meets; the default is solid"),
    FIELD("layer", LAYER, "The bits of the layers that it is on; the default is 1"),
    FIELD("mask", MASK, "The bits of the layers that it meets; the default is all"),
    SETS("on_hit", SIZE, ON_HIT_X, "What being blocked does to its velocity, on both axes or on each"),
    FIELD("mass", MASS, "Its share in a push"),
    FIELD("gravity_scale", GRAVITY_SCALE, "Multiplies the world's gravity"),
    FIELD("max_fall", MAX_FALL, "The speed at which gravity adds no more"),
    FIELD("max_slope", MAX_SLOPE, "The steepest rise over run that it walks on"),
    FIELD("drop_through", DROP_THROUGH, "Whether it passes down through one-way ground"),
    {0}};

const th_shape TH_BODY_SHAPE = {.form = TH_FORM_RECORD, .title = "a body", .keys = BODY_KEYS};

static const th_key CONTROL_KEYS[] = {
    FIELD("kind", CONTROL_KIND, "How buttons move the body"),
    FIELD("speed", CONTROL_SPEED, "In units a second"),
    FIELD("jump", CONTROL_JUMP, "The upward speed of a jump"),
    FIELD("coyote", CONTROL_COYOTE, "The seconds after leaving the ground in which it can still jump"),
    FIELD("buffer", CONTROL_BUFFER, "The seconds for which an early jump waits for the ground"),
    FIELD("input", CONTROL_INPUT, "With p2, it reads the buttons p2.left and so on"),
    {0}};

static const th_key MOTION_KEYS[] = {
    FIELD("seed", MOTION_SEED, "Picks the phase; without it, the phase is 0"),
    KEY("bob",
        RECORD("a bob", FIELD("amplitude", BOB_AMPLITUDE, "In units"), FIELD("period", BOB_PERIOD, "In seconds")),
        "Moves the pose up and down"),
    KEY("sway",
        RECORD("a sway", FIELD("amplitude", SWAY_AMPLITUDE, "In radians"), FIELD("period", SWAY_PERIOD, "In seconds")),
        "Turns the pose to and fro"),
    KEY("pulse",
        RECORD("a pulse", FIELD("amplitude", PULSE_AMPLITUDE, "As a share of the scale"),
               FIELD("period", PULSE_PERIOD, "In seconds"),
               FIELD("fade", PULSE_FADE, "The share of alpha that it loses at its smallest")),
        "Grows and shrinks the pose"),
    KEY("blink",
        RECORD("a blink", FIELD("period", BLINK_PERIOD, "In seconds"),
               FIELD("duty", BLINK_DUTY, "The share of the period for which it is on"),
               FIELD("low", BLINK_LOW, "Multiplies alpha while it is off")),
        "Switches the pose's alpha"),
    {0}};

const th_shape TH_MOTION_SHAPE = {.form = TH_FORM_RECORD, .title = "a motion", .keys = MOTION_KEYS};

static const th_key ACTOR_KEYS[] = {
    SETS("class", DEFINES(CLASS), CLASS, "Gives it that class's defaults, and lets rules match it"),
    SETS("position", POINT, X, "[x, y]"),
    FIELD("rotation", ROTATION, "In radians"),
    FIELD("scale", SCALE, "The default is 1"),
    FIELD("alpha", ALPHA, "From 0 to 1"),
    FIELD("z", Z, "Higher draws in front"),
    SETS("vars", NAMED("an actor's variables", ACTOR_VAR, &TH_FIELD_SHAPE), ACTOR_VAR, "Its own variables"),
    SETS("body", &TH_BODY_SHAPE, KIND, "Makes it move and collide"),
    SETS("control", SHAPE(RECORD, .title = "a control", .keys = CONTROL_KEYS, .shorthand = "kind"), CONTROL_KIND,
         "Steers it by buttons"),
    SETS("sheet", USES(SHEET), SHEET, "Names its frames, and gives it the clips of that sheet's file"),
    SETS("clips", NAMED("an actor's clips", CLIP, &TH_CLIP_SHAPE), CLIPS, "Its clips, by name"),
    FIELD("random_phase", RANDOM_PHASE, "A seed for the point at which its first clip starts"),
    FIELD("play", CLIP, "The clip that it starts with"),
    SETS("motion", &TH_MOTION_SHAPE, MOTION, "Lays a periodic movement over its pose"),
    {0}};

const th_shape TH_ACTOR_SHAPE = {.form = TH_FORM_RECORD, .title = "an actor", .keys = ACTOR_KEYS};

/* Scenes */

static const th_key CROWD_KEYS[] = {
    REQUIRED("count", WHOLE(0, TAKT_MAX_ACTORS), "How many actors, named NAME_0, NAME_1 and so on"),
    KEY("map", USES(MAP), "Places each at random where it fits in this map"),
    KEY("speed", NUMBER(0, TAKT_WORLD_LIMIT), "Gives each a random vx and vy within plus and minus this"),
    {0}};

static const th_shape CROWD = {.form = TH_FORM_RECORD, .title = "a crowd", .keys = CROWD_KEYS, .base = &TH_ACTOR_SHAPE};

static const th_key CAMERA_KEYS[] = {
    SETS("position", POINT, CAMERA_X, "The centre of the view"),
    SETS("size", SIZE, CAMERA_WIDTH, "Of the view, at a zoom of 1"),
    FIELD("zoom", CAMERA_ZOOM, "Divides the size"),
    FIELD("follow", CAMERA_FOLLOW, "The actor that it keeps in the centre"),
    FIELD("lag", CAMERA_LAG, "The seconds of smoothing with which it follows"),
    SETS("bounds", TUPLE(4, &TH_FIELD_SHAPE), CAMERA_BOUNDS_X, "[x, y, width, height] that the view stays within"),
    {0}};

const th_shape TH_CAMERA_SHAPE = {.form = TH_FORM_RECORD, .title = "a camera", .keys = CAMERA_KEYS};

static const th_key IMPORT_KEYS[] = {
    REQUIRED("file", &TH_TEXT_SHAPE, "A Tiled, LDtk or Moving AI file"),
    KEY("level", &TH_TEXT_SHAPE, "Which level of an LDtk project; the default is the first"),
    {0}};

static const th_key SCENE_KEYS[] = {
    KEY("import", SHAPE(RECORD, .title = "an import", .keys = IMPORT_KEYS, .shorthand = "file"),
        "Brings a level's layers as maps, and its objects as actors"),
    KEY("maps", NAMED("the maps", MAP, &TH_MAP_SHAPE), "Tilemaps, by name"),
    KEY("actors", NAMED("the actors", ACTOR, &TH_ACTOR_SHAPE), "Actors, by name"),
    KEY("crowds", NAMED("the crowds", NONE, &CROWD), "Many actors that are alike, by the start of their names"),
    KEY("camera", &TH_CAMERA_SHAPE, "What is in view"),
    {0}};

const th_shape TH_SCENE_SHAPE = {.form = TH_FORM_RECORD, .title = "a scene", .keys = SCENE_KEYS};

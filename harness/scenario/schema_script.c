/* The keys of actions, event patterns, rules, cutscenes and script entries. A record that stands for an operation lists
 * its keys in the order of that operation's arguments in <takt/script.h>. */
#include "scenario/schema_parts.h"

#define ANY(kind) SHAPE(NAME, .names = TH_NAME_##kind, .live = true)
#define COUNTER SHAPE(WHOLE, .max = INT32_MAX * INT64_C(1000), .live = true)
#define TARGET TUPLE(2, SHAPE(NUMBER, .min = -TAKT_WORLD_LIMIT, .max = TAKT_WORLD_LIMIT, .live = true))
#define LABEL KEY("label", SHAPE(TEXT, .names = TH_NAME_LABEL, .mention = TH_DEFINES), "Names the step in its event")
#define SECONDS KEY("seconds", &TH_SECONDS_SHAPE, "How long the step holds")
#define EASE KEY("ease", USES(EASE), "The default is sine_in_out")

static const th_shape NOTHING = {.form = TH_FORM_NOTHING, .nullable = true};
static const th_shape TILE = {.form = TH_FORM_TILE, .names = TH_NAME_TILE, .live = true};
static const th_shape CONTENT = {.form = TH_FORM_TILE, .names = TH_NAME_TILE, .live = true, .nullable = true};
static const th_shape FRAMES = {.form = TH_FORM_LIST, .item = &TILE, .min = 1, .max = TAKT_MAX_CLIP_FRAMES};

const th_shape TH_CONDITION_SHAPE = {.form = TH_FORM_CONDITION, .title = "a condition"};

/* Actions */

static const th_shape SPAWNED = {
    .form = TH_FORM_DICTIONARY,
    .title = "the actors to spawn",
    .key = SHAPE(NAME, .names = TH_NAME_ACTOR, .mention = TH_DEFINES, .live = true, .nullable = true),
    .item = &TH_ACTOR_SHAPE};

static const th_key ACTION_KEYS[] = {
    OP("set", SHAPE(WRITES, .title = "the values to set"), SET, "Writes each path"),
    OP("add", SHAPE(SUMS, .title = "the numbers to add"), ADD, "Adds to each path"),
    OP("fill", RECORD("'fill'", REQUIRED("map", ANY(MAP), "Which map"), REQUIRED("tile", &CONTENT, "A tile, or null")),
       FILL, "Writes every cell of a map"),
    OP("spawn", &SPAWNED, SPAWN, "Makes actors"),
    OP("destroy", ANY(ACTOR), DESTROY, "Ends an actor, if it is alive"),
    OP("destroy_map", ANY(MAP), DESTROY_MAP, "Ends a map"),
    OP("enter_scene", ANY(SCENE), ENTER_SCENE, "Ends all maps, actors and effects, and loads a scene afresh"),
    OP("animate_tile",
       RECORD("'animate_tile'", REQUIRED("map", ANY(MAP), "Which map"), REQUIRED("tile", &TILE, "Which tile"),
              REQUIRED("frames", &FRAMES, "The frame of each step"),
              KEY("fps", SHAPE(NUMBER, .min = 1, .max = TAKT_MAX_FPS, .live = true), "The default is 8")),
       ANIMATE_TILE, "Animates all cells of a tile"),
    OP("emit", SHAPE(NAME, .names = TH_NAME_EMIT, .mention = TH_DEFINES, .live = true), EMIT, "Raises an emit event"),
    OP("play",
       RECORD("'play'", REQUIRED("actor", ANY(ACTOR), "Which actor"), REQUIRED("clip", ANY(CLIP), "Which clip"),
              KEY("restart", SHAPE(BOOL, .live = true), "Starts the current clip again")),
       PLAY, "Plays a clip"),
    OP("pause", ANY(ACTOR), PAUSE, "Pauses an actor's clip"),
    OP("resume", ANY(ACTOR), RESUME, "Resumes an actor's clip"),
    OP("show_step",
       RECORD("'show_step'", REQUIRED("actor", ANY(ACTOR), "Which actor"), REQUIRED("step", COUNTER, "From 0")),
       SHOW_STEP, "Pauses an actor's clip at the start of a step"),
    OP("set_clip_frames",
       RECORD("'set_clip_frames'", REQUIRED("actor", ANY(ACTOR), "Which actor"),
              REQUIRED("clip", ANY(CLIP), "Which clip"), REQUIRED("frames", &FRAMES, "The frame of each step")),
       SET_CLIP_FRAMES, "Swaps a clip's frames and keeps its time"),
    OP("attach_motion",
       RECORD("'attach_motion'", REQUIRED("actor", ANY(ACTOR), "Which actor"),
              REQUIRED("motion", &TH_MOTION_SHAPE, "As an actor's motion")),
       ATTACH_MOTION, "Replaces an actor's motion"),
    OP("detach_motion", ANY(ACTOR), DETACH_MOTION, "Ends an actor's motion"),
    OP("clear_fx", &NOTHING, CLEAR_FX, "Stops all clips and motions where they are"),
    OP("play_cutscene", ANY(CUTSCENE), PLAY_CUTSCENE, "Starts a cutscene, or queues it"),
    OP("skip_cutscene", &NOTHING, SKIP_CUTSCENE, "Finishes the active cutscene now"),
    {0}};

const th_shape TH_ACTIONS_SHAPE = {.form = TH_FORM_LIST,
                                   .item =
                                       SHAPE(CHOICE, .title = "an action", .keys = ACTION_KEYS, .host_actions = true),
                                   .spreads = true};

/* Events */

static const char *event_word(int index) { return takt_event_kind_name((takt_event_kind)(index + 1)); }
static const char *response_word(int index) { return takt_event_field_words(TAKT_EVENT_FIELD_RESPONSE)[index]; }
static const char *side_word(int index) { return takt_event_field_words(TAKT_EVENT_FIELD_SIDE)[index]; }
static const char *step_word(int index) { return takt_event_field_words(TAKT_EVENT_FIELD_STEP_KIND)[index]; }

static const th_shape PARTY = {.form = TH_FORM_RECORD,
                               .title = "an actor or a class",
                               .keys = KEYS(REQUIRED("class", ANY(CLASS), "Matches every actor of this class")),
                               .otherwise = ANY(ACTOR)};

static const th_key PATTERN_KEYS[] = {
    REQUIRED("event", SHAPE(WORD, .word = event_word), "The kind of event"),
    KEY("actor", &PARTY, "Whom it happened to"),
    KEY("other", &PARTY, "Whom that actor met"),
    KEY("map", ANY(MAP), "The cell's map"),
    KEY("cell",
        SHAPE(TUPLE, .max = 2, .item = SHAPE(WHOLE, .min = -TAKT_MAX_NUMBER, .max = TAKT_MAX_NUMBER, .live = true),
              .live = true),
        "[x, y]"),
    KEY("tile", &CONTENT, "The cell's tile"),
    KEY("response", SHAPE(WORD, .word = response_word, .live = true), "Whether the contact blocks"),
    KEY("side", SHAPE(WORD, .word = side_word, .live = true, .nullable = true), "The body's side that touches"),
    KEY("clip", ANY(CLIP), "The clip's name"),
    KEY("step", COUNTER, "The clip's step"),
    KEY("cutscene", ANY(CUTSCENE), "The cutscene's name"),
    KEY("index", COUNTER, "The place of the cutscene's step, from 0"),
    KEY("kind", SHAPE(WORD, .word = step_word, .live = true), "The kind of the cutscene's step"),
    KEY("label", SHAPE(TEXT, .names = TH_NAME_LABEL, .live = true, .nullable = true), "The step's label"),
    KEY("skipped", SHAPE(BOOL, .live = true), "Whether the cutscene was skipped"),
    KEY("button", SHAPE(TEXT, .names = TH_NAME_BUTTON, .live = true), "The button's name"),
    KEY("scene", ANY(SCENE), "The scene's name"),
    KEY("name", ANY(EMIT), "What was emitted"),
    {0}};

static const th_shape PATTERN = {
    .form = TH_FORM_PATTERN, .title = "an event pattern", .keys = PATTERN_KEYS, .shorthand = "event"};

static const th_key RULE_KEYS[] = {REQUIRED("when", &PATTERN, "The events that set it off"),
                                   KEY("if", &TH_CONDITION_SHAPE, "What must also hold"),
                                   KEY("do", &TH_ACTIONS_SHAPE, "What it does"),
                                   KEY("else", &TH_ACTIONS_SHAPE, "What it does if the condition does not hold"),
                                   KEY("once", &TH_BOOL_SHAPE, "Whether it runs only the first time"),
                                   {0}};

const th_shape TH_RULE_SHAPE = {.form = TH_FORM_RECORD, .title = "a rule", .keys = RULE_KEYS};

static const th_shape EXPECTED_EVENT = {
    .form = TH_FORM_PATTERN,
    .title = "an expected event",
    .keys = KEYS(KEY("count", WHOLE(0, INT32_MAX), "Exactly how often it occurs, in any order")),
    .base = &PATTERN,
    .shorthand = "event"};

static const th_key ENTRY_KEYS[] = {
    REQUIRED("at", PAIR_OR_ONE(WHOLE(0, TAKT_MAX_TICKS)), "A tick, or the first and the last of a range"),
    KEY("do", &TH_ACTIONS_SHAPE, "What to do after that step"),
    KEY("expect", SHAPE(CONDITION, .title = "an expectation", .observes = true), "What must hold then"),
    KEY("expect_events", SHAPE(LIST, .item = &EXPECTED_EVENT, .spreads = true, .observes = true),
        "The events that must have occurred in those ticks, in this order"),
    {0}};

const th_shape TH_ENTRY_SHAPE = {.form = TH_FORM_RECORD, .title = "a script entry", .keys = ENTRY_KEYS};

/* Cutscenes */

static const th_shape CALL = {.form = TH_FORM_RECORD,
                              .title = "a call or a burst",
                              .keys = KEYS(LABEL, SECONDS, REQUIRED("do", &TH_ACTIONS_SHAPE, "What it does")),
                              .shorthand = "do"};

static const th_key STEP_KEYS[] = {
    OP("call", &CALL, STEP_CALL, "Runs actions"),
    OP("burst", &CALL, STEP_BURST, "Runs actions, under a kind of its own"),
    OP("camera_move", RECORD("'camera_move'", LABEL, SECONDS, REQUIRED("to", TARGET, "[x, y]"), EASE), STEP_CAMERA_MOVE,
       "Eases the camera to a point"),
    OP("move",
       RECORD("'move'", LABEL, SECONDS, REQUIRED("to", TARGET, "[x, y]"), EASE, KEY("actor", ANY(ACTOR), "What moves"),
              KEY("map", ANY(MAP), "What moves, in place of an actor")),
       STEP_MOVE, "Eases an actor or a map to a point"),
    OP("set_flag",
       SHAPE(RECORD, .title = "'set_flag'", .keys = KEYS(LABEL, SECONDS, REQUIRED("flag", DEFINES(FLAG), "Which flag")),
             .shorthand = "flag"),
       STEP_SET_FLAG, "Sets a flag to true"),
    OP("wait",
       SHAPE(RECORD, .title = "'wait'", .keys = KEYS(LABEL, REQUIRED("seconds", &TH_SECONDS_SHAPE, "How long")),
             .shorthand = "seconds"),
       STEP_WAIT, "Lets time pass"),
    OP("until",
       RECORD("'until'", LABEL, KEY("timeout", &TH_SECONDS_SHAPE, "The seconds after which it gives up"),
              REQUIRED("condition", &TH_CONDITION_SHAPE, "What it waits for")),
       STEP_UNTIL, "Waits for a condition"),
    {0}};

const th_shape TH_STEP_SHAPE = {.form = TH_FORM_CHOICE, .title = "a cutscene step", .keys = STEP_KEYS};

static const char *pauses_word(int index) { return (const char *[]){"controls", "world", "nothing", NULL}[index]; }

static const th_key CUTSCENE_KEYS[] = {
    REQUIRED("steps", SHAPE(LIST, .item = &TH_STEP_SHAPE), "What happens, in order"),
    KEY("pauses", SHAPE(WORD, .word = pauses_word), "What stands still meanwhile; the default is controls"),
    KEY("except", SHAPE(LIST, .item = USES(ACTOR), .spreads = true), "The actors that go on while the world pauses"),
    {0}};

const th_shape TH_CUTSCENE_SHAPE = {
    .form = TH_FORM_RECORD, .title = "a cutscene", .keys = CUTSCENE_KEYS, .shorthand = "steps"};

/* The keys at the top of a scenario, and the calls that read the schema. */
#include "scenario/schema_parts.h"

#include "scenario/node.h"

#include "scenario/scenario.h"
#include <string.h>

#define LARGEST_SEED INT64_C(9007199254740991)

const th_shape TH_FIELD_SHAPE = {.form = TH_FORM_FIELD};
const th_shape TH_BOOL_SHAPE = {.form = TH_FORM_BOOL};
const th_shape TH_BITS_SHAPE = {.form = TH_FORM_BITS, .max = UINT32_MAX * INT64_C(1000)};
const th_shape TH_TEXT_SHAPE = {.form = TH_FORM_TEXT};
const th_shape TH_LENGTH_SHAPE = {.form = TH_FORM_NUMBER, .min = -TAKT_WORLD_LIMIT, .max = TAKT_WORLD_LIMIT};
const th_shape TH_SECONDS_SHAPE = {.form = TH_FORM_NUMBER, .max = TAKT_WORLD_LIMIT};

static const char *trace_word(int index) { return (const char *[]){"full", "hashes", "none", NULL}[index]; }
static const char *search_word(int index) { return th_search_names[index]; }

static const th_key WORLD_KEYS[] = {
    KEY("gravity", TUPLE(2, &TH_LENGTH_SHAPE), "The pull on dynamic bodies, in units a second, each second"),
    KEY("tile_search", SHAPE(WORD, .word = search_word), "How bodies find cells; both ways give the same trace"),
    {0}};

const th_shape TH_ANY_NUMBER_SHAPE = {
    .form = TH_FORM_NUMBER, .min = -TAKT_MAX_NUMBER, .max = TAKT_MAX_NUMBER, .live = true};

static const th_shape BUTTONS = {
    .form = TH_FORM_LIST, .item = SHAPE(TEXT, .names = TH_NAME_BUTTON, .mention = TH_DEFINES), .spreads = true};

const th_shape TH_INPUTS_SHAPE = {
    .form = TH_FORM_DICTIONARY, .title = "the inputs", .key = WHOLE(0, TAKT_MAX_TICKS), .item = &BUTTONS};

static const th_key SCENARIO_KEYS[] = {
    REQUIRED("ticks", WHOLE(0, TAKT_MAX_TICKS), "How many steps to run, at 60 a second"),
    KEY("name", &TH_TEXT_SHAPE, "A name for reports; the default is the file's"),
    KEY("seed", WHOLE(0, LARGEST_SEED), "Places crowds and generates maps"),
    KEY("trace", SHAPE(WORD, .word = trace_word), "How much of each tick a trace keeps"),
    KEY("include", SHAPE(LIST, .item = &TH_TEXT_SHAPE, .spreads = true), "Files that this one adds to and overrides"),
    KEY("based_on", &TH_TEXT_SHAPE, "A scenario to include without its inputs and its script's expectations"),
    KEY("world", SHAPE(RECORD, .title = "the world", .keys = WORLD_KEYS), "Settings of the whole world"),
    KEY("sheets", NAMED("the sheets", SHEET, &TH_SHEET_SHAPE), "Sheets of frames, by name"),
    KEY("classes",
        SHAPE(DICTIONARY, .title = "the classes", .key = SHAPE(NAME, .names = TH_NAME_CLASS, .mention = TH_AWAITS),
              .item = &TH_ACTOR_SHAPE),
        "Defaults for the actors of each class"),
    KEY("scenes", NAMED("the scenes", SCENE, &TH_SCENE_SHAPE), "Further scenes, beside `main`"),
    SETS("flags", NAMED("the flags", FLAG, &TH_BOOL_SHAPE), FLAG, "The flags' first values"),
    SETS("vars", NAMED("the variables", VAR, SHAPE(SCALAR, .nullable = true)), VAR, "The variables' first values"),
    KEY("cutscenes", NAMED("the cutscenes", CUTSCENE, &TH_CUTSCENE_SHAPE), "Cutscenes, by name"),
    KEY("emits", SHAPE(LIST, .item = DEFINES(EMIT)), "The events that the game emits itself"),
    KEY("rules", SHAPE(LIST, .item = &TH_RULE_SHAPE), "What to do when events occur"),
    KEY("inputs",
        SHAPE(DICTIONARY, .title = "the inputs or their file", .key = WHOLE(0, TAKT_MAX_TICKS), .item = &BUTTONS,
              .otherwise = &TH_TEXT_SHAPE),
        "The buttons held from each tick on, or the name of a file that holds them"),
    KEY("script", SHAPE(LIST, .item = &TH_ENTRY_SHAPE), "What to do and to expect at given ticks"),
    KEY("always", SHAPE(CONDITION, .title = "an invariant", .observes = true), "What must hold at every tick"),
    {0}};

const th_shape TH_SCENARIO_SHAPE = {
    .form = TH_FORM_RECORD, .title = "a scenario", .keys = SCENARIO_KEYS, .base = &TH_SCENE_SHAPE};

const char *th_shape_word(const th_shape *shape, int index) {
    if (shape->word) return shape->word(index);
    takt_field_info info = takt_field_describe(shape->words_of);
    return index <= info.max ? info.words[index] : NULL;
}

const th_key *th_shape_key(const th_shape *shape, size_t index) {
    for (; shape; shape = shape->base)
        for (const th_key *key = shape->keys; key->name; key++)
            if (index-- == 0) return key;
    return NULL;
}

const th_key *th_shape_find(const th_shape *shape, const char *name) {
    for (; shape; shape = shape->base)
        for (const th_key *key = shape->keys; key->name; key++)
            if (th_same_key(key->name, name)) return key;
    return NULL;
}

static th_name_kind named_by(takt_field field) {
    switch (field) {
    case TAKT_FIELD_SCENE: return TH_NAME_SCENE;
    case TAKT_FIELD_CLASS: return TH_NAME_CLASS;
    case TAKT_FIELD_SHEET:
    case TAKT_FIELD_MAP_SHEET: return TH_NAME_SHEET;
    case TAKT_FIELD_CLIP: return TH_NAME_CLIP;
    case TAKT_FIELD_CAMERA_FOLLOW: return TH_NAME_ACTOR;
    case TAKT_FIELD_CUTSCENE_NAME: return TH_NAME_CUTSCENE;
    case TAKT_FIELD_RAY_MAP:
    case TAKT_FIELD_RAY_TO_MAP:
    case TAKT_FIELD_OVERLAP_MAP:
    case TAKT_FIELD_POINT_MAP: return TH_NAME_MAP;
    case TAKT_FIELD_RAY_ACTOR:
    case TAKT_FIELD_RAY_TO_ACTOR:
    case TAKT_FIELD_OVERLAP_ACTOR:
    case TAKT_FIELD_POINT_ACTOR: return TH_NAME_ACTOR;
    default: return TH_NAME_NONE;
    }
}

static th_shape whole_shape(int64_t min, int64_t max, bool nullable) {
    return (th_shape){.form = TH_FORM_WHOLE, .min = min * TAKT_ONE, .max = max * TAKT_ONE, .nullable = nullable};
}

/* A group is written as the key of its name is. */
static th_shape group_shape(takt_field field, const takt_field_info *group) {
    return (th_shape){.form = TH_FORM_TUPLE,
                      .max = group->max - group->min + 1,
                      .item = &TH_FIELD_SHAPE,
                      .first_field = (takt_field)group->min,
                      .spreads =
                          field == TAKT_FIELD_SIZE || field == TAKT_FIELD_ON_HIT || field == TAKT_FIELD_CAMERA_SIZE};
}

static th_shape written_shape(takt_field field) {
    takt_field_info info = takt_field_describe(field);
    if ((info.flags & TAKT_IS_GROUP) == TAKT_IS_GROUP) return group_shape(field, &info);
    switch (info.type) {
    case TAKT_AS_NUM: return (th_shape){.form = TH_FORM_NUMBER, .min = info.min, .max = info.max};
    case TAKT_AS_INT: return whole_shape(info.min, info.max, false);
    case TAKT_AS_OPTIONAL: return whole_shape(0, info.max, true);
    case TAKT_AS_BITS: return TH_BITS_SHAPE;
    case TAKT_AS_BOOL: return TH_BOOL_SHAPE;
    case TAKT_AS_TILE: return (th_shape){.form = TH_FORM_TILE, .names = TH_NAME_TILE, .nullable = true};
    case TAKT_AS_NAME: return (th_shape){.form = TH_FORM_NAME, .names = named_by(field), .nullable = true};
    case TAKT_AS_POLICY: return TH_POLICY_SHAPE;
    case TAKT_AS_SHAPES: return TH_SHAPES_SHAPE;
    case TAKT_AS_CLIP: return TH_CLIP_SHAPE;
    case TAKT_AS_ANY: return (th_shape){.form = TH_FORM_SCALAR, .nullable = true};
    case TAKT_AS_LIST: return (th_shape){.form = TH_FORM_DATA, .nullable = true};
    default: return (th_shape){.form = TH_FORM_WORD, .words_of = field};
    }
}

th_shape th_field_shape(takt_field field, bool compared) {
    th_shape shape = written_shape(field);
    shape.live = (takt_field_describe(field).flags & TAKT_IS_FIXED) != TAKT_IS_FIXED || compared;
    shape.nullable |= compared;
    if (field == TAKT_FIELD_CLASS && !compared) shape.mention = TH_DEFINES;
    if (compared && (shape.form == TH_FORM_NUMBER || shape.form == TH_FORM_WHOLE)) {
        shape.min = -TAKT_MAX_NUMBER;
        shape.max = TAKT_MAX_NUMBER;
    }
    return shape;
}

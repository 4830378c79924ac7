/* The shapes and row macros that the schema's tables share. */
#ifndef TAKT_HARNESS_SCHEMA_PARTS_H
#define TAKT_HARNESS_SCHEMA_PARTS_H

#include "scenario/schema.h"

/* clang-format off */
#define KEY(word, of, about) {.name = (word), .shape = (of), .description = (about)}
#define REQUIRED(word, of, about) {.name = (word), .shape = (of), .description = (about), .required = true}
#define SETS(word, of, id, about) {.name = (word), .shape = (of), .description = (about), .field = TAKT_FIELD_##id}
#define FIELD(word, id, about) SETS(word, &TH_FIELD_SHAPE, id, about)
#define OP(word, of, id, about) {.name = (word), .shape = (of), .description = (about), .op = TAKT_OP_##id}
#define KEYS(...) (const th_key[]){__VA_ARGS__, {0}}

#define SHAPE(kind, ...) (&(const th_shape){.form = TH_FORM_##kind, __VA_ARGS__})
#define NUMBER(least, most) SHAPE(NUMBER, .min = (least), .max = (most))
#define WHOLE(least, most) SHAPE(WHOLE, .min = (least) * INT64_C(1000), .max = (most) * INT64_C(1000))
#define TUPLE(length, of) SHAPE(TUPLE, .max = (length), .item = (of))
#define PAIR_OR_ONE(of) SHAPE(TUPLE, .max = 2, .item = (of), .spreads = true)
#define RECORD(what, ...) SHAPE(RECORD, .title = (what), .keys = KEYS(__VA_ARGS__))
#define DEFINES(kind) SHAPE(NAME, .names = TH_NAME_##kind, .mention = TH_DEFINES)
#define USES(kind) SHAPE(NAME, .names = TH_NAME_##kind)
#define NAMED(what, kind, of) SHAPE(DICTIONARY, .title = (what), .key = DEFINES(kind), .item = (of))
/* clang-format on */

extern const th_shape TH_FIELD_SHAPE, TH_BOOL_SHAPE, TH_BITS_SHAPE, TH_TEXT_SHAPE, TH_LENGTH_SHAPE, TH_SECONDS_SHAPE;
extern const th_shape TH_POLICY_SHAPE, TH_SHAPES_SHAPE, TH_CLIP_SHAPE;
extern const th_shape TH_SHEET_SHAPE, TH_SCENE_SHAPE, TH_CUTSCENE_SHAPE, TH_ENTRY_SHAPE;

#endif

/* Finds the rules that may match an event. Each is filed under the kind of event and one thing that its pattern names.
 */
#ifndef TAKT_SCRIPT_FILING_H
#define TAKT_SCRIPT_FILING_H

#include "script/eval.h"
#include "script/index.h"

/* A rule that goes by a tile's name. */
typedef struct tk_tile_rule {
    int32_t number;
    takt_event_kind kind;
    takt_name tile;
} tk_tile_rule;

/* Starts as all zeros. */
typedef struct tk_filing {
    tk_index index;
    uint16_t facets[TAKT_EVENT_KIND_LIMIT]; /* for each kind, a bit for each way in which its rules are filed */
    TK_ARRAY(tk_tile_rule) tile_rules;
} tk_filing;

/* Rules are added by rising numbers. False when memory runs out, and then nothing has changed. */
bool tk_filing_add(tk_filing *filing, const tk_pool *pool, takt_expr pattern, int32_t number);
/* Starts a walk over the event's rules from the number `from` on. False when memory runs out. */
bool tk_filing_find(tk_filing *filing, tk_scope *scope, const takt_event *event, int32_t from, tk_walk *walk);
/* Of all that an event's rules depend on, the part that a rule can change: the classes of its actors. */
uint64_t tk_filing_classes(const tk_filing *filing, const tk_columns *columns, const takt_event *event);
void tk_filing_free(tk_memory *memory, tk_filing *filing);

#endif

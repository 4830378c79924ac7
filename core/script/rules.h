/* Rules, filed by the kind of event and by one thing that the pattern names, so that an event meets only the rules that
 * may match it. */
#ifndef TAKT_SCRIPT_RULES_H
#define TAKT_SCRIPT_RULES_H

#include "script/eval.h"
#include "script/index.h"

typedef struct tk_member {
    takt_name class_name;
    takt_actor actor;
} tk_member;

typedef struct tk_rules {
    TK_ARRAY(takt_expr) all; /* in the order of definition */
    tk_index index;
    uint8_t facets[TAKT_EVENT_KIND_LIMIT]; /* for each kind, a bit for each way in which its rules are filed */
    TK_ARRAY(tk_member) members;           /* of the classes that `tick` rules name, by class and then age */
    uint64_t members_stamps[2];            /* of the columns that they were read from */
    bool members_known, names_any_class;
    takt_expr last_action; /* to blame when rules do not end */
} tk_rules;

takt_status tk_rules_define(tk_rules *rules, const tk_pool *pool, takt_expr rule);
void tk_rules_free(tk_memory *memory, tk_rules *rules);

static inline bool tk_rules_want(const tk_rules *rules, takt_event_kind kind) { return rules->facets[kind] != 0; }

/* Each runs every rule that applies, whatever fails, and returns the first failure. */
takt_status tk_rules_tick(tk_rules *rules, tk_scope *scope);
takt_status tk_rules_handle(tk_rules *rules, tk_scope *scope, const takt_event *event);

#endif

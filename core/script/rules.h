/* Rules: which run for a tick or an event, in what order and for which actors. */
#ifndef TAKT_SCRIPT_RULES_H
#define TAKT_SCRIPT_RULES_H

#include "script/filing.h"
#include "script/members.h"

typedef struct tk_rules {
    TK_ARRAY(takt_expr) all; /* in the order of definition */
    tk_filing filing;
    tk_members members;
    takt_expr last_action; /* to blame when rules do not end */
} tk_rules;

takt_status tk_rules_define(tk_rules *rules, const tk_pool *pool, takt_expr rule);
void tk_rules_free(tk_memory *memory, tk_rules *rules);

static inline bool tk_rules_want(const tk_rules *rules, takt_event_kind kind) {
    return rules->filing.facets[kind] != 0;
}

/* Each runs every rule that applies, whatever fails, and returns the first failure. */
takt_status tk_rules_tick(tk_rules *rules, tk_scope *scope);
takt_status tk_rules_handle(tk_rules *rules, tk_scope *scope, const takt_event *event);

#endif

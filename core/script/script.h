/* All that a world holds of scripts. What changes during a run is in columns; this only grows. */
#ifndef TAKT_SCRIPT_SCRIPT_H
#define TAKT_SCRIPT_SCRIPT_H

#include "script/cues.h"
#include "script/rules.h"

typedef struct tk_script {
    tk_pool pool;
    tk_rules rules;
    tk_cues cues;
    tk_index scenes; /* from a name to its definition */
    takt_expr fault;
    int nesting; /* of the actions that are running */
} tk_script;

bool tk_script_init(tk_script *script, tk_state *state);
void tk_script_free(tk_script *script);

/* Takes a rule, a cue or a scene. */
takt_status tk_script_define(tk_script *script, takt_expr definition);
/* The action that loads the scene, or the null id. */
takt_expr tk_script_scene(const tk_script *script, takt_name name);

#endif

#include "script/script.h"
#include "script/event_fields.h"

bool tk_script_init(tk_script *script, tk_state *state) {
    script->pool.state = state;
    return tk_intern_event_words(&state->atoms);
}

void tk_script_free(tk_script *script) {
    if (!script->pool.state) return;
    tk_memory *memory = &script->pool.state->memory;
    tk_pool_free(&script->pool);
    tk_rules_free(memory, &script->rules);
    tk_cues_free(memory, &script->cues);
    tk_index_free(memory, &script->scenes);
}

takt_expr tk_script_scene(const tk_script *script, takt_name name) {
    takt_expr scene = tk_index_first(&script->scenes, (tk_key){.a = name});
    return scene == TK_NO_ITEM ? 0 : tk_arg(&script->pool, scene, 1);
}

static takt_status define_scene(tk_script *script, takt_expr scene) {
    takt_name name = tk_literal(&script->pool, tk_arg(&script->pool, scene, 0)).id;
    if (tk_script_scene(script, name)) return TAKT_ERR_NAME_TAKEN;
    if (!tk_index_reserve(&script->pool.state->memory, &script->scenes, 1)) return TAKT_ERR_MEMORY;
    tk_index_add(&script->scenes, (tk_key){.a = name}, scene);
    return TAKT_OK;
}

takt_status tk_script_define(tk_script *script, takt_expr definition) {
    switch (tk_op(&script->pool, definition)) {
    case TAKT_OP_RULE: return tk_rules_define(&script->rules, &script->pool, definition);
    case TAKT_OP_CUE: return tk_cues_define(&script->cues, &script->pool, definition);
    default: return define_scene(script, definition);
    }
}

/* Compiles `inputs` and `script` into cues, and keeps what each entry expects. */
#include "scenario/loader.h"

static void define_cue(th_loader *loader, th_cue cue, takt_expr action) {
    takt_expr first = th_integer(loader, cue.place, cue.first);
    takt_expr last = th_integer(loader, cue.place, cue.last);
    cue.expr = TH_MAKE(loader, cue.place, CUE, first, last, action);
    cue.action = action;
    TH_PUSH(loader->scenario->cues, cue);
    th_define(loader, cue.expr);
}

static void check_tick(th_loader *loader, const th_node *tick) {
    if (th_whole(tick) > loader->scenario->info.ticks)
        th_fail(loader->problem, tick->place, "tick %d is never reached, as the scenario has 'ticks: %d'",
                th_whole(tick), loader->scenario->info.ticks);
}

/* An empty file is more likely a recording that failed than one of a player who did nothing. */
static const th_node *read_recording(th_loader *loader, const th_node *name) {
    const th_node *root = th_read_yaml(&loader->reader, th_path_of(&loader->reader, name));
    if (!root || root->kind != TH_NODE_NULL) return root;
    th_fail(loader->problem, root->place, "the file holds no inputs; write '0: []' if no button is ever held");
    return NULL;
}

/* Checks inputs that are not in the scenario's tree: those of the recording that `given` names, or else `given`. */
static const th_node *check_inputs(th_loader *loader, const th_node *given) {
    bool recorded = th_is_scalar(given);
    const th_node *root = recorded ? read_recording(loader, given) : given;
    th_checker checker = {
        .arena = &loader->arena, .names = &loader->names, .problem = loader->problem, .key = "inputs"};
    th_node *inputs = root ? th_arena_copy(&loader->arena, root, 1, sizeof *root) : NULL;
    if (inputs && th_check(checker, &TH_INPUTS_SHAPE, TAKT_FIELD_NONE, inputs)) return inputs;
    if (recorded) th_fail_from(loader->problem, given->place, "the inputs are read here");
    return NULL;
}

/* A recording may go on after the scenario's last tick, so that any start of it can be replayed. */
void th_define_inputs(th_loader *loader, const th_node *inputs) {
    /* A base's inputs are not played, but they still define their buttons. */
    for (size_t i = 0; i < loader->reader.base_inputs.count && !th_failed(loader); i++)
        check_inputs(loader, loader->reader.base_inputs.items[i]);
    if (!inputs || th_failed(loader)) return;
    bool recorded = inputs->kind == TH_NODE_TEXT;
    if (recorded) inputs = check_inputs(loader, inputs);
    if (recorded && inputs) th_digest_also(loader, th_node_digest(inputs));
    for (size_t i = 0; i < th_count(inputs) && !th_failed(loader); i++) {
        const th_node *tick = th_key_at(inputs, i);
        if (!recorded) check_tick(loader, tick);
        size_t mark = th_mark(loader);
        for (size_t j = 0; j < tick[1].count; j++)
            th_push(loader, th_compile_value(loader, TAKT_FIELD_NONE, &tick[1].items[j]));
        th_cue cue = {.place = tick->place, .first = th_whole(tick), .last = th_whole(tick), .is_input = true};
        define_cue(loader, cue, th_make_from(loader, tick->place, TAKT_OP_HOLD, mark));
    }
}

static th_expected_event compile_expected(th_loader *loader, const th_node *pattern) {
    takt_event_kind kind = th_pattern_kind(pattern);
    if (kind == TAKT_EVENT_TILE_STAY || kind == TAKT_EVENT_CONTACT_STAY)
        th_accept(loader, pattern->place, takt_world_want_stays(loader->world, true));
    const th_node *count = th_get(pattern, "count");
    return (th_expected_event){.pattern = th_compile_pattern(loader, pattern),
                               .count = count ? th_whole(count) : TH_ANY_COUNT};
}

/* An entry of the base only acts, and may lie past the last tick. */
static void define_entry(th_loader *loader, const th_node *entry, bool is_of_base) {
    const th_node *at = th_get(entry, "at");
    const th_node *events = is_of_base ? NULL : th_get(entry, "expect_events");
    th_cue cue = {.place = entry->place, .first = th_whole(&at->items[0]), .last = th_whole(&at->items[1])};
    if (cue.first > cue.last) th_fail(loader->problem, at->place, "the range of ticks runs backward");
    if (!is_of_base) {
        check_tick(loader, &at->items[1]);
        cue.expectation = th_compile_condition(loader, th_get(entry, "expect"));
    }
    cue.event_count = th_count(events);
    cue.events = th_arena_alloc(&loader->scenario->arena, cue.event_count, sizeof *cue.events);
    for (size_t i = 0; i < cue.event_count; i++) cue.events[i] = compile_expected(loader, &events->items[i]);
    define_cue(loader, cue, th_compile_actions(loader, th_get(entry, "do")));
}

void th_define_script(th_loader *loader, const th_node *script) {
    for (size_t i = 0; i < th_count(script) && !th_failed(loader); i++)
        define_entry(loader, &script->items[i], i < loader->reader.base_entries);
}

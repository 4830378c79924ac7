#include "script/filing.h"

typedef enum facet {
    BY_KIND,
    BY_ACTOR,
    BY_CLASS,
    BY_NAME,
    BY_LABEL,
    BY_STEP,
    BY_MAP,
    BY_CELL,
    BY_TILE,
    BY_TILE_NAME, /* under no sheet and the name at first, and later under each sheet and its number there */
    FACETS
} facet;

static tk_key key_of(int kind, facet by, int32_t a, int32_t b) { return (tk_key){kind * FACETS + (int)by, a, b}; }
static facet facet_of(tk_key key) { return (facet)(key.tag % FACETS); }

static tk_key key_of_text(int kind, takt_event_field field, const tk_node *text) {
    takt_name name = (takt_name)text->number;
    switch (field) {
    case TAKT_EVENT_FIELD_ACTOR:
    case TAKT_EVENT_FIELD_OTHER: return key_of(kind, BY_ACTOR, text->label.stem, text->label.number);
    case TAKT_EVENT_FIELD_MAP: return key_of(kind, BY_MAP, name, 0);
    case TAKT_EVENT_FIELD_TILE: return key_of(kind, BY_TILE_NAME, 0, name);
    case TAKT_EVENT_FIELD_LABEL: return key_of(kind, BY_LABEL, name, 0);
    case TAKT_EVENT_FIELD_CLIP:
    case TAKT_EVENT_FIELD_CUTSCENE:
    case TAKT_EVENT_FIELD_BUTTON:
    case TAKT_EVENT_FIELD_SCENE:
    case TAKT_EVENT_FIELD_NAME: return key_of(kind, BY_NAME, name, 0);
    default: return key_of(kind, BY_KIND, 0, 0);
    }
}

/* The key that every event has which passes this match. */
static tk_key key_of_match(const tk_pool *pool, int kind, takt_expr match) {
    takt_event_field field = (takt_event_field)tk_whole_arg(pool, match, 0);
    takt_expr expr = tk_arg(pool, match, 1);
    takt_value value = tk_literal(pool, expr);
    if (value.type == TAKT_TEXT && tk_op(pool, match) == TAKT_OP_MATCH_CLASS)
        return key_of(kind, BY_CLASS, value.id, 0);
    if (value.type == TAKT_TEXT) return key_of_text(kind, field, tk_node_of(pool, expr));
    bool is_step = field == TAKT_EVENT_FIELD_STEP || field == TAKT_EVENT_FIELD_INDEX;
    if (value.type == TAKT_NUMBER && (is_step || field == TAKT_EVENT_FIELD_TILE))
        return key_of(kind, is_step ? BY_STEP : BY_TILE, tk_saturate(value.number / TAKT_ONE), 0);
    takt_value pair[] = {tk_literal(pool, tk_arg(pool, expr, 0)), tk_literal(pool, tk_arg(pool, expr, 1))};
    takt_cell cell;
    if (field == TAKT_EVENT_FIELD_CELL && tk_op(pool, expr) == TAKT_OP_LIST &&
        tk_cell_of_value(takt_list(pair, 2), &cell))
        return key_of(kind, BY_CELL, cell.x, cell.y);
    return key_of(kind, BY_KIND, 0, 0);
}

/* The key with the fewest rules so far: many rules about the hero and one coin each go under their coins. */
static tk_key best_key(const tk_filing *filing, const tk_pool *pool, int kind, takt_expr pattern) {
    tk_key best = key_of(kind, BY_KIND, 0, 0);
    int32_t fewest = INT32_MAX;
    for (int32_t i = 1; kind != TAKT_EVENT_TICK && i < tk_arg_count(pool, pattern); i++) {
        tk_key key = key_of_match(pool, kind, tk_arg(pool, pattern, i));
        int32_t length = tk_index_length(&filing->index, key);
        if (facet_of(key) == BY_KIND || length >= fewest) continue;
        best = key;
        fewest = length;
    }
    return best;
}

bool tk_filing_add(tk_filing *filing, const tk_pool *pool, takt_expr pattern, int32_t number) {
    tk_memory *memory = &pool->state->memory;
    takt_event_kind kind = (takt_event_kind)tk_whole_arg(pool, pattern, 0);
    tk_key key = best_key(filing, pool, kind, pattern);
    if (!tk_index_reserve(memory, &filing->index, 1)) return false;
    if (facet_of(key) == BY_TILE_NAME && !TK_PUSH(memory, &filing->tile_rules, (tk_tile_rule){number, kind, key.b}))
        return false;
    tk_index_add(&filing->index, key, number);
    filing->facets[kind] |= (uint16_t)(1 << facet_of(key));
    return true;
}

static takt_name sheet_of(const tk_columns *columns, takt_map map) {
    return tk_map_known(columns, map) ? tk_roster_tag(columns, TAKT_OWNER_MAP, map.slot) : 0;
}

/* A sheet may be defined after a rule, so names become numbers when an event first comes from a map with that sheet. */
static bool file_for_sheet(tk_filing *filing, tk_scope *scope, takt_map map) {
    tk_state *state = scope->pool->state;
    takt_name sheet = sheet_of(&state->columns, map);
    tk_key done = key_of(0, BY_TILE_NAME, sheet, 0);
    for (size_t i = (size_t)tk_index_length(&filing->index, done); sheet && i < filing->tile_rules.count; i++) {
        tk_tile_rule rule = filing->tile_rules.items[i];
        takt_value name = takt_id_value(TAKT_TEXT, rule.tile);
        int32_t tile;
        if (!tk_index_reserve(&state->memory, &filing->index, 2)) return false;
        tk_index_add(&filing->index, done, rule.number);
        if (tk_tile_number(scope, takt_map_path(map, TAKT_FIELD_MAP_TILE), name, &tile) == TAKT_OK)
            tk_index_add(&filing->index, key_of(rule.kind, BY_TILE_NAME, sheet, tile), rule.number);
    }
    return true;
}

static tk_key key_of_event(const tk_columns *columns, const takt_event *event, facet by, int32_t slot) {
    tk_label label;
    switch (by) {
    case BY_ACTOR:
        label = tk_roster_label(columns, TAKT_OWNER_ACTOR, slot);
        return key_of(event->kind, by, label.stem, label.number);
    case BY_CLASS: return key_of(event->kind, by, tk_roster_tag(columns, TAKT_OWNER_ACTOR, slot), 0);
    case BY_NAME: return key_of(event->kind, by, event->name, 0);
    case BY_LABEL: return key_of(event->kind, by, event->label, 0);
    case BY_STEP: return key_of(event->kind, by, event->step, 0);
    case BY_MAP: return key_of(event->kind, by, tk_roster_label(columns, TAKT_OWNER_MAP, event->map.slot).stem, 0);
    case BY_CELL: return key_of(event->kind, by, event->cell.x, event->cell.y);
    case BY_TILE: return key_of(event->kind, by, event->tile, 0);
    case BY_TILE_NAME: return key_of(event->kind, by, sheet_of(columns, event->map), event->tile);
    default: return key_of(event->kind, by, 0, 0);
    }
}

static bool is_pair(const takt_event *event) {
    return takt_event_has_field((takt_event_kind)event->kind, TAKT_EVENT_FIELD_OTHER);
}

bool tk_filing_find(tk_filing *filing, tk_scope *scope, const takt_event *event, int32_t from, tk_walk *walk) {
    const tk_columns *columns = &scope->pool->state->columns;
    walk->count = 0;
    for (unsigned facets = filing->facets[event->kind]; facets; facets &= facets - 1) {
        facet by = (facet)tk_lowest_bit(facets);
        if (by == BY_TILE_NAME && !file_for_sheet(filing, scope, event->map)) return false;
        tk_walk_add(walk, &filing->index, key_of_event(columns, event, by, event->actor.slot), from);
        if ((by == BY_ACTOR || by == BY_CLASS) && is_pair(event))
            tk_walk_add(walk, &filing->index, key_of_event(columns, event, by, event->other.slot), from);
    }
    return true;
}

uint64_t tk_filing_classes(const tk_filing *filing, const tk_columns *columns, const takt_event *event) {
    if (!(filing->facets[event->kind] >> BY_CLASS & 1)) return 0;
    takt_name of_other = is_pair(event) ? tk_roster_tag(columns, TAKT_OWNER_ACTOR, event->other.slot) : 0;
    return (uint64_t)of_other << 32 | (uint32_t)tk_roster_tag(columns, TAKT_OWNER_ACTOR, event->actor.slot);
}

void tk_filing_free(tk_memory *memory, tk_filing *filing) {
    tk_index_free(memory, &filing->index);
    TK_RELEASE(memory, &filing->tile_rules);
}

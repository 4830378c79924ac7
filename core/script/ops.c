#include "script/ops.h"
#include <takt/cutscene.h>

enum { SETTING_TRAITS = TK_SETS_MAP | TK_SETS_MOTION | TK_SETS_ACTOR };

static takt_field_info field_of(const tk_pool *pool, takt_expr expr) {
    return takt_field_describe((takt_field)tk_whole_arg(pool, expr, 0));
}

static takt_status check_path(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    takt_field_info info = field_of(pool, expr);
    if (!info.path) return TAKT_ERR_NO_PATH;
    if (tk_field_is(&info, TAKT_IS_STATISTIC)) *traits |= TK_READS_STATISTIC;
    bool complete = !tk_arg(pool, expr, 1) == (info.owner == TAKT_OWNER_WORLD) &&
                    !tk_arg(pool, expr, 2) == (info.key == TAKT_KEY_NONE);
    return complete && (!tk_arg(pool, expr, 3) || info.key == TAKT_KEY_CELL) ? TAKT_OK : TAKT_ERR_ARGUMENT;
}

static takt_status check_event_field(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    int32_t field = tk_whole_arg(pool, expr, 0);
    if (field > TAKT_EVENT_FIELD_CELL) return TAKT_ERR_RANGE;
    *traits |= (uint16_t)(1 << field);
    return TAKT_OK;
}

static takt_status check_pattern(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    takt_event_kind kind = (takt_event_kind)tk_whole_arg(pool, expr, 0);
    if (!takt_event_kind_name(kind)) return TAKT_ERR_RANGE;
    for (int32_t i = 1; i < tk_arg_count(pool, expr); i++) {
        takt_expr match = tk_arg(pool, expr, i);
        takt_event_field field = (takt_event_field)tk_whole_arg(pool, match, 0);
        if (!takt_event_has_field(kind, field)) return TAKT_ERR_ARGUMENT;
        if (tk_op(pool, match) == TAKT_OP_MATCH_CLASS && field > TAKT_EVENT_FIELD_OTHER) return TAKT_ERR_ARGUMENT;
    }
    return *traits & TK_READS_EVENT ? TAKT_ERR_NO_PATH : TAKT_OK;
}

static takt_status check_setting(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    takt_field_info info = field_of(pool, expr);
    if (!info.path) return TAKT_ERR_NO_PATH;
    if (tk_field_is(&info, TAKT_IS_READ_ONLY) && !tk_field_is(&info, TAKT_IS_FIXED)) return TAKT_ERR_READ_ONLY;
    if (info.owner == TAKT_OWNER_WORLD || !tk_arg(pool, expr, 2) != (info.key == TAKT_KEY_NONE))
        return TAKT_ERR_ARGUMENT;
    bool of_motion = tk_field_is(&info, TAKT_IS_OF_MOTION) || tk_whole_arg(pool, expr, 0) == TAKT_FIELD_MOTION;
    *traits |= info.owner == TAKT_OWNER_MAP ? TK_SETS_MAP : of_motion ? TK_SETS_MOTION : TK_SETS_ACTOR;
    return TAKT_OK;
}

/* An action takes only the settings of what it makes. */
static takt_status check_template(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    takt_op op = tk_op(pool, expr);
    int allowed = op == TAKT_OP_CREATE_MAP      ? TK_SETS_MAP
                  : op == TAKT_OP_ATTACH_MOTION ? TK_SETS_MOTION
                                                : TK_SETS_MOTION | TK_SETS_ACTOR;
    if (*traits & SETTING_TRAITS & ~allowed) return TAKT_ERR_ARGUMENT;
    *traits &= (uint16_t)~SETTING_TRAITS;
    return TAKT_OK;
}

static takt_status check_write(const tk_pool *pool, takt_expr expr) {
    takt_field field = (takt_field)tk_whole_arg(pool, tk_arg(pool, expr, 0), 0);
    return takt_field_is_writable(field) ? TAKT_OK : TAKT_ERR_READ_ONLY;
}

/* Only a rule has an event to read, and only the fields of its kind. */
static takt_status check_definition(const tk_pool *pool, takt_expr expr, uint16_t traits) {
    takt_op op = tk_op(pool, expr);
    for (int field = 0; field <= TAKT_EVENT_FIELD_CELL; field++) {
        if (!(traits >> field & 1)) continue;
        if (op != TAKT_OP_RULE || !takt_event_has_field((takt_event_kind)tk_whole_arg(pool, tk_arg(pool, expr, 0), 0),
                                                        (takt_event_field)field))
            return TAKT_ERR_NO_PATH;
    }
    if (op == TAKT_OP_CUTSCENE && tk_arg(pool, expr, 1) && tk_whole_arg(pool, expr, 1) > TAKT_PAUSES_NOTHING)
        return TAKT_ERR_RANGE;
    if (op != TAKT_OP_CUE) return TAKT_OK;
    int32_t last = tk_whole_arg(pool, expr, 1);
    return tk_whole_arg(pool, expr, 0) <= last && last <= TAKT_MAX_TICKS ? TAKT_OK : TAKT_ERR_RANGE;
}

/* A signature has a letter for each argument, followed by `?` if it may be null and `*` for any number of them.
 * A small letter is a sort. P is a path, and the other capitals are literals: Bool, Whole number from 0, Seconds, Text,
 * Name, and List of texts. */
typedef struct op_row {
    tk_expr_sort sort;
    const char *signature;
    takt_status (*check)(const tk_pool *pool, takt_expr expr, uint16_t *traits);
} op_row;

static const op_row ops[TAKT_OP_LIMIT] = {
    [TAKT_OP_LITERAL] = {TK_SORT_VALUE, NULL, NULL},
    [TAKT_OP_LIST] = {TK_SORT_VALUE, "v*", NULL},
    [TAKT_OP_PATH] = {TK_SORT_VALUE, "Wv?v?v?", check_path},
    [TAKT_OP_EVENT_FIELD] = {TK_SORT_VALUE, "W", check_event_field},
    [TAKT_OP_ITEM] = {TK_SORT_VALUE, "Wv", NULL},
    [TAKT_OP_ALL] = {TK_SORT_TEST, "t*", NULL},
    [TAKT_OP_NOT] = {TK_SORT_TEST, "t", NULL},
    [TAKT_OP_EQUALS] = {TK_SORT_TEST, "vv", NULL},
    [TAKT_OP_WITHIN] = {TK_SORT_TEST, "vv?v?", NULL},
    [TAKT_OP_HOST_TEST] = {TK_SORT_TEST, "v", NULL},
    [TAKT_OP_PATTERN] = {TK_SORT_PATTERN, "Wm*", check_pattern},
    [TAKT_OP_MATCH] = {TK_SORT_MATCH, "Wv", NULL},
    [TAKT_OP_MATCH_CLASS] = {TK_SORT_MATCH, "Wv", NULL},
    [TAKT_OP_SETTINGS] = {TK_SORT_SETTINGS, "s*", NULL},
    [TAKT_OP_SETTING] = {TK_SORT_SETTINGS, "Wvv?", check_setting},
    [TAKT_OP_MATRIX] = {TK_SORT_MATRIX, NULL, NULL},
    [TAKT_OP_DO] = {TK_SORT_ACTION, "a*", NULL},
    [TAKT_OP_SET] = {TK_SORT_ACTION, "Pv", NULL},
    [TAKT_OP_ADD] = {TK_SORT_ACTION, "Pv", NULL},
    [TAKT_OP_FILL] = {TK_SORT_ACTION, "vv", NULL},
    [TAKT_OP_SPAWN] = {TK_SORT_ACTION, "v?s", check_template},
    [TAKT_OP_DESTROY] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_CREATE_MAP] = {TK_SORT_ACTION, "vxs", check_template},
    [TAKT_OP_DESTROY_MAP] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_CROWD] = {TK_SORT_ACTION, "vvsv?v?", check_template},
    [TAKT_OP_ENTER_SCENE] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_ANIMATE_TILE] = {TK_SORT_ACTION, "vvvv?", NULL},
    [TAKT_OP_EMIT] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_PLAY] = {TK_SORT_ACTION, "vvv?", NULL},
    [TAKT_OP_PAUSE] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_RESUME] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_SHOW_STEP] = {TK_SORT_ACTION, "vv", NULL},
    [TAKT_OP_SET_CLIP_FRAMES] = {TK_SORT_ACTION, "vvv", NULL},
    [TAKT_OP_ATTACH_MOTION] = {TK_SORT_ACTION, "vs", check_template},
    [TAKT_OP_DETACH_MOTION] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_CLEAR_FX] = {TK_SORT_ACTION, "", NULL},
    [TAKT_OP_PLAY_CUTSCENE] = {TK_SORT_ACTION, "v", NULL},
    [TAKT_OP_SKIP_CUTSCENE] = {TK_SORT_ACTION, "", NULL},
    [TAKT_OP_HOLD] = {TK_SORT_ACTION, "v*", NULL},
    [TAKT_OP_HOST_ACTION] = {TK_SORT_ACTION, "vv?", NULL},
    [TAKT_OP_STEP_CALL] = {TK_SORT_STEP, "T?S?a", NULL},
    [TAKT_OP_STEP_BURST] = {TK_SORT_STEP, "T?S?a", NULL},
    [TAKT_OP_STEP_CAMERA_MOVE] = {TK_SORT_STEP, "T?S?vvv?", NULL},
    [TAKT_OP_STEP_MOVE] = {TK_SORT_STEP, "T?S?vvv?v?v?", NULL},
    [TAKT_OP_STEP_SET_FLAG] = {TK_SORT_STEP, "T?S?v", NULL},
    [TAKT_OP_STEP_WAIT] = {TK_SORT_STEP, "T?S?", NULL},
    [TAKT_OP_STEP_UNTIL] = {TK_SORT_STEP, "T?S?t", NULL},
    [TAKT_OP_RULE] = {TK_SORT_DEFINITION, "et?a?a?B?", NULL},
    [TAKT_OP_CUTSCENE] = {TK_SORT_DEFINITION, "NW?L?c*", NULL},
    [TAKT_OP_SCENE] = {TK_SORT_DEFINITION, "Na", NULL},
    [TAKT_OP_CUE] = {TK_SORT_DEFINITION, "WWa?", NULL},
};

bool tk_is_sort(const tk_pool *pool, takt_expr expr, tk_expr_sort sort) {
    return tk_pool_has(pool, expr) && ops[tk_op(pool, expr)].sort == sort;
}

static takt_status check_number(takt_value value, int64_t unit) {
    if (value.type != TAKT_NUMBER || value.number % unit != 0) return TAKT_ERR_TYPE;
    return value.number >= 0 && value.number / unit <= INT32_MAX ? TAKT_OK : TAKT_ERR_RANGE;
}

static bool is_list_of_texts(const tk_pool *pool, takt_expr list) {
    for (int32_t i = 0; i < tk_arg_count(pool, list); i++)
        if (tk_literal(pool, tk_arg(pool, list, i)).type != TAKT_TEXT) return false;
    return tk_op(pool, list) == TAKT_OP_LIST;
}

static takt_status check_arg(const tk_pool *pool, takt_expr arg, char letter) {
    if (!arg) return TAKT_ERR_ARGUMENT;
    takt_value value = tk_literal(pool, arg);
    bool fits;
    switch (letter) {
    case 'W': return check_number(value, TAKT_ONE);
    case 'S': return check_number(value, 1);
    case 'N':
        if (value.type != TAKT_TEXT) return TAKT_ERR_TYPE;
        return tk_node_of(pool, arg)->label.stem ? TAKT_OK : TAKT_ERR_NAME;
    case 'B': fits = value.type == TAKT_BOOL; break;
    case 'T': fits = value.type == TAKT_TEXT; break;
    case 'L': fits = is_list_of_texts(pool, arg); break;
    case 'P': fits = tk_op(pool, arg) == TAKT_OP_PATH; break;
    default: fits = tk_is_sort(pool, arg, (tk_expr_sort)letter);
    }
    return fits ? TAKT_OK : TAKT_ERR_TYPE;
}

static takt_status check_signature(const tk_pool *pool, takt_expr expr, const char *signature) {
    int32_t index = 0, count = tk_arg_count(pool, expr);
    while (*signature) {
        bool repeats = signature[1] == '*', optional = signature[1] == '?';
        if (repeats && index >= count) break;
        takt_expr arg = tk_arg(pool, expr, index++);
        takt_status status = optional && !arg ? TAKT_OK : check_arg(pool, arg, *signature);
        if (status != TAKT_OK) return status;
        if (!repeats) signature += 1 + optional;
    }
    return index >= count ? TAKT_OK : TAKT_ERR_ARGUMENT;
}

takt_status tk_op_check(const tk_pool *pool, takt_expr expr, uint16_t *traits) {
    takt_op op = tk_op(pool, expr);
    const op_row *row = &ops[op];
    takt_status status = row->signature ? check_signature(pool, expr, row->signature) : TAKT_ERR_ARGUMENT;
    if (status == TAKT_OK && row->check) status = row->check(pool, expr, traits);
    if (status != TAKT_OK) return status;
    if (op == TAKT_OP_HOLD) *traits |= TK_HOLDS_BUTTONS;
    bool steers = row->sort == TK_SORT_ACTION || row->sort == TK_SORT_STEP || row->sort == TK_SORT_DEFINITION;
    if (steers && *traits & TK_READS_STATISTIC) return TAKT_ERR_STATISTIC;
    if (op == TAKT_OP_SET || op == TAKT_OP_ADD) return check_write(pool, expr);
    return row->sort == TK_SORT_DEFINITION ? check_definition(pool, expr, *traits) : TAKT_OK;
}

/* Constructors of values and paths. */
#include "base/maths.h"
#include <takt/field.h>

takt_value takt_null(void) { return (takt_value){.type = TAKT_NULL, .number = 0}; }

takt_value takt_bool(bool truth) { return (takt_value){.type = TAKT_BOOL, .number = truth}; }

takt_value takt_number(int64_t thousandths) { return (takt_value){.type = TAKT_NUMBER, .number = thousandths}; }

takt_value takt_integer(int64_t whole) {
    return takt_number(tk_clamp(whole, -INT64_MAX / TAKT_ONE, INT64_MAX / TAKT_ONE) * TAKT_ONE);
}

takt_value takt_id_value(takt_type type, int32_t id) {
    takt_value value = takt_null();
    value.type = id ? type : TAKT_NULL;
    value.id = id;
    return value;
}

takt_value takt_list(const takt_value *items, int32_t count) {
    return (takt_value){.type = TAKT_LIST, .count = count, .items = items};
}

takt_path takt_world_path(takt_field field) { return (takt_path){.field = field}; }

takt_path takt_actor_path(takt_actor actor, takt_field field) { return (takt_path){.field = field, .actor = actor}; }

takt_path takt_map_path(takt_map map, takt_field field) { return (takt_path){.field = field, .map = map}; }

/* Arguments that are mostly right, so that a call gets past its first check, and now and then wrong in any way. */
#include "core/api/calls.h"

takt_random dice;
bool gave_null_world;

static int32_t roll(int32_t bound) { return (int32_t)takt_random_below(&dice, (uint32_t)bound); }

#define ONE_OF(array) (array)[roll(sizeof(array) / sizeof *(array))]

bool rarely(void) { return roll(14) == 0; }

takt_world *any_world(void) {
    bool is_null = rarely();
    gave_null_world |= is_null;
    return is_null ? NULL : the_world;
}

int32_t any_int(int32_t good) {
    static const int32_t wild[] = {0, 1, -1, -2, 7, 255, 256, 9999, INT32_MAX, INT32_MIN, 1000000000, -1000000000};
    return rarely() ? ONE_OF(wild) : good;
}

int32_t any_count(int32_t good) { return rarely() ? ONE_OF(((int32_t[]){0, -1, INT32_MIN})) : good; }

int32_t any_below(int32_t limit) { return any_int(roll(limit)); }

const char *any_text(const char *good) {
    static const char *const wild[] = {NULL, NULL, "", "$x", "a.b", "hero", "level", "\xFF", "$(", "actors..x"};
    return rarely() ? ONE_OF(wild) : good;
}

takt_vec any_vec(void) { return (takt_vec){any_below(90000), any_below(60000)}; }

takt_rect any_rect(void) { return (takt_rect){any_below(90000), any_below(60000), any_below(30000), any_below(30000)}; }

takt_cell any_cell(void) { return (takt_cell){any_below(6), any_below(4)}; }

/* The ids of things that have ended come up too, by their slot and a low serial. */
takt_actor any_actor(void) {
    takt_actor living = takt_actor_next(the_world, (takt_actor){0});
    for (int32_t steps = roll(6); steps > 0; steps--) living = takt_actor_next(the_world, living);
    return (takt_actor){any_int(living.slot), rarely() ? roll(12) : any_int(living.serial)};
}

takt_map any_map(void) {
    takt_map living = takt_map_next(the_world, (takt_map){0});
    if (roll(3) == 0) living = takt_map_next(the_world, living);
    return (takt_map){any_int(living.slot), rarely() ? roll(12) : any_int(living.serial)};
}

takt_value any_value(void) {
    static const takt_value pair[] = {{TAKT_NUMBER, .number = 1000}, {(takt_type)99, .number = -1}};
    static const takt_value endless = {TAKT_LIST, 1, .items = &endless};
    takt_type type = (takt_type)(roll(2) ? TAKT_NUMBER : any_below(TAKT_MAP + 1));
    switch (type) {
    case TAKT_NUMBER:
        return takt_number(rarely() ? ONE_OF(((int64_t[]){INT64_MIN, INT64_MAX})) : any_below(4) * 1000LL);
    case TAKT_LIST: return rarely() ? endless : takt_list(OR_NULL(pair), any_count(roll(3)));
    case TAKT_ACTOR: return (takt_value){type, .actor = any_actor()};
    case TAKT_MAP: return (takt_value){type, .map = any_map()};
    default: return (takt_value){type, .number = any_below(type == TAKT_BOOL ? 2 : 90)};
    }
}

takt_path any_path(void) {
    takt_field field = (takt_field)any_below(TAKT_FIELD_LIMIT);
    while (!takt_field_describe(field).path && !rarely()) field = (takt_field)roll(TAKT_FIELD_LIMIT);
    takt_field_info info = takt_field_describe(field);
    takt_path path = info.owner == TAKT_OWNER_MAP     ? takt_map_path(any_map(), field)
                     : info.owner == TAKT_OWNER_ACTOR ? takt_actor_path(any_actor(), field)
                                                      : takt_world_path(field);
    path.cell = any_cell();
    if (info.key == TAKT_KEY_NAME) path.name = any_below(90);
    return path;
}

takt_fx any_fx(void) {
    if (roll(2)) return (roll(2) ? takt_animator_fx : takt_motion_fx)(any_actor());
    return (takt_fx){(takt_fx_kind)any_int(TAKT_FX_HOST), roll(2) ? any_actor() : (takt_actor){0}, any_below(4)};
}

takt_event any_event(void) {
    return (takt_event){.kind = (uint8_t)any_below(TAKT_EVENT_KIND_LIMIT),
                        .response = (uint8_t)any_below(4),
                        .side = (uint8_t)any_below(5),
                        .detail = (uint8_t)any_below(2),
                        .actor = any_actor(),
                        .map = any_map(),
                        .cell = any_cell(),
                        .tile = any_below(5)};
}

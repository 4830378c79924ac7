#include "scene/drop.h"
#include "collision/contacts.h"
#include "collision/mover.h"

/* What TK_DROP holds. A body is remembered, by its slot from FIRST_BODY on, because it may sink as fast as the one that
 * falls. */
enum { NO_DROP, THROUGH_CELLS, FIRST_BODY };

/* Gathers what is next to the body, as it would be met without `drop_through`. */
static void look_around(tk_mover *mover, tk_collision *collision, int32_t slot) {
    tk_collision_catch_up(collision);
    tk_mover_load(mover, collision, slot);
    mover->seeker.drop_through = false;
    tk_mover_look(mover, mover->figure.box);
}

/* A gathering leaves out dynamic bodies, but those beneath are among the body's pairs. */
static void add_dynamic_partners(const tk_mover *mover) {
    tk_pair_list pairs = tk_all_pairs(mover->collision);
    for (int32_t i = 0; i < pairs.count; i++) {
        int32_t older = pairs.items[i].older.slot, younger = pairs.items[i].younger.slot;
        int32_t other = older == mover->slot ? younger : older;
        if ((older == mover->slot || younger == mover->slot) &&
            tk_get(&mover->collision->state->columns, TAKT_FIELD_KIND, other) == TAKT_DYNAMIC)
            tk_add_body(mover->collision, &mover->seeker, other);
    }
}

/* The drop that the ground among what was gathered allows. */
static int32_t drop_for_ground(const tk_mover *mover) {
    int32_t drop = NO_DROP;
    for (size_t i = 0; i < mover->collision->near.count; i++) {
        const tk_obstacle *ground = &mover->collision->near.items[i];
        tk_span span;
        if (!tk_find_span(&mover->figure, &ground->figure, TK_Y, &span) || span.low != 0) continue;
        if (ground->contact.response == TAKT_SOLID) return NO_DROP;
        if (ground->contact.response != TAKT_ONE_WAY) continue;
        bool is_body = ground->contact.map == TK_BODY_CONTACT;
        drop = (int32_t)tk_max(drop, is_body ? FIRST_BODY + ground->contact.cell.x : THROUGH_CELLS);
    }
    return drop;
}

/* Platforms move first, so this asks about where it will be then. */
static bool is_above(const tk_mover *mover, int32_t platform) {
    tk_collision *collision = mover->collision;
    if (!tk_get(&collision->state->columns, TAKT_FIELD_KIND, platform)) return false;
    int64_t sinking = tk_div_ceil(tk_get(&collision->state->columns, TAKT_FIELD_VY, platform), TAKT_TICKS_PER_SECOND);
    tk_gather_begin(collision);
    tk_add_body(collision, &mover->seeker, platform);
    for (size_t i = 0; i < collision->near.count; i++) {
        tk_span span;
        if (tk_find_span(&mover->figure, &collision->near.items[i].figure, TK_Y, &span) &&
            span.low + tk_max(sinking, 0) >= 0)
            return true;
    }
    return false;
}

bool tk_drop_begin(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    tk_mover mover;
    look_around(&mover, collision, slot);
    add_dynamic_partners(&mover);
    int32_t drop = drop_for_ground(&mover);
    if (drop == NO_DROP || tk_get(columns, TAKT_FIELD_DROP_THROUGH, slot)) return drop != NO_DROP;
    tk_put(columns, TK_DROP, slot, drop);
    return tk_need(collision->state, tk_body_write(collision, slot, TAKT_FIELD_DROP_THROUGH, true) == TAKT_OK);
}

void tk_drop_continue(tk_collision *collision, int32_t slot) {
    const tk_columns *columns = &collision->state->columns;
    int32_t drop = tk_get(columns, TK_DROP, slot);
    if (drop == NO_DROP) return;
    tk_mover mover;
    look_around(&mover, collision, slot);
    bool goes_on =
        drop == THROUGH_CELLS ? drop_for_ground(&mover) == THROUGH_CELLS : is_above(&mover, drop - FIRST_BODY);
    if (!goes_on || tk_get(columns, TAKT_FIELD_GROUNDED, slot)) tk_drop_end(collision, slot);
}

void tk_drop_end(tk_collision *collision, int32_t slot) {
    if (tk_get(&collision->state->columns, TK_DROP, slot) == NO_DROP) return;
    tk_drop_disown(&collision->state->columns, slot);
    tk_need(collision->state, tk_body_write(collision, slot, TAKT_FIELD_DROP_THROUGH, false) == TAKT_OK);
}

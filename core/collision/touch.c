/* A body's contacts where it ends its tick. */
#include "collision/contacts.h"
#include "collision/mover.h"

/* Notes the contact, if there is one. A corner on a slope touches along both axes, and counts as standing. */
TK_INLINE void touch(tk_mover *mover, const tk_obstacle *obstacle) {
    tk_span spans[2];
    bool above_or_below = tk_find_span(&mover->figure, &obstacle->figure, TK_Y, &spans[TK_Y]);
    bool beside = tk_find_span(&mover->figure, &obstacle->figure, TK_X, &spans[TK_X]);
    /* One bit for each side in order of precedence, after one for overlapping. */
    unsigned ways = (unsigned)(above_or_below & tk_span_holds(spans[TK_Y], 0)) |
                    (unsigned)(above_or_below & (spans[TK_Y].low == 0)) << 1 |
                    (unsigned)(above_or_below & (spans[TK_Y].high == 0)) << 2 |
                    (unsigned)(beside & (spans[TK_X].low == 0)) << 3 |
                    (unsigned)(beside & (spans[TK_X].high == 0)) << 4;
    static const uint8_t sides[] = {TAKT_SIDE_NONE, TAKT_SIDE_BOTTOM, TAKT_SIDE_TOP, TAKT_SIDE_RIGHT, TAKT_SIDE_LEFT};
    static const uint8_t allowed[] = {[TAKT_SOLID] = 0x1f, [TAKT_TRIGGER] = 1, [TAKT_ONE_WAY] = 2};
    ways &= allowed[obstacle->contact.response];
    if (!ways || (obstacle->contact.response == TAKT_ONE_WAY && mover->velocity[TK_Y] < 0)) return;
    mover->overlapping |= ways & 1;
    mover->grounded |= ways >> 1 & 1;
    tk_mover_note(mover, obstacle, (takt_side)sides[tk_lowest_bit(ways)], TK_AT_THE_END);
}

/* Puts the contacts with bodies in order, and before those with cells. */
static uint64_t body_key(const void *item) {
    const tk_contact *contact = item;
    return contact->map == TK_BODY_CONTACT ? (uint64_t)contact->cell.x << 2 | contact->response : UINT64_C(1) << 32;
}

static void sort_contacts(tk_state *state, tk_contacts *found) {
    enum { FEW = 16 };
    if (found->count > FEW) {
        /* Fixtures are found in no order, and by key they cost the sort by comparison one pass. */
        tk_sort_or_spoil(state, found->items, found->count, sizeof(tk_contact), body_key);
        tk_need(state, tk_state_sort(state, found->items, found->count, sizeof(tk_contact), tk_contact_before,
                                     &state->columns));
        return;
    }
    for (size_t i = 1; i < found->count; i++) {
        tk_contact contact = found->items[i];
        size_t place = i;
        for (; place > 0 && tk_compare_contacts(&state->columns, &contact, &found->items[place - 1]) < 0; place--)
            found->items[place] = found->items[place - 1];
        found->items[place] = contact;
    }
}

/* One contact may be found many times: on the way, at the end, and once for each of a cell's shapes. The end counts
 * before the way, and then the bottom, top, right and left before an overlap. */
static void merge_repeats(const tk_columns *columns, tk_contacts *found) {
    size_t kept = 1;
    for (const tk_contact *next = found->items + 1; next < found->items + found->count; next++) {
        tk_contact *last = &found->items[kept - 1];
        if (tk_compare_contacts(columns, last, next) != 0)
            found->items[kept++] = *next;
        else if (next->tile * 8 + next->side > last->tile * 8 + last->side)
            *last = *next;
    }
    found->count = kept;
}

/* Hands the contacts with fixtures, which come first, to the list of pairs, and returns their count. */
static size_t pass_on_pairs(tk_mover *mover) {
    tk_collision *collision = mover->collision;
    size_t count = 0;
    for (; count < collision->found.count && collision->found.items[count].map == TK_BODY_CONTACT; count++) {
        const tk_contact *contact = &collision->found.items[count];
        tk_pair pair =
            tk_make_pair(&collision->state->columns, mover->slot, contact->cell.x, (takt_response)contact->response);
        pair.finder = mover->slot;
        tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->pairs, pair));
    }
    /* Only candidates may be listed twice, so this is too many even before repeats are merged. */
    if (count > 0 && collision->pairs.count > TAKT_MAX_BODY_PAIRS + collision->candidates.count)
        collision->state->columns.spoiled = TAKT_ERR_PILE;
    return count;
}

void tk_finish(tk_mover *mover) {
    tk_collision *collision = mover->collision;
    tk_state *state = collision->state;
    tk_contacts *found = &collision->found;
    tk_mover_look(mover, mover->figure.box);
    TK_EACH_NEAR (obstacle, collision)
        if (tk_boxes_touch(&mover->figure.box, &obstacle->figure.box)) touch(mover, obstacle);
    if (found->count > 1) {
        sort_contacts(state, found);
        merge_repeats(&state->columns, found);
    }
    bool steady = true;
    for (size_t i = 0; i < found->count; i++) steady &= found->items[i].tile == TK_AT_THE_END;
    size_t pairs = pass_on_pairs(mover);
    for (size_t i = pairs; i < found->count; i++) found->items[i].tile = tk_contact_tile(collision, &found->items[i]);
    tk_update_contacts(collision, mover->slot, found->count ? found->items + pairs : NULL,
                       (int32_t)(found->count - pairs));
    tk_put(&state->columns, TAKT_FIELD_GROUNDED, mover->slot, mover->grounded);
    tk_leave_range(mover, found->count > 0, steady);
}

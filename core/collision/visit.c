#include "collision/visit.h"
#include "collision/contacts.h"
#include "collision/mover.h"

enum { QUEUE = TK_CELL_BATCH, NOT_VISITED = -1, MOST_PATCH_CONTACTS = 12 };

typedef struct queue {
    int count;
    int32_t slots[QUEUE];
    int32_t places[QUEUE]; /* in the batch, or NOT_VISITED for a body that only has events to raise */
} queue;

/* Appends a set's members, four at a time: most sets then take one turn. It may write one slot too many. */
TK_INLINE int list_members(uint64_t set, int32_t first, int32_t *slots) {
    int count = 0;
    do {
        TK_UNROLLED
        for (int i = 0; i < 4; i++, set &= set - 1) {
            slots[count] = first + tk_lowest_bit(set | UINT64_C(1) << 63);
            count += set != 0;
        }
    } while (set);
    return count;
}

/* The slots of a word that are to be visited, or also those that have any events to raise. */
TK_INLINE uint64_t wanted_slots(const tk_collision *collision, int32_t word, bool with_events) {
    const tk_columns *columns = &collision->state->columns;
    uint32_t slots = collision->visited.items[word];
    if (with_events) slots |= (uint32_t)columns->of[TK_LAPSING_BODIES].words[word];
    if (with_events && collision->stays) slots |= (uint32_t)columns->of[TK_TOUCHING_BODIES].words[word];
    return slots;
}

/* Takes slots from `word` on while they fit, and returns the next word. */
TK_INLINE int32_t fill_queue(const tk_collision *collision, int32_t word, int32_t end, bool with_events, queue *waiting,
                             tk_cell_batch *batch) {
    const tk_columns *columns = &collision->state->columns;
    int count = 0, visits = 0;
    for (; word < end && count < QUEUE - 64; word += 2) {
        uint64_t slots = wanted_slots(collision, word, with_events) |
                         (word + 1 < end ? wanted_slots(collision, word + 1, with_events) << 32 : 0);
        if (!TK_UNLIKELY(slots == 0 && count == 0)) count += list_members(slots, word * 32, waiting->slots + count);
    }
    for (int i = 0; i < count; i++) {
        int32_t slot = waiting->slots[i],
                is_visited = (int32_t)(collision->visited.items[slot >> 5] >> (slot & 31) & 1);
        batch->slots[visits] = slot;
        waiting->places[i] = visits | (is_visited - 1);
        visits += is_visited;
        TK_PREFETCH(tk_record_of(columns, slot & -is_visited));
        TK_PREFETCH(columns->of[TK_CONTACT_LISTS].words + 2 * (size_t)slot);
        TK_PREFETCH(columns->of[TK_ACTOR_SERIAL].words + slot);
    }
    waiting->count = count;
    batch->count = visits;
    return word;
}

/* Drops the bodies that were settled with no contacts before or after, and fetches what the others will read. */
static void thin_queue(const tk_collision *collision, queue *waiting, const tk_cell_batch *batch) {
    const tk_columns *columns = &collision->state->columns;
    int kept = 0;
    for (int i = 0; i < waiting->count; i++) {
        int32_t slot = waiting->slots[i], place = waiting->places[i], at = (int32_t)tk_max(place, 0);
        tk_contact_list had = tk_contacts_of(columns, slot);
        TK_PREFETCH(had.items);
        waiting->slots[kept] = slot;
        waiting->places[kept] = place;
        kept += (place == NOT_VISITED) |
                ((~batch->settled[at] | batch->touched[at] | batch->blockers[at] | had.count) != 0);
    }
    waiting->count = kept;
}

TK_INLINE void write_contact(tk_contact *contact, const tk_plane *plane, const tk_cell_batch *batch, int32_t place,
                             int bit) {
    contact->cell.x = batch->corner[TK_X][place] + (bit & 7) + plane->first[TK_X];
    contact->cell.y = batch->corner[TK_Y][place] + (bit >> 3) + plane->first[TK_Y];
    contact->map = (int16_t)plane->slot;
    contact->response = TAKT_SOLID;
    contact->side = (uint8_t)tk_side_toward(!((uint32_t)batch->beside[place] >> bit & 1),
                                            !((uint32_t)batch->before[place] >> bit & 1));
}

/* The contacts of a whole queue. They are all written before any is read, as the processor would stall otherwise. */
typedef struct patch_contacts {
    tk_contact items[QUEUE * MOST_PATCH_CONTACTS + 1];
    int32_t first[QUEUE], count[QUEUE]; /* by place in the batch */
} patch_contacts;

static void list_patch_contacts(const tk_collision *collision, const tk_cell_batch *batch, patch_contacts *found) {
    int32_t bits[QUEUE * MOST_PATCH_CONTACTS + 1], count = 0;
    for (int32_t place = 0; place < batch->count; place++) {
        found->first[place] = count;
        count += found->count[place] =
            list_members((uint32_t)((batch->touched[place] | batch->blockers[place]) & batch->settled[place]),
                         place * 64, bits + count);
    }
    for (int32_t i = 0; i < count; i++)
        write_contact(&found->items[i], collision->cell_plane, batch, bits[i] >> 6, bits[i] & 63);
    for (int32_t i = 0; i < count; i++) found->items[i].tile = tk_contact_tile(collision, &found->items[i]);
}

/* A body that has moved into its clear range, or is no dynamic body any more, has no contacts. */
TK_INLINE void report_unvisited(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    if (collision->stays && !tk_bit(columns, TK_LAPSING_BODIES, slot)) {
        tk_repeat_contacts(collision, slot);
        return;
    }
    tk_drop_contacts(collision, slot);
    columns->of[TAKT_FIELD_GROUNDED].words[slot] = false;
    tk_touch(columns, TAKT_FIELD_GROUNDED, slot);
    tk_put_bit(columns, TK_LAPSING_BODIES, slot, false);
    collision->visited.items[slot >> 5] |= UINT32_C(1) << (slot & 31);
}

static void keep(tk_collision *collision, tk_contact contact) {
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->journey_contacts, contact));
}

static void end_journey(tk_collision *collision, int32_t slot, bool finished) {
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->journeys,
                                      (tk_journey){slot, finished, collision->journey_contacts.count}));
}

static void keep_patch(tk_collision *collision, const tk_cell_batch *batch, int32_t place) {
    for (uint32_t cells = (uint32_t)(batch->touched[place] | batch->blockers[place]); cells; cells &= cells - 1) {
        tk_contact contact = {.tile = (uint32_t)batch->blockers[place] >> tk_lowest_bit(cells) & 1 ? TK_ON_THE_WAY
                                                                                                   : TK_AT_THE_END};
        write_contact(&contact, collision->cell_plane, batch, place, tk_lowest_bit(cells));
        keep(collision, contact);
    }
    end_journey(collision, batch->slots[place], true);
}

static void apply_rules(tk_collision *collision, int32_t slot, bool finishes) {
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    collision->found.count = 0;
    if (!tk_stands_still(collision, slot)) tk_move(&mover);
    tk_mover_store(&mover);
    if (finishes) {
        tk_finish(&mover);
        return;
    }
    for (size_t i = 0; i < collision->found.count; i++) keep(collision, collision->found.items[i]);
    end_journey(collision, slot, false);
}

void tk_visit(tk_collision *collision, const tk_lane_passes *passes, int32_t first, int32_t end, bool finishes) {
    queue waiting;
    tk_cell_batch batch;
    patch_contacts found;
    for (int32_t word = first / 32; word < end / 32;) {
        word = fill_queue(collision, word, end / 32, finishes, &waiting, &batch);
        bool in_lanes = collision->cell_plane && batch.count > 0;
        if (in_lanes) passes->cells(collision, collision->cell_plane, &batch);
        if (in_lanes && finishes) {
            thin_queue(collision, &waiting, &batch);
            list_patch_contacts(collision, &batch, &found);
        }
        for (int i = 0; i < waiting.count; i++) {
            int32_t place = waiting.places[i];
            if (place == NOT_VISITED)
                report_unvisited(collision, waiting.slots[i]);
            else if (!in_lanes || !batch.settled[place])
                apply_rules(collision, waiting.slots[i], finishes);
            else if (finishes)
                tk_update_contacts(collision, waiting.slots[i], found.items + found.first[place], found.count[place]);
            else
                keep_patch(collision, &batch, place);
        }
    }
}

/* The vector pass does not say whether a pressed side blocked a body. That matters only if the body is then pushed off
 * that side, so the rules go over its move again to find out. */
static void retrace_journey(tk_collision *collision, int32_t slot) {
    if (!tk_get(&collision->state->columns, TK_PRESSED, slot) || tk_stands_still(collision, slot)) return;
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    mover.figure = tk_figure_at(mover.record, collision->starts[TK_X].items[slot], collision->starts[TK_Y].items[slot]);
    TK_EACH_AXIS (axis) {
        mover.velocity[axis] = collision->start_speeds[axis].items[slot];
        mover.carry[axis] = collision->start_carries[axis].items[slot];
    }
    tk_move(&mover);
}

/* Puts the contacts of the body's journey, if it made one, in collision->found, and says whether they are final. */
static bool resume_journey(tk_collision *collision, int32_t slot) {
    const tk_journey *journeys = collision->journeys.items;
    size_t next = collision->next_journey;
    collision->found.count = 0;
    if (next == collision->journeys.count || journeys[next].slot != slot) {
        retrace_journey(collision, slot);
        return false;
    }
    bool final = journeys[next].finished && !tk_set_has(&collision->strayed, slot);
    for (size_t i = next ? journeys[next - 1].end : 0; i < journeys[next].end; i++) {
        tk_contact contact = collision->journey_contacts.items[i];
        if (final) contact.tile = tk_contact_tile(collision, &contact);
        if (final || contact.tile == TK_ON_THE_WAY)
            tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->found, contact));
    }
    collision->next_journey++;
    return final;
}

static void finish_visit(tk_collision *collision, int32_t slot) {
    tk_mover mover;
    if (resume_journey(collision, slot)) {
        tk_update_contacts(collision, slot, collision->found.items, (int32_t)collision->found.count);
        return;
    }
    tk_mover_load(&mover, collision, slot);
    tk_touch_movers(&collision->state->columns, slot);
    tk_set_remove(&collision->asleep, slot >> TK_BLOCK_SHIFT);
    tk_finish(&mover);
}

void tk_finish_visits(tk_collision *collision, int32_t end) {
    queue waiting;
    tk_cell_batch batch;
    for (int32_t word = 0; word < end / 32;) {
        word = fill_queue(collision, word, end / 32, true, &waiting, &batch);
        for (int i = 0; i < waiting.count; i++) {
            if (waiting.places[i] == NOT_VISITED)
                report_unvisited(collision, waiting.slots[i]);
            else
                finish_visit(collision, waiting.slots[i]);
        }
    }
}

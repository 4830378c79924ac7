#include "collision/visit.h"
#include "collision/contact_lists.h"
#include "collision/mover.h"

enum { QUEUE = TK_CELL_BATCH, NOT_VISITED = -1, MOST_PATCH_CONTACTS = 12 };

typedef struct queue {
    int count;
    int32_t slots[QUEUE];
    int32_t places[QUEUE]; /* in the batch, or NOT_VISITED for a body that only has events to raise */
} queue;

/* Appends a set's members, four at a time: most sets then take one turn. It may write four slots too many. */
TK_INLINE int32_t *list_members(uint64_t set, int32_t first, int32_t *slots) {
    int32_t *end = slots + tk_count_bits(set);
    do {
        TK_UNROLLED
        for (int i = 0; i < 4; i++, set &= set - 1) *slots++ = first + tk_lowest_bit(set | UINT64_C(1) << 63);
    } while (slots < end);
    return end;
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
    int32_t *next = waiting->slots;
    for (; word < end && next < waiting->slots + QUEUE - 68; word += 2) {
        uint64_t slots = wanted_slots(collision, word, with_events) |
                         (word + 1 < end ? wanted_slots(collision, word + 1, with_events) << 32 : 0);
        if (slots != 0 || next > waiting->slots) next = list_members(slots, word * 32, next);
    }
    int count = (int)(next - waiting->slots), visits = 0;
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

/* Stamps, once for each block, what raising its bodies' events may write. */
static void touch_blocks(tk_columns *columns, const queue *waiting) {
    for (int i = 0; i < waiting->count;) {
        int32_t slot = waiting->slots[i];
        touch_lists(columns, slot);
        tk_touch(columns, TAKT_FIELD_GROUNDED, slot);
        tk_touch(columns, TK_LAPSING_BODIES, slot >> 5);
        while (i < waiting->count && waiting->slots[i] <= (slot | (TK_BLOCK - 1))) i++;
    }
}

/* Drops the bodies that were settled with no contacts before or after, and fetches what the others will read. */
TK_INLINE void thin_queue(const tk_columns *columns, queue *waiting, const tk_cell_batch *batch) {
    const int32_t *lists = columns->of[TK_CONTACT_LISTS].words;
    static const tk_contact no_pool = {.tile = 0};
    const tk_contact *pool = pool_of(columns) ? pool_of(columns) : &no_pool;
    size_t kept = 0;
    for (size_t i = 0, count = (size_t)waiting->count; i < count; i++) {
        int32_t slot = waiting->slots[i], place = waiting->places[i], at = place & ~(place >> 31);
        const int32_t *list = lists + 2 * (size_t)slot;
        TK_PREFETCH(pool + list[0]);
        waiting->slots[kept] = slot;
        waiting->places[kept] = place;
        kept += (place >> 31 | ~batch->settled[at] | batch->contacts[at] | list[1]) != 0;
    }
    waiting->count = (int)kept;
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

TK_INLINE void set_lapsing(tk_columns *columns, int32_t slot, bool lapses) {
    ((uint32_t *)columns->of[TK_LAPSING_BODIES].words)[slot >> 5] |= (uint32_t)lapses << (slot & 31);
}

/* Two contacts at a time, as most bodies have one or two. */
TK_INLINE void report_patch(tk_collision *collision, const tk_cell_batch *batch, int32_t place) {
    const tk_plane *plane = collision->cell_plane;
    tk_contact contacts[MOST_PATCH_CONTACTS + 1], *next = contacts;
    uint32_t cells = (uint32_t)batch->contacts[place];
    set_lapsing(&collision->state->columns, batch->slots[place], (batch->clear[place] & batch->contacts[place]) != 0);
    while (cells) {
        uint32_t second = cells & (cells - 1);
        write_contact(next, plane, batch, place, tk_lowest_bit(cells));
        write_contact(next + 1, plane, batch, place, tk_lowest_bit(second | UINT32_C(1) << 31));
        next[0].tile = tk_tile_at(plane, next[0].cell);
        next[1].tile = tk_tile_at(plane, next[1].cell);
        next += 1 + (second != 0);
        cells = second & (second - 1);
    }
    change_list(collision, batch->slots[place], (tk_contact_list){contacts, (int32_t)(next - contacts)});
}

/* A body that has moved into its clear range, or is no dynamic body any more, has no contacts. */
TK_INLINE void report_unvisited(tk_collision *collision, int32_t slot) {
    tk_columns *columns = &collision->state->columns;
    uint32_t *lapsing = (uint32_t *)&columns->of[TK_LAPSING_BODIES].words[slot >> 5], bit = UINT32_C(1) << (slot & 31);
    if (TK_UNLIKELY(!(*lapsing & bit))) {
        tk_repeat_contacts(collision, slot);
        return;
    }
    *lapsing ^= bit;
    collision->visited.items[slot >> 5] |= bit;
    columns->of[TAKT_FIELD_GROUNDED].words[slot] = false;
    change_list(collision, slot, (tk_contact_list){NULL, 0});
}

static void keep(tk_collision *collision, tk_contact contact) {
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->journey_contacts, contact));
}

static void end_journey(tk_collision *collision, int32_t slot, bool finished) {
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->journeys,
                                      (tk_journey){slot, finished, collision->journey_contacts.count}));
}

static void keep_patch(tk_collision *collision, const tk_cell_batch *batch, int32_t place) {
    for (uint32_t cells = (uint32_t)batch->contacts[place]; cells; cells &= cells - 1) {
        tk_contact contact = {.tile = (uint32_t)batch->blockers[place] >> tk_lowest_bit(cells) & 1 ? TK_ON_THE_WAY
                                                                                                   : TK_AT_THE_END};
        write_contact(&contact, collision->cell_plane, batch, place, tk_lowest_bit(cells));
        keep(collision, contact);
    }
    set_lapsing(&collision->state->columns, batch->slots[place], (batch->clear[place] & batch->contacts[place]) != 0);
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
    for (int32_t word = first / 32; word < end / 32;) {
        word = fill_queue(collision, word, end / 32, finishes, &waiting, &batch);
        bool in_lanes = collision->cell_plane && batch.count > 0;
        if (in_lanes) passes->cells(collision, collision->cell_plane, &batch);
        touch_blocks(&collision->state->columns, &waiting);
        if (in_lanes && finishes) thin_queue(&collision->state->columns, &waiting, &batch);
        for (int i = 0; i < waiting.count; i++) {
            int32_t place = waiting.places[i];
            if (place == NOT_VISITED)
                report_unvisited(collision, waiting.slots[i]);
            else if (!in_lanes || !batch.settled[place])
                apply_rules(collision, waiting.slots[i], finishes);
            else if (finishes)
                report_patch(collision, &batch, place);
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
        touch_blocks(&collision->state->columns, &waiting);
        for (int i = 0; i < waiting.count; i++) {
            if (waiting.places[i] == NOT_VISITED)
                report_unvisited(collision, waiting.slots[i]);
            else
                finish_visit(collision, waiting.slots[i]);
        }
    }
}

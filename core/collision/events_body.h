/* The pass that raises the events between two patches, compiled once for each width of lanes. It notes each event as
 * one word, and then writes them out a row of lanes at a time. */
#include "base/lanes.h"
#include "collision/contacts.h"
#include "collision/passes.h"
#include "collision/patch_side.h"

/* A note's fields, from its lowest bit: the cell, whether it is of the later patch, and the body's place in the queue.
 */
enum { NOTE_LATER = 5, NOTE_BODY = 6, NOTE_STAYS = 15 };
enum { MOST_NOTES = 512, MOST_PATCH_EVENTS = 2 * TK_PATCH * TK_PATCH, HALF_EVENT = 4 * sizeof(int32_t) };
_Static_assert(sizeof(takt_event) / 2 == HALF_EVENT, "an event is written as eight words");

typedef struct event_notes {
    size_t count;
    tk_patch patches[2 * TK_MOST_QUEUED]; /* each body's before and after */
    int32_t notes[MOST_NOTES + MOST_PATCH_EVENTS + TK_MOST_LANES];
} event_notes;

/* Two at a time, as most bodies have no more. */
TK_INLINE int32_t *note_cells(int32_t *notes, int32_t common, uint64_t cells) {
    int32_t *end = notes + tk_count_bits(cells);
    do {
        TK_UNROLLED
        for (int i = 0; i < 2; i++, cells &= cells - 1) *notes++ = common + tk_lowest_bit_or_any(cells);
    } while (TK_UNLIKELY(cells));
    return end;
}

TK_INLINE int32_t *note_changes(int32_t *notes, int32_t common, const tk_patch *before, const tk_patch *now,
                                bool stays) {
    uint64_t old = (uint32_t)before->cells, new = (uint32_t)now->cells;
    uint64_t cells = (old | new << 32) & TK_PATCH_CELLS * (UINT64_C(1) << 32 | 1);
    if (old * new == 0) return note_cells(notes, common, cells);
    uint64_t kept = tk_shared_cells(before, now);
    notes = note_cells(notes, common, cells & ~kept);
    return stays ? note_cells(notes, common | 1 << NOTE_STAYS, kept >> 32 << 32) : notes;
}

/* Fills in an event's first word and its last three, as tk_patch_contact() would. */
TK_INLINE void describe_cell(lanes note, const lanes patch[TK_PATCH_WORDS], lanes words[8]) {
    lanes column = note & 3, row = note >> 3 & 3;
    bit_lanes second = (bit_lanes)patch[2] >> (bit_lanes)(note & 31) >> 4 & 1;
    lanes trigger = (lanes)((bit_lanes)patch[1] >> second >> TK_TRIGGER_KINDS & 1);
    lanes kind = TAKT_EVENT_TILE_EXIT - (note >> (NOTE_LATER - 1) & 2) + (note >> NOTE_STAYS & 1);
    words[0] = kind * word_of_bytes(1, 0, 0, 0) + (TAKT_SOLID + trigger) * word_of_bytes(0, 1, 0, 0) +
               (side_in_patch(patch[1], column, row) & (trigger - 1)) * word_of_bytes(0, 0, 1, 0);
    words[5] = (patch[0] >> TK_CORNER_SHIFT) + column;
    words[6] = (patch[1] >> TK_CORNER_SHIFT) + row;
    words[7] = (lanes)((bit_lanes)patch[3] >> (second << 4) & 0xffff) - 1;
}

/* A patch from the last tick is of another map if the pass over cells has turned to a new one since. */
TK_INLINE void name_maps(const tk_columns *columns, lanes maps, lanes words[2]) {
    int32_t slots[LANES];
    store(slots, maps);
    words[0] = maps;
    words[1] = gather(columns->of[TK_MAP_SERIAL].words, slots);
}

TK_APART void write_events(tk_collision *collision, const tk_queue *queue, event_notes *noted) {
    tk_state *state = collision->state;
    size_t count = noted->count;
    if (count == 0 || !tk_need(state, tk_reserve_events(state, count + LANES))) return;
    takt_event *events = state->events.all.items + state->events.all.count;
    const int32_t *serials = state->columns.of[TK_ACTOR_SERIAL].words;
    takt_map map = tk_map_at(&state->columns, collision->cell_plane->slot);
    int32_t patches[TK_COUNT(noted->notes)], slots[TK_COUNT(noted->notes)], order[1 + TK_COUNT(noted->notes)];
    /* The last event fills the last lanes too. */
    store(noted->notes + count, all_lanes(noted->notes[count - 1]));
    for (size_t at = 0; at < count; at += LANES) {
        lanes note = load(noted->notes + at) & ((1 << NOTE_STAYS) - 1);
        store(patches + at, note >> NOTE_LATER);
        store(slots + at, note >> NOTE_BODY);
    }
    for (size_t at = 0; at < count; at += LANES) {
        store(slots + at, gather(queue->slots, slots + at));
    }
    for (size_t at = 0; at < count; at += LANES) {
        lanes patch[TK_PATCH_WORDS];
        lanes words[8] = {
            [1] = load(slots + at), gather(serials, slots + at), all_lanes(map.slot), all_lanes(map.serial)};
        gather_quads(noted->patches, sizeof *noted->patches, patches + at, patch);
        if (TK_UNLIKELY(bits_of(MASK((patch[0] & (TK_PATCH_MAPS - 1)) == words[3])) != ALL_LANES))
            name_maps(&state->columns, patch[0] & (TK_PATCH_MAPS - 1), words + 3);
        describe_cell(load(noted->notes + at), patch, words);
        store_quads(events + at, sizeof *events, words);
        store_quads((char *)(events + at) + HALF_EVENT, sizeof *events, words + 4);
        store(order + 1 + at, words[2]);
    }
    lanes steps = all_lanes(0);
    order[0] = collision->last_serial;
    for (size_t at = 0; at < count; at += LANES) steps |= load(order + 1 + at) - load(order + at);
    collision->out_of_order |= bits_of(steps >> 31) != 0;
    collision->last_serial = order[count];
    state->events.all.count += count;
}

/* Notes the events of bodies and stores their patches, while there is room. Says where it stopped. */
TK_INLINE size_t note_events(const tk_columns *columns, const tk_queue *queue, size_t from, bool stays,
                             event_notes *restrict noted) {
    tk_patch *stored = tk_stored_patches(columns);
    int32_t *grounded = columns->of[TAKT_FIELD_GROUNDED].words, *next = noted->notes;
    size_t i = from;
    for (size_t count = (size_t)queue->count; i < count && next < noted->notes + MOST_NOTES; i++) {
        size_t slot = (uint32_t)queue->slots[i], place = (uint32_t)queue->places[i];
        const tk_patch *before = &stored[slot], *now = &queue->contacts[place];
        if (TK_UNLIKELY(now->tiles == TK_UNNAMED_TILES) || TK_UNLIKELY(before->tiles == TK_UNNAMED_TILES)) break;
        next = note_changes(next, (int32_t)i << NOTE_BODY, before, now, stays);
        noted->patches[2 * i] = *before;
        stored[slot] = noted->patches[2 * i + 1] = *now;
        grounded[slot] &= place != TK_LAPSED;
    }
    noted->count = (size_t)(next - noted->notes);
    return i;
}

static int pass_events(tk_collision *collision, const tk_queue *queue, int from) {
    const tk_columns *columns = &collision->state->columns;
    event_notes noted;
    size_t next = (size_t)from;
    do {
        next = collision->stays ? note_events(columns, queue, next, true, &noted)
                                : note_events(columns, queue, next, false, &noted);
        write_events(collision, queue, &noted);
    } while (noted.count >= MOST_NOTES);
    return (int)next;
}

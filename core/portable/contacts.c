/* The contacts that stand: each body's cells, and then the pairs of bodies, in the order of their events. */
#include "collision/contacts.h"
#include "portable/parts.h"

/* The smallest cells that a body can reach, outside a map too, lie well within this. */
enum { FARTHEST_CELL = 1 << 27 };

void tk_write_contacts(tk_writer *out) {
    const tk_columns *columns = &out->world->state.columns;
    for (int32_t slot = 0, last = -1; (slot = tk_next_bit(columns, TK_TOUCHING_BODIES, slot)) >= 0; last = slot++) {
        tk_patch_list room;
        tk_contact_list list = tk_contacts_of(columns, slot, &room);
        tk_write_number(out, slot - last);
        tk_write_number(out, list.count);
        for (int32_t i = 0; i < list.count; i++) {
            const tk_contact *one = &list.items[i];
            const int32_t words[] = {one->map, one->cell.x, one->cell.y, one->tile, one->response, one->side};
            tk_write_words(out, words, TK_COUNT(words));
        }
    }
    tk_write_number(out, 0);
    tk_pair_list pairs = tk_all_pairs(&out->world->collision);
    tk_write_number(out, pairs.count);
    for (int32_t i = 0; i < pairs.count; i++) {
        const int32_t words[] = {pairs.items[i].older.slot, pairs.items[i].younger.slot, pairs.items[i].response};
        tk_write_words(out, words, TK_COUNT(words));
    }
}

/* What has ended can have contacts only in that tick, since their exits must still be able to name it. */
static bool can_touch(const tk_state *state, takt_owner kind, int32_t slot) {
    const tk_columns *columns = &state->columns;
    return tk_get(columns, tk_alive_field(kind), slot) ||
           (tk_get(columns, tk_serial_column(kind), slot) &&
            tk_get(columns, kind == TAKT_OWNER_MAP ? TK_MAP_END_TICK : TK_ACTOR_END_TICK, slot) == tk_tick(state));
}

static int32_t read_slot(tk_reader *in, takt_owner kind) {
    int32_t slot = tk_read_int(in, 0, TAKT_MAX_ACTORS);
    return tk_require(in, can_touch(&in->world->state, kind, slot)) ? slot : 0;
}

static tk_contact read_contact(tk_reader *in) {
    tk_contact contact = {.map = (int16_t)read_slot(in, TAKT_OWNER_MAP)};
    contact.cell.x = tk_read_int(in, -FARTHEST_CELL, FARTHEST_CELL);
    contact.cell.y = tk_read_int(in, -FARTHEST_CELL, FARTHEST_CELL);
    contact.tile = tk_read_int(in, TAKT_NO_TILE, TAKT_MAX_TILE);
    contact.response = (uint8_t)tk_read_int(in, TAKT_SOLID, TAKT_TRIGGER);
    contact.side = (uint8_t)tk_read_int(in, TAKT_SIDE_NONE, TAKT_SIDE_BOTTOM);
    return contact;
}

static void read_cells_of(tk_reader *in, int32_t slot) {
    tk_state *state = &in->world->state;
    int32_t count = tk_read_count(in);
    tk_contact *contacts = tk_read_scratch(in, count, sizeof *contacts);
    for (int32_t i = 0; i < count && tk_reading(in); i++) {
        contacts[i] = read_contact(in);
        tk_require(in, i == 0 || tk_compare_contacts(&state->columns, &contacts[i - 1], &contacts[i]) < 0);
    }
    if (tk_require(in, can_touch(state, TAKT_OWNER_ACTOR, slot)))
        tk_store_contacts(&state->columns, slot, contacts, count);
    in->scratch.top = (tk_arena_mark){0};
}

static void read_pairs(tk_reader *in) {
    int32_t count = tk_read_count(in);
    tk_pair *pairs = tk_read_scratch(in, count, sizeof *pairs);
    for (int32_t i = 0; i < count && tk_reading(in); i++) {
        int32_t older = read_slot(in, TAKT_OWNER_ACTOR), younger = read_slot(in, TAKT_OWNER_ACTOR);
        takt_response response = (takt_response)tk_read_int(in, TAKT_SOLID, TAKT_TRIGGER);
        pairs[i] = tk_make_pair(&in->world->state.columns, older, younger, response);
        tk_require(in, older != younger && (i == 0 || tk_pair_key(&pairs[i - 1]) < tk_pair_key(&pairs[i])));
    }
    if (tk_reading(in)) tk_store_pairs(&in->world->collision, pairs, (size_t)count);
}

void tk_read_contacts(tk_reader *in) {
    for (int32_t slot = -1, gap; (gap = tk_read_int(in, 0, TAKT_MAX_ACTORS - 1 - slot)); slot += gap)
        read_cells_of(in, slot + gap);
    read_pairs(in);
}

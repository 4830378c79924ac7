#include "state/roster.h"
#include "state/entries.h"
#include <string.h>

/* A roster's columns, counted from its first in internal_list.h. */
enum { STEM, NUMBER, SERIAL, LAST_STEM, LAST_NUMBER, LAST_TAG, END_TICK, COUNTS, TAKEN, GHOSTS, BUCKETS, NEXT };
/* The rows of COUNTS. Every word of TAKEN before FULL_WORDS is full. */
enum { SLOT_COUNT, GHOST_COUNT, BUCKET_COUNT, FULL_WORDS, COUNT_ROWS };
enum { FEWEST_BUCKETS = 32, MOST_DIGITS = 9, LOOK_AHEAD = 8, WORDS_IN_A_LINE = 16 };

typedef struct roster {
    int first, alive, tag;
    int32_t limit;
} roster;

static roster roster_of(takt_owner kind) {
    if (kind == TAKT_OWNER_MAP) return (roster){TK_MAP_NAME, TAKT_FIELD_MAP_ALIVE, TAKT_FIELD_MAP_SHEET, TAKT_MAX_MAPS};
    return (roster){TK_ACTOR_NAME, TAKT_FIELD_ALIVE, TAKT_FIELD_CLASS, TAKT_MAX_ACTORS};
}

static int32_t counter(const tk_columns *columns, roster of, int which) {
    return tk_get(columns, of.first + COUNTS, which);
}

/* Cuts "_12" off the end of a name and returns 12, or returns -1. A number with a leading zero stays in the stem. */
static int32_t cut_number(takt_owner kind, const char *name, size_t *length) {
    size_t start = *length;
    while (start > 0 && name[start - 1] >= '0' && name[start - 1] <= '9') start--;
    size_t digits = *length - start;
    if (kind != TAKT_OWNER_ACTOR || digits == 0 || digits > MOST_DIGITS || start < 2 || name[start - 1] != '_' ||
        (digits > 1 && name[start] == '0'))
        return -1;
    int32_t number = 0;
    for (size_t i = start; i < *length; i++) number = number * 10 + (name[i] - '0');
    *length = start - 1;
    return number;
}

takt_status tk_label_make(tk_state *state, takt_owner kind, const char *name, size_t length, tk_label *label) {
    if (!tk_is_name(name, length)) return TAKT_ERR_NAME;
    label->number = cut_number(kind, name, &length);
    label->stem = tk_intern_text(&state->atoms, name, length);
    return label->stem ? TAKT_OK : TAKT_ERR_MEMORY;
}

tk_label tk_label_find(const tk_state *state, takt_owner kind, const char *name, size_t length) {
    int32_t number = cut_number(kind, name, &length);
    return (tk_label){tk_find_text(&state->atoms, name, length), number};
}

size_t tk_label_text(const tk_atoms *atoms, tk_label label, char *buffer, size_t size) {
    char suffix[12], *end = suffix + sizeof suffix, *start = end;
    if (label.number >= 0) {
        do *--start = (char)('0' + label.number % 10);
        while ((label.number /= 10) > 0);
        *--start = '_';
    }
    const char *stem = tk_text(atoms, label.stem);
    size_t stem_length = strlen(stem), length = stem_length + (size_t)(end - start);
    if (!buffer || size == 0) return length;
    size_t shown = length < size ? length : size - 1;
    memcpy(buffer, stem, stem_length < shown ? stem_length : shown);
    if (shown > stem_length) memcpy(buffer + stem_length, start, shown - stem_length);
    buffer[shown] = '\0';
    return length;
}

tk_label tk_roster_label(const tk_columns *columns, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    int stem = of.first + (tk_get(columns, of.alive, slot) ? STEM : LAST_STEM);
    return (tk_label){tk_get(columns, stem, slot), tk_get(columns, stem + 1, slot)};
}

takt_name tk_roster_tag(const tk_columns *columns, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    return tk_get(columns, tk_get(columns, of.alive, slot) ? of.tag : of.first + LAST_TAG, slot);
}

int32_t tk_roster_slots(const tk_columns *columns, takt_owner kind) {
    return counter(columns, roster_of(kind), SLOT_COUNT);
}

int32_t tk_roster_next(const tk_columns *columns, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    do slot = tk_next_bit(columns, of.first + TAKEN, slot) + 1;
    while (slot > 0 && !tk_get(columns, of.alive, slot - 1));
    return slot - 1;
}

/* Buckets and their links hold a slot plus one. A crowd's members get neighbouring buckets. */
static int32_t bucket_of(const tk_columns *columns, roster of, tk_label label) {
    uint64_t hash = tk_mix((uint64_t)label.stem) + (uint32_t)label.number;
    return (int32_t)(hash & (uint32_t)(counter(columns, of, BUCKET_COUNT) - 1));
}

int32_t tk_roster_find(const tk_columns *columns, takt_owner kind, tk_label label) {
    roster of = roster_of(kind);
    if (counter(columns, of, BUCKET_COUNT) == 0) return TK_NO_SLOT;
    int32_t slot = tk_get(columns, of.first + BUCKETS, bucket_of(columns, of, label)) - 1;
    while (slot >= 0 && (tk_get(columns, of.first + NUMBER, slot) != label.number ||
                         tk_get(columns, of.first + STEM, slot) != label.stem))
        slot = tk_get(columns, of.first + NEXT, slot) - 1;
    return slot;
}

static void link_name(tk_columns *columns, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    int32_t bucket = bucket_of(columns, of, tk_roster_label(columns, kind, slot));
    tk_put(columns, of.first + NEXT, slot, tk_get(columns, of.first + BUCKETS, bucket));
    tk_put(columns, of.first + BUCKETS, bucket, slot + 1);
}

static void unlink_name(tk_columns *columns, roster of, int32_t bucket, int32_t slot) {
    int column = of.first + BUCKETS;
    int32_t row = bucket;
    for (int32_t next; (next = tk_get(columns, column, row) - 1) != slot; column = of.first + NEXT) row = next;
    tk_put(columns, column, row, tk_get(columns, of.first + NEXT, slot));
}

static bool make_room_for_name(tk_columns *columns, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    int32_t buckets = counter(columns, of, BUCKET_COUNT);
    if (!tk_reserve(columns, of.first + NEXT, slot + 1) || !tk_reserve(columns, of.first + COUNTS, COUNT_ROWS))
        return false;
    if (slot < buckets) return true;
    for (buckets = FEWEST_BUCKETS; buckets <= slot;) buckets *= 2;
    if (!tk_reserve(columns, of.first + BUCKETS, buckets)) return false;
    tk_reset_column(columns, of.first + BUCKETS);
    tk_put(columns, of.first + COUNTS, BUCKET_COUNT, buckets);
    for (int32_t old = 0, slots = counter(columns, of, SLOT_COUNT); old < slots; old++)
        if (tk_get(columns, of.alive, old)) link_name(columns, kind, old);
    return true;
}

int32_t tk_roster_next_slot(const tk_columns *columns, takt_owner kind) {
    roster of = roster_of(kind);
    int32_t row = counter(columns, of, FULL_WORDS);
    while (tk_get(columns, of.first + TAKEN, row) == -1) row++;
    return row * 32 + tk_lowest_bit(~(uint32_t)tk_get(columns, of.first + TAKEN, row));
}

/* Births come in runs, and the free slots of a crowd lie far apart. An actor without a name has its slot's number. */
static void prefetch_next_birth(const tk_columns *columns, takt_name stem, int32_t last) {
    roster of = roster_of(TAKT_OWNER_ACTOR);
    int32_t slot = tk_roster_next_slot(columns, TAKT_OWNER_ACTOR);
    if (slot < last + WORDS_IN_A_LINE) return;
    tk_prefetch_actor(columns, slot);
    tk_prefetch(columns, of.first + NEXT, slot);
    tk_prefetch(columns, of.first + BUCKETS, bucket_of(columns, of, (tk_label){stem, slot}));
}

takt_status tk_roster_add(tk_state *state, takt_owner kind, tk_label label, int32_t *slot) {
    tk_columns *columns = &state->columns;
    roster of = roster_of(kind);
    int32_t births = tk_get(columns, TK_BIRTHS, 0), row = tk_roster_next_slot(columns, kind);
    if (tk_roster_find(columns, kind, label) != TK_NO_SLOT) return TAKT_ERR_NAME_TAKEN;
    if (row >= of.limit || births == INT32_MAX) return TAKT_ERR_LIMIT;
    const tk_assignment birth[] = {{of.alive, 1},
                                   {of.first + STEM, label.stem},
                                   {of.first + NUMBER, label.number},
                                   {of.first + SERIAL, births + 1}};
    if (tk_prepare_all(columns, row, birth, TK_COUNT(birth)) != TAKT_OK || !tk_reserve(columns, TK_BIRTHS, 1) ||
        !tk_reserve(columns, of.first + TAKEN, row / 32 + 1) || !make_room_for_name(columns, kind, row))
        return TAKT_ERR_MEMORY;
    tk_put_all(columns, row, birth, TK_COUNT(birth));
    tk_put(columns, TK_BIRTHS, 0, births + 1);
    tk_put_bit(columns, of.first + TAKEN, row, true);
    tk_put(columns, of.first + COUNTS, FULL_WORDS, row / 32);
    tk_put(columns, of.first + COUNTS, SLOT_COUNT, (int32_t)tk_max(counter(columns, of, SLOT_COUNT), row + 1));
    link_name(columns, kind, row);
    if (kind == TAKT_OWNER_ACTOR) prefetch_next_birth(columns, label.stem, row);
    *slot = row;
    return TAKT_OK;
}

bool tk_roster_prepare_end(tk_state *state, takt_owner kind, int32_t slot) {
    roster of = roster_of(kind);
    for (int column = LAST_STEM; column <= END_TICK; column++)
        if (!tk_reserve(&state->columns, of.first + column, slot + 1)) return false;
    return tk_reserve(&state->columns, of.first + GHOSTS, counter(&state->columns, of, GHOST_COUNT) + 1);
}

void tk_roster_end(tk_state *state, takt_owner kind, int32_t slot) {
    tk_columns *columns = &state->columns;
    roster of = roster_of(kind);
    tk_label label = tk_roster_label(columns, kind, slot);
    int32_t ghosts = counter(columns, of, GHOST_COUNT), bucket = bucket_of(columns, of, label);
    const tk_assignment ghost[] = {{of.first + LAST_STEM, label.stem},
                                   {of.first + LAST_NUMBER, label.number},
                                   {of.first + LAST_TAG, tk_get(columns, of.tag, slot)},
                                   {of.first + END_TICK, tk_tick(state)}};
    tk_prefetch(columns, of.first + BUCKETS, bucket);
    tk_prefetch(columns, of.first + NEXT, slot);
    tk_entries_drop(state, kind, slot);
    for (int i = 0, end = kind == TAKT_OWNER_ACTOR ? columns->actor_column_count : columns->used_count; i < end; i++) {
        int column = columns->used[i];
        if (columns->of[column].rows == (uint8_t)kind && column != of.first + SERIAL) tk_reset(columns, column, slot);
    }
    tk_put_all(columns, slot, ghost, TK_COUNT(ghost));
    unlink_name(columns, of, bucket, slot);
    tk_put(columns, of.first + GHOSTS, ghosts, slot);
    tk_put(columns, of.first + COUNTS, GHOST_COUNT, ghosts + 1);
}

static void free_slot(tk_columns *columns, roster of, int32_t slot) {
    for (int column = SERIAL; column <= END_TICK; column++) tk_reset(columns, of.first + column, slot);
    tk_put_bit(columns, of.first + TAKEN, slot, false);
    tk_put(columns, of.first + COUNTS, FULL_WORDS, (int32_t)tk_min(counter(columns, of, FULL_WORDS), slot / 32));
}

void tk_roster_sweep(tk_state *state, takt_owner kind) {
    tk_columns *columns = &state->columns;
    roster of = roster_of(kind);
    int32_t kept = 0;
    for (int32_t i = 0, ghosts = counter(columns, of, GHOST_COUNT); i < ghosts; i++) {
        int32_t slot = tk_get(columns, of.first + GHOSTS, i),
                later = tk_get(columns, of.first + GHOSTS, i + LOOK_AHEAD);
        for (int column = SERIAL; column <= END_TICK; column++) tk_prefetch(columns, of.first + column, later);
        if (tk_tick(state) - tk_get(columns, of.first + END_TICK, slot) > 1)
            free_slot(columns, of, slot);
        else
            tk_put(columns, of.first + GHOSTS, kept++, slot);
    }
    tk_put(columns, of.first + COUNTS, GHOST_COUNT, kept);
}

takt_status tk_roster_recover(tk_state *state, takt_owner kind) {
    tk_columns *columns = &state->columns;
    roster of = roster_of(kind);
    for (int32_t slot = 0, ghosts = 0; slot < columns->of[of.first + SERIAL].capacity; slot++) {
        if (!tk_get(columns, of.first + SERIAL, slot)) continue;
        tk_label label = tk_roster_label(columns, kind, slot);
        const tk_atom *stem = tk_atom_of(&state->atoms, TAKT_TEXT, label.stem);
        if (!stem || !tk_is_name(stem->data, stem->size)) return TAKT_ERR_NAME;
        if (!make_room_for_name(columns, kind, slot)) return TAKT_ERR_MEMORY;
        tk_put_bit(columns, of.first + TAKEN, slot, true);
        tk_put(columns, of.first + COUNTS, SLOT_COUNT, slot + 1);
        if (tk_get(columns, of.alive, slot)) {
            if (tk_roster_find(columns, kind, label) != TK_NO_SLOT) return TAKT_ERR_NAME_TAKEN;
            link_name(columns, kind, slot);
        } else {
            tk_put(columns, of.first + GHOSTS, ghosts++, slot);
            tk_put(columns, of.first + COUNTS, GHOST_COUNT, ghosts);
        }
    }
    return columns->spoiled;
}

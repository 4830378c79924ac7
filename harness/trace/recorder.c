/* Lists a tick's hash, changes and events. */
#include "trace/recorder.h"

#include "trace/format.h"
#include "trace/row.h"

/* The row of cells whose line is being written. Its last run is held back, since the next change may lengthen it. */
typedef struct open_row {
    takt_change run;
    bool is_open;
} open_row;

enum { PIECE_BYTES = 31 };

/* A short text, which is copied whole in a few instructions. */
typedef struct piece {
    char bytes[PIECE_BYTES];
    uint8_t length; /* 0 if the text does not fit */
} piece;

/* Most lines name a keyless field of an actor with a short and plain name, so both halves of such paths are kept. */
typedef struct path_cache {
    TH_ARRAY(struct actor_note {
        int32_t serial;
        piece start; /* "  actors.NAME" */
    })
    actors; /* by slot */
    struct field_note {
        bool is_known, is_cell;
        piece end; /* ".x = "; empty unless the field is an actor's and has no key */
    } fields[TAKT_FIELD_LIMIT];
} path_cache;

struct th_recorder {
    takt_world *world;
    bool hashes_only;
    takt_snapshot *last_tick;
    th_text text;
    open_row row;
    path_cache paths;
};

th_recorder *th_recorder_create(takt_world *world, bool hashes_only) {
    th_recorder *recorder = th_alloc(1, sizeof *recorder);
    recorder->world = world;
    recorder->hashes_only = hashes_only;
    return recorder;
}

void th_recorder_free(th_recorder *recorder) {
    if (!recorder) return;
    if (recorder->last_tick) takt_snapshot_destroy(recorder->last_tick);
    th_free(recorder->text.items);
    th_free(recorder->paths.actors.items);
    th_free(recorder);
}

static piece piece_of(const char *bytes, size_t length) {
    piece made = {.length = length <= PIECE_BYTES ? (uint8_t)length : 0};
    memcpy(made.bytes, bytes, made.length);
    return made;
}

static void put_piece(th_text *text, const piece *part) {
    memcpy(th_text_room(text, sizeof *part), part, sizeof *part);
    text->count += part->length;
}

static struct field_note describe(takt_field field) {
    takt_field_info info = takt_field_describe(field);
    struct field_note note = {.is_known = true, .is_cell = info.key == TAKT_KEY_CELL};
    if (info.owner != TAKT_OWNER_ACTOR || info.key != TAKT_KEY_NONE) return note;
    char *end = th_format("%s" TH_TRACE_IS, strchr(info.path, '*') + 1);
    note.end = piece_of(end, strlen(end));
    th_free(end);
    return note;
}

static const struct field_note *note_of(path_cache *paths, takt_field field) {
    if (!paths->fields[field].is_known) paths->fields[field] = describe(field);
    return &paths->fields[field];
}

static void start_line(th_recorder *recorder, takt_path path) {
    th_text *text = &recorder->text;
    path_cache *paths = &recorder->paths;
    const piece *end = &note_of(paths, path.field)->end;
    while (end->length && paths->actors.count <= (size_t)path.actor.slot)
        TH_PUSH(paths->actors, (struct actor_note){0});
    struct actor_note *actor = end->length ? &paths->actors.items[path.actor.slot] : NULL;
    if (actor && actor->serial == path.actor.serial && actor->start.length) {
        put_piece(text, &actor->start);
        put_piece(text, end);
        return;
    }
    size_t start = text->count;
    th_put(text, TH_TRACE_CHANGE);
    th_put_path(text, recorder->world, path);
    bool is_quoted = text->items[text->count - 1] == '"';
    th_put(text, TH_TRACE_IS);
    if (actor && !is_quoted)
        *actor =
            (struct actor_note){path.actor.serial, piece_of(text->items + start, text->count - start - end->length)};
}

/* A field at its default has one spelling, whatever it reads as: the speed of an actor without a body is 0 here. */
static void put_new_value(th_recorder *recorder, const takt_change *change) {
    if (change->is_default)
        th_put_default(&recorder->text, change->path.field);
    else
        th_put_value(&recorder->text, recorder->world, change->value);
}

static void put_held_run(th_recorder *recorder) {
    put_new_value(recorder, &recorder->row.run);
    th_put_run_length(&recorder->text, recorder->row.run.count);
}

static void close_row(th_recorder *recorder) {
    if (!recorder->row.is_open) return;
    put_held_run(recorder);
    th_put(&recorder->text, "\n");
    recorder->row.is_open = false;
}

static bool same_cell_value(const takt_change *a, const takt_change *b) {
    if (a->is_default || b->is_default) return a->is_default == b->is_default;
    if (a->value.type != b->value.type) return false;
    return a->value.type == TAKT_NUMBER ? a->value.number == b->value.number : a->value.id == b->value.id;
}

static void add_cells(th_recorder *recorder, const takt_change *change) {
    takt_change *held = &recorder->row.run;
    int32_t gap = change->path.cell.x - held->path.cell.x - held->count;
    if (!recorder->row.is_open || change->path.field != held->path.field || gap < 0 ||
        change->path.map.serial != held->path.map.serial || change->path.cell.y != held->path.cell.y) {
        close_row(recorder);
        start_line(recorder, change->path);
    } else if (gap == 0 && same_cell_value(held, change)) {
        held->count += change->count;
        return;
    } else {
        put_held_run(recorder);
        th_put_run_gap(&recorder->text, gap);
    }
    recorder->row = (open_row){*change, true};
}

static void add_change(const takt_change *change, void *user) {
    th_recorder *recorder = user;
    if (note_of(&recorder->paths, change->path.field)->is_cell) {
        add_cells(recorder, change);
        return;
    }
    close_row(recorder);
    start_line(recorder, change->path);
    put_new_value(recorder, change);
    th_put(&recorder->text, "\n");
}

typedef struct guarded_change {
    th_recorder *recorder;
    const takt_change *change;
    bool ran_out;
} guarded_change;

static void add_guarded_change(void *user) {
    const guarded_change *next = user;
    add_change(next->change, next->recorder);
}

static void guard_change(const takt_change *change, void *user) {
    guarded_change *next = user;
    next->change = change;
    if (!next->ran_out) next->ran_out = !th_survives(add_guarded_change, next);
}

static takt_status visit_changes(th_recorder *recorder) {
    guarded_change next = {.recorder = recorder};
    takt_status status = takt_world_changes(recorder->world, recorder->last_tick, guard_change, &next);
    if (next.ran_out) th_out_of_memory();
    return status;
}

static takt_status put_changes(th_recorder *recorder) {
    takt_status status = visit_changes(recorder);
    close_row(recorder);
    if (status == TAKT_OK && !recorder->last_tick) status = takt_snapshot_create(recorder->world, &recorder->last_tick);
    return status == TAKT_OK ? takt_world_save(recorder->world, recorder->last_tick) : status;
}

static void put_events(th_recorder *recorder) {
    takt_events events = takt_world_tick_events(recorder->world);
    for (size_t i = 0; i < events.count; i++) {
        const takt_event *event = &events.items[i];
        if (event->kind == TAKT_EVENT_TILE_STAY || event->kind == TAKT_EVENT_CONTACT_STAY) continue;
        th_put(&recorder->text, TH_TRACE_EVENT);
        th_put_event(&recorder->text, recorder->world, event);
        th_put(&recorder->text, "\n");
    }
}

static void put_heading(th_text *text, const th_trace_tick *tick, bool with_parts) {
    th_put(text, TH_TRACE_TICK);
    th_put_integer(text, tick->number);
    th_put(text, " ");
    th_put_hash(text, tick->hash.all);
    for (takt_subsystem part = 0; with_parts && part < TAKT_SUBSYSTEM_COUNT; part++) {
        if (!tick->hash.parts[part]) continue;
        th_put(text, " ");
        th_put(text, takt_subsystem_name(part));
        th_put(text, "=");
        th_put_hash(text, tick->hash.parts[part]);
    }
    th_put(text, "\n");
}

takt_status th_record_tick(th_recorder *recorder, th_trace_tick *tick) {
    th_text *text = &recorder->text;
    *tick = (th_trace_tick){.number = takt_world_tick(recorder->world)};
    takt_status status = takt_world_hash(recorder->world, &tick->hash);
    text->count = 0;
    put_heading(text, tick, recorder->hashes_only);
    size_t changes = text->count;
    if (status == TAKT_OK && !recorder->hashes_only) status = put_changes(recorder);
    size_t events = text->count;
    if (!recorder->hashes_only) put_events(recorder);
    tick->start = th_text_string(text);
    tick->changes = tick->start + changes;
    tick->events = tick->start + events;
    tick->end = tick->start + text->count;
    return status;
}

/* A serial that is born a second time may have another name. */
takt_status th_recorder_resume(th_recorder *recorder) {
    recorder->paths.actors.count = 0;
    return recorder->last_tick ? takt_world_save(recorder->world, recorder->last_tick) : TAKT_OK;
}

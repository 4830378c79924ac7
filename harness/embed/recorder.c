/* The recorder of a live game. A tick's buttons are written before it is played, so that a tick which crashes the game
 * is in the scenario; its trace is written after. */
#include "trace/recorder.h"

#include "base/path.h"
#include "base/text.h"
#include "embed/load.h"
#include "embed/tape.h"
#include "files/folder.h"
#include "files/golden.h"
#include <errno.h>
#include <xxhash.h>

typedef struct recorded_tick {
    th_tape_mark mark;
    uint64_t checksum; /* the world's */
    uint64_t buttons;  /* a hash of their text */
} recorded_tick;

/* It lives in its own heap. */
struct takt_recorder {
    th_heap heap;
    takt_world *world;
    takt_world_def def;
    char *path; /* absolute, as a game may change its folder */
    th_trace_header header;
    th_tape tape;
    th_recorder *tracer;
    TH_ARRAY(recorded_tick) ticks;
    th_text buttons;    /* of the tick being played, as a YAML list */
    bool wrote_buttons; /* whether that tick has its entry */
    takt_status status;
    takt_message failure;
};

static bool succeeded(takt_recorder *recorder, takt_status status) {
    if (recorder->status == TAKT_OK && status != TAKT_OK)
        recorder->status = th_say(&recorder->failure, status, recorder->path, "the recording ends at tick %d: %s",
                                  (int)recorder->ticks.count - (recorder->ticks.count > 0),
                                  status == TAKT_ERR_FILE ? strerror(errno) : takt_status_text(status));
    return status == TAKT_OK;
}

static bool written(takt_recorder *recorder, bool is_written) {
    return succeeded(recorder, is_written ? TAKT_OK : TAKT_ERR_FILE);
}

static bool rewind_to(takt_recorder *recorder, int32_t tick) {
    recorder->ticks.count = (size_t)tick + 1;
    return written(recorder, th_tape_rewind(&recorder->tape, tick, &recorder->ticks.items[tick].mark));
}

/* If the work fails, the recording ends with its last whole tick. */
static void attempt(takt_recorder *recorder, void (*work)(void *user), void *user) {
    if (recorder->status != TAKT_OK) return;
    if (!th_within(&recorder->heap, work, user)) succeeded(recorder, TAKT_ERR_MEMORY);
    if (recorder->status != TAKT_OK && recorder->ticks.count) rewind_to(recorder, (int32_t)recorder->ticks.count - 1);
}

static uint64_t buttons_hash(const takt_recorder *recorder) {
    return XXH3_64bits(recorder->buttons.items, recorder->buttons.count);
}

static void spell_buttons(th_text *text, const char *const *buttons, int32_t count) {
    text->count = 0;
    th_put(text, "[");
    for (int32_t i = 0; buttons && i < count && buttons[i]; i++) {
        if (i > 0) th_put(text, ", ");
        th_put_quoted(text, buttons[i]);
    }
    th_put(text, "]");
    th_text_string(text);
}

static bool has_button_events(const takt_world *world) {
    takt_events events = takt_world_tick_events(world);
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i].kind == TAKT_EVENT_PRESS || events.items[i].kind == TAKT_EVENT_RELEASE) return true;
    return false;
}

/* Holding the same buttons again undoes what a rule has pressed or released, so then too the tick needs an entry. */
static void record_tick(void *user) {
    takt_recorder *recorder = user;
    recorded_tick made = {.buttons = buttons_hash(recorder)};
    th_trace_tick tick;
    TH_RESERVE(recorder->ticks, 1);
    if (!succeeded(recorder, takt_world_checksum(recorder->world, &made.checksum)) ||
        !succeeded(recorder, th_record_tick(recorder->tracer, &tick)))
        return;
    if (!recorder->wrote_buttons && has_button_events(recorder->world) &&
        !written(recorder, th_tape_put_inputs(&recorder->tape, tick.number, recorder->buttons.items)))
        return;
    if (written(recorder, th_tape_put_tick(&recorder->tape, &tick, &made.mark))) TH_PUSH(recorder->ticks, made);
}

/* Checks that the world stands at a tick as it was recorded, and makes that the last. */
static bool catch_up(takt_recorder *recorder, int32_t tick) {
    uint64_t checksum = 0;
    takt_status status = takt_world_checksum(recorder->world, &checksum);
    bool is_recorded =
        status == TAKT_OK && (size_t)tick < recorder->ticks.count && checksum == recorder->ticks.items[tick].checksum;
    if (!is_recorded) return succeeded(recorder, status == TAKT_ERR_MEMORY ? status : TAKT_ERR_UNRECORDED);
    return (size_t)tick + 1 == recorder->ticks.count ||
           (rewind_to(recorder, tick) && succeeded(recorder, th_recorder_resume(recorder->tracer)));
}

typedef struct turn {
    takt_recorder *recorder;
    const char *const *buttons;
    int32_t count;
} turn;

static void record_buttons(void *user) {
    const turn *next = user;
    takt_recorder *recorder = next->recorder;
    int32_t tick = takt_world_tick(recorder->world);
    if (!catch_up(recorder, tick)) return;
    spell_buttons(&recorder->buttons, next->buttons, next->count);
    recorder->wrote_buttons = buttons_hash(recorder) != recorder->ticks.items[tick].buttons;
    const char *entry = recorder->wrote_buttons ? recorder->buttons.items : NULL;
    written(recorder, th_tape_put_inputs(&recorder->tape, tick + 1, entry));
}

static bool is_in_callback(const takt_recorder *recorder) {
    uint64_t checksum;
    return takt_world_checksum(recorder->world, &checksum) == TAKT_ERR_BUSY;
}

takt_status takt_recorder_advance(takt_recorder *recorder, const char *const *buttons, int32_t count) {
    if (!recorder) return TAKT_ERR_ARGUMENT;
    if (is_in_callback(recorder)) return TAKT_ERR_BUSY;
    int32_t tick = takt_world_tick(recorder->world);
    attempt(recorder, record_buttons, &(turn){recorder, buttons, count});
    takt_status status = takt_world_advance(recorder->world, buttons, count);
    if (takt_world_tick(recorder->world) > tick && status != TAKT_ERR_MEMORY)
        attempt(recorder, record_tick, recorder);
    else if (recorder->status == TAKT_OK)
        rewind_to(recorder, tick);
    return status;
}

typedef struct opening {
    const char *level, *recording;
    takt_recorder *recorder;
} opening;

static void create(void *user) {
    opening *open = user;
    char *path = th_absolute(open->recording);
    open->recorder = th_alloc(1, sizeof *open->recorder);
    open->recorder->path = path;
}

static void start_files(void *user) {
    const opening *open = user;
    takt_recorder *recorder = open->recorder;
    char *golden = th_golden_of(recorder->path, (th_golden_choice){0});
    th_make_folders(recorder->path);
    th_make_folders(golden);
    th_text level = {0};
    th_put_quoted(&level, th_path_from(recorder->path, open->level));
    spell_buttons(&recorder->buttons, NULL, 0);
    recorder->tracer = th_recorder_create(recorder->world, recorder->header.hashes_only);
    recorder->wrote_buttons = true;
    if (th_tape_open(&recorder->tape, recorder->path, golden, th_text_string(&level), recorder->header))
        record_tick(recorder);
    else
        recorder->status = th_say(&recorder->failure, TAKT_ERR_FILE, recorder->path,
                                  "cannot write it and its golden, %s: %s", golden, strerror(errno));
}

static takt_status finish(takt_recorder *recorder, takt_message *message) {
    written(recorder, th_tape_close(&recorder->tape));
    takt_status status = recorder->status;
    if (message && status != TAKT_OK) *message = recorder->failure;
    takt_world_destroy(recorder->world);
    th_heap heap = recorder->heap;
    th_heap_release(&heap);
    return status;
}

takt_status takt_recorder_open(const char *level, const takt_world_def *def, const char *recording,
                               takt_recorder **recorder, takt_message *message) {
    if (recorder) *recorder = NULL;
    if (!level || !recording || !recorder) return th_say_status(message, TAKT_ERR_ARGUMENT, "takt_recorder_open");
    opening open = {level, recording, NULL};
    takt_world_def given = def ? *def : takt_default_world();
    th_heap heap = {.allocator = given.allocator};
    if (!th_within(&heap, create, &open)) {
        th_heap_release(&heap);
        return th_say_status(message, TAKT_ERR_MEMORY, recording);
    }
    takt_recorder *made = open.recorder;
    th_loaded loaded = {0};
    if (!th_tape_may_replace(made->path) || th_is_same_file(level, made->path))
        made->status = th_say(&made->failure, TAKT_ERR_FILE, recording,
                              "this is the level, or no recording, so it is not replaced");
    else
        made->status = th_load_for_game(level, &given, TH_FOR_LIVE_INPUTS, &loaded, &made->failure);
    if (message) *message = made->failure;
    made->heap = heap;
    made->world = loaded.world;
    made->def = given;
    made->header = (th_trace_header){loaded.digest, loaded.trace == TH_TRACE_HASHES};
    attempt(made, start_files, &open);
    if (made->status != TAKT_OK) return finish(made, message);
    *recorder = made;
    return TAKT_OK;
}

takt_world *takt_recorder_world(const takt_recorder *recorder) { return recorder ? recorder->world : NULL; }

takt_status takt_recorder_status(const takt_recorder *recorder) {
    return recorder ? recorder->status : TAKT_ERR_ARGUMENT;
}

/* Loading the finished scenario shows that it can be loaded, and gives the digest that its golden should carry. */
static void put_digest(takt_recorder *recorder) {
    th_loaded loaded;
    takt_world_destroy(recorder->world);
    recorder->status = th_load_for_game(recorder->path, &recorder->def, TH_FOR_DIGEST, &loaded, &recorder->failure);
    recorder->world = loaded.world;
    recorder->header.digest = loaded.digest;
    if (recorder->status == TAKT_OK) written(recorder, th_tape_put_header(&recorder->tape, recorder->header));
}

takt_status takt_recorder_close(takt_recorder *recorder, takt_message *message) {
    th_say_status(message, TAKT_OK, "");
    if (!recorder) return TAKT_OK;
    if (is_in_callback(recorder)) return th_say_status(message, TAKT_ERR_BUSY, recorder->path);
    if (recorder->status == TAKT_OK) put_digest(recorder);
    return finish(recorder, message);
}

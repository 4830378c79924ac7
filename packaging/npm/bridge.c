/* The little that JavaScript cannot do through the public API alone, and the layouts that it relies on. */
#include <stdlib.h>
#include <string.h>
#include <takt/takt.h>

typedef struct bytes {
    unsigned char *start;
    size_t size;
} bytes;

takt_status takt_js_export(takt_world *world, bytes *file);
const char *takt_js_status_name(takt_status status);

static bool append(const void *more, size_t size, void *user) {
    bytes *file = user;
    unsigned char *grown = realloc(file->start, file->size + size);
    if (!grown) return false;
    memcpy(grown + file->size, more, size);
    *file = (bytes){grown, file->size + size};
    return true;
}

/* The caller frees `start`, whatever the status. */
takt_status takt_js_export(takt_world *world, bytes *file) {
    *file = (bytes){0};
    takt_status status = takt_world_export(world, append, file);
    return status == TAKT_ERR_FILE ? TAKT_ERR_MEMORY : status;
}

const char *takt_js_status_name(takt_status status) {
#define NAME_OF(number, id, text) [number] = #id,
    static const char *const names[TAKT_STATUS_COUNT] = {TAKT_STATUS_LIST(NAME_OF)};
    return names[status];
}

_Static_assert(TAKT_ERR_MEMORY == 1 && TAKT_ERR_NO_TILE == 11 && TAKT_ERR_SNAPSHOT == 27,
               "the scripts raise these by number");

/* The scripts read these structs as 32-bit words, in the order of their members. */
#ifdef __wasm32__
#define HAS_WORDS(type, count) _Static_assert(sizeof(type) == 4 * (count), "the scripts must follow " #type)
HAS_WORDS(takt_value, 4);
HAS_WORDS(takt_event, 8);
HAS_WORDS(takt_map_view, 11);
HAS_WORDS(takt_drawable, 12);
HAS_WORDS(takt_sheet_def, 7);
HAS_WORDS(takt_policy_def, 4);
HAS_WORDS(takt_shape, 6);
HAS_WORDS(takt_clip_def, 6);
HAS_WORDS(takt_hash, 24);
#endif

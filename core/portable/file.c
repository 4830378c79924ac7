/* A portable snapshot as a whole: its head, its parts and its checksum. */
#include "anim/fx.h"
#include "portable/parts.h"
#include <string.h>

/* Its line ends show a transfer that has treated the file as text. */
static const unsigned char signature[] = {'t', 'a', 'k', 't', '\r', '\n', 0x1a, '\n'};
enum { VERSION_SIZE = 4, HEAD_SIZE = sizeof signature + VERSION_SIZE, SEED_SIZE = 8, CHECKSUM_SIZE = 8 };

static void write_fixed(tk_writer *out, uint64_t number, size_t size) {
    unsigned char *bytes = tk_write_space(out, size);
    for (size_t i = 0; bytes && i < size; i++) bytes[i] = (unsigned char)(number >> 8 * i);
}

static uint64_t fixed_at(const unsigned char *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; bytes && i < size; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static void write_seed(tk_writer *out) { write_fixed(out, out->world->seed, SEED_SIZE); }

static void read_seed(tk_reader *in) { in->world->seed = fixed_at(tk_read_bytes(in, SEED_SIZE), SEED_SIZE); }

static void write_host_bytes(tk_writer *out) {
    tk_write_number(out, (int64_t)out->world->host.state_size);
    tk_write_bytes(out, out->world->host.state, out->world->host.state_size);
}

/* They are the host's own memory, so they are copied only once nothing can fail any more. */
static void read_host_bytes(tk_reader *in) {
    size_t size = (size_t)tk_read_number(in, 0, in->end - in->at);
    if (size == 0) return;
    tk_accept(in, size == in->world->host.state_size ? TAKT_OK : TAKT_ERR_NO_FUNCTION);
    in->host_bytes = tk_read_bytes(in, size);
}

static const struct {
    void (*write)(tk_writer *out);
    void (*read)(tk_reader *in);
} parts[] = {
    {write_seed, read_seed},
    {tk_write_atoms, tk_read_atoms},
    {tk_write_sheets, tk_read_sheets},
    {tk_write_scripts, tk_read_scripts},
    {tk_write_columns, tk_read_columns},
    {tk_write_cells, tk_read_cells},
    {tk_write_entries, tk_read_entries},
    {tk_write_contacts, tk_read_contacts},
    {tk_write_events, tk_read_events},
    {write_host_bytes, read_host_bytes},
};

takt_status takt_world_export(takt_world *world, bool (*write)(const void *bytes, size_t size, void *user),
                              void *user) {
    tk_writer out = {world, .status = write ? tk_check_sealed(world) : TAKT_ERR_ARGUMENT};
    if (out.status != TAKT_OK) return out.status;
    tk_write_bytes(&out, signature, sizeof signature);
    write_fixed(&out, TAKT_SNAPSHOT_FORMAT, VERSION_SIZE);
    for (size_t i = 0; i < TK_COUNT(parts); i++) {
        tk_write_number(&out, (int64_t)i + 1);
        parts[i].write(&out);
    }
    if (out.status == TAKT_OK) write_fixed(&out, tk_hash_bytes(out.bytes.items, out.bytes.count), CHECKSUM_SIZE);
    world->busy = true;
    if (out.status == TAKT_OK && !write(out.bytes.items, out.bytes.count, user)) out.status = TAKT_ERR_FILE;
    world->busy = false;
    TK_RELEASE(&world->state.memory, &out.bytes);
    return out.status;
}

/* The version comes before the checksum, which a later format may work out in another way. */
static takt_status check_envelope(const unsigned char *bytes, size_t size) {
    if (size < HEAD_SIZE || memcmp(bytes, signature, sizeof signature) != 0) return TAKT_ERR_SNAPSHOT;
    uint64_t version = fixed_at(bytes + sizeof signature, VERSION_SIZE);
    if (version > TAKT_SNAPSHOT_FORMAT) return TAKT_ERR_VERSION;
    if (version == 0 || size < HEAD_SIZE + CHECKSUM_SIZE) return TAKT_ERR_SNAPSHOT;
    size -= CHECKSUM_SIZE;
    return tk_hash_bytes(bytes, size) == fixed_at(bytes + size, CHECKSUM_SIZE) ? TAKT_OK : TAKT_ERR_SNAPSHOT;
}

static void read_parts(tk_reader *in) {
    for (size_t i = 0; i < TK_COUNT(parts); i++)
        if (tk_require(in, tk_read_word(in) == (int32_t)i + 1)) parts[i].read(in);
    if (in->at < in->end)
        tk_accept(in, tk_read_word(in) > (int32_t)TK_COUNT(parts) ? TAKT_ERR_VERSION : TAKT_ERR_SNAPSHOT);
}

static bool body_is_whole(const tk_columns *columns, int32_t slot) {
    int32_t diameter = 2 * tk_get(columns, TAKT_FIELD_RADIUS, slot);
    if (diameter &&
        (tk_get(columns, TAKT_FIELD_WIDTH, slot) != diameter || tk_get(columns, TAKT_FIELD_HEIGHT, slot) != diameter))
        return false;
    if (tk_get(columns, TAKT_FIELD_KIND, slot) == TAKT_DYNAMIC) return !tk_get(columns, TAKT_FIELD_SHAPES, slot);
    return !tk_get(columns, TAKT_FIELD_GROUNDED, slot) && !tk_get(columns, TAKT_FIELD_STUCK, slot);
}

/* Checks what fields must have in common, and works out what the subsystems keep at hand. */
static void resume_subsystems(tk_reader *in) {
    takt_world *world = in->world;
    tk_columns *columns = &world->state.columns;
    for (int32_t slot = 0; slot < columns->of[TAKT_FIELD_KIND].capacity; slot++)
        tk_require(in, body_is_whole(columns, slot));
    if (tk_require(in, tk_cutscenes_can_run(&world->cutscenes))) tk_accept(in, tk_controls_recover(&world->controls));
    if (tk_reading(in)) tk_accept(in, tk_fx_recover(&world->state));
    if (tk_accept(in, tk_world_health(world))) tk_collision_rebuild(&world->collision);
    tk_accept(in, tk_world_health(world));
    columns->written = false;
}

takt_status takt_world_import(const takt_world_def *def, const void *bytes, size_t size, takt_world **world) {
    if (!world) return TAKT_ERR_ARGUMENT;
    *world = NULL;
    takt_world_def blank = def ? *def : takt_default_world();
    blank.gravity = (takt_vec){0};
    tk_reader in = {.status = bytes || size == 0 ? check_envelope(bytes, size) : TAKT_ERR_ARGUMENT};
    if (tk_reading(&in)) in.status = takt_world_create(&blank, &in.world);
    if (!tk_reading(&in)) return in.status;
    in.at = (const unsigned char *)bytes + HEAD_SIZE;
    in.end = (const unsigned char *)bytes + size - CHECKSUM_SIZE;
    read_parts(&in);
    if (tk_reading(&in)) resume_subsystems(&in);
    TK_RELEASE(&in.world->state.memory, &in.atoms);
    tk_arena_free(&in.world->state.memory, &in.scratch);
    if (!tk_reading(&in)) {
        takt_world_destroy(in.world);
        return in.status;
    }
    if (in.host_bytes) memcpy(blank.host.state, in.host_bytes, blank.host.state_size);
    *world = in.world;
    return TAKT_OK;
}

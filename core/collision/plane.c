#include "collision/plane.h"
#include "collision/shapes.h"
#include "state/entries.h"

static const tk_policy outside_policy = {TAKT_SOLID, 1, UINT32_MAX, 0, 0};

static int32_t map_field(const tk_plane *plane, int field) {
    return tk_get(&plane->maps->state->columns, field, plane->slot);
}

static const tk_map_grids *grids_of(const tk_plane *plane) { return &plane->maps->grids.items[plane->slot]; }

void tk_plane_place(tk_plane *plane, const tk_maps *maps, int32_t slot) {
    plane->maps = maps;
    plane->slot = slot;
    TK_EACH_AXIS (axis) {
        plane->cell[axis] = map_field(plane, TAKT_FIELD_MAP_TILE_WIDTH + axis);
        plane->reciprocal[axis] = UINT64_MAX / (uint64_t)plane->cell[axis] + 1;
        plane->size[axis] = map_field(plane, TAKT_FIELD_MAP_WIDTH + axis);
        plane->first[axis] = map_field(plane, TAKT_FIELD_MAP_LEFT + axis);
        plane->origin[axis] = map_field(plane, TAKT_FIELD_MAP_X + axis) + plane->first[axis] * plane->cell[axis];
    }
}

static void admit(tk_plane *plane, const tk_policy *policy) {
    if (policy->response == TAKT_RESPONSE_NONE) return;
    if (plane->policy.response == TAKT_RESPONSE_NONE) plane->policy = *policy;
    plane->mixed |= memcmp(&plane->policy, policy, sizeof *policy) != 0;
    plane->policy.layer |= policy->layer;
    plane->policy.mask |= policy->mask;
    if (!policy->shapes) return;
    plane->shaped = true;
    tk_box bounds = tk_shapes_bounds(&plane->maps->state->atoms, policy->shapes);
    TK_EACH_AXIS (axis) {
        int64_t beyond = tk_max(-bounds.low[axis], bounds.high[axis] - plane->cell[axis]);
        plane->overhang = tk_max(plane->overhang, tk_div_ceil(beyond, plane->cell[axis]));
    }
}

void tk_plane_admit(tk_plane *plane, takt_policy policy) {
    if (policy > 0) admit(plane, tk_policy_of(&plane->maps->state->atoms, policy));
}

static void admit_overrides(takt_cell first, void *user) {
    tk_plane *plane = user;
    const tk_chunk *chunk = tk_grid_chunk(grids_of(plane)->overrides, first.x, first.y);
    uint32_t count = chunk->bits == TK_UNPACKED ? TK_CHUNK_CELLS : chunk->colours;
    for (uint32_t i = 0; i < count; i++) tk_plane_admit(plane, (takt_policy)chunk->words[i]);
}

bool tk_plane_tile_collides(tk_plane *plane, int32_t content) {
    if (content == TAKT_NO_TILE) return false;
    int32_t tile = tk_tile_of(content);
    tk_known_tile *known = &plane->known[tile % TK_KNOWN_TILES];
    if (known->tile != tile) {
        takt_policy policy = tk_map_tile_policy(plane->maps, plane->slot, tile);
        *known = (tk_known_tile){tile, policy ? *tk_policy_of(&plane->maps->state->atoms, policy) : (tk_policy){0}};
    }
    return known->policy.response != TAKT_RESPONSE_NONE;
}

static void fill_with_outside(tk_plane *plane) {
    memset(plane->bits, plane->outside ? UINT8_MAX : 0, plane->bit_bytes);
    tk_plane_forget_all(plane);
}

void tk_plane_survey(tk_plane *plane) {
    const tk_columns *columns = &plane->maps->state->columns;
    plane->policy = (tk_policy){0};
    plane->mixed = plane->shaped = false;
    plane->overhang = 0;
    memset(plane->known, 0xff, sizeof plane->known);
    plane->only_tile = TAKT_NO_TILE;
    if (plane->outside != (map_field(plane, TAKT_FIELD_MAP_OUTSIDE) != 0)) {
        plane->outside = !plane->outside;
        if (plane->bits) fill_with_outside(plane);
    }
    if (!map_field(plane, TAKT_FIELD_MAP_ALIVE)) return;
    if (plane->outside) admit(plane, &outside_policy);
    tk_plane_admit(plane, map_field(plane, TAKT_FIELD_MAP_COLLISION_ALL));
    int tiles = 0;
    for (int32_t row = tk_first_entry(columns, TAKT_OWNER_MAP, plane->slot); row;
         row = tk_entry_at(columns, row)->next_of_owner) {
        const tk_entry *entry = tk_entry_at(columns, row);
        if (entry->field != TAKT_FIELD_MAP_COLLISION) continue;
        tk_plane_admit(plane, entry->low);
        tk_plane_tile_collides(plane, entry->key);
        plane->only_tile = tiles++ == 0 ? entry->key : TAKT_NO_TILE;
    }
    if (map_field(plane, TAKT_FIELD_MAP_COLLISION_ALL) || grids_of(plane)->overrides) plane->only_tile = TAKT_NO_TILE;
    tk_grid_compare_chunks(NULL, grids_of(plane)->overrides, admit_overrides, plane);
}

bool tk_plane_collides(const tk_plane *plane) {
    return plane->policy.response != TAKT_RESPONSE_NONE && map_field(plane, TAKT_FIELD_MAP_GEOMETRY) == TAKT_SQUARE &&
           map_field(plane, TAKT_FIELD_MAP_ENABLED) && map_field(plane, TAKT_FIELD_MAP_COLLISION_ENABLED);
}

bool tk_plane_prepare(tk_plane *plane, tk_memory *memory) {
    if (plane->bits) return true;
    size_t strips = (size_t)plane->size[TK_X] / TK_WINDOW + 3;
    plane->strip_bytes = (size_t)plane->size[TK_Y] + 2 * (size_t)TK_WINDOW;
    plane->bit_bytes = strips * plane->strip_bytes;
    plane->chunk_count = (size_t)tk_chunks_across(plane->size[TK_X]) * (size_t)tk_chunks_across(plane->size[TK_Y]);
    plane->bits = tk_alloc(memory, plane->bit_bytes + plane->chunk_count, 1);
    if (!plane->bits) return false;
    plane->chunk_flags = plane->bits + plane->bit_bytes;
    fill_with_outside(plane);
    return true;
}

void tk_plane_free(tk_plane *plane, tk_memory *memory) {
    tk_free(memory, plane->bits, plane->bit_bytes + plane->chunk_count, 1);
    plane->bits = NULL;
}

void tk_plane_forget_all(tk_plane *plane) {
    if (plane->bits) memset(plane->chunk_flags, 0, plane->chunk_count);
    plane->unbuilt = plane->chunk_count;
}

void tk_plane_forget_chunk(tk_plane *plane, takt_cell place) {
    if (!plane->bits) return;
    plane->unbuilt += *tk_chunk_flags(plane, place.x, place.y) & TK_BUILT;
    *tk_chunk_flags(plane, place.x, place.y) = 0;
    for (int corner = 1; corner < 4; corner++)
        *tk_chunk_flags(plane, tk_max(place.x - corner % 2 * TK_CHUNK, 0),
                        tk_max(place.y - corner / 2 * TK_CHUNK, 0)) &= TK_BUILT;
}

/* A row of a chunk without overrides, whose colours collide as `collides` says. */
static uint64_t packed_row(const tk_chunk *chunk, const bool *collides, uint32_t row) {
    uint32_t bits = chunk->bits, room = tk_palette_room(bits);
    const uint32_t *words = chunk->words + room + (size_t)row * bits * (TK_CHUNK / 32);
    if (bits <= 1) {
        uint64_t second = bits ? words[0] | (uint64_t)words[1] << 32 : 0;
        return (collides[0] ? ~second : 0) | (collides[1] ? second : 0);
    }
    uint64_t marks = 0;
    for (uint32_t x = 0, at = 0; x < TK_CHUNK; x++, at += bits)
        marks |= (uint64_t)collides[words[at >> 5] >> (at & 31) & (room - 1)] << x;
    return marks;
}

static uint64_t looked_up_row(const tk_plane *plane, takt_cell first) {
    uint64_t marks = 0;
    for (int32_t x = 0; x < TK_CHUNK; x++)
        marks |= (uint64_t)(tk_map_policy_at(plane->maps, plane->slot, (takt_cell){first.x + x, first.y}) != 0) << x;
    return marks;
}

static void build_chunk(tk_plane *plane, takt_cell first) {
    const tk_map_grids *grids = grids_of(plane);
    const tk_chunk *chunk = tk_grid_chunk(grids->cells, first.x, first.y);
    bool packed = chunk->bits != TK_UNPACKED && !tk_chunk_may_be_overridden(grids, first.x, first.y);
    bool collides[UINT8_MAX + 1] = {false};
    for (uint32_t i = 0; i < chunk->colours; i++) collides[i] = tk_plane_tile_collides(plane, (int32_t)chunk->words[i]);
    for (int32_t y = first.y; y < tk_min(first.y + TK_CHUNK, plane->size[TK_Y]); y++) {
        uint64_t marks = packed ? packed_row(chunk, collides, (uint32_t)(y - first.y))
                                : looked_up_row(plane, (takt_cell){first.x, y});
        if (plane->size[TK_X] - first.x < TK_CHUNK) {
            uint64_t beyond = UINT64_MAX << (plane->size[TK_X] - first.x);
            marks = plane->outside ? marks | beyond : marks & ~beyond;
        }
        for (int32_t x = first.x; x < tk_min(first.x + TK_CHUNK, plane->size[TK_X]);
             x += TK_WINDOW, marks >>= TK_WINDOW)
            *tk_plane_byte(plane, x, y) = (uint8_t)marks;
    }
    *tk_chunk_flags(plane, first.x, first.y) = TK_BUILT;
    plane->unbuilt--;
}

static void make_ready(tk_plane *plane, int64_t x, int64_t y) {
    for (int corner = 0; corner < 4; corner++) {
        takt_cell first = {((int32_t)x & -TK_CHUNK) + corner % 2 * TK_CHUNK,
                           ((int32_t)y & -TK_CHUNK) + corner / 2 * TK_CHUNK};
        if (tk_plane_has(plane, first.x, first.y) && !*tk_chunk_flags(plane, first.x, first.y))
            build_chunk(plane, first);
    }
    *tk_chunk_flags(plane, x, y) |= TK_READY;
}

uint64_t tk_plane_careful_window(tk_plane *plane, int64_t x, int64_t y) {
    if (!tk_within_margins(plane, x, y)) return plane->outside ? UINT64_MAX : 0;
    if (!tk_plane_ready(plane, x, y))
        make_ready(plane, tk_clamp(x, 0, plane->size[TK_X] - 1), tk_clamp(y, 0, plane->size[TK_Y] - 1));
    return tk_plane_raw_window(plane, x, y);
}

bool tk_plane_update(tk_plane *plane, takt_cell place, bool collides) {
    if (!plane->bits || !*tk_chunk_flags(plane, place.x, place.y)) return true;
    uint8_t *byte = tk_plane_byte(plane, place.x, place.y), before = *byte, bit = (uint8_t)(1 << place.x % TK_WINDOW);
    *byte = (uint8_t)(collides ? before | bit : before & ~bit);
    return (before | *byte) & bit;
}

const tk_policy *tk_plane_look_up_policy(const tk_plane *plane, int64_t x, int64_t y) {
    if (!tk_plane_has(plane, x, y)) return &outside_policy;
    return tk_policy_of(&plane->maps->state->atoms,
                        tk_map_policy_at(plane->maps, plane->slot, (takt_cell){(int32_t)x, (int32_t)y}));
}

/* The hash against one worked out from scratch, by the definition in docs/hash.md and through the public API alone. */
#include "support/churn.h"
#include "world/world.h"
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

TestSuite(hash, .init = open_busy_world, .fini = close_world);

enum {
    BLOCK = 1024,
    SLOTS = 2 * BLOCK,
    MAPS = 64,
    COLUMNS = 270,
    ACTOR_STEM = 256,
    ACTOR_NUMBER = 257,
    MAP_NAME = 268
};

static uint64_t mix(uint64_t a) {
    a = (a ^ a >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    a = (a ^ a >> 27) * UINT64_C(0x94d049bb133111eb);
    return a ^ a >> 31;
}

static uint64_t term(int32_t field, int32_t place, uint64_t hash) {
    return mix(hash + mix(((uint64_t)field << 32) + (uint32_t)place));
}

static uint64_t hash_words(const int32_t *words, size_t count) {
    static unsigned char bytes[4 * 1536];
    for (size_t i = 0; i < 4 * count; i++) bytes[i] = (unsigned char)((uint32_t)words[i / 4] >> 8 * (i % 4));
    return XXH3_64bits(bytes, 4 * count);
}

static int32_t fold(uint64_t hash) { return (uint32_t)hash ? (int32_t)(uint32_t)hash : 1; }

static int32_t text_digest(const char *text, size_t length) { return fold(XXH3_64bits(text, length)); }

static size_t shapes_words(takt_shapes shapes, int32_t *words) {
    size_t count = 1;
    words[0] = takt_shapes_count(the_world, shapes);
    for (int32_t i = 0; i < words[0]; i++) {
        takt_shape shape;
        takt_shapes_get(the_world, shapes, i, &shape);
        takt_rect box = shape.box;
        memcpy(words + count, (int32_t[]){box.x, box.y, box.x + box.width, box.y + box.height, shape.point_count}, 20);
        count += 5;
        for (int32_t point = 0; point < shape.point_count; point++) {
            words[count++] = shape.points[point].x;
            words[count++] = shape.points[point].y;
        }
    }
    return count;
}

static size_t clip_words(takt_clip id, int32_t *words) {
    takt_clip_def clip;
    size_t count = 4;
    takt_clip_get(the_world, id, &clip);
    memcpy(words, (int32_t[]){(int32_t)clip.mode, clip.repeat, clip.frame_count, clip.durations ? 0 : clip.fps}, 16);
    for (int32_t i = 0; i < clip.frame_count; i++) words[count++] = clip.frames[i];
    for (int32_t i = 0; clip.durations && i < clip.frame_count; i++) words[count++] = clip.durations[i];
    return count;
}

static int32_t digest(takt_type type, int32_t id) {
    int32_t words[64] = {0};
    size_t count = 4;
    takt_policy_def policy;
    if (!id) return 0;
    if (type == TAKT_TEXT) return text_digest(takt_name_text(the_world, id), strlen(takt_name_text(the_world, id)));
    if (type == TAKT_SHAPES) count = shapes_words(id, words);
    if (type == TAKT_CLIP) count = clip_words(id, words);
    if (type == TAKT_POLICY && takt_policy_get(the_world, id, &policy) == TAKT_OK)
        memcpy(words,
               (int32_t[]){(int32_t)policy.response, (int32_t)policy.layer, (int32_t)policy.mask,
                           digest(TAKT_SHAPES, policy.shapes)},
               16);
    return fold(term((int32_t)type, 0, hash_words(words, count)));
}

static int32_t word_of(const takt_field_info *info, takt_value value) {
    for (int32_t word = 0; info->words; word++)
        if (strcmp(info->words[word], takt_name_text(the_world, value.id)) == 0) return word;
    if (value.type >= TAKT_TEXT) return digest(value.type, value.id);
    if (value.type == TAKT_BOOL || info->type == TAKT_AS_NUM) return (int32_t)value.number;
    return (int32_t)(uint32_t)(value.number / TAKT_ONE);
}

typedef struct naive {
    takt_hash hash;
    int32_t columns[COLUMNS][SLOTS];
    uint64_t tiles[MAPS], overrides[MAPS];
} naive;

static int32_t default_of(int column) {
    return column == ACTOR_NUMBER ? -1 : takt_field_describe((takt_field)column).initial;
}

static void add_entry(naive *sum, const takt_field_info *info, const stored_path *stored) {
    takt_value value = stored->value;
    uint64_t bits = value.type >= TAKT_TEXT ? (uint32_t)digest(value.type, value.id) : (uint64_t)value.number;
    int32_t key = info->key == TAKT_KEY_NAME ? digest(TAKT_TEXT, stored->path.name) : stored->path.tile;
    int32_t words[] = {key, (int32_t)value.type, (int32_t)(uint32_t)bits, (int32_t)(uint32_t)(bits >> 32)};
    sum->hash.parts[info->subsystem] +=
        term((int32_t)stored->path.field, stored->path.actor.slot, hash_words(words, 4));
}

static void add_cell(naive *sum, const stored_path *stored) {
    takt_path path = stored->path;
    int32_t word;
    takt_cell first = first_cell_of(path.map);
    uint64_t weight =
        (mix(2 * (uint64_t)(path.cell.x - first.x) + 1) | 1) * (mix(2 * (uint64_t)(path.cell.y - first.y) + 2) | 1);
    takt_map_get(the_world, path.map, path.cell, &word);
    if (path.field == TAKT_FIELD_MAP_TILE) sum->tiles[path.map.slot] += hash_words(&word, 1) * weight;
    if (path.field != TAKT_FIELD_MAP_OVERRIDE) return;
    word = digest(TAKT_POLICY, stored->value.id);
    sum->overrides[path.map.slot] += hash_words(&word, 1) * weight;
}

/* The actors here are all called mob_N. */
static void add_name(naive *sum, takt_path path) {
    char name[24];
    if (path.field == TAKT_FIELD_MAP_ALIVE) {
        const char *text = takt_map_name(the_world, path.map);
        sum->columns[MAP_NAME][path.map.slot] = text_digest(text, strlen(text));
    } else if (path.field == TAKT_FIELD_ALIVE) {
        takt_actor_name(the_world, path.actor, name, sizeof name);
        sum->columns[ACTOR_STEM][path.actor.slot] = text_digest(name, 3);
        sum->columns[ACTOR_NUMBER][path.actor.slot] = (int32_t)strtol(name + 4, NULL, 10);
    }
}

static void add_path(const stored_path *stored, void *user) {
    naive *sum = user;
    takt_field field = stored->path.field;
    takt_field_info info = takt_field_describe(field);
    if (stored->is_default || field == TAKT_FIELD_SLOT || field == TAKT_FIELD_MAP_SLOT) return;
    add_name(sum, stored->path);
    if (info.key == TAKT_KEY_CELL)
        add_cell(sum, stored);
    else if (info.key != TAKT_KEY_NONE)
        add_entry(sum, &info, stored);
    else
        sum->columns[field][stored->path.actor.slot] = word_of(&info, stored->value);
}

static uint64_t hash_column(const int32_t *words, int column) {
    uint64_t hash = 0;
    int32_t initial = default_of(column);
    bool of_bools = takt_field_describe((takt_field)column).type == TAKT_AS_BOOL;
    for (int32_t block = 0; block < SLOTS / BLOCK; block++, words += BLOCK) {
        size_t count = BLOCK;
        int32_t packed[32] = {0};
        while (count > 0 && words[count - 1] == initial) count--;
        for (size_t slot = 0; slot < count; slot++)
            packed[slot % 32] |= (int32_t)((uint32_t)(words[slot] != initial) << slot / 32);
        if (count > 0) hash += term(column, block, of_bools ? hash_words(packed, 32) : hash_words(words, count));
    }
    return hash;
}

static uint64_t hash_events(void) {
    static int32_t words[6 * 4096];
    takt_events events = takt_world_tick_events(the_world);
    size_t count = 0;
    uint64_t hash = 0;
    for (size_t i = 0; i < events.count && i < 4096; i++) {
        takt_event event = events.items[i];
        bool named = event.kind >= TAKT_EVENT_CLIP_FRAME;
        if (event.kind == TAKT_EVENT_TILE_STAY || event.kind == TAKT_EVENT_CONTACT_STAY) continue;
        words[count++] = event.kind + (event.response << 8) + (event.side << 16) + (event.detail << 24);
        words[count++] = event.actor.slot;
        words[count++] = named ? digest(TAKT_TEXT, event.name) : event.map.slot;
        words[count++] = named ? digest(TAKT_TEXT, event.label) : event.cell.x;
        words[count++] = named ? 0 : event.cell.y;
        words[count++] = event.tile;
    }
    for (size_t at = 0; at < count; at += 1536)
        hash += term(0, (int32_t)(at / 1536), hash_words(words + at, count - at < 1536 ? count - at : 1536));
    return hash;
}

static takt_hash naive_hash(void) {
    static naive sum;
    memset(&sum, 0, sizeof sum);
    for (int column = 0; column < COLUMNS; column++)
        for (int32_t slot = 0, word = default_of(column); word && slot < SLOTS; slot++)
            sum.columns[column][slot] = word;
    visit_stored_paths(add_path, &sum);
    for (int column = 0; column < COLUMNS; column++) {
        takt_subsystem part = column == MAP_NAME     ? TAKT_SUBSYSTEM_MAPS
                              : column >= ACTOR_STEM ? TAKT_SUBSYSTEM_ACTORS
                                                     : takt_field_describe((takt_field)column).subsystem;
        sum.hash.parts[part] += hash_column(sum.columns[column], column);
    }
    for (int32_t slot = 0; slot < MAPS; slot++) {
        uint64_t *maps = &sum.hash.parts[TAKT_SUBSYSTEM_MAPS];
        if (sum.tiles[slot]) *maps += term(TAKT_FIELD_MAP_TILE, slot, sum.tiles[slot]);
        if (sum.overrides[slot]) *maps += term(TAKT_FIELD_MAP_OVERRIDE, slot, sum.overrides[slot]);
    }
    sum.hash.parts[TAKT_SUBSYSTEM_EVENTS] = hash_events();
    for (int part = 0; part < TAKT_SUBSYSTEM_COUNT; part++) sum.hash.all += sum.hash.parts[part];
    return sum.hash;
}

static void assert_as_defined(int round) {
    takt_hash hash = sealed_hash(), wanted = naive_hash();
    for (takt_subsystem part = 0; part < TAKT_SUBSYSTEM_COUNT; part++)
        if (hash.parts[part] != wanted.parts[part]) cr_assert_fail("round %d: %s", round, takt_subsystem_name(part));
    cr_assert_eq(hash.all, wanted.all);
}

Test(hash, it_follows_its_definition_through_edits_steps_and_restores) {
    takt_random random = {11};
    takt_snapshot *snapshot = sealed_snapshot();
    for (int round = 0; round < 80; round++) {
        ASSERT_OK(takt_world_set_simd(the_world, (takt_simd)(round % 4)));
        ASSERT_OK(takt_world_want_stays(the_world, round % 3));
        if (round % 2) step_world(1);
        churn(&random, 60);
        if (round % 13 == 12) ASSERT_OK(takt_world_restore(the_world, snapshot));
        assert_as_defined(round);
        if (round % 5 == 4) ASSERT_OK(takt_world_save(the_world, snapshot));
    }
}

Test(hash, events_are_hashed_in_batches) {
    for (int i = 0; i < 600; i++) takt_emit(the_world, i % 7 ? "a" : "b");
    assert_as_defined(0);
}

static uint64_t hash_of_a_step_event(int32_t beyond_label) {
    open_world();
    tk_raise(&the_world->state, (takt_event){.kind = TAKT_EVENT_CUTSCENE_STEP, .cell = {0, beyond_label}});
    return sealed_hash().all;
}

Test(hash, bytes_beyond_a_label_are_left_out) { cr_assert_eq(hash_of_a_step_event(7), hash_of_a_step_event(0)); }

Test(hash, a_default_adds_nothing) {
    open_world();
    cr_assert_eq(sealed_hash().all, 0);
    set_whole("vars.coins", 3);
    cr_assert_neq(sealed_hash().all, 0);
    set_whole("vars.coins", 0);
    takt_actor_destroy(the_world, add_actor("hero", "Player"));
    step_world(1);
    cr_assert_eq(sealed_hash().all, 0);
}

/* A crowd this large is hashed during the step, but only if the tick before was hashed. */
static uint64_t hash_of_a_large_crowd_after_a_write(bool hashes_each_tick) {
    open_world();
    takt_body_def body = takt_default_body();
    takt_actor last = {0, 0};
    body.velocity = takt_vec_units(60, 0);
    body.mask = 0;
    for (int i = 0; i < 20 * BLOCK; i++) {
        last = takt_actor_create(the_world, NULL, takt_vec_units(i, 0));
        takt_body_attach(the_world, last, &body);
    }
    for (int tick = 0; tick < 3; tick++) {
        if (hashes_each_tick) sealed_hash();
        step_world(1);
    }
    ASSERT_OK(takt_actor_set_position(the_world, last, takt_vec_units(-5, 0)));
    return sealed_hash().all;
}

Test(hash, a_write_after_the_step_counts_in_a_large_crowd) {
    cr_assert_eq(hash_of_a_large_crowd_after_a_write(true), hash_of_a_large_crowd_after_a_write(false));
}

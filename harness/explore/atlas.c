/* Landmarks by their keys, and the draw among them. */
#include "explore/atlas.h"

#include "base/text.h"

enum { MOST_IN_A_LAYER = 500000, CANDIDATE_DOUBLINGS = 9, KEY_BITS = 64, BITS_A_LETTER = 6 };

bool th_atlas_note(th_atlas *atlas, th_layer layer, uint64_t key) {
    char text[TH_HASH_DIGITS] = {(char)('0' + layer)}, *end = text + 1;
    for (int bit = 0; bit < KEY_BITS; bit += BITS_A_LETTER) *end++ = (char)('0' + (key >> bit) % (1 << BITS_A_LETTER));
    th_landmark *mark = th_table_get(&atlas->known, text);
    bool is_new = !mark;
    if (is_new && atlas->layers[layer].count == MOST_IN_A_LAYER) return false;
    if (is_new) {
        mark = th_arena_alloc(&atlas->arena, 1, sizeof *mark);
        th_table_add(&atlas->known, th_arena_text(&atlas->arena, text, strlen(text)))->value = mark;
        TH_PUSH(atlas->layers[layer], mark);
    }
    if (is_new || atlas->now.tick < mark->spot.tick) {
        mark->spot = atlas->now;
        atlas->has_news = true;
    }
    mark->visits += mark->last_visitor != atlas->visitor;
    mark->last_visitor = atlas->visitor;
    return is_new;
}

bool th_atlas_pick(th_atlas *atlas, takt_random *random, int32_t last_tick, th_spot *spot) {
    uint32_t layer = takt_random_below(random, TH_LAYER_COUNT);
    if (!atlas->layers[layer].count) layer = TH_LAYER_GAUGE;
    uint32_t count = (uint32_t)atlas->layers[layer].count;
    th_landmark *best = NULL;
    for (uint32_t left = count ? 1U << takt_random_below(random, CANDIDATE_DOUBLINGS) : 0; left > 0; left--) {
        th_landmark *mark = atlas->layers[layer].items[takt_random_below(random, count)];
        if (mark->spot.tick < last_tick && (!best || mark->visits < best->visits)) best = mark;
    }
    if (!best) return false;
    best->visits++;
    *spot = best->spot;
    return true;
}

void th_atlas_free(th_atlas *atlas) {
    for (int layer = 0; layer < TH_LAYER_COUNT; layer++) th_free(atlas->layers[layer].items);
    th_table_free(&atlas->known);
    th_arena_free(&atlas->arena);
}

#include "collision/visit.h"
#include "collision/contacts.h"
#include "collision/journey.h"
#include "collision/mover.h"

enum { BLOCK_WORDS = TK_BLOCK / 32 };

typedef struct visitor {
    tk_collision *collision;
    const tk_passes *passes;
    tk_wanted wanted;
    uint32_t lapsed[TK_BATCH / 32];
    tk_queue queue;
} visitor;

static void set_out(visitor *run, tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end) {
    run->collision = collision;
    run->passes = passes;
    run->wanted.first = run->wanted.next = first;
    run->wanted.end = end;
    run->queue.contacts[TK_LAPSED] = (tk_patch){0};
    run->queue.contacts[TK_STEADY] = (tk_patch){.tiles = TK_UNNAMED_TILES};
}

/* A body's contacts lapse once it has moved into its clear range, or is no dynamic body any more. */
static bool take_lapsed(uint32_t *restrict lapsing, uint32_t *restrict touching, const uint32_t *restrict visited,
                        uint32_t *restrict lapsed, uint32_t *restrict wanted) {
    uint32_t any = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) {
        lapsed[word] = lapsing[word] & ~visited[word];
        lapsing[word] &= visited[word];
        touching[word] &= ~lapsed[word];
        any |= wanted[word] = visited[word] | lapsed[word];
    }
    return any;
}

static bool add_slots(uint32_t *restrict set, const uint32_t *restrict more) {
    uint32_t any = 0;
    for (int word = 0; word < BLOCK_WORDS; word++) any |= set[word] |= more[word];
    return any;
}

/* Finds the bodies that may have events to raise, and stamps what that may write. Says whether there are any. */
static bool want_events(visitor *run) {
    tk_columns *columns = &run->collision->state->columns;
    bool any = false;
    for (int32_t block = run->wanted.first, word = 0; block < run->wanted.end; block += TK_BLOCK, word += BLOCK_WORDS) {
        uint32_t *touching = tk_set_words(columns, TK_TOUCHING_BODIES, block);
        bool changes =
            take_lapsed(tk_set_words(columns, TK_LAPSING_BODIES, block), touching,
                        run->collision->visited.items + block / 32, run->lapsed + word, run->wanted.words + word);
        any |= changes;
        if (run->collision->stays) any |= add_slots(run->wanted.words + word, touching);
        if (!changes) continue;
        tk_touch_contacts(columns, block);
        tk_touch(columns, TAKT_FIELD_GROUNDED, block);
        tk_touch(columns, TK_LAPSING_BODIES, block / 32);
        tk_touch(columns, TK_TOUCHING_BODIES, block / 32);
    }
    return any;
}

/* Pairs that a body found with fixtures last until it is next visited, and lapsing counts as that. */
static void count_lapsed_as_visited(visitor *run) {
    if (tk_body_count(run->collision, TK_PAIR_COUNT) == 0) return;
    for (int32_t block = run->wanted.first; block < run->wanted.end; block += TK_BLOCK)
        add_slots(run->collision->visited.items + block / 32, run->lapsed + (block - run->wanted.first) / 32);
}

static bool fill(visitor *run) {
    if (run->wanted.next >= run->wanted.end) return false;
    run->passes->fill(run->collision, &run->wanted, &run->queue);
    return true;
}

static void settle_among_cells(visitor *run) {
    if (!run->collision->cell_plane)
        memset(run->queue.settled, 0, (size_t)run->queue.visit_count * sizeof *run->queue.settled);
    else if (run->queue.visit_count > 0)
        run->passes->cells(run->collision, &run->queue);
}

static void mark_steady(visitor *run) {
    for (int i = 0; i < run->queue.count; i++) {
        int32_t at = run->queue.slots[i] - run->wanted.first;
        if (run->queue.places[i] == TK_LAPSED && !(run->lapsed[at / 32] >> at % 32 & 1))
            run->queue.places[i] = TK_STEADY;
    }
}

static void raise_alone(tk_collision *collision, const tk_queue *queue, int i,
                        void (*finish)(tk_collision *, int32_t)) {
    int32_t slot = queue->slots[i], place = queue->places[i];
    if (place == TK_LAPSED) collision->state->columns.of[TAKT_FIELD_GROUNDED].words[slot] = false;
    if (place == TK_STEADY)
        tk_repeat_contacts(collision, slot);
    else if (place == TK_LAPSED || queue->settled[place - TK_FIRST_VISIT])
        tk_update_patch(collision, slot, &queue->contacts[place]);
    else
        finish(collision, slot);
}

static void raise_events(visitor *run, void (*finish)(tk_collision *, int32_t)) {
    tk_collision *collision = run->collision;
    const tk_queue *queue = &run->queue;
    if (collision->stays) mark_steady(run);
    for (int i = 0; i < queue->count; i++) {
        if (collision->cell_plane && queue->contacts[queue->places[i]].tiles != TK_UNNAMED_TILES)
            i = run->passes->events(collision, queue, i);
        if (i < queue->count) raise_alone(collision, queue, i, finish);
    }
}

static void apply_rules(tk_collision *collision, int32_t slot) {
    tk_mover mover;
    tk_mover_run(&mover, collision, slot);
    tk_finish(&mover);
}

void tk_visit(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end) {
    visitor run;
    set_out(&run, collision, passes, first, end);
    if (!want_events(&run)) return;
    while (fill(&run)) {
        settle_among_cells(&run);
        raise_events(&run, apply_rules);
    }
    count_lapsed_as_visited(&run);
}

void tk_begin_visits(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end) {
    visitor run;
    set_out(&run, collision, passes, first, end);
    memcpy(run.wanted.words, collision->visited.items + first / 32,
           (size_t)tk_div_ceil(end - first, TK_BLOCK) * BLOCK_WORDS * sizeof *run.wanted.words);
    while (fill(&run)) {
        settle_among_cells(&run);
        for (int visit = 0; visit < run.queue.visit_count; visit++) tk_keep_journey(collision, &run.queue, visit);
    }
}

void tk_finish_visits(tk_collision *collision, const tk_passes *passes, int32_t first, int32_t end) {
    visitor run;
    set_out(&run, collision, passes, first, end);
    if (!want_events(&run)) return;
    while (fill(&run)) {
        tk_recall_journeys(collision, &run.queue);
        raise_events(&run, tk_finish_journey);
    }
    count_lapsed_as_visited(&run);
}

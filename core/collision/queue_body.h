/* Filling the queue, compiled once for each instruction set for the sake of its operations on bits. */
#include "collision/bodies.h"
#include "collision/contacts.h"
#include "collision/passes.h"

/* Tells the visits from the rest, and fetches what each will need. */
TK_INLINE void list_visits(tk_collision *collision, tk_queue *queue) {
    const tk_columns *columns = &collision->state->columns;
    const uint32_t *visited = collision->visited.items;
    const int32_t *serials = columns->of[TK_ACTOR_SERIAL].words;
    const tk_patch *patches = tk_stored_patches(columns);
    size_t visits = 0;
    for (size_t i = 0, count = (size_t)queue->count; i < count; i++) {
        size_t slot = (uint32_t)queue->slots[i], is_visited = visited[slot >> 5] >> (slot & 31) & 1;
        queue->visited[visits] = (int32_t)slot;
        queue->places[i] = (int32_t)((TK_FIRST_VISIT + visits) & -is_visited);
        visits += is_visited;
        TK_PREFETCH(patches + slot);
        TK_PREFETCH(serials + slot);
    }
    queue->visit_count = (int)visits;
    if (visits > 0 && !tk_shared_record(columns, queue->visited[0]))
        for (size_t i = 0; i < visits; i++) TK_PREFETCH(tk_record_of(columns, queue->visited[i]));
}

static void fill_queue(tk_collision *collision, tk_wanted *wanted, tk_queue *queue) {
    int32_t *next = queue->slots, slot = wanted->next;
    const uint32_t *words = wanted->words + (slot - wanted->first) / 32;
    for (int32_t end = wanted->end; slot < end && next < queue->slots + TK_MOST_QUEUED - 64 - TK_MOST_LANES;
         slot += 64, words += 2)
        next = tk_list_members(words[0] | (uint64_t)words[1] << 32, slot, next);
    wanted->next = slot;
    queue->count = (int)(next - queue->slots);
    list_visits(collision, queue);
}

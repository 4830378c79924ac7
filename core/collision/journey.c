#include "collision/journey.h"
#include "collision/mover.h"

static void keep_contacts(tk_collision *collision, int32_t slot) {
    tk_mover mover;
    tk_mover_run(&mover, collision, slot);
    for (size_t i = 0; i < collision->found.count; i++)
        tk_need(collision->state,
                TK_PUSH(&collision->state->memory, &collision->journey_contacts, collision->found.items[i]));
}

void tk_keep_journey(tk_collision *collision, const tk_queue *queue, int32_t visit) {
    tk_journey journey = {.slot = queue->visited[visit], .settled = queue->settled[visit]};
    if (journey.settled) {
        journey.contacts = queue->contacts[TK_FIRST_VISIT + visit];
        journey.met_on_the_way = (uint32_t)queue->met_on_the_way[visit];
    } else {
        keep_contacts(collision, journey.slot);
    }
    journey.end = collision->journey_contacts.count;
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->journeys, journey));
}

/* The body's journey, if it made one. The cursor moves up to it. */
static const tk_journey *find_journey(const tk_collision *collision, size_t *cursor, int32_t slot) {
    const tk_journey *journeys = collision->journeys.items;
    while (*cursor < collision->journeys.count && journeys[*cursor].slot < slot) ++*cursor;
    return *cursor < collision->journeys.count && journeys[*cursor].slot == slot ? &journeys[*cursor] : NULL;
}

void tk_recall_journeys(tk_collision *collision, tk_queue *queue) {
    if (queue->visit_count > 0) find_journey(collision, &collision->next_journey, queue->visited[0]);
    size_t cursor = collision->next_journey;
    for (int visit = 0; visit < queue->visit_count; visit++) {
        const tk_journey *journey = find_journey(collision, &cursor, queue->visited[visit]);
        queue->settled[visit] = journey && journey->settled && !tk_set_has(&collision->strayed, journey->slot);
        queue->contacts[TK_FIRST_VISIT + visit] =
            queue->settled[visit] ? journey->contacts : (tk_patch){.tiles = TK_UNNAMED_TILES};
    }
}

/* The pass over ranges does not say whether a pressed side blocked a body. That matters only if the body is then pushed
 * off that side, so the rules go over its move again to find out. */
static void retrace_journey(tk_collision *collision, int32_t slot) {
    if (!tk_get(&collision->state->columns, TK_PRESSED, slot) || tk_stands_still(collision, slot)) return;
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    mover.figure = tk_figure_at(mover.record, collision->starts[TK_X].items[slot], collision->starts[TK_Y].items[slot]);
    TK_EACH_AXIS (axis) {
        mover.velocity[axis] = collision->start_speeds[axis].items[slot];
        mover.carry[axis] = collision->start_carries[axis].items[slot];
    }
    tk_move(&mover);
}

static void note_on_the_way(tk_collision *collision, tk_contact contact) {
    contact.tile = TK_ON_THE_WAY;
    tk_need(collision->state, TK_PUSH(&collision->state->memory, &collision->found, contact));
}

static void resume_journey(tk_collision *collision, const tk_journey *journey) {
    for (uint32_t cells = journey->met_on_the_way; cells; cells &= cells - 1)
        note_on_the_way(collision, tk_patch_contact(&journey->contacts, tk_lowest_bit(cells)));
    for (size_t i = journey > collision->journeys.items ? journey[-1].end : 0; i < journey->end; i++)
        note_on_the_way(collision, collision->journey_contacts.items[i]);
}

void tk_finish_journey(tk_collision *collision, int32_t slot) {
    const tk_journey *journey = find_journey(collision, &collision->next_journey, slot);
    collision->found.count = 0;
    if (journey)
        resume_journey(collision, journey);
    else
        retrace_journey(collision, slot);
    tk_mover mover;
    tk_mover_load(&mover, collision, slot);
    tk_touch_movers(&collision->state->columns, slot);
    tk_set_remove(&collision->asleep, slot >> TK_BLOCK_SHIFT);
    tk_finish(&mover);
}

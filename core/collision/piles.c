#include "collision/piles.h"
#include "collision/gather.h"

/* After this many looks, in all and for each body, a count of overlaps adds little to the step. */
enum { FREE_LOOKS = TK_MOST_LOOKS / 64, FREE_LOOKS_PER_BODY = 32 };

static bool is_plain_box(const tk_record *record) { return !record->radius && record->response != TAKT_ONE_WAY; }

/* Of the fixtures in collision->ids, the plain boxes that the body meets and overlaps. */
static int64_t count_overlaps(const tk_collision *collision, const tk_record *body, const tk_figure *figure) {
    const tk_columns *columns = &collision->state->columns;
    tk_seeker seeker = tk_seeker_of(body);
    int64_t count = 0;
    for (size_t i = 0; i < collision->ids.count; i++) {
        int32_t slot = collision->ids.items[i];
        const tk_record *fixture = tk_record_of(columns, slot);
        tk_figure other = tk_body_figure(columns, slot);
        count += tk_meets(&seeker, fixture->layer, fixture->mask) && is_plain_box(fixture) &&
                 !tk_get(columns, TAKT_FIELD_SHAPES, slot) && tk_overlaps(figure, &other);
    }
    return count;
}

/* While no fixture moves, an overlap at either end of a body's move is a contact, unless it was one in the last tick.
 */
static bool has_too_many_overlaps(tk_collision *collision) {
    const tk_columns *columns = &collision->state->columns;
    int64_t contacts = -tk_body_count(collision, TK_PAIR_COUNT), looks = 0;
    for (int32_t slot = 0; looks < TK_MOST_LOOKS / 4 && (slot = tk_next_bit(columns, TK_DYNAMIC_BODIES, slot)) >= 0;
         slot++) {
        tk_figure figure = tk_body_figure(columns, slot);
        if (figure.radius) continue;
        tk_find_fixtures(collision, figure.box);
        looks += (int64_t)collision->ids.count;
        contacts += count_overlaps(collision, tk_record_of(columns, slot), &figure);
        if (contacts > TAKT_MAX_BODY_PAIRS) return true;
    }
    return false;
}

void tk_foresee_pile(tk_collision *collision) {
    if (collision->fixture_looks < FREE_LOOKS || collision->overlaps_counted || collision->fixtures_moved) return;
    int64_t bodies = tk_body_count(collision, TK_DYNAMIC_COUNT);
    if (collision->fixture_looks < FREE_LOOKS_PER_BODY * bodies ||
        bodies * tk_body_count(collision, TK_FIXTURE_COUNT) <= TAKT_MAX_BODY_PAIRS)
        return;
    collision->overlaps_counted = true;
    if (has_too_many_overlaps(collision)) collision->state->columns.spoiled = TAKT_ERR_PILE;
}

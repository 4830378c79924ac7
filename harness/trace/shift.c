/* Keeps every delay as a candidate until an item contradicts it. */
#include "trace/shift.h"

#include "base/memory.h"
#include <stdbool.h>
#include <stdlib.h>

enum { RING = 1024, LEAST_MATCHES = 2 };
_Static_assert((int)RING > (int)TH_MAX_SHIFT, "the ring must reach back to the longest delay");

struct th_shift {
    uint64_t recent[2][RING];
    int64_t count;
    int64_t steady[2];                    /* how many items each had before its first change */
    int32_t candidates[2 * TH_MAX_SHIFT]; /* shortest first */
    size_t candidate_count;
};

th_shift *th_shift_create(void) { return th_alloc(1, sizeof(th_shift)); }

static bool still_holds(const th_shift *shift, int32_t delay) {
    int leader = delay < 0;
    return shift->recent[!leader][shift->count % RING] == shift->recent[leader][(shift->count - abs(delay)) % RING];
}

void th_shift_add(th_shift *shift, uint64_t a, uint64_t b) {
    const uint64_t items[] = {a, b};
    for (int side = 0; side < 2; side++) {
        bool repeats = shift->count == 0 || items[side] == shift->recent[side][(shift->count - 1) % RING];
        shift->steady[side] += repeats && shift->steady[side] == shift->count;
        shift->recent[side][shift->count % RING] = items[side];
    }
    if (shift->count >= 1 && shift->count <= TH_MAX_SHIFT) {
        shift->candidates[shift->candidate_count++] = (int32_t)shift->count;
        shift->candidates[shift->candidate_count++] = (int32_t)-shift->count;
    }
    size_t kept = 0;
    for (size_t i = 0; i < shift->candidate_count; i++)
        if (still_holds(shift, shift->candidates[i])) shift->candidates[kept++] = shift->candidates[i];
    shift->candidate_count = kept;
    shift->count++;
}

/* Two sequences that come to rest on one value match under many delays. So a delay counts only if the one behind
 * repeated a change of the other, or waited without a change of its own. */
static bool is_telling(const th_shift *shift, int32_t delay) {
    int leader = delay < 0;
    int64_t matches = shift->count - abs(delay);
    return matches >= LEAST_MATCHES && (shift->steady[leader] < matches || shift->steady[!leader] >= abs(delay));
}

int32_t th_shift_result(const th_shift *shift) {
    for (size_t i = 0; i < shift->candidate_count; i++)
        if (is_telling(shift, shift->candidates[i])) return shift->candidates[i];
    return 0;
}

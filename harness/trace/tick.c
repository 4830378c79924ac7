/* What the writing and the reading side both do with a tick's text. */
#include "trace/tick.h"

#include <string.h>
#include <xxhash.h>

bool th_trace_ticks_equal(const th_trace_tick *a, const th_trace_tick *b) {
    return a->end - a->start == b->end - b->start && memcmp(a->start, b->start, (size_t)(a->end - a->start)) == 0;
}

uint64_t th_trace_checksum(uint64_t checksum, const th_trace_tick *tick) {
    return XXH3_64bits_withSeed(tick->start, (size_t)(tick->end - tick->start), checksum);
}

#include "base/sort.h"
#include "base/maths.h"
#include <string.h>

typedef struct sorter {
    unsigned char *spare;
    size_t size;
    tk_before before;
    const void *context;
} sorter;

static void merge(const sorter *by, unsigned char *first, unsigned char *middle, const unsigned char *end) {
    if (!by->before(middle, middle - by->size, by->context)) return;
    size_t left_bytes = (size_t)(middle - first);
    const unsigned char *left = memcpy(by->spare, first, left_bytes), *left_end = left + left_bytes, *right = middle;
    for (; left < left_end && right < end; first += by->size) {
        const unsigned char **next = by->before(right, left, by->context) ? &right : &left;
        memcpy(first, *next, by->size);
        *next += by->size;
    }
    memcpy(first, left, (size_t)(left_end - left));
}

bool tk_sort(tk_memory *memory, tk_bytes *spare, void *items, size_t count, size_t size, tk_before before,
             const void *context) {
    if (count < 2) return true;
    size_t bytes = count * size;
    if (!TK_RESERVE(memory, spare, bytes)) return false;
    sorter by = {spare->items, size, before, context};
    unsigned char *base = items;
    for (size_t run = size; run < bytes; run *= 2)
        for (size_t at = 0; at + run < bytes; at += 2 * run)
            merge(&by, base + at, base + at + run, base + (bytes - at < 2 * run ? bytes : at + 2 * run));
    return true;
}

typedef struct keyed {
    uint64_t key;
    size_t index;
} keyed;

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, FEW = 32 };

static void insert_all(keyed *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        keyed next = keys[i];
        size_t place = i;
        for (; place > 0 && keys[place - 1].key > next.key; place--) keys[place] = keys[place - 1];
        keys[place] = next;
    }
}

static void sort_by_digit(const keyed *from, keyed *to, size_t count, int shift) {
    uint32_t starts[DIGITS] = {0}, sum = 0;
    for (size_t i = 0; i < count; i++) starts[from[i].key >> shift & (DIGITS - 1)]++;
    for (int digit = 0; digit < DIGITS; digit++) {
        sum += starts[digit];
        starts[digit] = sum - starts[digit];
    }
    for (size_t i = 0; i < count; i++) to[starts[from[i].key >> shift & (DIGITS - 1)]++] = from[i];
}

/* Returns where the sorted keys are: in `keys`, or in the room after them. Bits that never differ are passed over. */
static const keyed *sort_keys(keyed *keys, size_t count, uint64_t differing) {
    keyed *other = keys + count;
    if (count <= FEW) insert_all(keys, count);
    while (count > FEW && differing) {
        int shift = tk_lowest_bit(differing);
        keyed *from = keys;
        sort_by_digit(from, other, count, shift);
        keys = other;
        other = from;
        differing &= ~((uint64_t)(DIGITS - 1) << shift);
    }
    return keys;
}

static bool is_in_order(const unsigned char *items, size_t count, size_t size, tk_key_of key_of) {
    uint64_t last = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t key = key_of(items + i * size);
        if (key < last) return false;
        last = key;
    }
    return true;
}

bool tk_sort_by_key(tk_memory *memory, tk_bytes *spare, void *items, size_t count, size_t size, tk_key_of key_of) {
    if (is_in_order(items, count, size, key_of)) return true;
    if (count > UINT32_MAX || count > SIZE_MAX / (2 * sizeof(keyed) + size) ||
        !TK_RESERVE(memory, spare, count * (2 * sizeof(keyed) + size)))
        return false;
    unsigned char *bytes = items, *copy = spare->items + 2 * count * sizeof(keyed);
    void *room = spare->items;
    keyed *keys = room;
    uint64_t differing = 0;
    for (size_t i = 0; i < count; i++) {
        keys[i] = (keyed){key_of(bytes + i * size), i};
        differing |= keys[i].key ^ keys[0].key;
    }
    const keyed *order = sort_keys(keys, count, differing);
    memcpy(copy, items, count * size);
    for (size_t i = 0; i < count; i++) memcpy(bytes + i * size, copy + order[i].index * size, size);
    return true;
}

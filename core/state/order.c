/* A radix sort of the serials, each with its event's index, so that an event itself moves only once each way. */
#include "state/order.h"
#include <string.h>

enum { DIGIT_BITS = 9, DIGITS = 1 << DIGIT_BITS };

typedef struct ticket {
    uint32_t serial, index;
} ticket;

static void sort_by_digit(const ticket *from, ticket *to, size_t count, int shift) {
    uint32_t places[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++) places[(from[i].serial >> shift & (DIGITS - 1)) + 1]++;
    for (int digit = 1; digit < DIGITS; digit++) places[digit] += places[digit - 1];
    for (size_t i = 0; i < count; i++) to[places[from[i].serial >> shift & (DIGITS - 1)]++] = from[i];
}

bool tk_order_by_actor(tk_state *state, takt_event *events, size_t count) {
    size_t sorted = 1;
    while (sorted < count && events[sorted - 1].actor.serial <= events[sorted].actor.serial) sorted++;
    if (sorted >= count) return true;
    if (!TK_RESERVE(&state->memory, &state->sort_space, count * (sizeof *events + 2 * sizeof(ticket)))) return false;
    takt_event *copies = memcpy(state->sort_space.items, events, count * sizeof *events);
    ticket *tickets = (ticket *)(copies + count), *spare = tickets + count;
    uint32_t differing = 0;
    for (size_t i = 0; i < count; i++) {
        tickets[i] = (ticket){(uint32_t)events[i].actor.serial, (uint32_t)i};
        differing |= tickets[i].serial ^ tickets[0].serial;
    }
    for (int shift = 0; shift < 32 && differing >> shift; shift += DIGIT_BITS) {
        ticket *emptied = tickets;
        sort_by_digit(tickets, spare, count, shift);
        tickets = spare;
        spare = emptied;
    }
    for (size_t i = 0; i < count; i++) events[i] = copies[tickets[i].index];
    return true;
}

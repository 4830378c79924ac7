/* The public form of the integer sine. */
#include "base/sine.h"

int32_t takt_sine(uint32_t turn) {
    int32_t size = (int32_t)tk_sine_size(turn);
    return turn >> 31 ? -size : size;
}

/* Each family is one curve that eases in. `out` is that curve turned round, and `in_out` joins the two. */
#include "base/ease.h"
#include "base/maths.h"
#include <string.h>

#define ONE ((int64_t)TAKT_EASE_ONE)

enum { SINE, QUAD, CUBIC, QUART, QUINT, EXPO, CIRC, BACK, ELASTIC, BOUNCE };
enum { IN, OUT, IN_OUT, FORMS };

#define FAMILY(name) name "_in", name "_out", name "_in_out"
static const char *const names[] = {"linear",        FAMILY("sine"),    FAMILY("quad"),   FAMILY("cubic"),
                                    FAMILY("quart"), FAMILY("quint"),   FAMILY("expo"),   FAMILY("circ"),
                                    FAMILY("back"),  FAMILY("elastic"), FAMILY("bounce"), NULL};

static int64_t times(int64_t a, int64_t b) { return tk_div_round(a * b, ONE); }

static int64_t power(int64_t t, int exponent) { return exponent == 1 ? t : times(t, power(t, exponent - 1)); }

/* 2^(10 t - 10): the series of e^x for the exponent's fraction, halved for its whole part. */
static int64_t expo(int64_t t) {
    enum { LN_2 = 744261118, TERMS = 12 };
    int64_t x = times(10 * t % ONE, LN_2), sum = ONE;
    for (int term = TERMS; term > 0; term--) sum = ONE + tk_div_round(x * sum, term * ONE);
    return tk_div_round(sum, INT64_C(1) << (10 - 10 * t / ONE));
}

/* t^3 - s t^2 (1 - t), with the overshoot s in ten-millionths. */
static int64_t back(int64_t t, int64_t overshoot) {
    return power(t, 3) - tk_div_round(overshoot * times(power(t, 2), ONE - t), 10000000);
}

/* A swing that grows as expo and peaks at the end, with its period in hundredths. A quarter of a turn is ONE. */
static int64_t elastic(int64_t t, int64_t period) {
    return times(expo(t), takt_sine((uint32_t)(ONE + tk_div_round(400 * (ONE - t), period))));
}

/* Four arcs of one parabola: each one's end and middle in 22nds of the time left, and its height in 64ths. */
static int64_t bounce(int64_t t) {
    static const struct { int64_t end, middle, height; } arcs[] = {{8, 0, 64}, {16, 12, 16}, {20, 18, 4}, {22, 21, 1}};
    int64_t left = 22 * (ONE - t);
    size_t arc = 0;
    while (left > arcs[arc].end * ONE) arc++;
    return arcs[arc].height * ONE / 64 - power(tk_div_round(left - arcs[arc].middle * ONE, 8), 2);
}

/* As is customary, back and elastic are wider where two halves are joined. */
static int64_t ease_in(int family, int64_t t, bool joined) {
    if (t == 0 || t == ONE) return t;
    switch (family) {
    case SINE: return ONE - takt_sine((uint32_t)(ONE - t));
    case EXPO: return expo(t);
    case CIRC: return ONE - tk_sqrt((uint64_t)(ONE * ONE - t * t));
    case BACK: return back(t, joined ? 25949095 : 17015800);
    case ELASTIC: return elastic(t, joined ? 45 : 30);
    case BOUNCE: return bounce(t);
    default: return power(t, family - QUAD + 2);
    }
}

int32_t tk_ease_distance(int ease, int32_t progress) {
    if (ease == 0) return progress;
    int family = (ease - 1) / FORMS, form = (ease - 1) % FORMS;
    if (form == IN) return (int32_t)ease_in(family, progress, false);
    if (form == OUT) return (int32_t)(ONE - ease_in(family, ONE - progress, false));
    if (progress < ONE / 2) return (int32_t)tk_div_round(ease_in(family, 2 * (int64_t)progress, true), 2);
    return (int32_t)(ONE - tk_div_round(ease_in(family, 2 * (ONE - progress), true), 2));
}

int tk_ease_find(const char *name) {
    for (int ease = 0; names[ease]; ease++)
        if (strcmp(names[ease], name) == 0) return ease;
    return TK_NO_EASE;
}

takt_num tk_between(takt_num from, takt_num to, int32_t distance) {
    return tk_saturate(tk_div_round(from * ONE + ((int64_t)to - from) * distance, ONE));
}

const char *const *takt_ease_names(void) { return names; }

takt_status takt_ease(const char *name, takt_num from, takt_num to, int32_t progress, takt_num *value) {
    if (!name || !value) return TAKT_ERR_ARGUMENT;
    int ease = tk_ease_find(name);
    if (ease == TK_NO_EASE) return TAKT_ERR_NO_FUNCTION;
    if (progress < 0 || progress > ONE || !tk_in_world((takt_vec){from, to})) return TAKT_ERR_RANGE;
    *value = tk_between(from, to, tk_ease_distance(ease, progress));
    return TAKT_OK;
}

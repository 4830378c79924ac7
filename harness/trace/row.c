/* Reads, writes, overlays and compares runs of cells. */
#include "trace/row.h"

#include <stdlib.h>
#include <takt/takt.h>

#define UNCHANGED "."

/* No cell of a map lies this far from column 0. */
enum { FAR_COLUMN = 4 * TAKT_MAX_MAP_SIDE };

void th_put_run_length(th_text *text, int32_t count) {
    if (count == 1) return;
    th_put(text, "*");
    th_put_integer(text, count);
}

void th_put_run_gap(th_text *text, int32_t gap) {
    th_put(text, " ");
    if (gap == 0) return;
    th_put(text, UNCHANGED);
    th_put_run_length(text, gap);
    th_put(text, " ");
}

void th_put_row(th_text *text, const th_row *row) {
    for (size_t i = 0; i < row->count; i++) {
        const th_run *run = &row->items[i];
        if (i) th_put_run_gap(text, run->x - run[-1].x - run[-1].count);
        th_put(text, run->value);
        th_put_run_length(text, run->count);
    }
}

/* A policy is in braces, and has spaces inside them. */
static size_t value_length(const char *value) {
    size_t length = 0;
    for (int64_t depth = 0; value[length] && (depth > 0 || (value[length] != ' ' && value[length] != '*')); length++)
        depth += (value[length] == '{') - (value[length] == '}');
    return length;
}

static bool read_runs(th_row *runs, int32_t x, const char *at, th_words *words) {
    if (x < -FAR_COLUMN || x > FAR_COLUMN) return false;
    for (;; at++) {
        size_t length = value_length(at);
        const char *value = th_word(words, at, length);
        at += length;
        long count = 1;
        if (*at == '*') {
            char *end;
            count = strtol(at + 1, &end, 10);
            at = end;
        }
        if (length == 0 || count < 1 || count > FAR_COLUMN - x) return false;
        if (strcmp(value, UNCHANGED) != 0) TH_PUSH(*runs, (th_run){x, (int32_t)count, value});
        x += (int32_t)count;
        if (*at != ' ') return *at == '\0';
    }
}

/* Walks a row from left to right. */
typedef struct walker {
    const th_row *row;
    size_t next;
} walker;

/* The value at `x`. Lowers `until` to the column where that value ends. */
static const char *walk_to(walker *walk, int32_t x, int32_t *until) {
    for (; walk->next < walk->row->count; walk->next++) {
        const th_run *run = &walk->row->items[walk->next];
        int32_t edge = run->x > x ? run->x : run->x + run->count;
        if (edge <= x) continue;
        if (edge < *until) *until = edge;
        return run->x > x ? NULL : run->value;
    }
    return NULL;
}

static void append(th_row *row, th_run run) {
    th_run *last = row->count ? &row->items[row->count - 1] : NULL;
    if (last && last->value == run.value && last->x + last->count == run.x)
        last->count += run.count;
    else
        TH_PUSH(*row, run);
}

static th_row overlay(const th_row *below, const th_row *above, const char *blank) {
    th_row merged = {0};
    walker old = {below, 0}, new = {above, 0};
    for (int32_t x = -FAR_COLUMN, until; x < FAR_COLUMN; x = until) {
        until = FAR_COLUMN;
        const char *value = walk_to(&new, x, &until);
        if (!value) value = walk_to(&old, x, &until);
        if (value && value != blank) append(&merged, (th_run){x, until - x, value});
    }
    return merged;
}

bool th_row_apply(th_row *row, int32_t x, const char *spelt, const char *blank, th_words *words) {
    th_row runs = {0};
    bool is_valid = read_runs(&runs, x, spelt, words);
    if (is_valid) {
        th_row merged = overlay(row, &runs, blank);
        th_free(row->items);
        *row = merged;
    }
    th_free(runs.items);
    return is_valid;
}

const char *th_row_value(const th_row *row, int32_t x) {
    int32_t until = FAR_COLUMN;
    return walk_to(&(walker){row, 0}, x, &until);
}

bool th_rows_differ(const th_row *a, const th_row *b, int32_t *x) {
    walker walks[] = {{a, 0}, {b, 0}};
    for (int32_t until; *x < FAR_COLUMN; *x = until) {
        until = FAR_COLUMN;
        const char *first = walk_to(&walks[0], *x, &until), *second = walk_to(&walks[1], *x, &until);
        if (first && second ? strcmp(first, second) != 0 : first != second) return true;
    }
    return false;
}

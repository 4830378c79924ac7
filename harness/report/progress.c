/* The progress line, redrawn ten times a second at most. */
#include "report/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define INTERVAL 0.1

double th_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool is_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool th_wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && is_terminal(STDOUT_FILENO) && is_terminal(STDERR_FILENO);
}

th_progress th_progress_start(const char *unit) {
    return is_terminal(STDERR_FILENO) ? (th_progress){.unit = unit, .due = th_now() + INTERVAL} : (th_progress){0};
}

void th_progress_show(th_progress *progress, int64_t done, int64_t total) {
    if (!progress->unit || th_now() < progress->due) return;
    fprintf(stderr, "\r%lld of %lld %s\033[K", (long long)done, (long long)total, progress->unit);
    progress->due = th_now() + INTERVAL;
    progress->is_shown = true;
}

void th_progress_clear(th_progress *progress) {
    if (progress->is_shown) fputs("\r\033[K", stderr);
    progress->is_shown = false;
}

/* Writes a recording's files. Each stream rests where its next line goes, which in the trace is over the end mark. */
#include "embed/tape.h"

#include "base/path.h"
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define FIRST_LINE "# A game, recorded by takt."

bool th_tape_may_replace(const char *path) {
    FILE *file = th_open_regular(path);
    if (!file) return access(path, F_OK) != 0;
    char first[sizeof FIRST_LINE] = "";
    bool is_ours = fread(first, 1, sizeof first - 1, file) == 0 || strcmp(first, FIRST_LINE) == 0;
    fclose(file);
    return is_ours;
}

static bool move_to(FILE *file, off_t place) {
    return fflush(file) == 0 && !ferror(file) && fseeko(file, place, SEEK_SET) == 0;
}

/* It is as wide as any number of ticks, so that it can be written over. */
static bool put_last_tick(th_tape *tape, int32_t tick) {
    off_t end = ftello(tape->scenario);
    return move_to(tape->scenario, tape->ticks_at) && fprintf(tape->scenario, "%10" PRId32, tick) > 0 &&
           move_to(tape->scenario, end);
}

bool th_tape_open(th_tape *tape, const char *scenario, const char *golden, const char *level, th_trace_header header) {
    FILE *trace = fopen(golden, "wb");
    if (!trace) return false;
    tape->trace = th_trace_write_header(trace, header);
    tape->scenario = fopen(scenario, "wb");
    if (!tape->scenario) return false;
    fprintf(tape->scenario, FIRST_LINE "\nbased_on: %s\ntrace: %s\nticks: ", level,
            header.hashes_only ? "hashes" : "full");
    tape->ticks_at = ftello(tape->scenario);
    fprintf(tape->scenario, "%10d\ninputs:\n", 0);
    return th_tape_put_inputs(tape, 0, "[]");
}

bool th_tape_put_inputs(th_tape *tape, int32_t tick, const char *buttons) {
    if (buttons) fprintf(tape->scenario, "  %" PRId32 ": %s\n", tick, buttons);
    return put_last_tick(tape, tick);
}

bool th_tape_put_tick(th_tape *tape, const th_trace_tick *tick, th_tape_mark *mark) {
    th_trace_write_tick(&tape->trace, tick);
    *mark = (th_tape_mark){ftello(tape->scenario), ftello(tape->trace.file), tape->trace.checksum};
    th_trace_write_end(&tape->trace);
    return move_to(tape->trace.file, mark->trace_end);
}

/* What a failed write has left in the stream's buffer gets one more chance, and is then cut off with the rest. */
static bool cut(FILE *file, off_t end) {
    fflush(file);
    clearerr(file);
    return move_to(file, end) && ftruncate(fileno(file), end) == 0;
}

bool th_tape_rewind(th_tape *tape, int32_t tick, const th_tape_mark *mark) {
    if (!cut(tape->trace.file, mark->trace_end)) return false;
    tape->trace.checksum = mark->trace_checksum;
    tape->trace.last_tick = tick;
    th_trace_write_end(&tape->trace);
    return move_to(tape->trace.file, mark->trace_end) && cut(tape->scenario, mark->scenario_end) &&
           put_last_tick(tape, tick);
}

bool th_tape_put_header(th_tape *tape, th_trace_header header) {
    off_t end = ftello(tape->trace.file);
    if (!move_to(tape->trace.file, 0)) return false;
    th_trace_write_header(tape->trace.file, header);
    return move_to(tape->trace.file, end);
}

bool th_tape_close(th_tape *tape) {
    bool is_closed = !tape->scenario || fclose(tape->scenario) == 0;
    if (tape->trace.file && fclose(tape->trace.file) != 0) is_closed = false;
    *tape = (th_tape){0};
    return is_closed;
}

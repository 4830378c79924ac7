/* Traces, through `show` and `diff`. The input is two of them with a form feed between. */
#include "fuzz.h"

#include "trace/reader.h"
#include "trace/writer.h"
#include <takt/harness.h>

/* Copies the ticks that can be read under a right end mark, since nothing is concluded from a trace without one. */
static void write_repaired(const char *path, const uint8_t *bytes, size_t size) {
    th_trace_reader reader = {0};
    th_problem problem = {0};
    fuzz_write("damaged.trace", bytes, size);
    fuzz_write(path, bytes, size);
    if (th_trace_open(&reader, "damaged.trace", &problem)) {
        remove(path);
        FILE *file = fopen(path, "wb");
        REQUIRE(file);
        th_trace_writer writer = th_trace_write_header(file, reader.header);
        th_trace_tick tick;
        while (th_trace_next(&reader, &tick, &problem) == TH_READ_TICK) th_trace_write_tick(&writer, &tick);
        th_trace_write_end(&writer);
        fclose(file);
    }
    th_trace_close(&reader);
    th_problem_clear(&problem);
}

static void run(char *command, char *first, char *second) {
    takt_main(4, (char *[]){"takt", command, first, second, NULL}, NULL);
}

void fuzz_trace(fuzz_input input) {
    const uint8_t *feed = memchr(input.bytes, '\f', input.size);
    size_t first = feed ? (size_t)(feed - input.bytes) : input.size, second = feed ? first + 1 : 0;
    write_repaired("old.trace", input.bytes, first);
    write_repaired("new.trace", input.bytes + second, input.size - second);
    run("show", "old.trace", "--json");
    run("show", "new.trace", "actors.hero");
    run("diff", "old.trace", input.size % 4 ? "new.trace" : "damaged.trace");
}

/* The frame around a trace's ticks. */
#include "trace/writer.h"

#include <inttypes.h>

th_trace_writer th_trace_write_header(FILE *file, th_trace_header header) {
    fprintf(file, TH_TRACE_MAGIC "%d\n" TH_TRACE_DIGEST "%016" PRIx64 "\n%s", TH_TRACE_VERSION, header.digest,
            header.hashes_only ? TH_TRACE_HASHES_LINE : TH_TRACE_FULL_LINE);
    return (th_trace_writer){.file = file, .last_tick = -1};
}

void th_trace_write_tick(th_trace_writer *writer, const th_trace_tick *tick) {
    fwrite(tick->start, 1, (size_t)(tick->end - tick->start), writer->file);
    writer->checksum = th_trace_checksum(writer->checksum, tick);
    writer->last_tick = tick->number;
}

void th_trace_write_end(const th_trace_writer *writer) {
    fprintf(writer->file, TH_TRACE_END "%" PRId32 " %016" PRIx64 "\n", writer->last_tick, writer->checksum);
}

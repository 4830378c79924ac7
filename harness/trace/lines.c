/* Splits a tick into lines, and a line into its path and value. */
#include "trace/lines.h"

bool th_next_line(const char **at, const char *end, takt_span *line) {
    const char *stop = *at < end ? memchr(*at, '\n', (size_t)(end - *at)) : NULL;
    if (!stop) return false;
    *line = (takt_span){*at, (size_t)(stop - *at)};
    *at = stop + 1;
    return true;
}

bool th_spans_equal(takt_span a, takt_span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool th_read_change(takt_span line, th_change_line *change) {
    th_text *text = &change->text;
    text->count = 0;
    if (!th_starts_with(line.start, TH_TRACE_CHANGE)) return false;
    const char *at = th_put_unquoted(text, line.start + strlen(TH_TRACE_CHANGE));
    if (!at || text->count == 0 || !th_starts_with(at, TH_TRACE_IS)) return false;
    at += strlen(TH_TRACE_IS);
    th_put_bytes(text, "", 1);
    size_t value = text->count;
    th_put_bytes(text, at, (size_t)(line.start + line.length - at));
    change->path = th_text_string(text);
    change->value = change->path + value;
    return *change->value != '\0';
}

takt_span th_event_of(takt_span line) {
    size_t mark = line.length < strlen(TH_TRACE_EVENT) ? line.length : strlen(TH_TRACE_EVENT);
    return (takt_span){line.start + mark, line.length - mark};
}

/* Cuts a stream into ticks, and checks everything about them but the syntax of their changes. */
#include "trace/reader.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

enum { CHUNK = 32768, LONGEST_COUNT = 10 };

/* A trace spells every CR in a name as an escape, so each one in the file belongs to a line end. */
static size_t drop_returns(char *bytes, size_t length) {
    char *kept = memchr(bytes, '\r', length);
    if (!kept) return length;
    for (const char *at = kept; at < bytes + length; at++)
        if (*at != '\r') *kept++ = *at;
    return (size_t)(kept - bytes);
}

static bool read_more(th_trace_reader *reader) {
    th_text *buffer = &reader->buffer;
    if (reader->start) memmove(buffer->items, buffer->items + reader->start, buffer->count - reader->start);
    buffer->count -= reader->start;
    reader->start = 0;
    char *room = th_text_room(buffer, CHUNK);
    size_t length = fread(room, 1, CHUNK, reader->file);
    if (length < CHUNK && ferror(reader->file) && !reader->error) reader->error = errno;
    buffer->count += drop_returns(room, length);
    th_text_string(buffer);
    return length > 0;
}

static const char *unread(const th_trace_reader *reader) { return reader->buffer.items + reader->start; }

static size_t unread_length(const th_trace_reader *reader) { return reader->buffer.count - reader->start; }

/* Moves `offset` past the end of the line that it is in, and has the first bytes of the next line read too. */
static bool pass_line(th_trace_reader *reader, size_t *offset) {
    const char *end;
    while (!(end = memchr(unread(reader) + *offset, '\n', unread_length(reader) - *offset))) {
        *offset = unread_length(reader);
        if (!read_more(reader)) return false;
    }
    *offset = (size_t)(end + 1 - unread(reader));
    while (unread_length(reader) < *offset + sizeof TH_TRACE_EVENT)
        if (!read_more(reader)) break;
    if (reader->line < INT_MAX) reader->line++;
    return true;
}

/* Each of these three reads one thing and moves past it, or returns false. */
static bool take(const char **at, const char *word) {
    if (!th_starts_with(*at, word)) return false;
    *at += strlen(word);
    return true;
}

static bool take_count(const char **at, long long *count) {
    size_t length = strspn(*at, "0123456789");
    if (length == 0 || length > LONGEST_COUNT) return false;
    *count = strtoll(*at, NULL, 10);
    *at += length;
    return true;
}

static bool take_hash(const char **at, uint64_t *hash) {
    *hash = 0;
    for (int i = 0; i < TH_HASH_DIGITS; i++, ++*at) {
        bool is_digit = **at >= '0' && **at <= '9';
        if (!is_digit && (**at < 'a' || **at > 'f')) return false;
        *hash = *hash << 4 | (uint64_t)(is_digit ? **at - '0' : **at - 'a' + 10);
    }
    return true;
}

static bool refuse(const th_trace_reader *reader, int line, const char *reason, th_problem *problem) {
    if (reader->error)
        return th_fail(problem, (th_place){.file = reader->name}, "cannot read the trace: %s", strerror(reader->error));
    return th_fail(problem, (th_place){reader->name, line, 1}, "%s", reason);
}

/* Whether the line that `at` is in does. No line that takt writes does. */
static bool ends_in_blank(const char *at) {
    size_t length = strcspn(at, "\n");
    return length > 0 && at[length] && (at[length - 1] == ' ' || at[length - 1] == '\t');
}

static bool refuse_blank(const th_trace_reader *reader, int line, th_problem *problem) {
    return refuse(reader, line, "the trace is damaged: this line ends in a space or a tab, as an editor may leave it",
                  problem);
}

bool th_trace_begin(th_trace_reader *reader, FILE *file, const char *name, th_problem *problem) {
    *reader = (th_trace_reader){.file = file, .name = name, .line = 4};
    read_more(reader);
    const char *at = th_skip_byte_order_mark(unread(reader));
    long long version = 0;
    if (!take(&at, TH_TRACE_MAGIC) || !take_count(&at, &version) || version == 0)
        return refuse(reader, 1, "not a takt trace: its first line is not 'takt trace' and a version", problem);
    reader->is_newer = version > TH_TRACE_VERSION;
    if (reader->is_newer)
        return th_fail(problem, (th_place){name, 1, 1},
                       "the trace has format version %lld, from a newer takt; takt " TAKT_VERSION " reads version %d",
                       version, TH_TRACE_VERSION);
    if (ends_in_blank(at)) return refuse_blank(reader, 1, problem);
    bool has_digest = take(&at, "\n" TH_TRACE_DIGEST) && take_hash(&at, &reader->header.digest) && take(&at, "\n");
    if (ends_in_blank(at)) return refuse_blank(reader, has_digest ? 3 : 2, problem);
    reader->header.hashes_only = take(&at, TH_TRACE_HASHES_LINE);
    if (!has_digest || !(reader->header.hashes_only || take(&at, TH_TRACE_FULL_LINE)))
        return refuse(reader, has_digest ? 3 : 2, "the trace is damaged or cut off in its header", problem);
    reader->start = (size_t)(at - reader->buffer.items);
    return true;
}

bool th_trace_open(th_trace_reader *reader, const char *path, th_problem *problem) {
    FILE *file = fopen(path, "rb");
    if (file) return th_trace_begin(reader, file, path, problem);
    *reader = (th_trace_reader){.name = path, .error = errno};
    return refuse(reader, 0, "cannot open the trace", problem);
}

bool th_trace_can_rewind(const th_trace_reader *reader) { return ftello(reader->file) >= 0; }

bool th_trace_rewind(th_trace_reader *reader, th_problem *problem) {
    char *buffer = reader->buffer.items;
    rewind(reader->file);
    bool has_header = th_trace_begin(reader, reader->file, reader->name, problem);
    th_free(buffer);
    return has_header;
}

void th_trace_close(th_trace_reader *reader) {
    if (reader->file) fclose(reader->file);
    th_free(reader->buffer.items);
    *reader = (th_trace_reader){0};
}

static bool take_parts(const char **at, takt_hash *hash) {
    uint64_t sum = 0;
    for (takt_subsystem part = 0; part < TAKT_SUBSYSTEM_COUNT; part++) {
        const char *next = *at;
        if (!take(&next, " ") || !take(&next, takt_subsystem_name(part)) || !take(&next, "=")) continue;
        if (!take_hash(&next, &hash->parts[part])) return false;
        sum += hash->parts[part];
        *at = next;
    }
    return sum == hash->all;
}

static bool read_heading(const th_trace_reader *reader, th_trace_tick *tick) {
    const char *at = unread(reader);
    long long number = 0;
    return take(&at, TH_TRACE_TICK) && take_count(&at, &number) && number == tick->number && number <= TAKT_MAX_TICKS &&
           take(&at, " ") && take_hash(&at, &tick->hash.all) &&
           (!reader->header.hashes_only || take_parts(&at, &tick->hash)) && *at == '\n';
}

static bool cut_off(const th_trace_reader *reader, th_problem *problem) {
    return refuse(reader, reader->line, "the trace is cut off: it has no whole end mark", problem);
}

/* `length` is that of the tick's first line. */
static bool read_tick(th_trace_reader *reader, size_t length, th_trace_tick *tick, th_problem *problem) {
    *tick = (th_trace_tick){.number = reader->next_tick, .line = reader->line - 1};
    if (ends_in_blank(unread(reader))) return refuse_blank(reader, tick->line, problem);
    if (!read_heading(reader, tick))
        return th_fail(problem, (th_place){reader->name, tick->line, 1},
                       "the trace is damaged: this line should begin tick %d or be the end mark", (int)tick->number);
    size_t changes = length, events = length;
    while (!reader->header.hashes_only && unread(reader)[length] == ' ') {
        bool is_change = events == length && !th_starts_with(unread(reader) + length, TH_TRACE_EVENT);
        if (!pass_line(reader, &length)) return cut_off(reader, problem);
        if (ends_in_blank(unread(reader) + length - 2)) return refuse_blank(reader, reader->line - 1, problem);
        if (is_change) events = length;
    }
    tick->start = unread(reader);
    tick->changes = tick->start + changes;
    tick->events = tick->start + events;
    tick->end = tick->start + length;
    reader->start += length;
    reader->checksum = th_trace_checksum(reader->checksum, tick);
    reader->next_tick++;
    return true;
}

static bool only_blanks_follow(th_trace_reader *reader) {
    do {
        if (strspn(unread(reader), " \t\n") != unread_length(reader)) return false;
        reader->start = reader->buffer.count;
    } while (read_more(reader));
    return !reader->error;
}

static bool read_end(th_trace_reader *reader, int line, th_problem *problem) {
    const char *at = unread(reader);
    long long last = 0;
    uint64_t checksum = 0;
    if (!take(&at, TH_TRACE_END) || !take_count(&at, &last) || !take(&at, " ") || !take_hash(&at, &checksum))
        return cut_off(reader, problem);
    if (last != reader->next_tick - 1 || checksum != reader->checksum)
        return refuse(reader, line, "the trace is damaged or was edited: its ticks do not match its end mark", problem);
    reader->start = (size_t)(at - reader->buffer.items);
    return only_blanks_follow(reader) || refuse(reader, line, "the trace is damaged: text follows its end", problem);
}

th_read th_trace_next(th_trace_reader *reader, th_trace_tick *tick, th_problem *problem) {
    size_t length = 0;
    int line = reader->line;
    if (!pass_line(reader, &length) || th_starts_with(unread(reader), TH_TRACE_END))
        return read_end(reader, line, problem) ? TH_READ_END : TH_READ_BAD;
    return read_tick(reader, length, tick, problem) ? TH_READ_TICK : TH_READ_BAD;
}

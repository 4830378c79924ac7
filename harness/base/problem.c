/* Records problems, and prints them with the line that they point at. */
#include "base/problem.h"

#include "base/path.h"
#include "base/text.h"
#include <stdlib.h>
#include <string.h>

/* A long line is cut to this many characters on each side of the caret. */
enum { CONTEXT = 100 };

static void record(th_problem *problem, th_place place, char *message) {
    problem->message = message;
    problem->file = place.file ? th_copy_text(place.file) : NULL;
    problem->line = place.line;
    problem->column = place.column;
}

bool th_fail(th_problem *problem, th_place place, const char *format, ...) {
    if (problem->message) return false;
    va_list args;
    va_start(args, format);
    record(problem, place, th_vformat(format, args));
    va_end(args);
    return false;
}

bool th_fail_from(th_problem *problem, th_place place, const char *format, ...) {
    while (problem->message) {
        if (!problem->referrer) problem->referrer = th_alloc(1, sizeof *problem);
        problem = problem->referrer;
    }
    va_list args;
    va_start(args, format);
    record(problem, place, th_vformat(format, args));
    va_end(args);
    return false;
}

/* Null if the line cannot be read again, as from a pipe, or is not UTF-8 text. */
static char *read_line(const char *path, int number) {
    FILE *file = th_open_regular(path);
    if (!file) return NULL;
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length = 0;
    for (int i = 0; i < number && length >= 0; i++) length = getline(&line, &capacity, file);
    fclose(file);
    if (length < 0 || !line || strlen(line) != (size_t)length) {
        (free)(line); /* getline()'s own */
        return NULL;
    }
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }

static const char *skip_characters(const char *text, int count) {
    for (; count > 0 && *text; count--)
        for (text++; continues_character(*text);) text++;
    return text;
}

/* Control characters become spaces, so that a file cannot drive the terminal or begin a line of a CI log. */
static void print_text(const char *text, const char *end, FILE *out) {
    for (; text < end; text++) fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
}

static void print_string(const char *text, FILE *out) { print_text(text, strchr(text, '\0'), out); }

static void print_source(const th_problem *problem, FILE *out, bool colour) {
    char *line = problem->file && problem->line > 0 ? read_line(problem->file, problem->line) : NULL;
    if (!line) return;
    int hidden = problem->column > CONTEXT ? problem->column - CONTEXT : 0;
    const char *start = skip_characters(th_skip_byte_order_mark(line), hidden);
    const char *end = skip_characters(start, 2 * CONTEXT);
    const char *cut = hidden ? "..." : "";
    int margin = fprintf(out, "%5d ", problem->line);
    fprintf(out, "| %s", cut);
    print_text(start, end, out);
    fputs(*end ? "...\n" : "\n", out);
    if (problem->column > 0)
        fprintf(out, "%*s| %*s%s\n", margin, "", problem->column - 1 - hidden + (int)strlen(cut), "",
                colour ? "\033[1;31m^\033[0m" : "^");
    (free)(line);
}

static void print_one(const th_problem *problem, const char *label, FILE *out, bool colour) {
    if (colour) fputs("\033[1m", out);
    print_string(problem->file ? problem->file : "takt", out);
    if (problem->file && problem->line > 0) fprintf(out, ":%d", problem->line);
    if (problem->file && problem->line > 0 && problem->column > 0) fprintf(out, ":%d", problem->column);
    fprintf(out, ": %s:%s ", label, colour ? "\033[0m" : "");
    print_string(problem->message, out);
    fputc('\n', out);
    print_source(problem, out, colour);
    if (!problem->suggestion) return;
    fputs("  did you mean '", out);
    print_string(problem->suggestion, out);
    fputs("'?\n", out);
}

void th_problem_print(const th_problem *problem, FILE *out, bool colour) {
    if (!problem->message) return;
    print_one(problem, colour ? "\033[31merror" : "error", out, colour);
    for (problem = problem->referrer; problem; problem = problem->referrer)
        print_one(problem, colour ? "\033[36mnote" : "note", out, colour);
}

void th_warning_print(const th_problem *warning, FILE *out, bool colour) {
    print_one(warning, colour ? "\033[33mwarning" : "warning", out, colour);
}

void th_problem_clear(th_problem *problem) {
    if (problem->referrer) th_problem_clear(problem->referrer);
    th_free(problem->referrer);
    th_free(problem->message);
    th_free(problem->file);
    th_free(problem->suggestion);
    *problem = (th_problem){0};
}

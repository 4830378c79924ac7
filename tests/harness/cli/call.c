/* Runs takt_main() in this process, so that the sanitizers see it, with its streams sent to files. */
#include "harness/cli/call.h"

#include "files/folder.h"
#include "files/output.h"
#include <stdlib.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 32 };

th_arena call_texts;

static char *text_of(FILE *file) {
    cr_assert(file);
    cr_assert_eq(fseek(file, 0, SEEK_END), 0);
    size_t length = (size_t)ftell(file);
    char *text = th_arena_alloc(&call_texts, length + 1, 1);
    rewind(file);
    cr_assert_eq(fread(text, 1, length, file), length);
    fclose(file);
    return text;
}

static int redirect(int stream, int target) {
    fflush(NULL);
    int before = dup(stream);
    dup2(target, stream);
    return before;
}

command_result call_takt(const char *line, const takt_host *host, int out) {
    char *arguments[MOST_ARGUMENTS] = {0};
    int count = 0;
    for (char *word = strtok(th_arena_format(&call_texts, "takt %s", line), " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    FILE *files[] = {tmpfile(), tmpfile()};
    cr_assert(files[0] && files[1]);
    int before[] = {redirect(STDOUT_FILENO, out < 0 ? fileno(files[0]) : out),
                    redirect(STDERR_FILENO, fileno(files[1]))};
    int status = takt_main(count, arguments, host);
    close(redirect(STDOUT_FILENO, before[0]));
    close(redirect(STDERR_FILENO, before[1]));
    close(before[0]);
    close(before[1]);
    clearerr(stdout);
    return (command_result){status, text_of(files[0]), text_of(files[1])};
}

command_result expect_takt(int status, const char *line) {
    command_result result = call_takt(line, NULL, -1);
    cr_assert_eq(result.status, status, "takt %s: status %d, not %d\n%s%s", line, result.status, status, result.out,
                 result.err);
    return result;
}

void put_file(const char *path, const char *format, ...) {
    va_list args;
    va_start(args, format);
    th_output output;
    th_problem problem = {0};
    cr_assert(th_output_open(&output, path, &problem), "%s", problem.message);
    vfprintf(output.file, format, args);
    cr_assert(th_output_commit(&output, &problem), "%s", problem.message);
    va_end(args);
}

char *file_text(const char *path) {
    cr_assert(file_exists(path), "%s is missing", path);
    return text_of(fopen(path, "rb"));
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

size_t count_files(const char *folder) {
    th_paths names = {0};
    cr_assert(th_list_folder(folder, &names, &(th_problem){0}));
    size_t count = names.count;
    th_paths_free(&names);
    return count;
}

void edit_file(const char *path, const char *old, const char *replacement) {
    const char *text = file_text(path), *found = strstr(text, old);
    cr_assert(found, "'%s' is not in:\n%s", old, text);
    put_file(path, "%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
}

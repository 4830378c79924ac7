/* Paths and folders. Every new text is released with th_free(), unless it is in a list. */
#ifndef TAKT_HARNESS_FILES_H
#define TAKT_HARNESS_FILES_H

#include "base/memory.h"
#include "base/problem.h"

typedef TH_ARRAY(char *) th_paths;

void th_paths_free(th_paths *paths);
/* Sorts by bytes, and drops repeats. */
void th_paths_sort(th_paths *paths);

char *th_join(const char *folder, const char *name);
/* From the root, without "." or ".." or a slash at the end. Links are not followed, so folders keep their names. */
char *th_absolute(const char *path);
/* What follows `folder` in `path`, where both are absolute or both start alike; null if it lies elsewhere. */
const char *th_below(const char *folder, const char *path);
/* An absolute path as it is best shown: from the current folder, if it lies there. */
char *th_shown(const char *path);
/* The way to the file `target` from the folder of `file`, as the system follows it, through links. */
char *th_path_from(const char *file, const char *target);
bool th_is_same_file(const char *a, const char *b);
/* The length of a path without its extension. */
size_t th_stem_length(const char *path);
bool th_is_folder(const char *path);
/* True only if there is certainly nothing at the path. */
bool th_is_missing(const char *path);

/* Adds the names in a folder. One that is not there has none. */
bool th_list_folder(const char *folder, th_paths *names, th_problem *problem);

typedef struct th_file_filter {
    bool (*wants_file)(const char *name);
    bool (*wants_folder)(const char *name);
} th_file_filter;

/* Lists the wanted files at any depth, by their paths within `folder`, sorted. `folders`, if not null, gets the
 * folders that were looked in, starting with "". */
bool th_find_files(const char *folder, th_file_filter filter, th_paths *files, th_paths *folders, th_problem *problem);

/* Traces, in folders that are not hidden. */
extern const th_file_filter th_trace_filter;

#endif

/* What lies on disk: asks about files, and lists, searches and makes folders. */
#ifndef TAKT_HARNESS_FOLDER_H
#define TAKT_HARNESS_FOLDER_H

#include "base/memory.h"
#include "base/problem.h"

/* It owns its texts. */
typedef TH_ARRAY(char *) th_paths;

void th_paths_free(th_paths *paths);
/* Sorts by bytes, and drops repeats. */
void th_paths_sort(th_paths *paths);

bool th_is_same_file(const char *a, const char *b);
bool th_is_folder(const char *path);
/* True only if there is certainly nothing at the path. */
bool th_is_missing(const char *path);

/* Makes the folders that lead to a file. One that cannot be made shows when the file is opened. */
void th_make_folders(char *path);
/* Adds the names in a folder. One that is not there has none. */
bool th_list_folder(const char *folder, th_paths *names, th_problem *problem);

typedef struct th_file_filter {
    bool (*wants_file)(const char *name);
    bool (*wants_folder)(const char *name);
} th_file_filter;

/* Lists the wanted files at any depth, by their paths within `folder`, sorted. `folders`, if not null, gets the
 * folders that were looked in, starting with "". */
bool th_find_files(const char *folder, th_file_filter filter, th_paths *files, th_paths *folders, th_problem *problem);

#endif

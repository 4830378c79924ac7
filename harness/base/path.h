/* Joins, resolves and shortens the paths of files. */
#ifndef TAKT_HARNESS_PATH_H
#define TAKT_HARNESS_PATH_H

#include "base/memory.h"
#include <stdio.h>

/* What follows the last slash. */
const char *th_file_name(const char *path);
/* The length of a path without its extension. */
size_t th_stem_length(const char *path);
/* What follows `folder` in `path`, where both are absolute or both start alike; null if it lies elsewhere. */
const char *th_below(const char *folder, const char *path);

/* The path of what `file` calls `name`: from that file's folder unless it is absolute, with slashes for backslashes. */
const char *th_path_beside(th_arena *arena, const char *file, const char *name);
/* The path without links, "." or ".."; or a copy of it as it is, if nothing is there. */
const char *th_real_path(th_arena *arena, const char *path);

/* For reading. Null for a pipe or a device too, where what is read would be lost to the real reader. */
FILE *th_open_regular(const char *path);

/* The new texts of these are released with th_free(). */
char *th_folder_of(const char *path);
char *th_join(const char *folder, const char *name);
/* From the root, without "." or ".." or a slash at the end. Links are not followed, so folders keep their names. */
char *th_absolute(const char *path);
/* An absolute path as it is best shown: from the current folder, if it lies there. */
char *th_shown(const char *path);
/* The way to the file `target` from the folder of `file`, as the system follows it, through links. */
char *th_path_from(const char *file, const char *target);

#endif

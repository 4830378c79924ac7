/* Paths that one file gives to another. */
#ifndef TAKT_HARNESS_PATH_H
#define TAKT_HARNESS_PATH_H

#include "base/memory.h"

/* The path of what `file` calls `name`: from that file's folder unless it is absolute, with slashes for backslashes. */
const char *th_path_beside(th_arena *arena, const char *file, const char *name);
/* The path without links, "." or ".."; or a copy of it as it is, if nothing is there. */
const char *th_real_path(th_arena *arena, const char *path);

#endif

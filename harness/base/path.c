/* Resolves a relative path. */
#include "base/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *th_path_beside(th_arena *arena, const char *file, const char *name) {
    const char *slash = strrchr(file, '/');
    int folder = slash && *name != '/' ? (int)(slash + 1 - file) : 0;
    char *path = th_arena_format(arena, "%.*s%s", folder, file, name);
    for (char *at = strchr(path + folder, '\\'); at; at = strchr(at, '\\')) *at = '/';
    return path;
}

const char *th_real_path(th_arena *arena, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real)) path = real;
    return th_arena_text(arena, path, strlen(path));
}

/* Path arithmetic. */
#include "base/path.h"

#include "base/text.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *th_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *th_folder_of(const char *path) {
    int length = (int)(th_file_name(path) - path);
    return length ? th_format("%.*s", length > 1 ? length - 1 : 1, path) : th_copy_text(".");
}

FILE *th_open_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
}

const char *th_path_beside(th_arena *arena, const char *file, const char *name) {
    int folder = *name == '/' ? 0 : (int)(th_file_name(file) - file);
    char *path = th_arena_format(arena, "%.*s%s", folder, file, name);
    for (char *at = strchr(path + folder, '\\'); at; at = strchr(at, '\\')) *at = '/';
    return path;
}

const char *th_real_path(th_arena *arena, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real)) path = real;
    return th_arena_text(arena, path, strlen(path));
}

char *th_join(const char *folder, const char *name) {
    bool needs_slash = *folder && *name && folder[strlen(folder) - 1] != '/';
    return th_format("%s%s%s", folder, needs_slash ? "/" : "", name);
}

static void append_steps(th_text *path, const char *steps) {
    for (size_t length; *(steps += strspn(steps, "/")); steps += length) {
        length = strcspn(steps, "/");
        if (length == 2 && strncmp(steps, "..", 2) == 0) {
            while (path->count && path->items[--path->count] != '/') continue;
        } else if (length != 1 || *steps != '.') {
            th_put(path, "/");
            th_put_bytes(path, steps, length);
        }
    }
}

char *th_absolute(const char *path) {
    char current[PATH_MAX];
    th_text whole = {0};
    if (*path != '/' && !getcwd(current, sizeof current)) return th_copy_text(path);
    if (*path != '/') append_steps(&whole, current);
    append_steps(&whole, path);
    if (!whole.count) th_put(&whole, "/");
    return th_text_string(&whole);
}

const char *th_below(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (strncmp(path, folder, length) != 0) return NULL;
    if (path[length] == '/') return path + length + 1;
    return !path[length] || (length && folder[length - 1] == '/') ? path + length : NULL;
}

char *th_shown(const char *path) {
    char *current = th_absolute(".");
    const char *below = th_below(current, path);
    th_free(current);
    return th_copy_text(!below ? path : *below ? below : ".");
}

/* With a slash at its end. */
static char *real_folder_of(const char *file) {
    char *folder = th_folder_of(file), found[PATH_MAX];
    char *real = th_absolute(realpath(folder, found) ? found : folder);
    th_free(folder);
    folder = th_format("%s%s", real, real[1] ? "/" : "");
    th_free(real);
    return folder;
}

char *th_path_from(const char *file, const char *target) {
    char *from = real_folder_of(file), *to = real_folder_of(target);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    th_text way = {0};
    for (const char *at = from + shared; (at = strchr(at, '/')); at++) th_put(&way, "../");
    th_put(&way, to + shared);
    th_put(&way, th_file_name(target));
    th_free(from);
    th_free(to);
    return th_text_string(&way);
}

size_t th_stem_length(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path);
}

/* Lists of paths, and the walk through folders. */
#include "files/folder.h"

#include "base/path.h"
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void th_paths_free(th_paths *paths) {
    for (size_t i = 0; i < paths->count; i++) th_free(paths->items[i]);
    th_free(paths->items);
    *paths = (th_paths){0};
}

static int compare_paths(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

void th_paths_sort(th_paths *paths) {
    if (!paths->count) return;
    qsort(paths->items, paths->count, sizeof *paths->items, compare_paths);
    size_t kept = 1;
    for (size_t i = 1; i < paths->count; i++)
        if (strcmp(paths->items[i], paths->items[kept - 1]) == 0)
            th_free(paths->items[i]);
        else
            paths->items[kept++] = paths->items[i];
    paths->count = kept;
}

bool th_is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool th_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool th_is_missing(const char *path) {
    struct stat status;
    return lstat(path, &status) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

void th_make_folders(char *path) {
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

bool th_list_folder(const char *folder, th_paths *names, th_problem *problem) {
    DIR *listing = opendir(folder);
    int error = listing || errno == ENOENT || errno == ENOTDIR ? 0 : errno;
    while (listing) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        error = errno;
        if (!entry) break;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            TH_PUSH(*names, th_copy_text(entry->d_name));
    }
    if (listing) closedir(listing);
    return !error || th_fail(problem, (th_place){.file = folder}, "cannot read the folder: %s", strerror(error));
}

typedef struct walk {
    const char *top;
    th_file_filter filter;
    th_paths *files, *folders;
    th_problem *problem;
} walk;

/* The folders that lead to the current one, so that a link back to one of them is not followed. */
typedef struct trail {
    struct stat status;
    const struct trail *parent;
} trail;

static bool is_loop(const trail *here) {
    for (const trail *above = here->parent; above; above = above->parent)
        if (above->status.st_dev == here->status.st_dev && above->status.st_ino == here->status.st_ino) return true;
    return false;
}

static bool walk_folder(const walk *search, const char *folder, const trail *parent) {
    char *path = th_join(search->top, folder);
    th_paths names = {0};
    bool is_read = th_list_folder(path, &names, search->problem);
    if (search->folders) TH_PUSH(*search->folders, th_copy_text(folder));
    for (size_t i = 0; is_read && i < names.count; i++) {
        char *within = th_join(folder, names.items[i]), *whole = th_join(path, names.items[i]);
        trail here = {.parent = parent};
        if (stat(whole, &here.status) != 0 || !S_ISDIR(here.status.st_mode)) {
            if (search->filter.wants_file(names.items[i])) TH_PUSH(*search->files, th_copy_text(within));
        } else if (search->filter.wants_folder(names.items[i]) && !is_loop(&here)) {
            is_read = walk_folder(search, within, &here);
        }
        th_free(within);
        th_free(whole);
    }
    th_paths_free(&names);
    th_free(path);
    return is_read;
}

bool th_find_files(const char *folder, th_file_filter filter, th_paths *files, th_paths *folders, th_problem *problem) {
    trail top = {0};
    if (stat(folder, &top.status) != 0) return true;
    bool is_read = walk_folder(&(walk){folder, filter, files, folders, problem}, "", &top);
    th_paths_sort(files);
    return is_read;
}

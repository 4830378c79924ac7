/* Writes beside the target, then renames. */
#include "files/output.h"

#include "base/memory.h"
#include "base/path.h"
#include "files/folder.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { COPY_BYTES = 65536, MOST_DRAFTS = 1000 };

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};

/* For the signal handler, which can be handed nothing. */
static _Atomic(const char *) open_draft;

static void remove_draft_and_die(int number) {
    const char *draft = open_draft;
    if (draft) unlink(draft);
    signal(number, SIG_DFL);
    raise(number);
}

/* Leaves alone a signal that is ignored, or that a host handles. */
static void guard_draft(const char *draft) {
    open_draft = draft;
    for (size_t i = 0; i < TH_COUNT(interrupts); i++) {
        struct sigaction now;
        if (sigaction(interrupts[i], NULL, &now) == 0 && now.sa_handler == (draft ? SIG_DFL : remove_draft_and_die))
            sigaction(interrupts[i], &(struct sigaction){.sa_handler = draft ? remove_draft_and_die : SIG_DFL}, NULL);
    }
}

static bool cannot_write(const char *name, th_problem *problem) {
    return th_fail(problem, (th_place){0}, "cannot write %s: %s", name, strerror(errno ? errno : EIO));
}

bool th_flush(FILE *file, const char *name, th_problem *problem) {
    return (fflush(file) == 0 && !ferror(file)) || cannot_write(name, problem);
}

/* Whoever holds the lock on the file that now has a draft's name is the only one to rename or remove it. */
static bool lock_draft(int descriptor, const char *draft) {
    struct stat opened, named;
    errno = 0;
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 && fstat(descriptor, &opened) == 0 && lstat(draft, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/* A writer that was killed has left its draft, and lost its lock. */
static void remove_if_stale(const char *draft) {
    int descriptor = open(draft, O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
    if (descriptor < 0) return;
    if (lock_draft(descriptor, draft)) unlink(draft);
    close(descriptor);
}

/* The name follows from the target's, so that the next writer finds a stale draft without listing the folder. */
static bool create_draft(th_output *output) {
    const char *file = th_file_name(output->path);
    for (int attempt = 0; attempt < MOST_DRAFTS; attempt++) {
        char *draft = th_format("%.*s.takt-%016" PRIx64 "-%d.tmp", (int)(file - output->path), output->path,
                                XXH3_64bits(file, strlen(file)), attempt);
        remove_if_stale(draft);
        int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
        /* Where locks are not to be had, nobody takes a draft for stale either. */
        if (descriptor >= 0 && (lock_draft(descriptor, draft) || (errno && errno != EWOULDBLOCK && errno != ENOENT))) {
            output->lock = descriptor;
            guard_draft(output->draft = draft);
            return true;
        }
        th_free(draft);
        if (descriptor < 0 && errno != EEXIST) break;
        if (descriptor >= 0) close(descriptor);
    }
    return false;
}

static void release_draft(th_output *output) {
    close(output->lock);
    th_free(output->draft);
    output->draft = NULL;
}

static FILE *open_beside(th_output *output, const struct stat *old) {
    /* A link keeps pointing at the file, which is what gets replaced. */
    char real[PATH_MAX];
    output->path = th_copy_text(old && realpath(output->name, real) ? real : output->name);
    if (!old) th_make_folders(output->path);
    int descriptor = create_draft(output) ? dup(output->lock) : -1;
    if (descriptor < 0) return NULL;
    if (old) fchmod(descriptor, old->st_mode & 0777);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) th_out_of_memory();
    return file;
}

bool th_output_open(th_output *output, const char *path, th_problem *problem) {
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0) {
        *output = (th_output){.file = stdout, .name = "standard output"};
        return true;
    }
    struct stat old;
    *output = (th_output){.name = path, .replaces = stat(path, &old) == 0};
    if (output->replaces && !S_ISREG(old.st_mode))
        output->file = fopen(path, "wb");
    else
        output->file = open_beside(output, output->replaces ? &old : NULL);
    if (output->file) return true;
    cannot_write(path, problem);
    th_output_abandon(output);
    return false;
}

void th_output_abandon(th_output *output) {
    if (output->file && output->file != stdout) fclose(output->file);
    if (output->draft) {
        guard_draft(NULL);
        unlink(output->draft);
        release_draft(output);
    }
    th_free(output->path);
    *output = (th_output){0};
}

static bool put_in_place(th_output *output) {
    /* Only a file that replaces another can lose anything to a power cut. */
    if (output->replaces && fsync(fileno(output->file)) != 0 && errno != EINVAL) return false;
    FILE *file = output->file;
    output->file = NULL;
    if (fclose(file) != 0) return false;
    guard_draft(NULL); /* after the rename, that name may be another writer's */
    if (rename(output->draft, output->path) != 0) return false;
    release_draft(output);
    return true;
}

bool th_output_commit(th_output *output, th_problem *problem) {
    bool is_written = th_flush(output->file, output->name, problem) &&
                      (!output->draft || put_in_place(output) || cannot_write(output->name, problem));
    th_output_abandon(output);
    return is_written;
}

bool th_output_copy(FILE *source, const char *path, th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, path, problem)) return false;
    char bytes[COPY_BYTES];
    rewind(source);
    for (size_t length; !ferror(output.file) && (length = fread(bytes, 1, COPY_BYTES, source)) > 0;)
        fwrite(bytes, 1, length, output.file);
    if (!ferror(source)) return th_output_commit(&output, problem);
    cannot_write(path, problem);
    th_output_abandon(&output);
    return false;
}

FILE *th_scratch_file(th_problem *problem) {
    const char *folder = getenv("TMPDIR");
    char *path = th_format("%s/takt-XXXXXX", folder && *folder ? folder : "/tmp");
    int descriptor = mkstemp(path);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w+b") : NULL;
    if (!file) cannot_write(path, problem);
    if (descriptor >= 0) unlink(path);
    th_free(path);
    return file;
}

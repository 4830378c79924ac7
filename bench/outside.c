/* Measures a command from outside: outside COMMAND... prints its milliseconds and its peak memory in MB.
 * The command's own output is dropped, and it must succeed. */
#include "support/bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

int main(int argc, char **argv) {
    if (argc < 2) bench_fail("the arguments are a command");
    posix_spawn_file_actions_t silence;
    posix_spawn_file_actions_init(&silence);
    posix_spawn_file_actions_addopen(&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    bench_watch watch = {0};
    pid_t child = 0;
    int status = 0;
    bench_start(&watch);
    if (posix_spawnp(&child, argv[1], &silence, NULL, argv + 1, environ) != 0) bench_fail("the command cannot start");
    if (waitpid(child, &status, 0) != child || status != 0) bench_fail("the command failed");
    bench_stop(&watch);
    posix_spawn_file_actions_destroy(&silence);

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return printf("%.3f %.1f\n", watch.nanoseconds / 1e6, (double)usage.ru_maxrss * 1024 / 1e6) < 0;
}

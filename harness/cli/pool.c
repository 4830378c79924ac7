/* Each worker has a socket: the index of a scenario goes down it, and the outcome comes back. */
#include "cli/pool.h"

#include "cli/options.h"
#include "report/console.h"
#include "report/progress.h"
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_JOBS = 1024, POLL_MILLISECONDS = 200 };

typedef struct worker {
    pid_t process;
    size_t task;
} worker;

typedef struct pool {
    const th_pool_job *job;
    th_outcomes outcomes;
    size_t size;
    worker *workers;
    struct pollfd *sockets; /* -1 for a worker that is not running */
    size_t started, finished, printed;
    th_progress progress;
} pool;

/* An outcome on its way: this, then its texts. A size counts the terminator, and is 0 for a null text. */
typedef struct envelope {
    th_outcome outcome;
    size_t sizes[TH_OUTCOME_TEXTS];
} envelope;

static bool transfer(int socket, void *bytes, size_t size, bool sends) {
    for (char *at = bytes; size > 0;) {
        ssize_t length = sends ? write(socket, at, size) : read(socket, at, size);
        if (length < 0 && errno == EINTR) continue;
        if (length <= 0) return false;
        at += length;
        size -= (size_t)length;
    }
    return true;
}

static bool send_outcome(int socket, const th_outcome *outcome) {
    envelope head;
    memset(&head, 0, sizeof head);
    head.outcome = *outcome;
    for (size_t i = 0; i < TH_OUTCOME_TEXTS; i++) head.sizes[i] = outcome->texts[i] ? strlen(outcome->texts[i]) + 1 : 0;
    bool is_sent = transfer(socket, &head, sizeof head, true);
    for (size_t i = 0; is_sent && i < TH_OUTCOME_TEXTS; i++)
        is_sent = transfer(socket, outcome->texts[i], head.sizes[i], true);
    return is_sent;
}

static bool receive_outcome(int socket, th_outcome *outcome) {
    envelope head;
    if (!transfer(socket, &head, sizeof head, false)) return false;
    *outcome = head.outcome;
    bool is_received = true;
    for (size_t i = 0; i < TH_OUTCOME_TEXTS; i++) {
        outcome->texts[i] = head.sizes[i] ? th_alloc(head.sizes[i], 1) : NULL;
        is_received = is_received && transfer(socket, outcome->texts[i], head.sizes[i], false);
    }
    if (!is_received) th_outcome_free(outcome);
    return is_received;
}

static _Noreturn void serve(const th_pool_job *job, int socket) {
    size_t task;
    for (bool is_heard = true; is_heard && transfer(socket, &task, sizeof task, false);) {
        th_outcome outcome = {0};
        double start = th_now();
        job->work(job, &job->suite->entries.items[task], &outcome);
        outcome.seconds = th_now() - start;
        fflush(NULL);
        is_heard = send_outcome(socket, &outcome);
        th_outcome_free(&outcome);
    }
    _exit(0);
}

static bool start_worker(pool *crew, size_t index) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) return false;
    fflush(NULL);
    pid_t process = fork();
    if (process == 0) {
        /* A worker ends when its socket does, so no other may hold that open. */
        for (size_t i = 0; i < crew->size; i++)
            if (crew->sockets[i].fd >= 0) close(crew->sockets[i].fd);
        close(ends[0]);
        serve(crew->job, ends[1]);
    }
    close(ends[1]);
    if (process < 0) close(ends[0]);
    crew->workers[index].process = process;
    crew->sockets[index] = (struct pollfd){.fd = process < 0 ? -1 : ends[0], .events = POLLIN};
    return process > 0;
}

/* Returns the worker's wait status. */
static int stop_worker(pool *crew, size_t index) {
    int status = 0;
    close(crew->sockets[index].fd);
    crew->sockets[index].fd = -1;
    while (waitpid(crew->workers[index].process, &status, 0) < 0 && errno == EINTR) continue;
    return status;
}

static void assign(pool *crew, size_t index) {
    bool is_running = crew->sockets[index].fd >= 0;
    if (crew->started == crew->outcomes.count) {
        if (is_running) stop_worker(crew, index);
    } else if (is_running || start_worker(crew, index)) {
        /* A worker that has just died shows at the next poll. */
        crew->workers[index].task = crew->started++;
        transfer(crew->sockets[index].fd, &crew->workers[index].task, sizeof(size_t), true);
    }
}

static void note_crash(th_outcome *outcome, const char *path, int status) {
    th_problem problem = {0};
    th_place place = {.file = path};
    if (WIFSIGNALED(status))
        th_fail(&problem, place, "the run crashed with signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    else
        th_fail(&problem, place, "the run crashed: its process exited with status %d", WEXITSTATUS(status));
    th_outcome_take(outcome, TH_FAILED, &problem, false);
}

static void collect(pool *crew, size_t index) {
    size_t task = crew->workers[index].task;
    th_outcome *outcome = &crew->outcomes.items[task];
    const char *path = crew->job->suite->entries.items[task].path;
    if (!receive_outcome(crew->sockets[index].fd, outcome)) note_crash(outcome, path, stop_worker(crew, index));
    outcome->name = th_copy_text(path);
    crew->finished++;
    assign(crew, index);
}

/* An outcome gets its name when it is finished. */
static void print_due(pool *crew) {
    for (; !crew->job->is_quiet && crew->printed < crew->outcomes.count; crew->printed++) {
        const th_outcome *outcome = &crew->outcomes.items[crew->printed];
        if (!outcome->name) break;
        th_progress_clear(&crew->progress);
        th_print_outcome(outcome, crew->job->call->colour);
        if (outcome->details) fflush(stdout);
    }
}

static bool run_all(pool *crew) {
    for (size_t i = 0; i < crew->size; i++) crew->sockets[i].fd = -1;
    for (size_t i = 0; i < crew->size; i++) assign(crew, i);
    while (crew->finished < crew->started) {
        int ready = poll(crew->sockets, (nfds_t)crew->size, POLL_MILLISECONDS);
        if (ready < 0 && errno != EINTR) return false;
        if (ready == 0) fflush(stdout);
        for (size_t i = 0; ready > 0 && i < crew->size; i++)
            if (crew->sockets[i].fd >= 0 && crew->sockets[i].revents) collect(crew, i);
        print_due(crew);
        th_progress_show(&crew->progress, (int64_t)crew->finished, (int64_t)crew->outcomes.count);
    }
    return crew->finished == crew->outcomes.count;
}

bool th_pool_run(const th_pool_job *job, th_outcomes *outcomes, th_problem *problem) {
    int64_t jobs = sysconf(_SC_NPROCESSORS_ONLN);
    if (!th_option_number(job->call, TH_OPTION_JOBS, 1, MOST_JOBS, &jobs, problem)) return false;
    size_t count = job->suite->entries.count, size = jobs < 1 ? 1 : (size_t)jobs;
    if (size > count) size = count;
    *outcomes = (th_outcomes){th_alloc(count, sizeof(th_outcome)), count};
    pool crew = {.job = job,
                 .outcomes = *outcomes,
                 .size = size,
                 .workers = th_alloc(size, sizeof(worker)),
                 .sockets = th_alloc(size, sizeof(struct pollfd)),
                 .progress = count > 1 ? th_progress_start("scenarios") : (th_progress){0}};
    bool is_done = run_all(&crew) || th_fail(problem, (th_place){0}, "cannot run a worker: %s", strerror(errno));
    th_progress_clear(&crew.progress);
    for (size_t i = 0; i < size; i++)
        if (crew.sockets[i].fd >= 0) stop_worker(&crew, i);
    th_free(crew.workers);
    th_free(crew.sockets);
    return is_done;
}

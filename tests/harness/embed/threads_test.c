/* Games on different threads share nothing. */
#include "core/portable/sample.h"
#include "harness/cli/call.h"
#include <pthread.h>

enum { THREADS = 4 };

typedef struct game {
    char path[16];
    takt_status status;
} game;

static void *play(void *user) {
    game *own = user;
    int32_t counter = 0;
    takt_world_def def = sample_def(&counter);
    takt_recorder *recorder;
    own->status = takt_recorder_open("sample.yaml", &def, own->path, &recorder, NULL);
    for (int tick = 0; tick < SAMPLE_TICKS && own->status == TAKT_OK; tick++)
        own->status = takt_recorder_advance(recorder, (const char *[]){"p1.right", "p1.jump"}, tick / 9 % 3);
    takt_status closed = takt_recorder_close(recorder, NULL);
    if (own->status == TAKT_OK) own->status = closed;
    return NULL;
}

Test(threads, games_that_run_at_once_record_the_same, .init = enter_scratch, .fini = leave_scratch) {
    put_file("sample.yaml", "%s", sample_scenario);
    game games[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        snprintf(games[i].path, sizeof games[i].path, "%d.yaml", i);
        cr_assert_eq(pthread_create(&threads[i], NULL, play, &games[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        cr_assert_eq(pthread_join(threads[i], NULL), 0);
        ASSERT_OK(games[i].status);
    }
    for (int i = 1; i < THREADS; i++) {
        char golden[32];
        snprintf(golden, sizeof golden, "golden/%d.trace", i);
        cr_assert_str_eq(file_text(golden), file_text("golden/0.trace"));
    }
}

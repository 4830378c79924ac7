/* Scenarios in a game: loading a level, recording a run, and the takt command with the game's own logic in it. */
#ifndef TAKT_HARNESS_H
#define TAKT_HARNESS_H

#include <takt/takt.h>

TAKT_BEGIN_DECLS

/* Acts as `takt` does on these arguments, with `host`, if not null, in every world, and returns the exit status.
 *
 * Call it from a process with one thread: it uses getopt_long(), which may reorder `argv`, and it runs scenarios in
 * forked workers. The host's `state` is put back as it was before each scenario is loaded. It is a command, so it
 * prints, and it exits with status 2 if memory runs out. The calls below do neither, and may be used on any thread. */
int takt_main(int argc, char **argv, const takt_host *host);

#define TAKT_MESSAGE_SIZE 2048

/* What the command would print, such as "level.yaml:3:9: error: ..." with the source line; cut to fit, and "" if there
 * is nothing to say. A pointer to one may always be null. */
typedef struct takt_message {
    char text[TAKT_MESSAGE_SIZE];
} takt_message;

typedef enum takt_inputs {
    TAKT_LIVE_INPUTS,    /* the scenario's `inputs` are left out, for a player's */
    TAKT_SCENARIO_INPUTS /* they play, as for a demo: step and commit, and hold no buttons */
} takt_inputs;

/* Makes a new world from a scenario, sealed at tick 0. The file needs no `ticks`; its script acts, and nothing that it
 * expects is checked. `def` gives the host, the allocator and the code path, and may be null; the file gives the rest.
 * Bad input gives TAKT_ERR_SCENARIO. On success, `message` has any warnings about an imported level. */
takt_status takt_load(const char *path, const takt_world_def *def, takt_inputs inputs, takt_world **world,
                      takt_message *message);

/* Writes a live game as a scenario and its golden. Both files are whole after every tick. */
typedef struct takt_recorder takt_recorder;

/* Loads `level` as takt_load() does for live inputs, and starts the scenario `recording`, making any missing folders.
 * It replaces an earlier recording, and refuses any other file. What `def` points at must outlive the recorder. */
takt_status takt_recorder_open(const char *level, const takt_world_def *def, const char *recording,
                               takt_recorder **recorder, takt_message *message);
/* The world belongs to the recorder, and ends with it. */
takt_world *takt_recorder_world(const takt_recorder *recorder);
/* Does takt_world_advance(), and returns its status. After a restore to any recorded tick, the later ones are dropped.
 * Nothing else may change the world or the host's state: that ends the recording, with TAKT_ERR_UNRECORDED. */
takt_status takt_recorder_advance(takt_recorder *recorder, const char *const *buttons, int32_t count);
/* TAKT_OK while it records. After a failure, such as a full disk, the game goes on and the files stay whole. */
takt_status takt_recorder_status(const takt_recorder *recorder);
/* Ends the recorder and its world, and returns any failure of the recording. A null recorder is fine. From a callback
 * it gives TAKT_ERR_BUSY, and does nothing. */
takt_status takt_recorder_close(takt_recorder *recorder, takt_message *message);

TAKT_END_DECLS

#endif

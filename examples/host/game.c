/* The mine as a live game, without a screen: game LEVEL RECORDING. A player holds right for two seconds. */
#include "mine.h"
#include <stdio.h>
#include <takt/harness.h>

int main(int argc, char **argv) {
    if (argc != 3) return fputs("usage: game LEVEL RECORDING\n", stderr), 2;
    takt_world_def def = takt_default_world();
    def.host = mine_host;
    takt_recorder *recorder;
    takt_message message;
    if (takt_recorder_open(argv[1], &def, argv[2], &recorder, &message) != TAKT_OK)
        return fputs(message.text, stderr), 1;

    const char *const held[] = {"right"};
    for (int tick = 0; tick < 2 * TAKT_TICKS_PER_SECOND; tick++) takt_recorder_advance(recorder, held, 1);
    takt_value gold;
    takt_get(takt_recorder_world(recorder), "host.gold", &gold);
    printf("%d gold\n", (int)(gold.number / TAKT_ONE));

    if (takt_recorder_close(recorder, &message) != TAKT_OK) return fputs(message.text, stderr), 1;
}

/* Feeds a player with the ticks of both runs. */
#include "cli/player.h"

#include "cli/play.h"
#include "files/output.h"
#include "view/player.h"

static bool add_trace(th_player *player, th_trace_reader *trace, th_problem *problem) {
    if (!th_trace_rewind(trace, problem)) return false;
    th_trace_tick tick;
    th_read read;
    do {
        read = th_trace_next(trace, &tick, problem);
    } while (read == TH_READ_TICK && th_player_add_tick(&tick, player, problem));
    return read != TH_READ_BAD;
}

/* Whatever fails in this run has been reported by the first one, and so have the file's warnings. */
static bool add_replay(th_player *player, const th_call *call, const th_scenario_info *info, th_problem *problem) {
    th_scenario *scenario = th_load_quietly(call, info->path, problem);
    if (!scenario) return false;
    th_playback playback = {.scenario = scenario,
                            .last_tick = info->ticks,
                            .checks = TH_CHECK_NOTHING,
                            .take_tick = th_player_add_tick,
                            .user = player};
    th_outcome repeated = {0};
    th_play(&playback, &repeated);
    th_outcome_free(&repeated);
    th_scenario_free(scenario);
    return true;
}

static bool add_sides(th_player *player, const th_call *call, const th_showing *showing, th_problem *problem) {
    th_player_start_side(player, TH_PLAYER_NOW);
    bool is_added = showing->actual && !showing->actual->header.hashes_only
                        ? add_trace(player, showing->actual, problem)
                        : add_replay(player, call, th_scenario_describe(showing->scenario), problem);
    if (!is_added || !showing->ghost) return is_added;
    th_player_start_side(player, TH_PLAYER_GHOST);
    return add_trace(player, showing->ghost, problem);
}

bool th_write_player(const th_call *call, const th_showing *showing, const char *path, th_problem *problem) {
    th_output output;
    if (!th_output_open(&output, path, problem)) return false;
    th_player player = th_player_begin(output.file, th_scenario_world(showing->scenario));
    bool is_whole = add_sides(&player, call, showing, problem);
    const char *title = th_scenario_describe(showing->scenario)->path;
    th_player_end(&player, (th_player_captions){title, showing->ghost_name, showing->report});
    if (player.is_cut)
        fprintf(stderr, "%s: warning: the player leaves out the ticks past %zu MB of trace\n", title,
                player.limit >> 20);
    if (is_whole) return th_output_commit(&output, problem);
    th_output_abandon(&output);
    return false;
}

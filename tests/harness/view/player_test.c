/* The limit on what a player holds. */
#include "base/memo.h"
#include "view/player.h"
#include <criterion/criterion.h>
#include <stdlib.h>

static int ticks_taken(size_t limit, const char *fact) {
    static const char text[] = "tick 0 0000000000000000\n";
    const char *end = text + strlen(text);
    th_memo memo;
    th_player player = th_player_begin(th_memo_open(&memo), NULL);
    player.limit = limit;
    th_player_start_side(&player, TH_PLAYER_NOW);
    th_trace_tick tick = {.start = text, .changes = end, .events = end, .end = end};
    int count = 0;
    while (count < 3 && th_player_add_tick(&tick, &player, NULL)) count++;
    th_player_end(&player, (th_player_captions){.title = "a", .ghost = "golden"});
    char *page = th_memo_close(&memo);
    cr_assert(strstr(page, fact));
    free(page);
    return count;
}

Test(player, leaves_out_the_ticks_past_its_limit_and_says_so) {
    cr_assert_eq(ticks_taken(72, "isCut&quot;:false"), 3);
    cr_assert_eq(ticks_taken(71, "isCut&quot;:true"), 2);
}

/* Skips each showing of a cutscene at each of its ticks, and compares what that leaves with what watching leaves.
 *
 * A showing is played twice. The first time finds the paths that it may write. The second time watches those, drops the
 * ones that anything but the steps changes, and reads the rest after each skip, before any rule has run. */
#include "verify/checks.h"

#include "trace/format.h"
#include "verify/ledger.h"
#include <stdlib.h>

/* A skip runs every step that is left, so skipping a long cutscene at every tick would take quadratic time. Each step
 * and path costs a credit, and skips wait while there is none. */
enum { FIRST_CREDIT = 1000000, CREDIT_A_TICK = 100 };

typedef struct showing {
    th_verifier *verifier;
    takt_world *world;
    takt_snapshot *beginning, *last_tick;
    int64_t *credit;
    th_ledger ledger;
    TH_ARRAY(int32_t) skip_ticks;
    takt_value name;
    int32_t end;      /* the tick on which it is over, or the scenario's last */
    bool is_watched;  /* to its end, and not skipped by the scenario itself */
    bool is_followed; /* a waiting cutscene had effects in the moment that this one ended */
} showing;

typedef struct happenings {
    const takt_event *completion;
    int64_t steps;
    bool has_later_effects;
} happenings;

static happenings happenings_since(const takt_world *world, size_t first) {
    takt_events events = takt_world_tick_events(world);
    happenings seen = {0};
    for (size_t i = first; i < events.count; i++) {
        const takt_event *event = &events.items[i];
        if (event->kind == TAKT_EVENT_CUTSCENE_COMPLETE && !seen.completion) seen.completion = event;
        if (event->kind != TAKT_EVENT_CUTSCENE_STEP) continue;
        seen.steps++;
        seen.has_later_effects |= seen.completion && event->detail < TAKT_STEP_WAIT;
    }
    return seen;
}

/* An action that fails only in a skip shows in the paths that it leaves unwritten. */
static void skip(showing *show) {
    size_t before = takt_world_tick_events(show->world).count;
    (void)takt_cutscene_skip(show->world);
    happenings seen = happenings_since(show->world, before);
    show->is_followed |= seen.has_later_effects;
    *show->credit -= seen.steps;
}

static void gather_from_skip(showing *show) {
    TH_PUSH(show->skip_ticks, takt_world_tick(show->world));
    skip(show);
    (void)takt_world_commit(show->world);
    *show->credit -= th_ledger_gather(&show->ledger, show->last_tick);
    th_require(takt_world_restore(show->world, show->last_tick));
}

static void gather_paths(showing *show) {
    for (bool is_over = false; !is_over;) {
        th_require(takt_world_save(show->world, show->last_tick));
        *show->credit += CREDIT_A_TICK;
        if (*show->credit > 0) gather_from_skip(show);
        show->end = takt_world_tick(show->world);
        if (show->end == show->verifier->last_tick) return;
        (void)th_advance(show->world);
        happenings seen = happenings_since(show->world, 0);
        if (seen.steps || seen.completion) th_ledger_gather(&show->ledger, show->last_tick);
        show->is_watched = seen.completion && !seen.completion->detail;
        is_over = seen.completion || !takt_cutscene_active(show->world);
    }
    show->end++;
}

static void note_phase(takt_phase phase, void *user) {
    showing *show = user;
    if (phase != TAKT_PHASE_CUTSCENES) return;
    th_ledger_note_steps(&show->ledger, takt_world_tick(show->world) == show->end);
    show->is_followed |= happenings_since(show->world, 0).has_later_effects;
}

static void watch(showing *show) {
    th_require(takt_world_restore(show->world, show->beginning));
    th_require(takt_world_watch_phases(show->world, note_phase, show));
    th_ledger_start(&show->ledger);
    for (size_t skips = 0;;) {
        int32_t tick = takt_world_tick(show->world);
        if (skips < show->skip_ticks.count && show->skip_ticks.items[skips] == tick) {
            th_require(takt_world_save(show->world, show->last_tick));
            skip(show);
            th_ledger_note_skip(&show->ledger, skips++ == 0);
            th_require(takt_world_restore(show->world, show->last_tick));
        }
        if (tick == show->end) break;
        (void)th_advance(show->world);
        /* The scenario's own skip is the steps' doing, though it comes later in the tick. */
        if (show->is_watched || !happenings_since(show->world, 0).completion) th_ledger_drop_shared(&show->ledger);
    }
    th_require(takt_world_watch_phases(show->world, NULL, NULL));
}

/* The earliest skip that leaves something else. What is not watched to its end is judged by its latest skip. */
static const th_skip_result *wrong_skip(const showing *show, const th_account *account) {
    if (show->is_followed && (account->is_written_last || !account->is_written_early)) return NULL;
    takt_value right = show->is_watched ? account->watched : account->latest.value;
    if (!th_same_value(account->first.value, right)) return &account->first;
    return account->varies ? &account->other : NULL;
}

static void report(const showing *show, const th_account *account, const th_skip_result *wrong) {
    enum { CHECK, NAME, SIDE, RIGHT, WRONG, TEXTS };
    char *texts[TEXTS] = {
        [NAME] = th_value_text(show->world, show->name),
        [SIDE] = show->is_watched ? th_copy_text("watched") : th_format("skipped at tick %d", account->latest.tick),
        [RIGHT] = th_value_text(show->world, show->is_watched ? account->watched : account->latest.value),
        [WRONG] = th_value_text(show->world, wrong->value)};
    texts[CHECK] = th_format("skipping %s", texts[NAME]);
    th_text path = {0};
    th_put(&path, account->path);
    th_quote_from(&path, 0);
    th_text_string(&path);
    th_report_mismatch(
        show->verifier, &(th_check_name){texts[CHECK], {texts[SIDE], "skipped"}},
        &(th_mismatch){wrong->tick, TH_SUBJECT_PATH, path.items, path.items, {texts[RIGHT], texts[WRONG]}});
    for (int i = 0; i < TEXTS; i++) free(texts[i]);
    free(path.items);
}

static bool judge(const showing *show) {
    const th_account *worst = NULL;
    const th_skip_result *earliest = NULL;
    for (size_t i = 0; show->skip_ticks.count && i < show->ledger.accounts.count; i++) {
        const th_account *account = &show->ledger.accounts.items[i];
        const th_skip_result *wrong = wrong_skip(show, account);
        if (!wrong || (earliest && earliest->tick <= wrong->tick)) continue;
        worst = account;
        earliest = wrong;
    }
    if (worst) report(show, worst, earliest);
    return !worst;
}

/* Leaves the world at the tick on which the showing ends. */
static bool verify_showing(showing show) {
    th_require(takt_read(show.world, takt_world_path(TAKT_FIELD_CUTSCENE_NAME), &show.name));
    th_require(takt_world_save(show.world, show.beginning));
    gather_paths(&show);
    watch(&show);
    bool agrees = judge(&show);
    th_ledger_free(&show.ledger);
    free(show.skip_ticks.items);
    return agrees;
}

void th_verify_skips(th_verifier *verifier) {
    takt_world *world = verifier->world;
    int64_t credit = FIRST_CREDIT;
    showing blank = {.verifier = verifier, .world = world, .credit = &credit, .ledger.world = world};
    th_require(takt_snapshot_create(world, &blank.beginning));
    th_require(takt_snapshot_create(world, &blank.last_tick));
    th_require(takt_world_restore(world, verifier->start));
    for (bool agrees = true; agrees && takt_world_tick(world) < verifier->last_tick;)
        if (takt_cutscene_active(world))
            agrees = verify_showing(blank);
        else
            (void)th_advance(world);
    takt_snapshot_destroy(blank.beginning);
    takt_snapshot_destroy(blank.last_tick);
}

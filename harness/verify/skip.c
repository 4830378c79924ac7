/* Skips each showing of a cutscene at each of its ticks, and compares what that leaves with what watching leaves.
 *
 * A showing is played up to three times: to find the paths that it may write; to read those after each skip, before any
 * rule has run; and to watch the ones that differ, which are let off if anything but the steps changes them. */
#include "verify/checks.h"

#include "trace/format.h"
#include "verify/ledger.h"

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

/* Gives the steps that it ran. An action that fails only in a skip shows in the paths that it leaves unwritten. */
static int64_t skip(showing *show) {
    size_t before = takt_world_tick_events(show->world).count;
    (void)takt_cutscene_skip(show->world);
    happenings seen = happenings_since(show->world, before);
    show->is_followed |= seen.has_later_effects;
    return seen.steps;
}

static void gather_from_skip(showing *show) {
    TH_PUSH(show->skip_ticks, takt_world_tick(show->world));
    *show->credit -= skip(show);
    (void)takt_world_commit(show->world);
    *show->credit -= th_ledger_gather(&show->ledger, show->last_tick);
    *show->credit -= (int64_t)show->ledger.accounts.count;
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

static void read_skips(showing *show) {
    th_require(takt_world_restore(show->world, show->beginning));
    for (size_t i = 0; i < show->skip_ticks.count; i++) {
        th_advance_to(show->world, show->skip_ticks.items[i]);
        th_require(takt_world_save(show->world, show->last_tick));
        skip(show);
        th_ledger_note_skip(&show->ledger, i == 0);
        th_require(takt_world_restore(show->world, show->last_tick));
    }
    th_advance_to(show->world, show->end);
    th_ledger_read(&show->ledger);
}

static takt_value right_value(const showing *show, const th_account *account) {
    return show->is_watched ? account->watched : account->latest.value;
}

/* The earliest skip that leaves something else. */
static const th_skip_result *wrong_skip(const showing *show, const th_account *account) {
    if (!th_same_value(account->first.value, right_value(show, account))) return &account->first;
    return account->varies ? &account->other : NULL;
}

static void keep_suspects(showing *show) {
    size_t kept = 0;
    for (size_t i = 0; i < show->ledger.accounts.count; i++)
        if (wrong_skip(show, &show->ledger.accounts.items[i]))
            show->ledger.accounts.items[kept++] = show->ledger.accounts.items[i];
    show->ledger.accounts.count = kept;
}

static void watch(showing *show) {
    th_require(takt_world_restore(show->world, show->beginning));
    th_require(takt_world_watch_phases(show->world, note_phase, show));
    th_ledger_read(&show->ledger);
    while (takt_world_tick(show->world) < show->end) {
        (void)th_advance(show->world);
        /* The scenario's own skip is the steps' doing, though it comes later in the tick. */
        if (show->is_watched || !happenings_since(show->world, 0).completion) th_ledger_drop_shared(&show->ledger);
    }
    th_require(takt_world_watch_phases(show->world, NULL, NULL));
}

static void report(const showing *show, const th_account *account, const th_skip_result *wrong) {
    th_text check = {0}, path = {0};
    th_put(&check, "skipping ");
    th_put_value(&check, show->world, show->name);
    th_put(&path, account->path);
    th_quote_from(&path, 0);
    const char *name = th_text_string(&path);
    char *values[2] = {th_value_text(show->world, right_value(show, account)),
                       th_value_text(show->world, wrong->value)};
    th_report_mismatch(
        show->verifier,
        &(th_check_name){th_text_string(&check), {show->is_watched ? "watched" : "latest skip", "skipped"}},
        &(th_mismatch){wrong->tick, TH_SUBJECT_PATH, name, name, {values[0], values[1]}});
    for (int side = 0; side < 2; side++) th_free(values[side]);
    th_free(check.items);
    th_free(path.items);
}

static bool judge(const showing *show) {
    const th_account *worst = NULL;
    const th_skip_result *earliest = NULL;
    for (size_t i = 0; i < show->ledger.accounts.count; i++) {
        const th_account *account = &show->ledger.accounts.items[i];
        if (show->is_followed && (account->is_written_last || !account->is_written_early)) continue;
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
    if (!show.skip_ticks.count) show.ledger.accounts.count = 0;
    read_skips(&show);
    keep_suspects(&show);
    if (show.ledger.accounts.count) watch(&show);
    bool agrees = judge(&show);
    th_ledger_free(&show.ledger);
    th_free(show.skip_ticks.items);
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

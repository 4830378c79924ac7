/* Paths go by their text, since an actor that a step spawns has another id in each run. */
#include "verify/ledger.h"

#include "base/require.h"
#include "base/text.h"

/* From one tick or one skip; a change of scene can bring millions. */
enum { MOST_GATHERED = 2000 };

typedef struct gathering {
    th_ledger *ledger;
    int64_t count;
    th_text text;
} gathering;

bool th_same_value(takt_value a, takt_value b) {
    if (a.type != b.type || a.type == TAKT_NULL) return a.type == b.type;
    return a.type <= TAKT_NUMBER ? a.number == b.number : a.id == b.id;
}

/* Slots and the names of unnamed actors tell what else was spawned meanwhile, and poses follow other paths. */
static bool is_left_to_steps(takt_field field, const char *path) {
    static const char unnamed[] = "actors.actor_";
    if (field == TAKT_FIELD_SLOT || field == TAKT_FIELD_MAP_SLOT) return false;
    if (field >= TAKT_FIELD_POSE_X && field <= TAKT_FIELD_POSE_ALPHA) return false;
    if (takt_field_describe(field).subsystem == TAKT_SUBSYSTEM_CUTSCENE) return false;
    if (strncmp(path, unnamed, strlen(unnamed)) != 0) return true;
    path += strlen(unnamed);
    return path[strspn(path, "0123456789")] != '.';
}

static void open_account(const takt_change *change, void *user) {
    gathering *gather = user;
    th_ledger *ledger = gather->ledger;
    if (gather->count++ >= MOST_GATHERED) return;
    size_t length = takt_path_text(ledger->world, change->path, NULL, 0);
    char *path = th_text_room(&gather->text, length);
    takt_path_text(ledger->world, change->path, path, length + 1);
    if (th_table_find(&ledger->known, path) || !is_left_to_steps(change->path.field, path)) return;
    path = th_arena_text(&ledger->texts, path, length);
    th_table_add(&ledger->known, path);
    TH_PUSH(ledger->accounts, (th_account){.path = path});
}

int64_t th_ledger_gather(th_ledger *ledger, const takt_snapshot *since) {
    gathering gather = {.ledger = ledger};
    th_require(takt_world_changes(ledger->world, since, open_account, &gather));
    th_free(gather.text.items);
    return gather.count;
}

static takt_value value_of(const th_ledger *ledger, const th_account *account) {
    takt_value value;
    return takt_get(ledger->world, account->path, &value) == TAKT_OK ? value : takt_null();
}

void th_ledger_read(th_ledger *ledger) {
    for (size_t i = 0; i < ledger->accounts.count; i++)
        ledger->accounts.items[i].watched = value_of(ledger, &ledger->accounts.items[i]);
}

void th_ledger_note_steps(th_ledger *ledger, bool is_last_tick) {
    for (size_t i = 0; i < ledger->accounts.count; i++) {
        th_account *account = &ledger->accounts.items[i];
        takt_value value = value_of(ledger, account);
        if (th_same_value(value, account->watched)) continue;
        account->watched = value;
        *(is_last_tick ? &account->is_written_last : &account->is_written_early) = true;
    }
}

void th_ledger_drop_shared(th_ledger *ledger) {
    size_t kept = 0;
    for (size_t i = 0; i < ledger->accounts.count; i++) {
        const th_account *account = &ledger->accounts.items[i];
        if (th_same_value(value_of(ledger, account), account->watched)) ledger->accounts.items[kept++] = *account;
    }
    ledger->accounts.count = kept;
}

void th_ledger_note_skip(th_ledger *ledger, bool is_first) {
    for (size_t i = 0; i < ledger->accounts.count; i++) {
        th_account *account = &ledger->accounts.items[i];
        account->latest = (th_skip_result){takt_world_tick(ledger->world), value_of(ledger, account)};
        if (is_first) account->first = account->latest;
        if (account->varies || th_same_value(account->latest.value, account->first.value)) continue;
        account->other = account->latest;
        account->varies = true;
    }
}

void th_ledger_free(th_ledger *ledger) {
    th_free(ledger->accounts.items);
    th_table_free(&ledger->known);
    th_arena_free(&ledger->texts);
}

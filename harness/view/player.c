/* After the page come the traces, and then the facts that no trace has. page/load.js reads them. */
#include "view/player.h"

#include "report/escape.h"
#include "trace/format.h"
#include "view/page.h"

th_player th_player_begin(FILE *out, const takt_world *world) {
    fputs((const char *)th_player_page, out);
    return (th_player){.out = out, .world = world, .limit = TH_PLAYER_LIMIT};
}

void th_player_start_side(th_player *player, th_player_side side) {
    if (player->parcel) th_parcel_close(player->parcel);
    player->parcel = th_parcel_open(player->out, side == TH_PLAYER_NOW ? "now" : "ghost");
    player->length = 0;
}

/* Starts an item of a JSON list whose items are pairs, up to the pair's second half. */
static void start_pair(th_text *json, bool is_first, const char *key) {
    th_put(json, is_first ? "[" : ",[");
    th_put_quoted(json, key);
    th_put(json, ",");
}

static void add_sheet(th_player *player, const char *name) {
    takt_sheet_def sheet;
    if (th_table_find(&player->seen_sheets, name) || takt_sheet_get(player->world, name, &sheet) != TAKT_OK) return;
    th_table_add(&player->seen_sheets, th_arena_text(&player->arena, name, strlen(name)));
    th_text *json = &player->sheets;
    start_pair(json, json->count == 0, name);
    th_put(json, "[");
    for (int32_t i = 0; i < sheet.name_count; i++) {
        start_pair(json, i == 0, sheet.names[i].name);
        th_put_integer(json, sheet.names[i].frame);
        th_put(json, "]");
    }
    th_put(json, "]]");
}

static bool may_be_of_map(takt_span line) {
    const char *path = line.start + strlen(TH_TRACE_CHANGE);
    return line.length > strlen(TH_TRACE_CHANGE) && th_starts_with(path + (*path == '"'), "maps.");
}

/* A trace has tiles as numbers, so the player is given the names in each map's sheet. */
static void note_sheets(th_player *player, const th_trace_tick *tick) {
    takt_span line;
    for (const char *at = tick->changes; th_next_line(&at, tick->events, &line);) {
        if (!may_be_of_map(line) || !th_read_change(line, &player->change)) continue;
        const char *field = strrchr(player->change.path, '.'), *value = player->change.value;
        if (!field || strcmp(field, ".sheet") != 0) continue;
        th_text name = {0};
        th_put_unquoted(&name, value);
        add_sheet(player, th_text_string(&name));
        th_free(name.items);
    }
}

bool th_player_add_tick(const th_trace_tick *tick, void *player, th_problem *problem) {
    (void)problem;
    th_player *self = player;
    size_t length = (size_t)(tick->end - tick->start);
    self->length += length;
    if (self->length > self->limit) {
        self->is_cut = true;
        return false;
    }
    note_sheets(self, tick);
    th_parcel_add(self->parcel, tick->start, length);
    return true;
}

static void put_defaults(th_text *json) {
    size_t start = json->count;
    th_text value = {0};
    for (takt_field field = 0; field < TAKT_FIELD_LIMIT; field++) {
        takt_field_info info = takt_field_describe(field);
        if (!info.path || (info.flags & TAKT_IS_COMPUTED) == TAKT_IS_COMPUTED) continue;
        value.count = 0;
        th_put_default(&value, field);
        start_pair(json, json->count == start, info.path);
        th_put_quoted(json, th_text_string(&value));
        th_put(json, "]");
    }
    th_free(value.items);
}

static void print_hidden(FILE *out, const char *id, const char *text) {
    fprintf(out, "<div hidden id=\"%s\">", id);
    th_print_markup(out, text);
    fputs("</div>\n", out);
}

static void print_facts(th_player *player, th_player_captions captions) {
    th_text json = {0};
    th_put(&json, "{\"title\":");
    th_put_quoted(&json, captions.title);
    th_put(&json, ",\"ghost\":");
    th_put_quoted(&json, captions.ghost);
    th_put(&json, player->is_cut ? ",\"isCut\":true,\"sheets\":[" : ",\"isCut\":false,\"sheets\":[");
    th_put(&json, th_text_string(&player->sheets));
    th_put(&json, "],\"defaults\":[");
    put_defaults(&json);
    th_put(&json, "]}");
    print_hidden(player->out, "facts", th_text_string(&json));
    th_free(json.items);
}

void th_player_end(th_player *player, th_player_captions captions) {
    if (player->parcel) th_parcel_close(player->parcel);
    print_facts(player, captions);
    print_hidden(player->out, "failures", captions.report ? captions.report : "");
    fputs("</body>\n</html>\n", player->out);
    th_free(player->sheets.items);
    th_free(player->change.text.items);
    th_table_free(&player->seen_sheets);
    th_arena_free(&player->arena);
}

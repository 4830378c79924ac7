/* Places are the cells that the players stand in. A gauge with few values, such as a flag or a count of keys, makes
 * every place new again when it changes; one with many, such as a score, counts only for itself. */
#include "explore/survey.h"

#include "base/require.h"

enum { STORY_VALUES = 8, MOST_VALUES = 512, MOST_OF_A_KIND = 128, MOST_COUNTED_ACTORS = 256 };
enum { USUAL_GRAIN = 16 * TAKT_ONE, MARGIN_CELLS = 8, REGION_CELLS = 6, ERA_TICKS = 120, LOOK_AROUND_TICKS = 60 };

static uint64_t mix(uint64_t key, int64_t value) {
    takt_random random = {key};
    random.state = takt_random_next(&random) ^ (uint64_t)value;
    return takt_random_next(&random);
}

static int64_t number_of(takt_value value) {
    if (value.type == TAKT_LIST) {
        uint64_t key = 0;
        for (int32_t i = 0; i < value.count; i++) key = mix(key, number_of(value.items[i]));
        return (int64_t)(key >> 1);
    }
    return value.type == TAKT_NULL ? 0 : value.type <= TAKT_NUMBER ? value.number : value.id;
}

static int64_t read_number(takt_world *world, takt_path path) {
    takt_value value;
    return takt_read(world, path, &value) == TAKT_OK ? number_of(value) : 0;
}

static int64_t population(takt_world *world) {
    int64_t count = 0;
    for (takt_actor actor = {0}; count < MOST_COUNTED_ACTORS && (actor = takt_actor_next(world, actor)).serial;)
        count++;
    return count;
}

static int64_t state_of_maps(takt_world *world) {
    takt_hash hash;
    th_require(takt_world_hash(world, &hash));
    return (int64_t)(hash.parts[TAKT_SUBSYSTEM_MAPS] >> 1);
}

th_survey th_survey_create(th_scenario *scenario) {
    static const takt_field kinds[] = {TAKT_FIELD_FLAG, TAKT_FIELD_VAR, TAKT_FIELD_HOST, TAKT_FIELD_ACTOR_VAR};
    th_survey survey = {.world = th_scenario_world(scenario)};
    for (size_t kind = 0; kind < TH_COUNT(kinds); kind++) {
        const char *const *names = th_scenario_keys(scenario, kinds[kind]);
        for (int i = 0; names[i] && i < MOST_OF_A_KIND; i++)
            TH_PUSH(survey.gauges, (th_gauge){.path = {kinds[kind], .name = takt_name_make(survey.world, names[i])}});
    }
    takt_expr path = 0;
    for (size_t i = 0; i < MOST_OF_A_KIND && th_scenario_invariant(scenario, i, &path); i++)
        if (path) TH_PUSH(survey.gauges, (th_gauge){.expr = path});
    TH_PUSH(survey.gauges, (th_gauge){.path = takt_world_path(TAKT_FIELD_CUTSCENE_STEP)});
    TH_PUSH(survey.gauges, (th_gauge){.summary = population});
    TH_PUSH(survey.gauges, (th_gauge){.summary = state_of_maps});
    return survey;
}

static void add_players(th_survey *survey, takt_field field, int word) {
    takt_world *world = survey->world;
    takt_name wanted = takt_name_make(world, takt_field_describe(field).words[word]);
    for (takt_actor actor = {0};
         survey->player_count < TH_MOST_PLAYERS && (actor = takt_actor_next(world, actor)).serial;)
        if (read_number(world, takt_actor_path(actor, field)) == wanted)
            survey->players[survey->player_count++] = actor;
}

/* Far outside the maps all places are alike, or a fall without end would look like progress. */
static void measure_maps(th_survey *survey) {
    bool is_first = true;
    for (takt_map map = {0}; (map = takt_map_next(survey->world, map)).serial; is_first = false) {
        for (int axis = 0; axis < 2; axis++) {
            static const takt_field fields[] = {TAKT_FIELD_MAP_X, TAKT_FIELD_MAP_LEFT, TAKT_FIELD_MAP_WIDTH,
                                                TAKT_FIELD_MAP_TILE_WIDTH};
            int64_t of[TH_COUNT(fields)];
            for (size_t i = 0; i < TH_COUNT(fields); i++)
                of[i] = read_number(survey->world, takt_map_path(map, (takt_field)((int)fields[i] + axis)));
            int64_t cell = of[3], least = of[0] + (of[1] / TAKT_ONE - MARGIN_CELLS) * cell;
            int64_t most = least + (of[2] / TAKT_ONE + MARGIN_CELLS + MARGIN_CELLS) * cell;
            if (is_first || least < survey->least[axis]) survey->least[axis] = least;
            if (is_first || most > survey->most[axis]) survey->most[axis] = most;
            if ((is_first && !axis) || cell < survey->grain) survey->grain = cell;
        }
    }
}

void th_survey_look_around(th_survey *survey) {
    survey->player_count = 0;
    add_players(survey, TAKT_FIELD_CONTROL_KIND, TAKT_TOP_DOWN);
    add_players(survey, TAKT_FIELD_CONTROL_KIND, TAKT_PLATFORMER);
    if (!survey->player_count) add_players(survey, TAKT_FIELD_KIND, TAKT_DYNAMIC);
    survey->grain = USUAL_GRAIN;
    survey->least[0] = survey->least[1] = -TAKT_WORLD_LIMIT;
    survey->most[0] = survey->most[1] = TAKT_WORLD_LIMIT;
    measure_maps(survey);
}

static int64_t cell_along(const th_survey *survey, int axis, int64_t position) {
    int64_t least = survey->least[axis], most = survey->most[axis];
    return ((position < least ? least : position > most ? most : position) - least) / survey->grain;
}

static uint64_t note_gauge(th_survey *survey, size_t index, th_atlas *atlas) {
    th_gauge *gauge = &survey->gauges.items[index];
    takt_path path = gauge->path;
    if (gauge->values_seen > MOST_VALUES) return 0;
    if (gauge->expr && takt_script_resolve(survey->world, gauge->expr, &path) != TAKT_OK) return 0;
    if (gauge->path.field == TAKT_FIELD_ACTOR_VAR) path.actor = survey->players[0];
    int64_t value = gauge->summary ? gauge->summary(survey->world) : read_number(survey->world, path);
    bool is_position = path.field == TAKT_FIELD_X || path.field == TAKT_FIELD_Y;
    uint64_t key = mix(index + 1, is_position ? value / survey->grain : value);
    gauge->values_seen += th_atlas_note(atlas, TH_LAYER_GAUGE, key);
    return gauge->values_seen <= STORY_VALUES && !is_position ? key : 0;
}

static bool has_lost_a_player(const th_survey *survey, int32_t tick) {
    for (int i = 0; i < survey->player_count; i++)
        if (!takt_actor_alive(survey->world, survey->players[i])) return true;
    return !survey->player_count && tick % LOOK_AROUND_TICKS == 0;
}

void th_survey_note(th_survey *survey, th_atlas *atlas) {
    if (has_lost_a_player(survey, atlas->now.tick)) th_survey_look_around(survey);
    uint64_t story = 0;
    for (size_t i = 0; i < survey->gauges.count; i++) story += note_gauge(survey, i, atlas);
    th_atlas_note(atlas, TH_LAYER_GAUGE, mix(0, atlas->now.tick / ERA_TICKS));
    int64_t scene = read_number(survey->world, takt_world_path(TAKT_FIELD_SCENE));
    for (int i = 0; i < survey->player_count; i++) {
        takt_vec position = {0};
        th_require(takt_actor_position(survey->world, survey->players[i], &position));
        int64_t x = cell_along(survey, 0, position.x), y = cell_along(survey, 1, position.y);
        uint64_t player = mix((uint64_t)scene, i), place = mix(mix(player, x), y);
        th_atlas_note(atlas, TH_LAYER_REGION, story + mix(mix(player, x / REGION_CELLS), y / REGION_CELLS));
        th_atlas_note(atlas, TH_LAYER_PLACE, place);
        th_atlas_note(atlas, TH_LAYER_STORY, story + place);
    }
}

void th_survey_free(th_survey *survey) { th_free(survey->gauges.items); }

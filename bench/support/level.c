/* A benchmark's map, and the bodies and rays on it. It needs the core alone, so it also runs as WebAssembly. */
#include "support/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TOP_SPEED = 120 * TAKT_ONE,
    RAY_SPAN = 16 * LEVEL_CELL,
    RAY_SAMPLES = 256,
    RAY_TOLERANCE = 50, /* thousandths: a hit is rounded, and a ray may graze a corner */
    CHECKED_RAYS = 2000
};

typedef struct map_file {
    FILE *stream;
    int32_t width;
    bool has_ramps;
} map_file;

static int32_t read_header_line(FILE *stream, const char *key) {
    char line[64];
    if (!fgets(line, sizeof line, stream) || strncmp(line, key, strlen(key)) != 0) bench_fail("not a Moving AI map");
    return (int32_t)strtol(line + strlen(key), NULL, 10);
}

static bool read_row(int32_t y, int32_t *tiles, void *user) {
    static const uint8_t tile_of[256] = {
        ['@'] = LEVEL_WALL, ['O'] = LEVEL_WALL, ['T'] = LEVEL_WALL, ['/'] = LEVEL_RAMP_UP, ['\\'] = LEVEL_RAMP_DOWN};
    map_file *file = user;
    (void)y;
    for (int32_t x = 0; x < file->width;) {
        int letter = getc(file->stream);
        if (letter == EOF) return false;
        if (letter != '\r' && letter != '\n') tiles[x++] = tile_of[letter];
        file->has_ramps |= tile_of[letter] > LEVEL_WALL;
    }
    return true;
}

static void make_ramp(const level *place, int32_t tile, takt_num peak_x) {
    const takt_vec points[] = {{0, LEVEL_CELL}, {peak_x, 0}, {LEVEL_CELL, LEVEL_CELL}};
    takt_policy_def ramp = takt_default_policy();
    ramp.shapes = takt_shapes_make(place->world, &(takt_shape){.points = points, .point_count = 3}, 1);
    if (!ramp.shapes) bench_try(takt_world_status(place->world));
    bench_try(takt_map_set_policy(place->world, place->map, tile, &ramp));
}

level level_load(const char *path, takt_vec gravity) {
    map_file file = {.stream = fopen(path, "rb")};
    if (!file.stream) bench_fail("the map cannot be opened");
    level place = {.world = bench_world(gravity), .random = {1}};
    read_header_line(file.stream, "type");
    place.height = read_header_line(file.stream, "height");
    place.width = file.width = read_header_line(file.stream, "width");
    read_header_line(file.stream, "map");

    takt_map_def def = takt_default_map();
    def.cells = (takt_matrix){.width = place.width, .height = place.height, .read_row = read_row, .user = &file};
    def.outside = TAKT_SOLID;
    place.map = takt_map_create(place.world, "grid", &def);
    if (!place.map.serial) bench_try(takt_world_status(place.world));
    fclose(file.stream);

    takt_policy_def wall = takt_default_policy();
    bench_try(takt_map_set_policy(place.world, place.map, LEVEL_WALL, &wall));
    if (file.has_ramps) {
        make_ramp(&place, LEVEL_RAMP_UP, LEVEL_CELL);
        make_ramp(&place, LEVEL_RAMP_DOWN, 0);
    }
    return place;
}

static int32_t tile_in(const level *place, takt_cell cell) {
    int32_t tile = LEVEL_WALL;
    if (cell.x < place->width && cell.y < place->height) bench_try(takt_map_get(place->world, place->map, cell, &tile));
    return tile;
}

static int32_t random_between(level *place, int32_t low, int32_t high) {
    return low + (int32_t)takt_random_below(&place->random, (uint32_t)(high - low + 1));
}

takt_cell level_random_cell(level *place) {
    int32_t x = random_between(place, 0, place->width - 1);
    return (takt_cell){x, random_between(place, 0, place->height - 1)};
}

static takt_vec random_free_point(level *place, takt_num inset) {
    takt_cell cell = level_random_cell(place);
    while (tile_in(place, cell) != LEVEL_GROUND) cell = level_random_cell(place);
    return (takt_vec){cell.x * LEVEL_CELL + inset, cell.y * LEVEL_CELL + inset};
}

level_start level_random_start(level *place) {
    level_start start = {.position = random_free_point(place, (LEVEL_CELL - LEVEL_BODY) / 2)};
    start.velocity.x = random_between(place, -TOP_SPEED, TOP_SPEED);
    start.velocity.y = random_between(place, -TOP_SPEED, TOP_SPEED);
    return start;
}

static takt_num random_ray_end(level *place, takt_num from, int32_t cells) {
    takt_num last = cells * LEVEL_CELL - TAKT_ONE;
    return random_between(place, from > RAY_SPAN ? from - RAY_SPAN : TAKT_ONE,
                          from + RAY_SPAN < last ? from + RAY_SPAN : last);
}

level_ray *level_random_rays(level *place, int32_t count) {
    level_ray *rays = bench_allocate((size_t)count, sizeof *rays);
    for (level_ray *ray = rays; ray < rays + count; ray++) {
        ray->from = random_free_point(place, LEVEL_CELL / 2);
        ray->to.x = random_ray_end(place, ray->from.x, place->width);
        ray->to.y = random_ray_end(place, ray->from.y, place->height);
    }
    return rays;
}

bool level_is_solid_at(const level *place, takt_vec point) {
    if (point.x < 0 || point.y < 0) return true;
    takt_num across = point.x % LEVEL_CELL, down = point.y % LEVEL_CELL;
    switch (tile_in(place, (takt_cell){point.x / LEVEL_CELL, point.y / LEVEL_CELL})) {
    case LEVEL_GROUND: return false;
    case LEVEL_RAMP_UP: return across + down >= LEVEL_CELL;
    case LEVEL_RAMP_DOWN: return down > across;
    default: return true;
    }
}

int level_corners_in_walls(const level *place, takt_vec position, takt_num size) {
    int count = 0;
    for (int corner = 0; corner < 4; corner++) {
        takt_vec point = {position.x + corner % 2 * (size - 1), position.y + corner / 2 * (size - 1)};
        count += level_is_solid_at(place, point);
    }
    return count;
}

static int walls_around(const level *place, const level_ray *ray, double fraction) {
    takt_vec corner = {ray->from.x + (takt_num)((ray->to.x - ray->from.x) * fraction) - RAY_TOLERANCE,
                       ray->from.y + (takt_num)((ray->to.y - ray->from.y) * fraction) - RAY_TOLERANCE};
    return level_corners_in_walls(place, corner, 2 * RAY_TOLERANCE);
}

void level_check_rays(const level *place, const level_ray *rays, int32_t count) {
    for (const level_ray *ray = rays; ray < rays + count && ray < rays + CHECKED_RAYS; ray++) {
        if (ray->reach < 1 && walls_around(place, ray, ray->reach) == 0) bench_fail("a ray hit where no wall is");
        for (int i = 0; i < RAY_SAMPLES; i++)
            if (walls_around(place, ray, ray->reach * i / RAY_SAMPLES) == 4) bench_fail("a ray went through a wall");
    }
}

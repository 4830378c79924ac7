/* An atom's words are the count of shapes and each as a tk_piece, then the same for the pieces that they were cut into,
 * and last where those begin. The digest covers the shapes alone. */
#include "collision/shapes.h"
#include "collision/polygon.h"
#include <string.h>

enum { PIECE_WORDS = sizeof(tk_piece) / sizeof(int32_t), BOX_POINTS = 4 };

typedef struct writer {
    int32_t *words;
    size_t count;
    int32_t pieces;
} writer;

static void write_piece(writer *out, tk_piece piece, const takt_vec *points) {
    for (int32_t i = 0; i < piece.point_count; i++) {
        if (i == 0) piece.low = piece.high = points[0];
        piece.low = (takt_vec){(takt_num)tk_min(piece.low.x, points[i].x), (takt_num)tk_min(piece.low.y, points[i].y)};
        piece.high =
            (takt_vec){(takt_num)tk_max(piece.high.x, points[i].x), (takt_num)tk_max(piece.high.y, points[i].y)};
    }
    memcpy(out->words + out->count, &piece, sizeof piece);
    out->count += PIECE_WORDS;
    if (piece.point_count > 0) memcpy(out->words + out->count, points, (size_t)piece.point_count * sizeof *points);
    out->count += 2 * (size_t)piece.point_count;
    out->pieces++;
}

static void write_shape(writer *out, const takt_shape *shape) {
    takt_rect box = shape->point_count > 0 ? (takt_rect){0} : shape->box;
    write_piece(out, (tk_piece){{box.x, box.y}, {box.x + box.width, box.y + box.height}, shape->point_count},
                shape->points);
}

/* A rectangle that was drawn as a polygon collides as a box, which is quicker. */
static void write_convex(writer *out, const takt_vec *points, int32_t count) {
    bool upright = count == BOX_POINTS;
    for (int32_t i = 0; upright && i < count; i++)
        upright = points[i].x == points[(i + 1) % count].x || points[i].y == points[(i + 1) % count].y;
    size_t start = out->count;
    write_piece(out, (tk_piece){.point_count = count}, points);
    if (!upright) return;
    out->count = start + PIECE_WORDS;
    out->words[out->count - 1] = 0;
}

static bool write_polygon(writer *out, const takt_shape *shape, takt_vec *points) {
    memcpy(points, shape->points, (size_t)shape->point_count * sizeof *points);
    int32_t count = tk_polygon_tidy(points, shape->point_count);
    if (!tk_polygon_is_simple(points, count)) return false;
    while (!tk_polygon_is_convex(points, count)) {
        takt_vec ear[3];
        count = tk_polygon_cut_ear(points, count, ear);
        write_convex(out, ear, 3);
    }
    write_convex(out, points, count);
    return true;
}

static bool within_reach(int64_t x, int64_t y) { return tk_max(tk_abs(x), tk_abs(y)) <= TAKT_MAX_SHAPE_REACH; }

static takt_status check_shape(const takt_shape *shape) {
    takt_rect box = shape->box;
    if (shape->point_count < 0 || (shape->point_count > 0 && !shape->points)) return TAKT_ERR_ARGUMENT;
    if (shape->point_count > TAKT_MAX_SHAPE_POINTS) return TAKT_ERR_LIMIT;
    for (int32_t i = 0; i < shape->point_count; i++)
        if (!within_reach(shape->points[i].x, shape->points[i].y)) return TAKT_ERR_RANGE;
    if (shape->point_count > 0) return TAKT_OK;
    if (box.width <= 0 || box.height <= 0) return TAKT_ERR_SHAPE;
    return within_reach(box.x, box.y) && within_reach((int64_t)box.x + box.width, (int64_t)box.y + box.height)
               ? TAKT_OK
               : TAKT_ERR_RANGE;
}

static takt_status intern(tk_atoms *atoms, const takt_shape *shapes, int32_t count, writer out, takt_vec *spare,
                          takt_shapes *made) {
    out.words[out.count++] = count;
    for (int32_t i = 0; i < count; i++) write_shape(&out, &shapes[i]);
    size_t content = out.count++;
    out.pieces = 0;
    for (int32_t i = 0; i < count; i++) {
        if (shapes[i].point_count == 0)
            write_shape(&out, &shapes[i]);
        else if (!write_polygon(&out, &shapes[i], spare))
            return TAKT_ERR_SHAPE;
    }
    out.words[content] = out.pieces;
    out.words[out.count++] = (int32_t)content;
    *made = tk_intern_words(atoms, TAKT_SHAPES, out.words, content, out.count);
    return *made ? TAKT_OK : TAKT_ERR_MEMORY;
}

takt_status tk_shapes_make(tk_state *state, const takt_shape *shapes, int32_t count, takt_shapes *made) {
    size_t points = 0;
    if (!shapes || count < 1) return TAKT_ERR_ARGUMENT;
    for (int32_t i = 0; i < count; i++) {
        takt_status status = check_shape(&shapes[i]);
        if (status != TAKT_OK) return status;
        points += shapes[i].point_count > 0 ? (size_t)shapes[i].point_count : BOX_POINTS;
        if (points > TAKT_MAX_SHAPE_POINTS) return TAKT_ERR_LIMIT;
    }
    /* At worst each point is a shape's own, and also makes a triangle. */
    size_t most_words = 3 + points * (2 * PIECE_WORDS + 2 + 6), room = most_words + 2 * points;
    int32_t *words = tk_alloc(&state->memory, room, sizeof *words);
    if (!words) return TAKT_ERR_MEMORY;
    takt_status status =
        intern(&state->atoms, shapes, count, (writer){.words = words}, (takt_vec *)(words + most_words), made);
    tk_free(&state->memory, words, room, sizeof *words);
    return status;
}

int32_t tk_shapes_count(const tk_atoms *atoms, takt_shapes shapes) { return tk_atom_words(atoms, shapes)[0]; }

takt_shape tk_shapes_get(const tk_atoms *atoms, takt_shapes shapes, int32_t index) {
    const tk_piece *shape = (const tk_piece *)(tk_atom_words(atoms, shapes) + 1);
    while (index-- > 0) shape = tk_next_piece(shape);
    takt_rect box = {shape->low.x, shape->low.y, shape->high.x - shape->low.x, shape->high.y - shape->low.y};
    return (takt_shape){box, shape->point_count > 0 ? tk_piece_points(shape) : NULL, shape->point_count};
}

tk_pieces tk_shapes_pieces(const tk_atoms *atoms, takt_shapes shapes) {
    const int32_t *words = tk_atom_words(atoms, shapes);
    words += words[atoms->all.items[shapes - 1].size / sizeof *words - 1];
    return (tk_pieces){words[0], (const tk_piece *)(words + 1)};
}

tk_box tk_shapes_bounds(const tk_atoms *atoms, takt_shapes shapes) {
    tk_pieces pieces = tk_shapes_pieces(atoms, shapes);
    tk_box all = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    for (const tk_piece *piece = pieces.first; pieces.count-- > 0; piece = tk_next_piece(piece))
        all = tk_box_union(all, (tk_box){{piece->low.x, piece->low.y}, {piece->high.x, piece->high.y}});
    return all;
}

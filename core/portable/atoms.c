/* What never changes: texts, policies, shapes, clips and sheets. Each is written as the def that makes it, and made
 * again by the public call, which checks it. */
#include "portable/parts.h"
#include <string.h>

static void write_vec(tk_writer *out, takt_vec vec) {
    tk_write_number(out, vec.x);
    tk_write_number(out, vec.y);
}

static takt_vec read_vec(tk_reader *in) {
    takt_num x = tk_read_word(in);
    return (takt_vec){x, tk_read_word(in)};
}

static void write_rect(tk_writer *out, takt_rect rect) {
    write_vec(out, (takt_vec){rect.x, rect.y});
    write_vec(out, (takt_vec){rect.width, rect.height});
}

static takt_rect read_rect(tk_reader *in) {
    takt_vec corner = read_vec(in), size = read_vec(in);
    return (takt_rect){corner.x, corner.y, size.x, size.y};
}

static void write_text(tk_writer *out, takt_name name) {
    const tk_atom *text = tk_atom_of(&out->world->state.atoms, TAKT_TEXT, name);
    tk_write_number(out, text->size);
    tk_write_bytes(out, text->data, text->size);
}

static takt_name read_text(tk_reader *in) {
    size_t length = (size_t)tk_read_int(in, 0, TAKT_MAX_TEXT);
    const unsigned char *bytes = tk_read_bytes(in, length);
    if (!bytes || !tk_require(in, !memchr(bytes, 0, length))) return 0;
    takt_name name = tk_intern_text(&in->world->state.atoms, (const char *)bytes, length);
    tk_require_memory(in, name != 0);
    return name;
}

static void write_policy(tk_writer *out, takt_policy policy) {
    takt_policy_def def;
    takt_policy_get(out->world, policy, &def);
    tk_write_number(out, def.response);
    tk_write_number(out, def.layer);
    tk_write_number(out, def.mask);
    tk_write_number(out, def.shapes);
}

static takt_policy read_policy(tk_reader *in) {
    takt_policy_def def = {.response = (takt_response)tk_read_int(in, 0, TAKT_ONE_WAY)};
    def.layer = (uint32_t)tk_read_number(in, 0, UINT32_MAX);
    def.mask = (uint32_t)tk_read_number(in, 0, UINT32_MAX);
    def.shapes = tk_read_atom(in, TAKT_SHAPES);
    return takt_policy_make(in->world, &def);
}

static void write_shapes(tk_writer *out, takt_shapes shapes) {
    int32_t count = takt_shapes_count(out->world, shapes);
    tk_write_number(out, count);
    for (int32_t i = 0; i < count; i++) {
        takt_shape shape;
        takt_shapes_get(out->world, shapes, i, &shape);
        tk_write_number(out, shape.point_count);
        if (shape.point_count == 0) write_rect(out, shape.box);
        for (int32_t point = 0; point < shape.point_count; point++) write_vec(out, shape.points[point]);
    }
}

static takt_shapes read_shapes(tk_reader *in) {
    int32_t count = tk_read_int(in, 0, TAKT_MAX_SHAPE_POINTS);
    takt_shape *shapes = tk_read_scratch(in, count, sizeof *shapes);
    for (int32_t i = 0; i < count && tk_reading(in); i++) {
        int32_t point_count = tk_read_count(in);
        takt_vec *points = point_count > 0 ? tk_read_scratch(in, point_count, sizeof *points) : NULL;
        shapes[i] = (takt_shape){point_count > 0 ? (takt_rect){0} : read_rect(in), points, point_count};
        for (int32_t point = 0; points && point < point_count; point++) points[point] = read_vec(in);
    }
    return tk_reading(in) ? takt_shapes_make(in->world, shapes, count) : 0;
}

static const int32_t *read_words(tk_reader *in, int32_t count) {
    int32_t *words = tk_read_scratch(in, count, sizeof *words);
    for (int32_t i = 0; words && i < count; i++) words[i] = tk_read_word(in);
    return words;
}

static void write_clip(tk_writer *out, takt_clip clip) {
    takt_clip_def def;
    takt_clip_get(out->world, clip, &def);
    const int32_t head[] = {(int32_t)def.mode, def.repeat, def.fps, def.frame_count, def.durations != NULL};
    tk_write_words(out, head, TK_COUNT(head));
    tk_write_words(out, def.frames, def.frame_count);
    if (def.durations) tk_write_words(out, def.durations, def.frame_count);
}

static takt_clip read_clip(tk_reader *in) {
    takt_clip_def def = {.mode = (takt_clip_mode)tk_read_int(in, 0, TAKT_PINGPONG)};
    def.repeat = tk_read_word(in);
    def.fps = tk_read_word(in);
    def.frame_count = tk_read_count(in);
    bool has_durations = tk_read_int(in, 0, 1);
    def.frames = read_words(in, def.frame_count);
    if (has_durations) def.durations = read_words(in, def.frame_count);
    return tk_reading(in) ? takt_clip_make(in->world, &def) : 0;
}

static const struct {
    void (*write)(tk_writer *out, int32_t id);
    int32_t (*read)(tk_reader *in);
} kinds[] = {[TAKT_TEXT] = {write_text, read_text},
             [TAKT_POLICY] = {write_policy, read_policy},
             [TAKT_SHAPES] = {write_shapes, read_shapes},
             [TAKT_CLIP] = {write_clip, read_clip}};

void tk_write_atoms(tk_writer *out) {
    const tk_atoms *atoms = &out->world->state.atoms;
    tk_write_number(out, (int64_t)atoms->all.count);
    for (size_t i = 0; i < atoms->all.count; i++) {
        tk_write_number(out, atoms->all.items[i].type);
        kinds[atoms->all.items[i].type].write(out, (int32_t)i + 1);
    }
}

void tk_read_atoms(tk_reader *in) {
    for (int32_t left = tk_read_count(in); left > 0 && tk_reading(in); left--) {
        int32_t id = kinds[tk_read_int(in, TAKT_TEXT, TAKT_CLIP)].read(in);
        if (tk_accept_id(in, id)) tk_require_memory(in, TK_PUSH(&in->world->state.memory, &in->atoms, id));
        in->scratch.top = (tk_arena_mark){0};
    }
}

/* A sheet's texts are atoms. */
static void write_name(tk_writer *out, const char *text) {
    tk_write_number(out, text ? tk_find_text(&out->world->state.atoms, text, strlen(text)) : 0);
}

static const char *read_name(tk_reader *in) {
    takt_name name = tk_read_atom(in, TAKT_TEXT);
    return name ? takt_name_text(in->world, name) : NULL;
}

void tk_write_sheets(tk_writer *out) {
    const tk_sheets *sheets = &out->world->maps.sheets;
    tk_write_number(out, (int64_t)sheets->all.count);
    for (size_t i = 0; i < sheets->all.count; i++) {
        const takt_sheet_def *def = &sheets->all.items[i].def;
        tk_write_number(out, sheets->all.items[i].name);
        write_name(out, def->image);
        write_vec(out, def->frame_size);
        tk_write_number(out, def->rects != NULL);
        tk_write_number(out, def->frame_count);
        for (int32_t frame = 0; def->rects && frame < def->frame_count; frame++) write_rect(out, def->rects[frame]);
        tk_write_number(out, def->name_count);
        for (int32_t named = 0; named < def->name_count; named++) {
            write_name(out, def->names[named].name);
            tk_write_number(out, def->names[named].frame);
        }
    }
}

static void read_sheet(tk_reader *in) {
    const char *name = read_name(in);
    takt_sheet_def def = {.image = read_name(in)};
    def.frame_size = read_vec(in);
    bool has_rects = tk_read_int(in, 0, 1);
    def.frame_count = has_rects ? tk_read_count(in) : tk_read_word(in);
    takt_rect *rects = has_rects ? tk_read_scratch(in, def.frame_count, sizeof *rects) : NULL;
    for (int32_t i = 0; rects && i < def.frame_count; i++) rects[i] = read_rect(in);
    def.name_count = tk_read_count(in);
    takt_frame_name *names = tk_read_scratch(in, def.name_count, sizeof *names);
    for (int32_t i = 0; names && i < def.name_count; i++) {
        names[i].name = read_name(in);
        names[i].frame = tk_read_word(in);
    }
    def.rects = rects;
    def.names = names;
    if (tk_reading(in)) tk_accept(in, takt_sheet_define(in->world, name, &def));
}

void tk_read_sheets(tk_reader *in) {
    for (int32_t left = tk_read_count(in); left > 0 && tk_reading(in); left--) {
        read_sheet(in);
        in->scratch.top = (tk_arena_mark){0};
    }
}

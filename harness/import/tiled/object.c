/* Reads objects: their templates, their outlines and where those lie. */
#include "import/tiled/tiled.h"

th_tiled_object th_open_object(th_tiled *in, const th_part *source) {
    th_tiled_object object = {.own = source};
    if (!*th_member_text(source, "template")) return object;
    object.template = th_referred_document(in, source, "template", TH_HOLDS_TILED_TEMPLATE);
    object.inherited = th_need_member(in->importer, object.template, "object");
    if (*th_member_text(object.inherited, "template")) {
        th_fail(in->importer->problem, object.inherited->place, "a template's object cannot have a template itself");
        th_fail_from(in->importer->problem, source->place, "that template is named here");
    }
    return object;
}

static const th_part *setting(const th_tiled_object *object, const char *key) {
    const th_part *own = th_member(object->own, key);
    return own ? own : th_member(object->inherited, key);
}

static takt_num number_of(th_importer *importer, const th_tiled_object *object, const char *key) {
    return th_part_number(importer, setting(object, key), 0);
}

static takt_vec size_of(th_importer *importer, const th_tiled_object *object) {
    takt_num width = number_of(importer, object, "width");
    return (takt_vec){width, number_of(importer, object, "height")};
}

const char *th_class_of(const th_part *part) {
    const char *name = th_member_text(part, "class");
    return *name ? name : th_member_text(part, "type");
}

typedef enum figure { POLYGON, POLYLINE, ELLIPSE, CAPSULE, POINT, RECTANGLE } figure;

/* Sets `marker` to the member that decides. */
static figure figure_of(const th_part *source, const th_part **marker) {
    static const char *const keys[] = {"polygon", "polyline", "ellipse", "capsule", "point"};
    for (size_t i = 0; i < TH_COUNT(keys); i++) {
        *marker = th_member(source, keys[i]);
        if (*marker && !th_member_is(source, keys[i], "false")) return (figure)i;
    }
    return RECTANGLE;
}

static void draw_figure(th_outline *outline, const th_tiled_object *object) {
    const th_part *marker = NULL;
    figure kind = figure_of(object->own, &marker);
    if (kind == RECTANGLE) kind = figure_of(object->inherited, &marker);
    takt_vec size = kind == POINT ? (takt_vec){0} : size_of(outline->importer, object);
    if (kind == POLYGON || kind == POLYLINE) {
        th_outline_start_ring(outline, kind == POLYLINE);
        TH_EACH(point, marker) th_outline_add_point(outline, th_member_vec(outline->importer, point, "x", "y"));
    } else if (kind == RECTANGLE || size.x <= 0 || size.y <= 0) {
        th_outline_add_box(outline, size);
    } else {
        (kind == ELLIPSE ? th_outline_add_ellipse : th_outline_add_capsule)(outline, size);
    }
}

/* Takes an outline and its corner from about the object's origin to the grid. Objects turn on the screen. */
static takt_vec place(th_outline *outline, takt_vec corner, const th_tiled_object *object,
                      const th_projection *projection, bool on_screen) {
    takt_num degrees = number_of(outline->importer, object, "rotation");
    const th_linear steps[] = {on_screen ? TH_IDENTITY : projection->to_screen, th_turn(degrees), projection->to_grid};
    for (size_t i = 0; i < TH_COUNT(steps) && (degrees || on_screen); i++) {
        th_outline_map(outline, steps[i]);
        corner = th_map_point(outline, steps[i], corner);
    }
    takt_vec origin = th_member_vec(outline->importer, object->own, "x", "y");
    th_outline_move(outline, origin);
    return th_add_points(outline, corner, origin);
}

takt_vec th_draw_object(th_outline *outline, const th_tiled_object *object, const th_projection *projection) {
    draw_figure(outline, object);
    takt_rect bounds = th_outline_bounds(outline);
    return place(outline, (takt_vec){bounds.x, bounds.y}, object, projection, false);
}

static takt_vec draw_tile_object(const th_tiled *in, th_outline *outline, const th_tiled_object *object,
                                 const th_tile *tile, uint32_t gid) {
    takt_vec size = size_of(in->importer, object), alignment = tile->tileset->alignment;
    if (size.x <= 0) size.x = tile->size.x;
    if (size.y <= 0) size.y = tile->size.y;
    takt_vec corner = th_map_point(outline, (th_linear){-alignment.x, 0, 2, 0, -alignment.y, 2}, size);
    corner = th_add_points(outline, corner, th_tile_offset(tile, size));
    th_add_tile_shapes(outline, tile, size, gid);
    th_outline_mend(outline);
    bool has_shapes = outline->rings.count > 0;
    if (!has_shapes) th_outline_add_box(outline, size);
    if (!has_shapes && in->projection.isometric)
        outline->doubt = "stands upright on an isometric map and has no shapes, so it collides as a box of its size";
    th_outline_move(outline, corner);
    return place(outline, corner, object, &in->projection, has_shapes || !in->projection.isometric);
}

/* The map's tileset with the highest first gid up to `number`. */
static const th_tileset *own_tileset(const th_tiled *in, int32_t number) {
    size_t low = 0, high = in->own_tileset_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (((const th_tileset *)in->tilesets.items[middle])->first_gid <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? in->tilesets.items[low - 1] : NULL;
}

/* A template's gid counts in the template's own tileset. */
static const th_tile *tile_of(th_tiled *in, const th_tiled_object *object, uint32_t gid) {
    int32_t number = (int32_t)(gid & TH_GID_TILE);
    if (!number) return NULL;
    const th_part *entry = th_member(object->own, "gid") ? NULL : th_member(object->template, "tileset");
    const th_tileset *tileset = entry ? th_read_tileset(in, entry, true) : own_tileset(in, number);
    int32_t first = tileset ? tileset->first_gid : 0;
    if (entry) first = th_need_whole(in->importer, entry, "firstgid", 1, TAKT_MAX_TILE);
    if (tileset && number >= first) return th_tileset_tile(tileset, number - first);
    th_fail(in->importer->problem, object->own->place, "the object's tile %d is in no tileset", number);
    return NULL;
}

static const char *class_name(const th_tiled_object *object, const th_tile *tile, const th_part *layer) {
    const char *names[] = {th_class_of(object->own), th_class_of(object->inherited),
                           th_class_of(tile ? tile->source : NULL), th_member_text(layer, "name")};
    for (size_t i = 0; i < TH_COUNT(names); i++)
        if (*names[i]) return names[i];
    return "layer";
}

static takt_num radians_of(takt_num degrees) {
    const int64_t factor = INT64_C(17453292520), scale = INT64_C(1000000000000); /* pi / 180 */
    int64_t product = degrees % (360 * TAKT_ONE) * factor;
    return (takt_num)((product + (product < 0 ? -scale : scale) / 2) / scale);
}

static void read_outline(th_tiled *in, const th_tiled_object *source, const th_tile *tile, uint32_t gid,
                         th_level_object *object) {
    th_outline outline = {.importer = in->importer, .place = object->place};
    takt_vec corner =
        tile ? draw_tile_object(in, &outline, source, tile, gid) : th_draw_object(&outline, source, &in->projection);
    th_outline_move(&outline, (takt_vec){-corner.x, -corner.y});
    object->position = th_add_points(&outline, corner, object->position);
    object->rotation = radians_of(number_of(in->importer, source, "rotation"));
    if (in->skewed) {
        outline.doubt = "lies on an oblique map, and collides without its skew";
        outline.radius = 0;
    }
    th_give_outline(&outline, object);
    th_outline_free(&outline);
}

void th_read_object(th_tiled *in, const th_part *part, const th_part *layer, takt_vec offset) {
    th_importer *importer = in->importer;
    th_tiled_object source = th_open_object(in, part);
    /* Old files have no ids, and Tiled numbers their objects as it reads them. */
    int64_t number =
        th_part_whole(importer, th_member(part, "id"), 0, INT32_MAX, (int64_t)importer->draft.objects.count + 1);
    const char *id = th_arena_format(&importer->scratch, "object_%d", (int)number);
    const char *name = th_part_text(setting(&source, "name"));
    uint32_t gid = (uint32_t)th_part_whole(importer, setting(&source, "gid"), 0, UINT32_MAX, 0);
    const th_tile *tile = tile_of(in, &source, gid);
    th_level_object *object = th_add_object(importer, part->place, *name ? name : id, id);
    if (!object) return;
    object->class_name = th_clean_name(importer, part->place, class_name(&source, tile, layer));
    object->animation = tile ? tile->animation : NULL;
    object->position = offset;
    read_outline(in, &source, tile, gid, object);

    th_vars vars = {.importer = importer};
    th_set_properties(&vars, tile ? tile->properties : NULL);
    th_set_properties(&vars, th_member(source.inherited, "properties"));
    th_set_properties(&vars, th_member(part, "properties"));
    th_give_vars(&vars, object);
}

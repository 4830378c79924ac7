/* Compiles values: scalars, lists, shapes, policies and clips. */
#include "scenario/loader.h"

takt_vec th_vec_of(const th_node *pair) {
    return pair ? (takt_vec){(takt_num)pair->items[0].number, (takt_num)pair->items[1].number} : (takt_vec){0};
}

takt_rect th_rect_of(const th_node *four) {
    takt_vec corner = th_vec_of(four);
    return (takt_rect){corner.x, corner.y, (takt_num)four->items[2].number, (takt_num)four->items[3].number};
}

static takt_shape shape_of(th_loader *loader, const th_node *node) {
    const th_node *polygon = th_get(node, "polygon");
    if (!polygon) return (takt_shape){.box = th_rect_of(th_get(node, "box"))};
    takt_vec *points = th_arena_alloc(&loader->arena, polygon->count, sizeof *points);
    for (size_t i = 0; i < polygon->count; i++) points[i] = th_vec_of(&polygon->items[i]);
    return (takt_shape){.points = points, .point_count = (int32_t)polygon->count};
}

static takt_shapes shapes_of(th_loader *loader, const th_node *list) {
    if (!list->count) return 0;
    takt_shape *shapes = th_arena_alloc(&loader->arena, list->count, sizeof *shapes);
    for (size_t i = 0; i < list->count; i++) shapes[i] = shape_of(loader, &list->items[i]);
    takt_shapes id = takt_shapes_make(loader->world, shapes, (int32_t)list->count);
    takt_status status = id ? TAKT_OK : takt_world_status(loader->world);
    if (status == TAKT_ERR_LIMIT)
        th_fail(loader->problem, list->place, "the shapes have more points than the limit of %d",
                TAKT_MAX_SHAPE_POINTS);
    if (status == TAKT_ERR_RANGE)
        th_fail(loader->problem, list->place, "the shapes reach past the limit of %d units from their corner",
                TAKT_MAX_SHAPE_REACH / TAKT_ONE);
    return th_accept_id(loader, list->place, id);
}

bool th_read_policy(th_loader *loader, const th_node *node, takt_policy_def *policy) {
    if (node->kind == TH_NODE_TEXT && node->number > TAKT_ONE_WAY) return false;
    const th_node *response = node->kind == TH_NODE_MAPPING ? th_get(node, "response") : node;
    const th_node *layer = th_get(node, "layer");
    const th_node *mask = th_get(node, "mask");
    const th_node *shapes = th_find(node, "shapes");
    if (response) policy->response = (takt_response)response->number; /* which is 0, none, for null */
    if (layer) policy->layer = (uint32_t)(layer->number / TAKT_ONE);
    if (mask) policy->mask = (uint32_t)(mask->number / TAKT_ONE);
    if (shapes) policy->shapes = shapes_of(loader, shapes);
    return true;
}

takt_expr th_policy_literal(th_loader *loader, th_place place, const takt_policy_def *policy) {
    if (!policy) return th_text(loader, place, "inherit");
    if (policy->response == TAKT_RESPONSE_NONE) return th_literal(loader, place, takt_null());
    takt_policy id = th_accept_id(loader, place, takt_policy_make(loader->world, policy));
    return th_literal(loader, place, takt_id_value(TAKT_POLICY, id));
}

takt_expr th_clip_literal(th_loader *loader, th_place place, const takt_clip_def *clip) {
    takt_clip id = th_accept_id(loader, place, takt_clip_make(loader->world, clip));
    return th_literal(loader, place, takt_id_value(TAKT_CLIP, id));
}

static void read_timing(th_loader *loader, const th_node *node, const th_node *latest, takt_clip_def *clip,
                        int32_t timed_frames) {
    const th_node *source = th_get(latest, "fps") || th_get(latest, "durations") ? latest : node;
    const th_node *fps = th_get(source, "fps");
    const th_node *durations = th_get(source, "durations");
    if (fps && durations) th_fail(loader->problem, durations->place, "a clip has either fps or durations, not both");
    if (fps) {
        clip->fps = (takt_num)fps->number;
        clip->durations = NULL;
    } else if (durations) {
        takt_num *seconds = th_arena_alloc(&loader->arena, durations->count, sizeof *seconds);
        for (size_t i = 0; i < durations->count; i++) seconds[i] = (takt_num)durations->items[i].number;
        clip->durations = seconds;
        timed_frames = (int32_t)durations->count;
    }
    if (clip->durations && timed_frames != clip->frame_count)
        th_fail(loader->problem, durations ? durations->place : node->place,
                "the clip has %d frames but %d durations; give one for each frame, or give fps", clip->frame_count,
                timed_frames);
}

takt_expr th_compile_clip(th_loader *loader, const th_sheet *sheet, takt_clip_def clip, const th_node *node,
                          const th_node *latest) {
    if (node->kind == TH_NODE_NULL) return th_literal(loader, node->place, takt_null());
    const th_node *frames = th_get(node, "frames");
    const th_node *mode = th_get(node, "mode");
    const th_node *repeat = th_get(node, "repeat");
    int32_t timed_frames = clip.frame_count;
    if (frames) {
        int32_t *numbers = th_arena_alloc(&loader->arena, frames->count, sizeof *numbers);
        for (size_t i = 0; i < frames->count; i++) numbers[i] = th_tile_number(loader, sheet, &frames->items[i]);
        clip.frames = numbers;
        clip.frame_count = (int32_t)frames->count;
    }
    if (!clip.frame_count) th_fail(loader->problem, node->place, "a clip needs the key 'frames'");
    if (mode) clip.mode = (takt_clip_mode)mode->number;
    if (repeat) clip.repeat = th_whole(repeat);
    read_timing(loader, node, latest, &clip, timed_frames);
    return th_failed(loader) ? 0 : th_clip_literal(loader, node->place, &clip);
}

static takt_expr compile_live(th_loader *loader, const th_node *node) {
    takt_expr path = th_path(loader, node->place, node->text);
    if (!node->number) return th_written_at(loader, node->place, path); /* a cutscene's step blames its operand */
    return TH_MAKE(loader, node->place, ITEM, th_integer(loader, node->place, node->number - 1), path);
}

static takt_expr compile_plain(th_loader *loader, const th_node *node) {
    switch (node->kind) {
    case TH_NODE_NULL: return th_literal(loader, node->place, takt_null());
    case TH_NODE_BOOL: return th_literal(loader, node->place, takt_bool(node->number != 0));
    case TH_NODE_NUMBER: return th_literal(loader, node->place, takt_number(node->number));
    case TH_NODE_TEXT: return th_text(loader, node->place, node->text);
    case TH_NODE_LIVE: return compile_live(loader, node);
    default: break;
    }
    size_t mark = th_mark(loader);
    for (size_t i = 0; i < node->count; i++) th_push(loader, compile_plain(loader, &node->items[i]));
    return th_make_from(loader, node->place, TAKT_OP_LIST, mark);
}

takt_expr th_compile_value(th_loader *loader, takt_field field, const th_node *node) {
    if (!node) return 0;
    if (!field || node->kind == TH_NODE_LIVE) return compile_plain(loader, node);
    takt_policy_def policy = takt_default_policy();
    switch (takt_field_describe(field).type) {
    case TAKT_AS_POLICY:
        return th_policy_literal(loader, node->place, th_read_policy(loader, node, &policy) ? &policy : NULL);
    case TAKT_AS_SHAPES: return th_literal(loader, node->place, takt_id_value(TAKT_SHAPES, shapes_of(loader, node)));
    case TAKT_AS_CLIP: return th_compile_clip(loader, NULL, takt_default_clip(), node, NULL);
    default: return compile_plain(loader, node);
    }
}

/* From the view's redraw lists to textures, and from those and the poses to the window. */
#include "screen.h"

#include <string.h>

#define DEGREES_PER_RADIAN 57.29577951308232

static const sheet *sheet_of(const screen *out, const takt_world *world, takt_name name) {
    for (int i = 0; i < SHEET_COUNT; i++)
        if (strcmp(out->sheets[i].name, takt_name_text(world, name)) == 0) return &out->sheets[i];
    return NULL;
}

static SDL_Rect frame_of(const sheet *art, int32_t frame) {
    return (SDL_Rect){frame * (art->side + 1), 0, art->side, art->side};
}

static int32_t tile_at(const takt_world *world, takt_map map, takt_cell cell) {
    int32_t content = TAKT_NO_TILE;
    takt_map_get(world, map, cell, &content);
    return content == TAKT_NO_TILE ? content : content & TAKT_MAX_TILE;
}

static void draw_cell(SDL_Renderer *renderer, const takt_world *world, const layer *into, const sheet *art,
                      takt_cell cell) {
    SDL_Rect place = {(cell.x - into->cells.x) * art->side, (cell.y - into->cells.y) * art->side, art->side, art->side};
    SDL_RenderFillRect(renderer, &place);
    int32_t tile = tile_at(world, into->map, cell), frame;
    if (tile == TAKT_NO_TILE || takt_map_frame(world, into->map, tile, &frame) != TAKT_OK) return;
    SDL_Rect source = frame_of(art, frame);
    SDL_RenderCopy(renderer, art->texture, &source, &place);
}

static bool has_moved_on(const takt_world *world, const takt_map_view *view, takt_cell cell) {
    for (int32_t i = 0; i < view->animated_count; i++)
        if (view->animated[i] == tile_at(world, view->map, cell)) return true;
    return false;
}

static void renew(SDL_Renderer *renderer, layer *into, const takt_map_view *view, const sheet *art) {
    if (into->texture) SDL_DestroyTexture(into->texture);
    *into = (layer){view->map, NULL, {view->first.x, view->first.y, view->columns, view->rows}};
    into->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                      view->columns * art->side, view->rows * art->side);
    SDL_SetTextureBlendMode(into->texture, SDL_BLENDMODE_BLEND);
}

static void update_layer(screen *out, takt_world *world, const takt_map_view *view) {
    takt_value name;
    takt_read(world, takt_map_path(view->map, TAKT_FIELD_MAP_SHEET), &name);
    const sheet *art = name.type == TAKT_TEXT ? sheet_of(out, world, name.id) : NULL;
    if (!art || view->map.slot >= MOST_MAPS) return;
    layer *into = &out->layers[view->map.slot];
    bool redraw_all = view->redraw_all || into->map.serial != view->map.serial;
    if (redraw_all) renew(out->renderer, into, view, art);
    if (!into->texture) return;
    SDL_SetRenderTarget(out->renderer, into->texture);
    for (int32_t i = 0; i < view->cell_count; i++) draw_cell(out->renderer, world, into, art, view->cells[i]);
    for (int32_t i = 0; (redraw_all || view->animated_count) && i < view->columns * view->rows; i++) {
        takt_cell cell = {view->first.x + i % view->columns, view->first.y + i / view->columns};
        if (redraw_all || has_moved_on(world, view, cell)) draw_cell(out->renderer, world, into, art, cell);
    }
}

void screen_update(screen *out, takt_world *world) {
    takt_view view;
    if (takt_world_view(world, &view) != TAKT_OK) return;
    SDL_SetRenderDrawColor(out->renderer, 0, 0, 0, SDL_ALPHA_TRANSPARENT);
    for (int32_t i = 0; i < view.map_count; i++) update_layer(out, world, &view.maps[i]);
    SDL_SetRenderTarget(out->renderer, NULL);
}

void screen_forget(screen *out) {
    for (int i = 0; i < MOST_MAPS; i++) out->layers[i].map = (takt_map){0};
}

/* Everything is placed on whole units, so that the layers do not shimmer against each other. */
static int whole(takt_num number) { return (int)SDL_floor(takt_to_double(number)); }

static void draw_map(const screen *out, const takt_drawable *item, const sheet *art, SDL_Point at) {
    const layer *from = item->map.slot < MOST_MAPS ? &out->layers[item->map.slot] : NULL;
    if (!from || !from->texture || from->map.serial != item->map.serial) return;
    SDL_Rect place = {at.x + from->cells.x * art->units, at.y + from->cells.y * art->units, from->cells.w * art->units,
                      from->cells.h * art->units};
    SDL_RenderCopy(out->renderer, from->texture, NULL, &place);
}

static void draw_actor(const screen *out, const takt_drawable *item, const sheet *art, SDL_Point at) {
    if (item->frame < 0) return;
    int size = (int)(art->units * takt_to_double(item->pose.scale));
    SDL_Rect source = frame_of(art, item->frame), place = {at.x, at.y, size, size};
    SDL_SetTextureAlphaMod(art->texture, (Uint8)(item->pose.alpha * SDL_ALPHA_OPAQUE / TAKT_ONE));
    SDL_RenderCopyEx(out->renderer, art->texture, &source, &place,
                     takt_to_double(item->pose.rotation) * DEGREES_PER_RADIAN, &(SDL_Point){0, 0}, SDL_FLIP_NONE);
    SDL_SetTextureAlphaMod(art->texture, SDL_ALPHA_OPAQUE);
}

void screen_draw(screen *out, takt_world *world) {
    takt_rect camera;
    takt_drawables drawables;
    if (takt_camera_view(world, &camera) != TAKT_OK || takt_world_drawables(world, &drawables) != TAKT_OK) return;
    SDL_RenderSetLogicalSize(out->renderer, whole(camera.width), whole(camera.height));
    SDL_SetRenderDrawColor(out->renderer, 20, 18, 28, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(out->renderer);
    for (size_t i = 0; i < drawables.count; i++) {
        const takt_drawable *item = &drawables.items[i];
        const sheet *art = sheet_of(out, world, item->sheet);
        SDL_Point at = {whole(item->pose.x) - whole(camera.x), whole(item->pose.y) - whole(camera.y)};
        if (art) (item->map.serial ? draw_map : draw_actor)(out, item, art, at);
    }
    SDL_RenderPresent(out->renderer);
}

/* Draws a world. Each map's visible cells are kept in a texture, which is touched only where the view says. */
#ifndef TRAIL_SCREEN_H
#define TRAIL_SCREEN_H

#include "art.h"
#include <takt/takt.h>

enum { MOST_MAPS = 8 };

typedef struct layer {
    takt_map map;
    SDL_Texture *texture;
    SDL_Rect cells; /* the range that the texture holds */
} layer;

typedef struct screen {
    SDL_Renderer *renderer;
    sheet sheets[SHEET_COUNT];
    layer layers[MOST_MAPS]; /* by the map's slot */
} screen;

/* To be called after every step, since the view lists only what that step changed. */
void screen_update(screen *out, takt_world *world);
/* For when the renderer has lost what its textures held. */
void screen_forget(screen *out);
void screen_draw(screen *out, takt_world *world);

#endif

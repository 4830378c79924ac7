/* Tile trail's pictures. */
#ifndef TRAIL_ART_H
#define TRAIL_ART_H

#include <SDL.h>

/* A sheet's frames, in a row in one texture, a texel apart. */
typedef struct sheet {
    const char *name;
    SDL_Texture *texture;
    int side;  /* of a frame, in texels */
    int units; /* of a frame, in the world */
} sheet;

enum { SHEET_COUNT = 2 };

/* The textures end with the renderer. */
void paint_sheets(SDL_Renderer *renderer, sheet sheets[SHEET_COUNT]);

#endif

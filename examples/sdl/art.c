/* Each letter is a texel, and a space parts two frames. */
#include "art.h"

#include <string.h>

/* grass, stone, tree, water, ripple, trail, flower, stairs, ladder, floor */
static const char *const terrain[] = {
    "gggggggg SSSkSSSS ..tttt.. bbbbbbbb bbbbbbbb gddddddg ........ kkkkkkkk .w....w. fffffffk",
    "gGgggggg ssskSsss .tTTttt. bBBbbbbb bbbbbbbb dddddDdd ..p..... kSSSSSSk .wwwwww. fffffffk",
    "gggggGgg ssskSsss tTTttttt bbbbbbbb bbBBbbbb dDdddddd .pyp.... kssssssk .w....w. fffffffk",
    "gggggggg kkkkkkkk tTtttttt bbbbbBBb bbbbbbbb dddddddd ..p...c. kkSSSSkk .wwwwww. kkkkkkkk",
    "gggggggg SSSSSSSk .tttttt. bbbbbbbb bbbbbbBB ddddDddd ..t..cyc kksssskk .w....w. fffkffff",
    "ggGggggg Sssssssk ..tttt.. bbbbbbbb bbbbbbbb dddddddd ..t...c. kkkSSkkk .wwwwww. fffkffff",
    "ggggggGg Sssssssk ...ww... bbBBbbbb bbbbbbbb ddDdddDd ......t. kkksskkk .w....w. fffkffff",
    "gggggggg kkkkkkkk ..wwww.. bbbbbbbb bbbBBbbb gddddddg ........ kkkkkkkk .wwwwww. kkkkkkkk",
};

/* Two frames of standing, and four of walking. */
static const char *const hero[] = {
    "...wwww... .......... ...wwww... ...wwww... ...wwww... ...wwww...",
    "..wwwwww.. ...wwww... ..wwwwww.. ..wwwwww.. ..wwwwww.. ..wwwwww..",
    "..nknnkn.. ..wwwwww.. ..nknnkn.. ..nknnkn.. ..nknnkn.. ..nknnkn..",
    "..nnnnnn.. ..nknnkn.. ..nnnnnn.. ..nnnnnn.. ..nnnnnn.. ..nnnnnn..",
    "..rrrrrr.. ..nnnnnn.. .nrrrrrr.. ..rrrrrr.. ..rrrrrrn. ..rrrrrr..",
    ".rrrrrrrr. .rrrrrrrr. .rrrrrrrr. .rrrrrrrr. .rrrrrrrr. .rrrrrrrr.",
    ".nrrrrrrn. .rrrrrrrr. ..rrrrrrr. .nrrrrrrn. .rrrrrrr.. .nrrrrrrn.",
    "..kkkkkk.. .nkkkkkkn. ..kkkkkkn. ..kkkkkk.. .nkkkkkk.. ..kkkkkk..",
    "..kk..kk.. ..kk..kk.. ..kk..kk.. ...kkkk... ..kk..kk.. ...kkkk...",
    "..kk..kk.. ..kk..kk.. ..kk...... ...kkkk... ......kk.. ...kkkk...",
};

/* ARGB. Any other letter is clear. */
static const Uint32 palette[128] = {
    ['g'] = 0xff5fa84f, ['G'] = 0xff7cc262, ['s'] = 0xff8a8d96, ['S'] = 0xffb4b7bf, ['k'] = 0xff2b2a35,
    ['t'] = 0xff25683a, ['T'] = 0xff3c8a48, ['w'] = 0xff7a4e2b, ['b'] = 0xff3b78cf, ['B'] = 0xffa5d2f7,
    ['d'] = 0xffc7a66c, ['D'] = 0xffa98854, ['p'] = 0xfff08fb8, ['y'] = 0xfffbe15b, ['c'] = 0xfff7f4ec,
    ['f'] = 0xff55495a, ['n'] = 0xfff3c9a0, ['r'] = 0xffd4403a,
};

enum { MOST_TEXELS = 1024 };

static SDL_Texture *paint(SDL_Renderer *renderer, const char *const *rows, int height) {
    Uint32 texels[MOST_TEXELS];
    int width = (int)strlen(rows[0]);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) texels[y * width + x] = palette[(unsigned char)rows[y][x]];
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, NULL, texels, width * (int)sizeof *texels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void paint_sheets(SDL_Renderer *renderer, sheet sheets[SHEET_COUNT]) {
    sheets[0] = (sheet){"terrain", paint(renderer, terrain, SDL_arraysize(terrain)), SDL_arraysize(terrain), 32};
    sheets[1] = (sheet){"hero", paint(renderer, hero, SDL_arraysize(hero)), SDL_arraysize(hero), 20};
}

/* Tile trail in a window: trail LEVEL RECORDING. The arrows or WASD walk, Space builds or clears the wall ahead, E
 * works the door, C switches collision, and Escape quits. `takt run RECORDING` then replays the game. */
#include "screen.h"
#include <inttypes.h>
#include <stdio.h>
#include <takt/harness.h>

enum { WIDTH = 960, HEIGHT = 720, MOST_TICKS_A_FRAME = 8 };

static const struct binding {
    SDL_Scancode key;
    const char *button;
} bindings[] = {
    {SDL_SCANCODE_LEFT, "left"},  {SDL_SCANCODE_A, "left"}, {SDL_SCANCODE_RIGHT, "right"}, {SDL_SCANCODE_D, "right"},
    {SDL_SCANCODE_UP, "up"},      {SDL_SCANCODE_W, "up"},   {SDL_SCANCODE_DOWN, "down"},   {SDL_SCANCODE_S, "down"},
    {SDL_SCANCODE_SPACE, "wall"}, {SDL_SCANCODE_E, "door"}, {SDL_SCANCODE_C, "collision"},
};

typedef struct game {
    takt_recorder *recorder;
    takt_world *world;
    screen screen;
    bool tapped[SDL_NUM_SCANCODES]; /* since the last tick, so that a quick tap still lasts for one */
} game;

/* False once the player quits. */
static bool take_events(game *play) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_KEYDOWN) play->tapped[event.key.keysym.scancode] = true;
        if (event.type == SDL_RENDER_TARGETS_RESET) screen_forget(&play->screen);
        if (event.type == SDL_QUIT) return false;
    }
    return !play->tapped[SDL_SCANCODE_ESCAPE];
}

static takt_status play_tick(game *play) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    const char *held[SDL_arraysize(bindings)];
    int32_t count = 0;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if (down[bindings[i].key] || play->tapped[bindings[i].key]) held[count++] = bindings[i].button;
    SDL_zeroa(play->tapped);
    takt_status status = takt_recorder_advance(play->recorder, held, count);
    screen_update(&play->screen, play->world);
    return status;
}

static Uint64 ticks_by_the_clock(void) { return SDL_GetTicks64() * TAKT_TICKS_PER_SECOND / 1000; }

/* The clock decides only how many ticks a frame gets. After a stall the game slows down, and does not race. */
static takt_status run(game *play) {
    takt_status status = TAKT_OK;
    for (Uint64 played = ticks_by_the_clock(); status == TAKT_OK && take_events(play); SDL_Delay(1)) {
        Uint64 due = ticks_by_the_clock() - played;
        played += due;
        for (Uint64 i = 0; i < due && i < MOST_TICKS_A_FRAME && status == TAKT_OK; i++) status = play_tick(play);
        if (due) screen_draw(&play->screen, play->world);
    }
    return status;
}

static bool run_in_window(game *play) {
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) == 0
                             ? SDL_CreateWindow("Tile trail", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH,
                                                HEIGHT, SDL_WINDOW_RESIZABLE)
                             : NULL;
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_TARGETTEXTURE) : NULL;
    if (!renderer) return fprintf(stderr, "cannot open a window: %s\n", SDL_GetError()), false;
    play->screen.renderer = renderer;
    paint_sheets(renderer, play->screen.sheets);
    takt_status status = run(play);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);

    takt_hash hash;
    if (status == TAKT_OK) status = takt_world_hash(play->world, &hash);
    if (status != TAKT_OK) return fprintf(stderr, "the game stopped: %s\n", takt_status_text(status)), false;
    printf("tick %d %016" PRIx64 "\n", takt_world_tick(play->world), hash.all);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 3) return fputs("usage: trail LEVEL RECORDING\n", stderr), 2;
    game play = {0};
    takt_message message;
    takt_status status = takt_recorder_open(argv[1], NULL, argv[2], &play.recorder, &message);
    fputs(message.text, stderr);
    if (status != TAKT_OK) return 1;
    play.world = takt_recorder_world(play.recorder);
    bool ended_well = run_in_window(&play);
    SDL_Quit();
    status = takt_recorder_close(play.recorder, &message);
    fputs(message.text, stderr);
    return ended_well && status == TAKT_OK ? 0 : 1;
}

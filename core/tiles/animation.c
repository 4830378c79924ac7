#include "tiles/animation.h"
#include "anim/clip.h"
#include "state/entries.h"

takt_status tk_map_animate(tk_maps *maps, int32_t slot, int32_t tile, takt_clip clip) {
    tk_state *state = maps->state;
    const tk_sheet *sheet = tk_map_sheet(maps, slot);
    if (tile < 0 || tile > TAKT_MAX_TILE || !tk_sheet_has(sheet, tile) ||
        (clip && !tk_sheet_has(sheet, tk_clip_highest_frame(&state->atoms, clip))))
        return TAKT_ERR_NO_TILE;
    tk_entry_key played = {TAKT_FIELD_MAP_ANIMATION, slot, tile}, started = {TK_TILE_START, slot, tile};
    takt_value start = takt_number(clip ? tk_get(&state->columns, TK_FX_CLOCK, 0) : 0);
    if (!TK_RESERVE(&state->memory, &maps->for_view, maps->for_view.count + 1) ||
        tk_entry_set_both(state, started, start, played, takt_id_value(TAKT_CLIP, clip)) != TAKT_OK)
        return TAKT_ERR_MEMORY;
    maps->for_view.items[maps->for_view.count++] = (tk_edit){TK_EDIT_ANIMATION, slot, .cell.x = tile};
    return TAKT_OK;
}

int32_t tk_map_frame(const tk_maps *maps, int32_t slot, int32_t tile, int32_t ticks_ago) {
    const tk_columns *columns = &maps->state->columns;
    takt_clip id = tk_entry_id(columns, (tk_entry_key){TAKT_FIELD_MAP_ANIMATION, slot, tile});
    if (!id) return tile;
    takt_clip_def clip = tk_clip_of(&maps->state->atoms, id);
    int64_t start = tk_entry_id(columns, (tk_entry_key){TK_TILE_START, slot, tile});
    int64_t ticks = tk_max(tk_get(columns, TK_FX_CLOCK, 0) - ticks_ago - start, 0);
    return clip.frames[tk_clip_step(&clip, tk_clip_at_time(&clip, ticks * TAKT_TIME_PER_TICK).position)];
}

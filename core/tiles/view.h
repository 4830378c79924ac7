/* The view: which cells of which maps a frontend has to redraw after a step. It is no part of the state. */
#ifndef TAKT_TILES_VIEW_H
#define TAKT_TILES_VIEW_H

#include "tiles/geometry.h"
#include "tiles/maps.h"
#include <takt/view.h>

/* What the last step showed of the map in a slot. */
typedef struct tk_shown_map {
    int32_t serial; /* 0 if nothing */
    takt_num z;
    tk_cell_range range;
    bool redraw_all;
} tk_shown_map;

/* It starts as all zeros. */
typedef struct tk_view {
    TK_ARRAY(tk_shown_map) shown; /* by slot */
    tk_edits edits;               /* the step's edits that are in view, each once: by map, kind, row and column */
    int32_t cell_count;
    /* The lists that were last handed out. */
    TK_ARRAY(takt_map_view) maps;
    TK_ARRAY(takt_cell) cells;
    TK_ARRAY(int32_t) animated;
} tk_view;

static inline bool tk_map_is_drawn(const tk_columns *columns, int32_t slot) {
    return tk_get(columns, TAKT_FIELD_MAP_ALIVE, slot) && tk_get(columns, TAKT_FIELD_MAP_VISIBLE, slot) &&
           tk_get(columns, TAKT_FIELD_MAP_ENABLED, slot);
}

/* The last part of a step. It empties maps->for_view. */
void tk_view_collect(tk_view *view, tk_maps *maps, takt_rect camera);
/* Makes the lists, which a run without a frontend never pays for. */
takt_status tk_view_list(tk_view *view, const tk_maps *maps, takt_view *lists);
/* Makes the next step redraw everything, as it must once the state has been replaced. */
void tk_view_forget(tk_view *view, tk_maps *maps);
void tk_view_free(tk_memory *memory, tk_view *view);

#endif

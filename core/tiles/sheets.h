/* Sheets: how many frames there are, and what they are called. A sheet never changes once it is defined. */
#ifndef TAKT_TILES_SHEETS_H
#define TAKT_TILES_SHEETS_H

#include "state/state.h"
#include <takt/map.h>

typedef struct tk_sheet {
    takt_name name;
    takt_sheet_def def;
    const takt_frame_name *by_name; /* def.names, sorted */
} tk_sheet;

typedef struct tk_sheets {
    TK_ARRAY(tk_sheet) all; /* in order of their names' ids */
    tk_arena storage;
} tk_sheets;

takt_status tk_sheet_define(tk_state *state, tk_sheets *sheets, const char *name, const takt_sheet_def *def);
/* Null if there is none. Valid until the next sheet is defined. */
const tk_sheet *tk_sheet_find(const tk_sheets *sheets, takt_name name);
/* These two take a null sheet, which has every number and no name. */
takt_status tk_sheet_frame(const tk_sheet *sheet, const char *name, int32_t *frame);
bool tk_sheet_has(const tk_sheet *sheet, int32_t tile);
void tk_sheets_free(tk_memory *memory, tk_sheets *sheets);

#endif

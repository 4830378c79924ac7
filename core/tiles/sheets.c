#include "tiles/sheets.h"
#include <string.h>

static bool sheet_before(const void *a, const void *b, const void *context) {
    (void)context;
    return ((const tk_sheet *)a)->name < ((const tk_sheet *)b)->name;
}

static size_t place_of(const tk_sheets *sheets, takt_name name) {
    return tk_lower_bound(sheets->all.items, sheets->all.count, sizeof(tk_sheet), &(tk_sheet){.name = name},
                          sheet_before, NULL);
}

const tk_sheet *tk_sheet_find(const tk_sheets *sheets, takt_name name) {
    size_t place = place_of(sheets, name);
    return place < sheets->all.count && sheets->all.items[place].name == name ? &sheets->all.items[place] : NULL;
}

bool tk_sheet_has(const tk_sheet *sheet, int32_t tile) {
    return tile <= TAKT_MAX_TILE && (!sheet || sheet->def.frame_count == 0 || tile < sheet->def.frame_count);
}

static bool name_before(const void *a, const void *b, const void *context) {
    (void)context;
    return strcmp(((const takt_frame_name *)a)->name, ((const takt_frame_name *)b)->name) < 0;
}

takt_status tk_sheet_frame(const tk_sheet *sheet, const char *name, int32_t *frame) {
    if (!sheet) return TAKT_ERR_NO_TILE;
    size_t count = (size_t)sheet->def.name_count;
    size_t place = tk_lower_bound(sheet->by_name, count, sizeof *sheet->by_name, &(takt_frame_name){.name = name},
                                  name_before, NULL);
    if (place == count || strcmp(sheet->by_name[place].name, name) != 0) return TAKT_ERR_NO_TILE;
    *frame = sheet->by_name[place].frame;
    return TAKT_OK;
}

static takt_status check(const tk_sheet *sheet) {
    const takt_sheet_def *def = &sheet->def;
    if (def->name_count < 0 || (def->name_count > 0 && !def->names)) return TAKT_ERR_ARGUMENT;
    if (def->frame_count < 0 || def->frame_count > TAKT_MAX_TILE || def->frame_size.x < 0 || def->frame_size.y < 0)
        return TAKT_ERR_RANGE;
    if (def->image && strlen(def->image) > TAKT_MAX_TEXT) return TAKT_ERR_LIMIT;
    for (int32_t i = 0; i < def->name_count; i++) {
        const takt_frame_name *named = &def->names[i];
        if (!named->name || !named->name[0] || strlen(named->name) > TAKT_MAX_TEXT) return TAKT_ERR_NAME;
        if (named->frame < 0 || !tk_sheet_has(sheet, named->frame)) return TAKT_ERR_NO_TILE;
    }
    return TAKT_OK;
}

static bool keep_text(tk_state *state, const char **text) {
    takt_name name = tk_intern_text(&state->atoms, *text, strlen(*text));
    *text = tk_text(&state->atoms, name);
    return name != 0;
}

static void *keep(tk_state *state, tk_sheets *sheets, const void *items, int32_t count, size_t size) {
    void *copy = tk_arena_alloc(&state->memory, &sheets->storage, (size_t)count, size);
    return copy && count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

static takt_status keep_names(tk_state *state, tk_sheets *sheets, tk_sheet *sheet) {
    int32_t count = sheet->def.name_count;
    takt_frame_name *names = keep(state, sheets, sheet->def.names, count, sizeof *names);
    for (int32_t i = 0; names && i < count; i++)
        if (!keep_text(state, &names[i].name)) return TAKT_ERR_MEMORY;
    takt_frame_name *sorted = names ? keep(state, sheets, names, count, sizeof *names) : NULL;
    if (!sorted || !tk_state_sort(state, sorted, (size_t)count, sizeof *sorted, name_before, NULL))
        return TAKT_ERR_MEMORY;
    for (int32_t i = 1; i < count; i++)
        if (sorted[i].name == sorted[i - 1].name) return TAKT_ERR_NAME_TAKEN;
    sheet->def.names = names;
    sheet->by_name = sorted;
    return TAKT_OK;
}

takt_status tk_sheet_define(tk_state *state, tk_sheets *sheets, const char *name, const takt_sheet_def *def) {
    if (!tk_is_name(name, strlen(name))) return TAKT_ERR_NAME;
    tk_sheet sheet = {.name = tk_intern_text(&state->atoms, name, strlen(name)), .def = *def};
    if (!sheet.name) return TAKT_ERR_MEMORY;
    if (tk_sheet_find(sheets, sheet.name)) return TAKT_ERR_NAME_TAKEN;
    takt_status status = check(&sheet);
    if (status == TAKT_OK) status = keep_names(state, sheets, &sheet);
    if (status != TAKT_OK) return status;
    if (def->rects) sheet.def.rects = keep(state, sheets, def->rects, def->frame_count, sizeof *def->rects);
    if ((def->rects && !sheet.def.rects) || (def->image && !keep_text(state, &sheet.def.image)) ||
        !TK_RESERVE(&state->memory, &sheets->all, sheets->all.count + 1))
        return TAKT_ERR_MEMORY;
    size_t place = place_of(sheets, sheet.name);
    memmove(sheets->all.items + place + 1, sheets->all.items + place, (sheets->all.count++ - place) * sizeof sheet);
    sheets->all.items[place] = sheet;
    return TAKT_OK;
}

void tk_sheets_free(tk_memory *memory, tk_sheets *sheets) {
    TK_RELEASE(memory, &sheets->all);
    tk_arena_free(memory, &sheets->storage);
}

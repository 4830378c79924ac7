/* Streams its output, since a map's cells can run to millions of members. */
#include "cli/listing.h"

#include "trace/format.h"

static void print_line(th_listing *listing) {
    fwrite(listing->line.items, 1, listing->line.count, stdout);
    listing->line.count = 0;
    listing->count++;
}

static void add_member(th_listing *listing, const char *path, const char *value) {
    th_put(&listing->line, listing->count ? ",\n  " : "{\n  ");
    th_put_quoted(&listing->line, path);
    th_put(&listing->line, ": ");
    th_put_json(&listing->line, value);
    print_line(listing);
}

static void put_cell_path(th_text *text, const th_state_item *row, int32_t x) {
    th_put(text, row->path);
    th_put(text, ".");
    th_put_integer(text, x);
    th_put(text, ".");
    th_put_integer(text, row->y);
}

static void add_cell_members(th_listing *listing, const th_state_item *item) {
    th_text path = {0};
    for (size_t i = 0; i < item->row->count && !ferror(stdout); i++) {
        const th_run *run = &item->row->items[i];
        for (int32_t x = run->x; x < run->x + run->count; x++, path.count = 0) {
            put_cell_path(&path, item, x);
            add_member(listing, th_text_string(&path), run->value);
        }
    }
    th_free(path.items);
}

static void add_line(th_listing *listing, const th_state_item *item) {
    th_text *line = &listing->line;
    if (item->row)
        put_cell_path(line, item, item->row->items[0].x);
    else
        th_put(line, item->path);
    th_quote_from(line, 0);
    th_put(line, TH_TRACE_IS);
    if (item->row)
        th_put_row(line, item->row);
    else
        th_put(line, item->value);
    th_put(line, "\n");
    print_line(listing);
}

void th_listing_add(const th_state_item *item, void *listing) {
    if (!((th_listing *)listing)->json)
        add_line(listing, item);
    else if (item->row)
        add_cell_members(listing, item);
    else
        add_member(listing, item->path, item->value);
}

void th_listing_end(th_listing *listing) {
    if (listing->json) puts(listing->count ? "\n}" : "{}");
    th_free(listing->line.items);
}

/* The YAML of a found scenario. */
#include "explore/found.h"

#include "trace/format.h"
#include <inttypes.h>

static void put_press(th_text *text, const th_pad *pad, th_press press) {
    th_put(text, "  ");
    th_put_integer(text, press.tick);
    th_put(text, ": [");
    for (int i = 0; i < pad->count; i++) {
        if (!(press.held >> i & 1)) continue;
        th_put_value(text, pad->world, takt_text(pad->world, pad->names[i]));
        if (press.held >> i > 1) th_put(text, ", ");
    }
    th_put(text, "]\n");
}

void th_print_found(FILE *out, const th_pad *pad, const th_failure *failure, const char *base, uint64_t seed) {
    th_text text = {0};
    th_put(&text, "based_on: ");
    th_put_quoted(&text, base);
    th_put(&text, "\nticks: ");
    th_put_integer(&text, failure->tick);
    th_put(&text, failure->plan.count ? "\ntrace: none\ninputs:\n" : "\ntrace: none\ninputs: {}\n");
    for (size_t i = 0; i < failure->plan.count; i++) put_press(&text, pad, failure->plan.items[i]);
    fprintf(out, "# Found by `takt explore` with the seed %" PRIu64 ".\n%s", seed, th_text_string(&text));
    th_free(text.items);
}

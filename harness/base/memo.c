/* open_memstream(), with its failures handled as the harness's own. */
#include "base/memo.h"

#include "base/memory.h"
#include <stdlib.h>

FILE *th_memo_open(th_memo *memo) {
    memo->file = open_memstream(&memo->text, &memo->length);
    if (!memo->file) th_out_of_memory();
    return memo->file;
}

char *th_memo_close(th_memo *memo) {
    if (ferror(memo->file) || fclose(memo->file) != 0 || !memo->text) th_out_of_memory();
    char *text = th_copy_text(memo->text);
    (free)(memo->text); /* the stream's own */
    return text;
}

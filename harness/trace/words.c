/* A table whose keys are the words. */
#include "trace/words.h"

const char *th_word(th_words *words, const char *start, size_t length) {
    words->scratch.count = 0;
    th_put_bytes(&words->scratch, start, length);
    const th_entry *entry = th_table_find(&words->table, th_text_string(&words->scratch));
    return (entry ? entry : th_table_add(&words->table, th_arena_text(&words->arena, start, length)))->key;
}

void th_words_free(th_words *words) {
    th_table_free(&words->table);
    th_arena_free(&words->arena);
    th_free(words->scratch.items);
}

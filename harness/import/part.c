/* Builds the tree of a document, and reads its values. */
#include "import/part.h"

#include "base/path.h"
#include "base/scalar.h"
#include "base/suggest.h"
#include <stdlib.h>
#include <string.h>

const char *th_referred_path(th_importer *importer, const th_part *referrer, const char *name) {
    return th_path_beside(&importer->kept, referrer->place.file, name);
}

th_part *th_add_part(th_importer *importer, th_part *parent, th_part_kind kind, const char *key, const char *text) {
    size_t key_size = strlen(key) + 1, text_size = text ? strlen(text) + 1 : 0;
    th_part *part = th_arena_alloc(&importer->scratch, 1, sizeof *part + key_size + text_size);
    char *texts = (char *)(part + 1);
    part->kind = kind;
    part->key = memcpy(texts, key, key_size);
    if (text) part->text = memcpy(texts + key_size, text, text_size);
    if (kind == TH_PART_CELLS || kind == TH_PART_BINARY) part->bytes = th_scratch_bytes(importer);
    if (!parent) return part;
    part->place = parent->place;
    *(parent->last ? &parent->last->next : &parent->first) = part;
    parent->last = part;
    th_import_grow(importer, part->place, sizeof *part);
    return part;
}

size_t th_count_parts(const th_part *parent) {
    size_t count = 0;
    TH_EACH(part, parent) count++;
    return count;
}

const th_part *th_member(const th_part *parent, const char *key) {
    if (!parent || parent->kind != TH_PART_RECORD) return NULL;
    const th_part *part = parent->first;
    while (part && (*part->key != *key || strcmp(part->key, key) != 0)) part = part->next;
    return part && part->kind != TH_PART_NULL ? part : NULL;
}

const char *th_part_text(const th_part *part) {
    return part && part->kind >= TH_PART_BOOL && part->kind <= TH_PART_TEXT ? part->text : "";
}

const char *th_member_text(const th_part *parent, const char *key) { return th_part_text(th_member(parent, key)); }

bool th_member_is(const th_part *parent, const char *key, const char *text) {
    return strcmp(th_member_text(parent, key), text) == 0;
}

const th_part *th_need_member(th_importer *importer, const th_part *parent, const char *key) {
    const th_part *member = th_member(parent, key);
    if (!member && parent) th_fail(importer->problem, parent->place, "'%s' is missing here", key);
    return member;
}

static void refuse(th_importer *importer, const th_part *part, const char *wanted) {
    const char *text = th_part_text(part);
    th_fail(importer->problem, part->place, "'%s' must be %s%s%.60s%s", *part->key ? part->key : "an item", wanted,
            *text ? ", not '" : "", text, *text ? "'" : "");
}

bool th_part_bool(th_importer *importer, const th_part *part, bool absent) {
    if (!part) return absent;
    const char *text = th_part_text(part);
    bool truth = false;
    if (th_scalar_bool(text, false, &truth)) return truth;
    if (strcmp(text, "0") != 0 && strcmp(text, "1") != 0) refuse(importer, part, "true or false");
    return *text == '1';
}

bool th_part_thousandths(const th_part *part, int64_t *number) {
    return th_scalar_number(th_part_text(part), number) && llabs(*number) <= TAKT_MAX_NUMBER;
}

takt_num th_part_number(th_importer *importer, const th_part *part, takt_num absent) {
    int64_t number = 0;
    if (!part) return absent;
    if (th_part_thousandths(part, &number) && llabs(number) <= TAKT_WORLD_LIMIT) return (takt_num)number;
    refuse(importer, part, "a number from -1000000 to 1000000");
    return absent;
}

int64_t th_part_whole(th_importer *importer, const th_part *part, int64_t low, int64_t high, int64_t absent) {
    int64_t number = 0;
    if (!part) return absent;
    if (th_part_thousandths(part, &number) && number % TAKT_ONE == 0 && number / TAKT_ONE >= low &&
        number / TAKT_ONE <= high)
        return number / TAKT_ONE;
    refuse(importer, part,
           th_arena_format(&importer->scratch, "a whole number from %lld to %lld", (long long)low, (long long)high));
    return absent;
}

int th_part_choice(th_importer *importer, const th_part *part, const char *const *words) {
    const char *text = th_part_text(part);
    if (!*text || !th_import_ok(importer)) return 0;
    const char *wanted = words[0];
    for (int i = 0; words[i]; i++)
        if (strcmp(words[i], text) == 0) return i;
    for (int i = 1; words[i]; i++)
        wanted = th_arena_format(&importer->scratch, "%s%s%s", wanted, words[i + 1] ? ", " : " or ", words[i]);
    refuse(importer, part, wanted);
    th_suggest(importer->problem, th_closest(text, words));
    return 0;
}

int32_t th_need_whole(th_importer *importer, const th_part *parent, const char *key, int32_t low, int32_t high) {
    return (int32_t)th_part_whole(importer, th_need_member(importer, parent, key), low, high, low);
}

takt_vec th_member_vec(th_importer *importer, const th_part *parent, const char *x_key, const char *y_key) {
    takt_num x = th_part_number(importer, th_member(parent, x_key), 0);
    return (takt_vec){x, th_part_number(importer, th_member(parent, y_key), 0)};
}

/* A parsed XML or JSON file, as a tree that knows the places of its parts. XML takes the shape that Tiled's JSON has,
 * so that one reader serves both.
 *
 * The calls that read a member take a null or empty parent, and treat a null member as a missing one. */
#ifndef TAKT_HARNESS_IMPORT_PART_H
#define TAKT_HARNESS_IMPORT_PART_H

#include "import/importer.h"

typedef enum th_part_kind {
    TH_PART_NULL,
    TH_PART_BOOL,
    TH_PART_NUMBER,
    TH_PART_TEXT, /* also every XML attribute */
    TH_PART_LIST,
    TH_PART_RECORD,
    TH_PART_CELLS, /* `bytes` holds uint32_t numbers */
    TH_PART_BINARY /* `bytes` holds decoded base64 */
} th_part_kind;

typedef struct th_part {
    th_part_kind kind;
    th_place place;  /* of the element or the JSON object that it is, or that holds it */
    const char *key; /* "" in a list */
    union {
        const char *text; /* of a bool, a number or a text */
        th_bytes *bytes;
        struct th_part *last;
    };
    struct th_part *first, *next;
} th_part;

#define TH_EACH(item, parent) for (const th_part *(item) = th_first_part(parent); (item); (item) = (item)->next)

/* Each parses a file. Null on failure, else a record, which is valid until the importer finishes. */
const th_part *th_read_json(th_importer *importer, const char *path);
const th_part *th_read_tiled_xml(th_importer *importer, const char *path);
/* The path of a file that a document names, which may have backslashes. */
const char *th_referred_path(th_importer *importer, const th_part *referrer, const char *name);

/* Appends a part to `parent`, if that is not null, and gives it the parent's place. The texts are copied. */
th_part *th_add_part(th_importer *importer, th_part *parent, th_part_kind kind, const char *key, const char *text);

static inline const th_part *th_first_part(const th_part *parent) { return parent ? parent->first : NULL; }
size_t th_count_parts(const th_part *parent);
const th_part *th_member(const th_part *parent, const char *key);
/* The text of a bool, a number or a text; else "". */
const char *th_part_text(const th_part *part);
const char *th_member_text(const th_part *parent, const char *key);
bool th_member_is(const th_part *parent, const char *key, const char *text);
/* The member, or null and a failure. */
const th_part *th_need_member(th_importer *importer, const th_part *parent, const char *key);

/* Each gives `absent` for a null part, and fails on one of the wrong kind or out of range. */
bool th_part_bool(th_importer *importer, const th_part *part, bool absent);
takt_num th_part_number(th_importer *importer, const th_part *part, takt_num absent);
int64_t th_part_whole(th_importer *importer, const th_part *part, int64_t low, int64_t high, int64_t absent);
/* The index of the part's text in a list that ends in a null pointer; 0 for a null part. */
int th_part_choice(th_importer *importer, const th_part *part, const char *const *words);
/* Whether the text is a number that a variable can hold. */
bool th_part_thousandths(const th_part *part, int64_t *number);

/* A member that must be there. After a failure it is `low`. */
int32_t th_need_whole(th_importer *importer, const th_part *parent, const char *key, int32_t low, int32_t high);
/* Two members that are lengths, each 0 if it is missing. */
takt_vec th_member_vec(th_importer *importer, const th_part *parent, const char *x_key, const char *y_key);

#endif

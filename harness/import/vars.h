/* Gathers an object's properties or fields as variables. One that has parts becomes NAME_PART for each of them, and a
 * list NAME_0, NAME_1 and so on, with NAME_count. */
#ifndef TAKT_HARNESS_IMPORT_VARS_H
#define TAKT_HARNESS_IMPORT_VARS_H

#include "import/part.h"

/* Starts as all zeros but for `importer`. Setting a name again replaces its value. */
typedef struct th_vars {
    th_importer *importer;
    th_table by_name;
} th_vars;

/* Sets a bool, a number or a text as `kind`. A number too large for a variable stays a text. */
void th_set_var(th_vars *vars, const char *name, const th_part *value, th_part_kind kind);
/* A text: the name of the object with that id, or else the id itself, which must outlive the result. */
void th_set_reference(th_vars *vars, const char *name, const char *id);

typedef void th_var_setter(th_vars *vars, const char *name, const th_part *value);
/* Calls `set` for each part of a record or a list, with its longer name. */
void th_set_parts(th_vars *vars, const char *name, const th_part *value, th_var_setter *set);
const char *th_part_name(th_vars *vars, const char *name, const th_part *part, const char *key);

/* Hands the variables to the object, and frees the rest. */
void th_give_vars(th_vars *vars, th_level_object *object);

#endif

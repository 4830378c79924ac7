/* Reads YAML files into node trees. */
#ifndef TAKT_HARNESS_DOCUMENT_H
#define TAKT_HARNESS_DOCUMENT_H

#include "scenario/node.h"

#define TH_MAX_YAML_NESTING 64
#define TH_MAX_ALIAS_GROWTH 4000000 /* nodes that aliases add, in all the files of a scenario */
#define TH_MAX_INCLUDES 1000
#define TH_MAX_YAML_BYTES 268435456

typedef struct th_reader {
    th_arena *nodes;
    th_arena *paths; /* holds the file names that places point at */
    th_problem *problem;
    size_t alias_growth;
    TH_ARRAY(const char *) files; /* all that were read */
    /* Of the scenario that this one is `based_on`: how many entries at the start of `script` are its, and the inputs
     * that were left out. */
    size_t base_entries;
    TH_ARRAY(const th_node *) base_inputs;
} th_reader;

/* One file, with its aliases and `<<` merges resolved. Null on bad input. `path` must outlive the nodes. */
const th_node *th_read_yaml(th_reader *reader, const char *path);
/* A scenario merged with all that it includes, and without its `include` and `based_on` keys. */
const th_node *th_read_scenario(th_reader *reader, const char *path);
/* The file that a scalar names, which is relative to the file that the scalar is written in. */
const char *th_path_of(th_reader *reader, const th_node *name);

#endif

/* Where the golden of a scenario lies. The paths that are passed in are absolute. */
#ifndef TAKT_HARNESS_GOLDEN_H
#define TAKT_HARNESS_GOLDEN_H

#include <stdbool.h>

/* The names of the two folders that belong together. */
#define TH_SCENARIOS "scenarios"
#define TH_GOLDEN "golden"

/* What the command line says about it. All zeros gives the usual places. */
typedef struct th_golden_choice {
    const char *folder; /* that of --golden, or null */
    const char *top;    /* the folder that was named, or that of the file that was */
} th_golden_choice;

/* It owns both paths, which are absolute. */
typedef struct th_folder_pair {
    char *scenarios, *goldens;
    bool is_mirrored; /* subfolders of `scenarios` have their goldens in subfolders of `goldens` */
} th_folder_pair;

th_folder_pair th_pair_folder(const char *scenarios, th_golden_choice choice);
void th_folder_pair_free(th_folder_pair pair);
/* As th_shown() gives it. It is released with th_free(). */
char *th_golden_of(const char *scenario, th_golden_choice choice);

#endif

/* Reads a command's options, and describes them. */
#ifndef TAKT_HARNESS_OPTIONS_H
#define TAKT_HARNESS_OPTIONS_H

#include "cli/command.h"

/* Fills in the call's options and operands. argv[0] is the command's name. */
bool th_read_arguments(const th_command *command, int argc, char **argv, th_call *call, th_problem *problem);
void th_print_command_help(const th_command *command);

/* These two leave the result as it is if the option was not given. */
bool th_option_number(const th_call *call, th_option option, int64_t least, int64_t most, int64_t *number,
                      th_problem *problem);
/* The index of the option's value among `words`, which end in a null pointer. */
bool th_option_word(const th_call *call, th_option option, const char *const *words, int *index, th_problem *problem);
/* The same for any text, which `source` names in the message. */
bool th_pick_word(const char *source, const char *text, const char *const *words, int *index, th_problem *problem);
/* Reads decimal digits alone, up to `end`. */
bool th_read_whole(const char *text, char end, int64_t *number);
/* Fails if both options were given. */
bool th_options_exclude(const th_call *call, th_option a, th_option b, th_problem *problem);

#endif

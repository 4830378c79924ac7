/* A temporary folder for one test. Each test is a process of its own, so it can make that its working folder. */
#ifndef TAKT_TESTS_SCRATCH_H
#define TAKT_TESTS_SCRATCH_H

/* A suite's `.init` and `.fini`. Leaving deletes the folder. */
void enter_scratch(void);
void leave_scratch(void);
void write_file(const char *path, const char *text);

#endif

/* The takt command as a function, so that a game's own logic can run under every command. */
#ifndef TAKT_HARNESS_H
#define TAKT_HARNESS_H

#include <takt/takt.h>

TAKT_BEGIN_DECLS

/* Acts as `takt` does on these arguments, with `host`, if not null, in every world, and returns the exit status.
 *
 * Call it from a process with one thread: it uses getopt_long(), which may reorder `argv`, and it runs scenarios in
 * forked workers. The host's `state` is put back as it was before each scenario is loaded. */
int takt_main(int argc, char **argv, const takt_host *host);

TAKT_END_DECLS

#endif

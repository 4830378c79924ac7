/* What the benchmark needs of a rigid-body engine. Each engine is a program of its own, with one world.
 * Lengths are in takt's units, and a box is given by its centre. */
#ifndef TAKT_BENCH_PEER_H
#define TAKT_BENCH_PEER_H

#include <takt/types.h>

TAKT_BEGIN_DECLS

typedef struct peer_vec {
    double x, y;
} peer_vec;

/* Few, as a game that only needs bouncing would choose. */
enum { PEER_SOLVER_ITERATIONS = 2 };

void peer_start(void);
void peer_add_wall(peer_vec centre, peer_vec size);
/* A square that bounces, without friction, rotation or sleep. */
void *peer_add_body(peer_vec centre, double size, peer_vec velocity, bool meets_bodies);
void peer_step(double seconds);
peer_vec peer_centre(const void *body);
/* How many contacts have begun, as the engine's callback has reported them. */
size_t peer_contacts(void);
/* The fraction of the way at which the nearest wall lies, or 1. */
double peer_raycast(peer_vec from, peer_vec to);

TAKT_END_DECLS

#endif

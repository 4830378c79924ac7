/* The rules of a mining game, in C. The game and its takt command both link them. */
#ifndef MINE_H
#define MINE_H

#include <takt/takt.h>

extern const takt_host mine_host;

#endif

/* The studio's own takt: every command, with the mine's rules in it. */
#include "mine.h"
#include <takt/harness.h>

int main(int argc, char **argv) { return takt_main(argc, argv, &mine_host); }

/* The takt command, without a host. */
#include <takt/harness.h>

int main(int argc, char **argv) { return takt_main(argc, argv, NULL); }

/* A user of the harness, for checking an installation: the takt command under another name. */
#include <takt/harness.h>

int main(int argc, char **argv) { return takt_main(argc, argv, NULL); }

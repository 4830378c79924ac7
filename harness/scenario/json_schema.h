/* The scenario language as a JSON Schema, for editors. */
#ifndef TAKT_HARNESS_JSON_SCHEMA_H
#define TAKT_HARNESS_JSON_SCHEMA_H

#include <stdio.h>
#include <takt/takt.h>

/* It includes the host's actions, tests and eases. Errors stay in the stream's flag. */
void th_print_json_schema(FILE *out, const takt_host *host);

#endif

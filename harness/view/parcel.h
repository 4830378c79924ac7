/* Text on its way into a page: gzipped, cut into pieces, and each piece in base64 in an element of its own. */
#ifndef TAKT_HARNESS_PARCEL_H
#define TAKT_HARNESS_PARCEL_H

#include <stdio.h>

typedef struct th_parcel th_parcel;

/* `name` becomes the elements' class. Errors stay in the stream's flag. */
th_parcel *th_parcel_open(FILE *out, const char *name);
/* `length` is below 4 GB. */
void th_parcel_add(th_parcel *parcel, const char *bytes, size_t length);
void th_parcel_close(th_parcel *parcel);

#endif

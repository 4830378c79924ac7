/* The outline of a tile or an object, as polygons that are moved, turned and flipped in integers, and at last become
 * the core's shapes. */
#ifndef TAKT_HARNESS_IMPORT_OUTLINE_H
#define TAKT_HARNESS_IMPORT_OUTLINE_H

#include "import/importer.h"

typedef struct th_ring {
    size_t first, count; /* among the outline's points */
    bool open;           /* a polyline */
} th_ring;

/* Starts as all zeros but for `importer` and `place`. */
typedef struct th_outline {
    th_importer *importer;
    th_place place;
    TH_ARRAY(takt_vec) points;
    TH_ARRAY(th_ring) rings;
    takt_num radius;   /* above 0 while the outline is one circle */
    const char *doubt; /* how the polygons differ from what was drawn, or null */
} th_outline;

/* x becomes (xx x + xy y) / x_divisor, and y becomes (yx x + yy y) / y_divisor. No member passes 2^30. */
typedef struct th_linear {
    int64_t xx, xy, x_divisor, yx, yy, y_divisor;
} th_linear;

#define TH_IDENTITY ((th_linear){1, 0, 1, 0, 1, 1})

/* Clockwise, by thousandths of a degree. */
th_linear th_turn(takt_num degrees);
/* These fail the import if the result lies outside the world. */
takt_vec th_map_point(const th_outline *outline, th_linear linear, takt_vec point);
takt_vec th_add_points(const th_outline *outline, takt_vec one, takt_vec other);

void th_outline_start_ring(th_outline *outline, bool open);
void th_outline_add_point(th_outline *outline, takt_vec point);
/* Each has its top-left corner at the origin. */
void th_outline_add_box(th_outline *outline, takt_vec size);
void th_outline_add_ellipse(th_outline *outline, takt_vec size);
void th_outline_add_capsule(th_outline *outline, takt_vec size);
void th_outline_append(th_outline *outline, const th_outline *other);

void th_outline_map(th_outline *outline, th_linear linear);
void th_outline_move(th_outline *outline, takt_vec offset);
takt_rect th_outline_bounds(const th_outline *outline);
void th_outline_free(th_outline *outline);

/* Replaces what the core would refuse, such as lines and polygons that cross themselves, and sets `doubt` if it does.
 * Points are left out. */
void th_outline_mend(th_outline *outline);
/* The shapes of a mended outline, in the result's memory. One that is just the box `whole` needs none. */
int32_t th_outline_shapes(const th_outline *outline, takt_rect whole, const takt_shape **shapes);
/* Mends an outline that counts from the object's position, and makes it the object's. */
void th_give_outline(th_outline *outline, th_level_object *object);

#endif

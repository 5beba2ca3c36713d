/* Small drawings made of points, placed by a centre, a size and a direction. */
#ifndef DRAW_OUTLINE_H
#define DRAW_OUTLINE_H

#include <stddef.h>

#include "draw/draw_list.h"

enum { OUTLINE_MAX_POINTS = 24 };

/* An outline's origin lands on `centre`, and its x axis, one long, on `axis`. */
struct placing {
    struct point centre, axis;
};

struct placing placing_upright(struct point centre, double size);
/* With the x axis pointing from `from` to `to`, which must differ. */
struct placing placing_along(struct point centre, double size, struct point from, struct point to);
struct point placing_point(struct placing placing, struct point point);

void outline_fill(struct draw_list *list, struct placing placing, const struct point *points,
                  size_t count, colour ink);
/* `width` is a share of the size. */
void outline_stroke(struct draw_list *list, struct placing placing, const struct point *points,
                    size_t count, double width, colour ink);
/* Filled, inside a border of `halo` that is `width` units wide. */
void outline_haloed(struct draw_list *list, struct placing placing, const struct point *points,
                    size_t count, colour ink, colour halo, double width);

#endif

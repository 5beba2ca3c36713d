#include "draw/outline.h"

#include <assert.h>
#include <math.h>

struct placing placing_upright(struct point centre, double size) {
    return (struct placing){centre, {size, 0}};
}

struct placing placing_along(struct point centre, double size, struct point from, struct point to) {
    double factor = size / hypot(to.x - from.x, to.y - from.y);
    return (struct placing){centre, {(to.x - from.x) * factor, (to.y - from.y) * factor}};
}

struct point placing_point(struct placing placing, struct point point) {
    return (struct point){placing.centre.x + point.x * placing.axis.x - point.y * placing.axis.y,
                          placing.centre.y + point.x * placing.axis.y + point.y * placing.axis.x};
}

/* The first point is repeated after the last, for a line that closes. */
static void place(struct placing placing, const struct point *points, size_t count,
                  struct point placed[OUTLINE_MAX_POINTS + 1]) {
    assert(count > 0 && count <= OUTLINE_MAX_POINTS);
    for (size_t i = 0; i <= count; i++)
        placed[i] = placing_point(placing, points[i % count]);
}

void outline_fill(struct draw_list *list, struct placing placing, const struct point *points,
                  size_t count, colour ink) {
    outline_haloed(list, placing, points, count, ink, 0, 0);
}

void outline_stroke(struct draw_list *list, struct placing placing, const struct point *points,
                    size_t count, double width, colour ink) {
    struct point placed[OUTLINE_MAX_POINTS + 1];
    place(placing, points, count, placed);
    draw_line(list, placed, count, width * hypot(placing.axis.x, placing.axis.y), ink);
}

void outline_haloed(struct draw_list *list, struct placing placing, const struct point *points,
                    size_t count, colour ink, colour halo, double width) {
    struct point placed[OUTLINE_MAX_POINTS + 1];
    place(placing, points, count, placed);
    draw_line(list, placed, count + 1, 2 * width, halo);
    draw_polygon(list, placed, count, ink);
}

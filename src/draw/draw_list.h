/* A picture as a list of shapes, which becomes the window, a PNG or an SVG.
 *
 * Callers draw in units, and the list holds pixels: `scale` of them to a unit. The edges of boxes,
 * clips and fields are put on whole pixels, so they are crisp at any scale. */
#ifndef DRAW_DRAW_LIST_H
#define DRAW_DRAW_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "draw/font.h"
#include "draw/geometry.h"

enum shape_kind { SHAPE_BOX, SHAPE_LINE, SHAPE_POLYGON, SHAPE_TEXT, SHAPE_FIELD, SHAPE_CLIP };

struct shape {
    enum shape_kind kind;
    colour ink;
    union {
        /* Filled when `stroke` is 0, otherwise a ring of that width just inside the edge. It is a
         * circle, and keeps its fractional place, when the radius is half of both sides. */
        struct {
            struct rect rect;
            double radius, stroke;
        } box;
        /* A line has round ends and joints. A polygon is filled, and does not cross itself. */
        struct {
            size_t first, count; /* in the list's points */
            double width;
        } path;
        struct {
            struct point origin; /* the left end of the baseline */
            double size, width;
            enum font_weight weight;
            size_t first; /* in the list's text, ended by a NUL */
        } text;
        /* Opaque colours, row by row, stretched over `rect` with hard edges. */
        struct {
            struct rect rect;
            int32_t columns, rows;
            size_t first; /* in the list's colours */
        } field;
        struct rect clip; /* holds until the next clip */
    };
};

/* Start from {0}. Running out of memory sets `failed` and drops shapes. */
struct draw_list {
    int32_t width, height; /* in pixels */
    double scale;
    colour background;
    struct shape *shapes;
    size_t shape_count, shape_capacity;
    struct point *points;
    size_t point_count, point_capacity;
    colour *colours;
    size_t colour_count, colour_capacity;
    struct buffer text;
    struct rect clip; /* the one in force, in units */
    bool failed;
};

/* Empties the list for a new picture, keeping its memory. */
void draw_begin(struct draw_list *list, int32_t width, int32_t height, double scale,
                colour background);
void draw_list_free(struct draw_list *list);

void draw_box(struct draw_list *list, struct rect rect, double radius, colour ink);
void draw_frame(struct draw_list *list, struct rect rect, double radius, double stroke, colour ink);
void draw_disc(struct draw_list *list, struct point centre, double radius, colour ink);
void draw_ring(struct draw_list *list, struct point centre, double radius, double stroke,
               colour ink);
void draw_line(struct draw_list *list, const struct point *points, size_t count, double width,
               colour ink);
void draw_segment(struct draw_list *list, struct point from, struct point to, double width,
                  colour ink);
void draw_polygon(struct draw_list *list, const struct point *points, size_t count, colour ink);
/* `length` bytes of text from the left end of their baseline. text.h aligns and wraps. */
void draw_glyphs(struct draw_list *list, struct point origin, const char *text, size_t length,
                 double size, enum font_weight weight, colour ink);
/* Returns the colours for the caller to fill before it draws anything else; NULL on failure. */
colour *draw_field(struct draw_list *list, struct rect rect, int32_t columns, int32_t rows);

/* Narrows the clip, and returns the one to give to draw_unclip afterwards. */
struct rect draw_clip(struct draw_list *list, struct rect rect);
void draw_unclip(struct draw_list *list, struct rect outer);

#endif

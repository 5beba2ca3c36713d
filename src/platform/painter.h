/* Turns a draw list into pixels, with no display and no graphics hardware. */
#ifndef PLATFORM_PAINTER_H
#define PLATFORM_PAINTER_H

#include "base/error.h"
#include "draw/draw_list.h"
#include "platform/canvas.h"

struct painter;

struct painter *painter_create(struct error *error);
void painter_destroy(struct painter *painter);

/* Sets every pixel of the canvas, which need not be of the list's size. It fails only when memory
 * runs out, or ran out for the list, and has then painted what it could. */
bool painter_paint(struct painter *painter, const struct draw_list *list, struct canvas canvas,
                   struct error *error);

#endif

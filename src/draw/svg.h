/* A draw list as SVG. */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "base/buffer.h"
#include "draw/draw_list.h"

/* Adds one <svg> element, which is a whole file and can also stand inside HTML, any number to a
 * page. Each text is fitted to its measured width, so the layout holds in any font. `title` may be
 * NULL. */
void svg_write(const struct draw_list *list, const char *title, struct buffer *out);

#endif

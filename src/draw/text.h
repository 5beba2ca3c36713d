/* Measuring, aligning and wrapping text. */
#ifndef DRAW_TEXT_H
#define DRAW_TEXT_H

#include "draw/draw_list.h"

struct pen {
    double size;
    enum font_weight weight;
    colour ink;
};

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

double text_width(const char *text, struct pen pen);

/* One line whose capitals are centred on anchor.y. */
void draw_text_at(struct draw_list *list, struct point anchor, enum align align, const char *text,
                  struct pen pen);
/* One line, centred down `box`. Too long a text shrinks a little, and then ends in an ellipsis. */
void draw_text(struct draw_list *list, struct rect box, enum align align, const char *text,
               struct pen pen);

/* A paragraph wraps at spaces and between Chinese characters, and breaks at a newline. ** turns
 * bold on and off. */
double paragraph_height(const char *text, double width, struct pen pen);
/* The pen, made smaller if it must be for the paragraph to fit in `box`. */
struct pen paragraph_fit(const char *text, struct rect box, struct pen pen);
/* Draws from the top of `box`, whatever its height, and returns the height used. */
double draw_paragraph(struct draw_list *list, struct rect box, const char *text, struct pen pen);

#endif

/* A board as a picture of its own, sized to what it holds. */
#ifndef BOARD_FIGURE_H
#define BOARD_FIGURE_H

#include <stdbool.h>

#include "base/message.h"
#include "board/board.h"

/* All but `board` may be left zero. */
struct figure {
    const struct board *board;
    enum language language;
    double cell;  /* the side of a cell; 0 picks one that suits the map */
    double scale; /* pixels to a unit; 0 is 1 */
    bool legend;
    bool open_list;
    const char *sentence;
};

/* Begins `list` afresh and draws the figure. Its size does not change from step to step. */
void figure_draw(struct draw_list *list, const struct figure *figure);

#endif

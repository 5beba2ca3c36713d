/* The pieces of the tactics board. */
#ifndef BOARD_GAME_ART_H
#define BOARD_GAME_ART_H

#include <stdbool.h>
#include <stddef.h>

#include "board/board.h"

/* The map as a field of grass and stone, without its markers. */
void game_draw_field(struct draw_list *list, const struct scenario *map, const struct theme *theme,
                     const struct camera *camera);
/* Blue is round and red is a shield. A unit that has moved is `spent`, and faded. */
void game_draw_token(struct draw_list *list, const struct theme *theme, const struct unit *unit,
                     struct point centre, double radius, bool spent);
/* A road with rounded bends and a head, through the centres of the cells. */
void game_draw_arrow(struct draw_list *list, const struct theme *theme, const struct camera *camera,
                     const gs_point *cells, size_t count, colour ink);
/* Diagonal stripes over a cell. */
void game_draw_hatching(struct draw_list *list, struct rect cell, colour ink);

#endif

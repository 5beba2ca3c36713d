/* The small pictures of the board, which the tools and the legend show too. */
#ifndef BOARD_ART_H
#define BOARD_ART_H

#include <stdbool.h>
#include <stdint.h>

#include "draw/draw_list.h"
#include "draw/theme.h"

/* The colour of a cell of this cost, Stop included. */
colour art_ground(const struct theme *theme, uint8_t cost);
/* What a cost above 1 looks like. */
enum terrain art_terrain_of(uint8_t cost);
/* A tree, a hill, reeds or waves, about `size` across. */
void art_terrain(struct draw_list *list, enum terrain terrain, struct point centre, double size,
                 colour ink);
/* The scenery that fills a cell which shows nothing else. */
void art_scenery(struct draw_list *list, const struct theme *theme, struct rect cell, uint8_t cost);

void art_start(struct draw_list *list, const struct theme *theme, struct point centre,
               double radius);
void art_end(struct draw_list *list, const struct theme *theme, struct point centre, double radius);
void art_open(struct draw_list *list, const struct theme *theme, struct rect cell, colour fill);
void art_current(struct draw_list *list, const struct theme *theme, struct rect cell);

/* An arrow of `length`, midway between two points. `halo` may be 0. */
void art_arrow(struct draw_list *list, struct point from, struct point to, double length,
               colour ink, colour halo);
void art_cross(struct draw_list *list, struct point centre, double size, colour ink, colour halo);

#endif

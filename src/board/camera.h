/* Where a grid lies in the picture. */
#ifndef BOARD_CAMERA_H
#define BOARD_CAMERA_H

#include <stdbool.h>

#include <gridstar/grid.h>

#include "draw/geometry.h"

struct camera {
    struct rect view;    /* the part of the picture in which cells show */
    struct point origin; /* the top left corner of A1 */
    double cell;         /* the side of a cell */
};

/* How far the user has moved in. {0} shows the whole grid. */
struct zoom {
    double factor;       /* times the size that fits; 1 or less fits */
    struct point centre; /* in cells */
};

/* A block of cells; `last` is inside it, and before `first` when it is empty. */
struct cell_span {
    gs_point first, last;
};

/* Fills `area`, less the room that the labels need. Cells come out as whole pixels at `scale`
 * once they are a few wide. */
struct camera camera_make(const gs_grid *grid, struct rect area, struct zoom zoom, double scale);
/* The room that labels take to the left of the cells and above them. */
struct point camera_label_room(const gs_grid *grid);

/* Multiplies the zoom while the place under `anchor` stays there. */
struct zoom zoom_at(const struct camera *camera, const gs_grid *grid, struct zoom zoom,
                    struct point anchor, double change);
struct zoom zoom_panned(const struct camera *camera, struct zoom zoom, struct point shift);

struct rect camera_cell_rect(const struct camera *camera, gs_point cell);
struct point camera_centre(const struct camera *camera, gs_point cell);
/* The cell under a point, which may be off the grid. */
gs_point camera_cell_at(const struct camera *camera, struct point point);
/* The part of the view that the grid covers. */
struct rect camera_covered(const struct camera *camera, const gs_grid *grid);
struct cell_span camera_visible(const struct camera *camera, const gs_grid *grid);

#endif

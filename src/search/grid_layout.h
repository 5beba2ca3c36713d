/* How a grid is stored. A border of Stop surrounds it, so every cell has eight neighbours. */
#ifndef SEARCH_GRID_LAYOUT_H
#define SEARCH_GRID_LAYOUT_H

#include <stddef.h>

#include <gridstar/grid.h>

struct gs_grid {
    int32_t width, height;
    size_t stride, slots; /* of a row and of the whole, with the border */
    uint64_t revision;    /* goes up with each edit */
    size_t rough_count;   /* of cells that cost more than 1 */
    uint8_t *costs;
    uint8_t *walkable; /* for each cell, a bit for each gs_direction in which Walk lies */
};

static inline size_t grid_slot(const gs_grid *grid, gs_point cell) {
    return (size_t)(cell.y + 1) * grid->stride + (size_t)(cell.x + 1);
}

static inline gs_point grid_cell(const gs_grid *grid, size_t slot) {
    uint32_t stride = (uint32_t)grid->stride;
    return (gs_point){(int32_t)((uint32_t)slot % stride) - 1,
                      (int32_t)((uint32_t)slot / stride) - 1};
}

#endif

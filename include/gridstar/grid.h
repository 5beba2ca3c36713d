/* The map that is searched. x counts columns from the left and y rows from the top, from 0. */
#ifndef GRIDSTAR_GRID_H
#define GRIDSTAR_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include <gridstar/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A cell is GS_STOP, or Walk at a cost from 1 to GS_MAX_COST. */
enum { GS_STOP = 0, GS_MAX_COST = 31, GS_MAX_SIDE = 4096 };

typedef struct gs_point {
    int32_t x, y;
} gs_point;

static inline bool gs_point_equal(gs_point a, gs_point b) {
    return a.x == b.x && a.y == b.y;
}

typedef struct gs_grid gs_grid;

/* Makes a grid of Walk cells that cost 1. On failure *grid is NULL. */
gs_status gs_grid_create(int32_t width, int32_t height, gs_grid **grid);
/* NULL when memory runs out. */
gs_grid *gs_grid_clone(const gs_grid *grid);
/* Takes NULL too. */
void gs_grid_destroy(gs_grid *grid);

int32_t gs_grid_width(const gs_grid *grid);
int32_t gs_grid_height(const gs_grid *grid);
bool gs_grid_contains(const gs_grid *grid, gs_point cell);

/* The cost of entering `cell`; GS_STOP outside the grid. */
uint8_t gs_grid_get(const gs_grid *grid, gs_point cell);
gs_status gs_grid_set(gs_grid *grid, gs_point cell, uint8_t cost);

/* The costs of row `y`, which must be on the grid: one for each column, owned by the grid. */
const uint8_t *gs_grid_row(const gs_grid *grid, int32_t y);
/* Sets a whole row from one cost for each column. On failure nothing changes. */
gs_status gs_grid_set_row(gs_grid *grid, int32_t y, const uint8_t *costs);

#ifdef __cplusplus
}
#endif

#endif

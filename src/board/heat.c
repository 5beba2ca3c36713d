/* The values behind the overlays. */
#include <math.h>

#include "board/layers.h"

enum { SAMPLES_ALONG_A_SIDE = 96 };

bool heat_value(const struct board *board, gs_point cell, double *value) {
    enum overlay overlay = board->overlay;
    if (!board->search || overlay < OVERLAY_G || overlay > OVERLAY_F ||
        gs_grid_get(board->map->grid, cell) == GS_STOP)
        return false;
    gs_cell facts = gs_search_cell(board->search, cell);
    if (overlay == OVERLAY_H) {
        *value = facts.h;
        return true;
    }
    *value = overlay == OVERLAY_G ? facts.g : facts.f;
    return facts.state != GS_UNSEEN;
}

bool overestimates(const struct board *board, gs_point cell, double *truth) {
    if (board->overlay != OVERLAY_OVERESTIMATE || !board->search || !board->remaining)
        return false;
    gs_cell remaining = gs_search_cell(board->remaining, cell);
    *truth = remaining.g;
    return remaining.state == GS_CLOSED && gs_search_cell(board->search, cell).h > *truth + 1e-6;
}

bool never_overestimates(const struct board *board) {
    int32_t width = gs_grid_width(board->map->grid);
    int32_t cells = width * gs_grid_height(board->map->grid);
    if (cells > SAMPLES_ALONG_A_SIDE * SAMPLES_ALONG_A_SIDE || !board->remaining ||
        gs_search_progress(board->remaining).phase != GS_PHASE_EXHAUSTED)
        return false;
    double truth = 0;
    for (int32_t i = 0; i < cells; i++) {
        if (overestimates(board, (gs_point){i % width, i / width}, &truth))
            return false;
    }
    return true;
}

static void widen(struct heat_scale *scale, const struct board *board, gs_point cell) {
    double value = 0;
    if (heat_value(board, cell, &value))
        *scale = (struct heat_scale){fmin(scale->low, value), fmax(scale->high, value)};
}

/* A large map is sampled, so a few of its cells may lie a little past the ends of the scale. */
struct heat_scale board_heat_scale(const struct board *board) {
    struct heat_scale scale = {INFINITY, 0};
    if (!board->search || board->overlay == OVERLAY_NONE)
        return (struct heat_scale){0, 0};
    int32_t width = gs_grid_width(board->map->grid);
    int32_t height = gs_grid_height(board->map->grid);
    for (int32_t y = 0; y < height; y += 1 + (height - 1) / SAMPLES_ALONG_A_SIDE) {
        for (int32_t x = 0; x < width; x += 1 + (width - 1) / SAMPLES_ALONG_A_SIDE)
            widen(&scale, board, (gs_point){x, y});
    }
    widen(&scale, board, gs_search_query(board->search)->start);
    widen(&scale, board, gs_search_query(board->search)->end);
    widen(&scale, board, gs_search_progress(board->search).current);
    scale.low = fmin(scale.low, scale.high);
    return scale;
}

#include "search/oracle.h"

#include <math.h>
#include <stdlib.h>

static double diagonal_of(const gs_rules *rules) {
    return rules->diagonal == GS_DIAGONAL_SQRT2 ? sqrt(2) : rules->diagonal / 1000.0;
}

double oracle_price(const gs_grid *grid, const gs_rules *rules, gs_point from, gs_point to) {
    int dx = abs(to.x - from.x);
    int dy = abs(to.y - from.y);
    if (dx > 1 || dy > 1 || dx + dy == 0 || !gs_grid_get(grid, from) || !gs_grid_get(grid, to))
        return INFINITY;
    if (dx + dy == 1)
        return gs_grid_get(grid, to);
    int beside = (gs_grid_get(grid, (gs_point){from.x, to.y}) != GS_STOP) +
                 (gs_grid_get(grid, (gs_point){to.x, from.y}) != GS_STOP);
    if (rules->moves == GS_MOVES_4 || (rules->corners == GS_CORNERS_AVOID && beside < 2) ||
        (rules->corners == GS_CORNERS_CUT && beside < 1))
        return INFINITY;
    return diagonal_of(rules) * gs_grid_get(grid, to);
}

double oracle_h(const gs_query *query, gs_point cell) {
    const gs_rules *rules = &query->rules;
    double dx = abs(cell.x - query->end.x);
    double dy = abs(cell.y - query->end.y);
    double octile = fabs(dx - dy) + diagonal_of(rules) * fmin(dx, dy);
    if (!query->has_end || (rules->algorithm != GS_ASTAR && rules->algorithm != GS_GREEDY))
        return 0;
    switch (rules->heuristic) {
    case GS_HEURISTIC_AUTO: return rules->moves == GS_MOVES_4 ? dx + dy : octile;
    case GS_HEURISTIC_MANHATTAN: return dx + dy;
    case GS_HEURISTIC_OCTILE: return octile;
    case GS_HEURISTIC_EUCLIDEAN: return hypot(dx, dy);
    case GS_HEURISTIC_CHEBYSHEV: return fmax(dx, dy);
    default: return 0;
    }
}

static bool relax(const gs_grid *grid, const gs_query *query, double *costs, gs_point cell) {
    int32_t width = gs_grid_width(grid);
    bool changed = false;
    for (int32_t i = 0; i < 9; i++) {
        gs_point next = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        if (!gs_grid_contains(grid, next))
            continue;
        double cost = costs[cell.y * width + cell.x] +
                      (query->reversed ? oracle_price(grid, &query->rules, next, cell)
                                       : oracle_price(grid, &query->rules, cell, next));
        if (cost < costs[next.y * width + next.x] - 1e-9) {
            costs[next.y * width + next.x] = cost;
            changed = true;
        }
    }
    return changed;
}

double *oracle_costs(const gs_grid *grid, const gs_query *query) {
    int32_t width = gs_grid_width(grid);
    int32_t count = width * gs_grid_height(grid);
    double *costs = calloc((size_t)count, sizeof *costs);
    if (!costs)
        abort();
    for (int32_t i = 0; i < count; i++)
        costs[i] = i == query->start.y * width + query->start.x ? 0 : INFINITY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < count; i++)
            if (isfinite(costs[i]))
                changed |= relax(grid, query, costs, (gs_point){i % width, i / width});
    }
    return costs;
}

double oracle_cost(const gs_grid *grid, const gs_query *query) {
    double *costs = oracle_costs(grid, query);
    double cost = costs[query->end.y * gs_grid_width(grid) + query->end.x];
    free(costs);
    return cost;
}

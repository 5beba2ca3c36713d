#include "tactics/plan.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"

/* Costs are exact, but a difference of two is a double's. */
#define SLACK 1e-9

static bool run_query(struct reach *reach, gs_query query, uint64_t cells, struct error *error) {
    gs_status status = gs_search_begin(reach->search, &query);
    if (status == GS_OK && gs_search_run(reach->search, cells) == GS_PHASE_FAILED)
        status = gs_search_progress(reach->search).error;
    return status == GS_OK || error_set(error, status_phrase(status));
}

static gs_query flood_query(const struct reach *reach) {
    return gs_query_range(reach->unit.cell, &reach->rules, INFINITY);
}

static double cost_at(const struct plan *plan, const struct reach *reach, size_t index) {
    return gs_search_cell(reach->search, plan->cells[index]).g;
}

/* The furthest free cell that a turn from cells[from] reaches; `from` when there is none. */
static size_t end_of_turn(const struct plan *plan, const struct reach *reach,
                          const struct scenario *map, size_t from) {
    double limit = cost_at(plan, reach, from) + reach->unit.points + SLACK;
    size_t end = from;
    for (size_t i = from + 1; i < plan->count && cost_at(plan, reach, i) <= limit; i++) {
        if (reach_may_stand(reach, map, plan->cells[i]))
            end = i;
    }
    return end;
}

static bool split_into_turns(struct plan *plan, const struct reach *reach,
                             const struct scenario *map, struct error *error) {
    for (size_t at = 0; at + 1 < plan->count;) {
        size_t end = end_of_turn(plan, reach, map, at);
        if (end == at) {
            plan->count = at + 1;
            plan->hindrance = plan->hindrance ? plan->hindrance : HINDRANCE_NO_FOOTING;
            break;
        }
        if (!array_reserve(plan->turn_ends, plan->turn_capacity, plan->turn_count + 1))
            return error_no_memory(error);
        plan->turn_ends[plan->turn_count++] = at = end;
    }
    plan->cost = cost_at(plan, reach, plan->count - 1);
    return true;
}

/* Takes the path that the reach's search has found. */
static bool take_path(struct plan *plan, const struct reach *reach, const struct scenario *map,
                      struct error *error) {
    size_t count = gs_search_path(reach->search, NULL, 0);
    if (!array_reserve(plan->cells, plan->capacity, count))
        return error_no_memory(error);
    plan->count = gs_search_path(reach->search, plan->cells, count);
    return split_into_turns(plan, reach, map, error);
}

static bool go_to(struct plan *plan, struct reach *reach, const struct scenario *map, gs_point goal,
                  struct error *error) {
    return run_query(reach, reach_path_query(reach, goal), UINT64_MAX, error) &&
           take_path(plan, reach, map, error);
}

static enum hindrance hindrance_at(const struct reach *reach, const struct scenario *map,
                                   gs_point cell) {
    if (gs_grid_get(map->grid, cell) == GS_STOP)
        return HINDRANCE_STOP;
    if (!reach_may_stand(reach, map, cell))
        return scenario_unit_at(map, cell)->side == reach->unit.side ? HINDRANCE_ALLY
                                                                     : HINDRANCE_ENEMY;
    return gs_grid_get(reach->prices, cell) == GS_STOP ? HINDRANCE_TOO_COSTLY : HINDRANCE_NONE;
}

static int32_t square_distance(gs_point a, gs_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Of the cells that the finished flood has closed: the closest to `wanted`, then the cheapest. */
static gs_point nearest_reached(const struct reach *reach, const struct scenario *map,
                                gs_point wanted) {
    gs_point best = reach->unit.cell;
    int32_t best_distance = INT32_MAX;
    double best_cost = INFINITY;
    for (int32_t y = 0; y < gs_grid_height(map->grid); y++) {
        for (int32_t x = 0; x < gs_grid_width(map->grid); x++) {
            int32_t distance = square_distance((gs_point){x, y}, wanted);
            if (distance > best_distance)
                continue;
            gs_cell facts = gs_search_cell(reach->search, (gs_point){x, y});
            if (facts.state == GS_CLOSED && (distance < best_distance || facts.g < best_cost) &&
                reach_may_stand(reach, map, (gs_point){x, y})) {
                best = (gs_point){x, y};
                best_distance = distance;
                best_cost = facts.g;
            }
        }
    }
    return best;
}

static void start_plan(struct plan *plan, gs_point wanted, enum hindrance hindrance) {
    plan->wanted = wanted;
    plan->hindrance = hindrance;
    plan->count = plan->turn_count = 0;
}

static bool head_for(struct plan *plan, struct reach *reach, const struct scenario *map,
                     gs_point wanted, struct error *error) {
    start_plan(plan, wanted, hindrance_at(reach, map, wanted));
    if (plan->hindrance == HINDRANCE_NONE) {
        if (!run_query(reach, reach_path_query(reach, wanted), UINT64_MAX, error))
            return false;
        if (gs_search_progress(reach->search).phase == GS_PHASE_FOUND)
            return take_path(plan, reach, map, error);
        /* A search that ran out has closed all that a flood would. */
        plan->hindrance = HINDRANCE_CUT_OFF;
    } else if (!run_query(reach, flood_query(reach), UINT64_MAX, error)) {
        return false;
    }
    return go_to(plan, reach, map, nearest_reached(reach, map, wanted), error);
}

bool plan_to(struct plan *plan, struct reach *reach, const struct scenario *map, gs_point wanted,
             struct error *error) {
    if (!head_for(plan, reach, map, wanted, error))
        return false;
    /* A way that allies cut short may end further off than some cell of this turn's range. */
    gs_point end = plan->cells[plan->count - 1];
    gs_point nearest = end;
    for (size_t i = 0; i < reach->range.count; i++) {
        gs_point cell = reach->range.cells[i].cell;
        if (square_distance(cell, wanted) < square_distance(nearest, wanted) &&
            reach_may_stand(reach, map, cell))
            nearest = cell;
    }
    if (gs_point_equal(nearest, end))
        return true;
    start_plan(plan, wanted, plan->hindrance);
    return go_to(plan, reach, map, nearest, error);
}

static bool attacks_from(const struct reach *reach, const struct scenario *map, gs_point cell) {
    for (size_t i = 0; i < map->unit_count; i++) {
        if (map->units[i].side != reach->unit.side &&
            attack_distance(map, cell, map->units[i].cell) <= reach->unit.range)
            return reach_may_stand(reach, map, cell);
    }
    return false;
}

bool plan_attack(struct plan *plan, struct reach *reach, const struct scenario *map,
                 struct error *error) {
    if (!run_query(reach, flood_query(reach), 0, error))
        return false;
    start_plan(plan, reach->unit.cell, HINDRANCE_CUT_OFF);
    /* The flood takes cells cheapest first, so the first that will do is the nearest. */
    gs_phase phase = GS_PHASE_TAKING;
    while (plan->hindrance != HINDRANCE_NONE && phase == GS_PHASE_TAKING) {
        phase = gs_search_run(reach->search, 1);
        gs_point taken = gs_search_progress(reach->search).current;
        if (attacks_from(reach, map, taken))
            start_plan(plan, taken, HINDRANCE_NONE);
    }
    if (phase == GS_PHASE_FAILED)
        return error_no_memory(error);
    return go_to(plan, reach, map, plan->wanted, error);
}

void plan_free(struct plan *plan) {
    free(plan->cells);
    free(plan->turn_ends);
    *plan = (struct plan){0};
}

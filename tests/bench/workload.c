#include "workload.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"

_Noreturn void workload_fail(const char *cause) {
    fprintf(stderr, "bench: %s\n", cause);
    exit(2);
}

gs_search *workload_search(const gs_grid *grid) {
    gs_search *search = gs_search_create(grid);
    if (!search)
        workload_fail(gs_status_text(GS_ERROR_MEMORY));
    return search;
}

void workload_solve(gs_search *search, const gs_query *query) {
    gs_search_begin(search, query);
    if (gs_search_run(search, UINT64_MAX) == GS_PHASE_FAILED)
        workload_fail(gs_status_text(gs_search_progress(search).error));
}

static gs_point pick_reached(const gs_search *search, struct rng *rng) {
    gs_point cell;
    do {
        cell.x = rng_below(rng, WORKLOAD_SIDE);
        cell.y = rng_below(rng, WORKLOAD_SIDE);
    } while (gs_search_cell(search, cell).state == GS_UNSEEN);
    return cell;
}

void workload_make(struct workload *workload, enum map_kind kind) {
    struct map_recipe recipe = {.kind = kind,
                                .width = WORKLOAD_SIDE,
                                .height = WORKLOAD_SIDE,
                                .seed = 1,
                                .stop_percent = GENERATE_DEFAULT_STOP_PERCENT};
    struct error error;
    if (!map_generate(&recipe, &workload->map, &error))
        workload_fail("cannot generate a map");
    workload->search = workload_search(workload->map.grid);
    gs_query flood = scenario_query(&workload->map);
    flood.has_end = false;
    workload_solve(workload->search, &flood);

    struct rng rng = {1};
    for (size_t i = 0; i < WORKLOAD_QUERIES; i++) {
        gs_point start = pick_reached(workload->search, &rng);
        workload->queries[i] = gs_query_default(start, pick_reached(workload->search, &rng));
    }
}

void workload_free(struct workload *workload) {
    gs_search_destroy(workload->search);
    scenario_free(&workload->map);
}

void workload_sealed(struct scenario *map, int32_t side) {
    struct error error;
    if (!scenario_init(map, side, side, &error))
        workload_fail("cannot make the sealed map");
    map->has_start = map->has_end = true;
    map->start = (gs_point){0, 0};
    map->end = (gs_point){side - 1, side - 1};
    gs_grid_set(map->grid, (gs_point){side - 2, side - 1}, GS_STOP);
    gs_grid_set(map->grid, (gs_point){side - 1, side - 2}, GS_STOP);
}

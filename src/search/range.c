#include <gridstar/range.h>

#include <stdlib.h>

gs_query gs_query_range(gs_point start, const gs_rules *rules, double budget) {
    gs_query query = gs_query_default(start, start);
    query.rules = gs_rules_sound(rules);
    query.rules.algorithm = GS_DIJKSTRA;
    query.has_end = false;
    query.budget = budget;
    return query;
}

static bool append(gs_range *range, size_t *capacity, gs_reach reach) {
    if (range->count == *capacity) {
        size_t larger = *capacity + *capacity / 2 + 64;
        gs_reach *grown = realloc(range->cells, larger * sizeof *grown);
        if (!grown)
            return false;
        range->cells = grown;
        *capacity = larger;
    }
    range->cells[range->count++] = reach;
    return true;
}

/* Dijkstra takes the cells in just the order that a range lists them. */
gs_status gs_range_find(gs_search *search, gs_point start, const gs_rules *rules, double budget,
                        gs_range *range) {
    *range = (gs_range){0};
    size_t capacity = 0;
    gs_query query = gs_query_range(start, rules, budget);
    gs_status status = gs_search_begin(search, &query);
    for (gs_phase phase = GS_PHASE_TAKING; status == GS_OK && phase == GS_PHASE_TAKING;) {
        phase = gs_search_run(search, 1);
        gs_progress progress = gs_search_progress(search);
        gs_reach reach = {progress.current, gs_search_cell(search, progress.current).g};
        status = append(range, &capacity, reach) ? progress.error : GS_ERROR_MEMORY;
    }
    if (status != GS_OK)
        gs_range_free(range);
    return status;
}

void gs_range_free(gs_range *range) {
    free(range->cells);
    *range = (gs_range){0};
}

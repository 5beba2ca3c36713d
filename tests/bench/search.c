/* Times the library. Each figure is processor time, the best of several rounds. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "workload.h"

enum { ROUNDS = 5, SHORT_QUERIES = 20000, SLICE = 200000, OPEN_ROWS = 40, LISTINGS = 1000 };

static double seconds_since(clock_t began) {
    return (double)(clock() - began) / CLOCKS_PER_SEC;
}

/* Nanoseconds for each cell expanded. The two kinds of run take turns query by query, so that a
 * busy machine slows both alike. */
static void time_rules(const struct workload *workload, const char *label, gs_rules rules) {
    double totals[2] = {0, 0};
    double expanded = 0;
    for (size_t i = 0; i < WORKLOAD_QUERIES; i++) {
        gs_query query = workload->queries[i];
        double best[2] = {INFINITY, INFINITY};
        query.rules = rules;
        workload_solve(workload->search, &query);
        for (int round = 0; round < 2 * ROUNDS; round++) {
            query.history_limit = round % 2 ? SIZE_MAX : 0;
            clock_t began = clock();
            workload_solve(workload->search, &query);
            best[round % 2] = fmin(best[round % 2], seconds_since(began));
        }
        totals[0] += best[0];
        totals[1] += best[1];
        expanded += (double)gs_search_progress(workload->search).expanded;
    }
    printf("%-28s %8.0f %10.0f %+8.0f%%\n", label, totals[0] / expanded * 1e9,
           totals[1] / expanded * 1e9, 100 * (totals[1] / totals[0] - 1));
}

static void time_maps(void) {
    printf("%-28s %8s %10s %9s\n", "ns for each cell expanded", "plain", "recording", "overhead");
    for (enum map_kind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        struct workload workload;
        char label[64];
        gs_rules rules = gs_rules_default();
        workload_make(&workload, kind);
        for (int moves = GS_MOVES_8; moves >= GS_MOVES_4; moves /= 2) {
            rules.moves = (gs_moves)moves;
            snprintf(label, sizeof label, "%s, %d moves", map_kind_name(kind), moves);
            time_rules(&workload, label, rules);
        }
        if (kind == MAP_TERRAIN)
            time_rules(&workload, "terrain, tactics preset", gs_rules_preset(GS_PRESET_TACTICS));
        workload_free(&workload);
    }
}

static void time_short_query(int32_t side) {
    struct scenario map;
    workload_sealed(&map, side);
    gs_search *search = workload_search(map.grid);
    gs_point start = {side / 2, side / 2};
    gs_query query = gs_query_default(start, (gs_point){start.x + 20, start.y + 10});
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t began = clock();
        for (int i = 0; i < SHORT_QUERIES; i++)
            workload_solve(search, &query);
        best = fmin(best, seconds_since(began));
    }
    printf("a path of 21 cells on a reused %dx%d search: %.2f us\n", side, side,
           best / SHORT_QUERIES * 1e6);
    gs_search_destroy(search);
    scenario_free(&map);
}

/* Runs a plain search beside `recording`, a slice of each in turn, as the window holds the two. */
static void time_side_by_side(const struct scenario *map, gs_search *recording) {
    gs_search *searches[2] = {workload_search(map->grid), recording};
    double seconds[2] = {0, 0};
    gs_query query = scenario_query(map);
    gs_search_begin(searches[0], &query);
    query.history_limit = SIZE_MAX;
    gs_search_begin(searches[1], &query);
    for (gs_phase phase = GS_PHASE_TAKING; phase == GS_PHASE_TAKING;) {
        for (size_t i = 0; i < 2; i++) {
            clock_t began = clock();
            phase = gs_search_run(searches[i], SLICE);
            seconds[i] += seconds_since(began);
            if (phase == GS_PHASE_FAILED)
                workload_fail(gs_status_text(gs_search_progress(searches[i]).error));
        }
    }
    printf("sealed 4096x4096: %.0f million steps in %.1f s, or recording %.1f s (%+.0f%%)\n",
           (double)gs_search_progress(recording).steps / 1e6, seconds[0], seconds[1],
           100 * (seconds[1] / seconds[0] - 1));
    gs_search_destroy(searches[0]);
}

/* This takes seconds, so it has one round. */
static void time_largest(void) {
    struct scenario map;
    workload_sealed(&map, GS_MAX_SIDE);
    gs_search *search = workload_search(map.grid);
    time_side_by_side(&map, search);

    uint64_t steps = gs_search_progress(search).steps;
    clock_t began = clock();
    for (uint64_t i = 0; i < steps / 2; i++)
        gs_search_back(search);
    printf("  going back half way: %.0f ns a step\n", seconds_since(began) / (double)steps * 2e9);

    gs_point rows[OPEN_ROWS];
    began = clock();
    for (int i = 0; i < LISTINGS; i++)
        gs_search_open_list(search, rows, OPEN_ROWS);
    printf("  listing the first %d of %zu open cells there: %.0f us\n", OPEN_ROWS,
           gs_search_progress(search).open_count, seconds_since(began) / LISTINGS * 1e6);

    began = clock();
    gs_search_begin(search, gs_search_query(search));
    printf("  beginning again: %.0f ms\n", seconds_since(began) * 1e3);
    gs_search_destroy(search);
    scenario_free(&map);
}

int main(void) {
    time_maps();
    putchar('\n');
    time_short_query(64);
    time_short_query(GS_MAX_SIDE);
    time_largest();
    return 0;
}

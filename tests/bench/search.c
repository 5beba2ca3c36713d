/* Times the library. Each figure is processor time, the best of several rounds. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "workload.h"

enum { ROUNDS = 5, SHORT_QUERIES = 20000, OPEN_ROWS = 40, LISTINGS = 1000 };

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

/* One round is enough: each part takes about a second. */
static void time_largest(void) {
    struct scenario map;
    workload_sealed(&map, GS_MAX_SIDE);
    gs_search *search = workload_search(map.grid);
    gs_query query = scenario_query(&map);
    query.history_limit = SIZE_MAX;
    clock_t began = clock();
    workload_solve(search, &query);
    uint64_t steps = gs_search_progress(search).steps;
    printf("sealed 4096x4096, recorded: %.0f million steps in %.2f s\n", (double)steps / 1e6,
           seconds_since(began));

    began = clock();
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
    gs_search_begin(search, &query);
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

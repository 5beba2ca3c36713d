/* Exactness and order where the numbers, the lists and the history are large. */
#include <math.h>
#include <stdlib.h>

#include "search/digest.h"

static void fill(gs_grid *grid, uint8_t cost) {
    uint8_t row[GS_MAX_SIDE];
    memset(row, cost, sizeof row);
    for (int32_t y = 0; y < gs_grid_height(grid); y++)
        assert_int_equal(gs_grid_set_row(grid, y, row), GS_OK);
}

static void assert_split(double cost, int64_t whole, int64_t roots) {
    int64_t found_whole = -1;
    int64_t found_roots = -1;
    assert_true(gs_cost_split(cost, &found_whole, &found_roots));
    assert_int_equal(found_whole, whole);
    assert_int_equal(found_roots, roots);
    assert_near(cost, (double)whole + (double)roots * sqrt(2));
}

/* One broken tie, and low-h would stray from the path. */
TEST(ties_are_exact_across_the_largest_map) {
    struct fixture fixture = fixture_blank(GS_MAX_SIDE, GS_MAX_SIDE);
    fixture.query.end.y = 2500;
    assert_split(fixture_solve(&fixture), 4095 - 2500, 2500);
    assert_int_equal(gs_search_progress(fixture.search).expanded, GS_MAX_SIDE);

    fixture.query.end.y = GS_MAX_SIDE - 1;
    fixture_set_rules(&fixture, "--heuristic euclidean");
    double cost = fixture_solve(&fixture);
    for (int32_t i = 0; i < GS_MAX_SIDE; i++)
        assert_true(gs_search_cell(fixture.search, (gs_point){i, i}).f == cost);
    assert_true(gs_search_cell(fixture.search, (gs_point){4095 - 2400, 4095 - 3200}).h == 4000);

    fixture_set_rules(&fixture, "--heuristic manhattan --weight 9.99 --ties high-h");
    assert_true(fixture_solve(&fixture) == cost);
    assert_int_equal(gs_search_progress(fixture.search).expanded, GS_MAX_SIDE);
    fixture_free(&fixture);
}

TEST(a_long_dear_path_keeps_its_cost) {
    enum { ROWS = 129 };
    struct fixture fixture = fixture_blank(GS_MAX_SIDE, ROWS);
    fill(fixture.grid, GS_MAX_COST);
    for (int32_t y = 1; y < ROWS; y += 2) {
        gs_grid_set_row(fixture.grid, y, (uint8_t[GS_MAX_SIDE]){GS_STOP});
        gs_grid_set(fixture.grid, (gs_point){y % 4 == 1 ? GS_MAX_SIDE - 1 : 0, y}, GS_MAX_COST);
    }
    fixture_set_rules(&fixture, "--corners cut --weight 9.99");
    int64_t diagonals = ROWS - 1;
    int64_t straights = (int64_t)(ROWS / 2 + 1) * (GS_MAX_SIDE - 1) - diagonals;
    assert_split(fixture_solve(&fixture), straights * GS_MAX_COST, diagonals * GS_MAX_COST);
    assert_int_equal(gs_search_path(fixture.search, NULL, 0), straights + diagonals + 1);
    fixture_free(&fixture);
}

TEST(only_sums_of_ones_and_roots_split) {
    static const double others[] = {-1, 0.5, 1.4, 2.2360679774997898, 1.414214, 1e9, INFINITY, NAN};
    int64_t whole;
    int64_t roots;
    assert_split(0, 0, 0);
    assert_split(3 + 2 * sqrt(2), 3, 2);
    for (size_t i = 0; i < LENGTH_OF(others); i++)
        assert_false(gs_cost_split(others[i], &whole, &roots));
}

static void assert_open_list(const struct fixture *fixture, size_t at_least) {
    size_t count = gs_search_progress(fixture->search).open_count;
    assert_true(count >= at_least);
    gs_point *all = calloc(count, sizeof *all);
    gs_point first[50];
    assert_non_null(all);
    assert_int_equal(gs_search_open_list(fixture->search, all, SIZE_MAX), count);
    assert_int_equal(gs_search_open_list(fixture->search, first, 50), 50);
    assert_memory_equal(first, all, sizeof first);
    for (size_t i = 1; i < count; i++) {
        gs_cell a = gs_search_cell(fixture->search, all[i - 1]);
        gs_cell b = gs_search_cell(fixture->search, all[i]);
        bool earlier =
            all[i - 1].y * GS_MAX_SIDE + all[i - 1].x < all[i].y * GS_MAX_SIDE + all[i].x;
        assert_int_equal(b.state, GS_OPEN);
        assert_true(a.f < b.f || (a.f == b.f && (a.h < b.h || (a.h == b.h && earlier))));
    }
    gs_step step;
    gs_search_run(fixture->search, 0);
    gs_search_open_list(fixture->search, first, 1);
    assert_true(gs_search_step(fixture->search, &step));
    assert_point(step.cell, first[0]);
    free(all);
}

TEST(a_large_open_list_stays_in_order_forward_and_back) {
    static const char *const flags[] = {"--moves 4", "--moves 8", "--moves 8 --weight 3"};
    struct fixture fixture = fixture_blank(3000, 24);
    gs_grid_set(fixture.grid, (gs_point){2998, 23}, GS_STOP);
    gs_grid_set(fixture.grid, (gs_point){2999, 22}, GS_STOP);
    fixture.query.start = (gs_point){0, 12};
    fixture.query.history_limit = SIZE_MAX;
    for (size_t i = 0; i < LENGTH_OF(flags); i++) {
        fixture_set_rules(&fixture, flags[i]);
        fixture_begin(&fixture);
        gs_search_run(fixture.search, 3500);
        uint64_t early = digest_state(&fixture);
        uint64_t early_steps = gs_search_progress(fixture.search).steps;
        assert_open_list(&fixture, 2000);
        assert_int_equal(gs_search_run(fixture.search, UINT64_MAX), GS_PHASE_EXHAUSTED);
        assert_int_equal(gs_search_progress(fixture.search).closed_count, 3000 * 24 - 3);
        while (gs_search_progress(fixture.search).steps > early_steps)
            assert_true(gs_search_back(fixture.search));
        assert_int_equal(digest_state(&fixture), early);
        assert_open_list(&fixture, 2000);
    }
    fixture_free(&fixture);
}

TEST(states_are_those_of_the_cells) {
    struct fixture fixture = fixture_drawn("...S...#E");
    uint8_t states[5];
    fixture_begin(&fixture);
    gs_search_run(fixture.search, 3);
    gs_search_states(fixture.search, (gs_point){0, 0}, 2, 5, states);
    assert_memory_equal(states, ((uint8_t[]){GS_UNSEEN, GS_OPEN, GS_CLOSED, GS_OPEN, GS_UNSEEN}),
                        5);
    assert_int_equal(gs_search_cell(fixture.search, (gs_point){3, -9}).state, GS_UNSEEN);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_are_exact_across_the_largest_map),
        cmocka_unit_test(a_long_dear_path_keeps_its_cost),
        cmocka_unit_test(only_sums_of_ones_and_roots_split),
        cmocka_unit_test(a_large_open_list_stays_in_order_forward_and_back),
        cmocka_unit_test(states_are_those_of_the_cells)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

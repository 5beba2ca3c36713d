/* Kinds of fault that other A* tools have had, and bad input. */
#include <math.h>

#include "search/digest.h"

TEST(a_start_that_is_the_end_is_a_path_of_one_cell) {
    uint64_t seed = 9;
    for (int round = 0; round < 200; round++) {
        struct fixture fixture = round ? fixture_random(&seed, 4) : fixture_drawn("S.");
        fixture.query.end = fixture.query.start;
        assert_true(fixture_solve(&fixture) == 0);
        assert_int_equal(gs_search_path(fixture.search, NULL, 0), 1);
        assert_int_equal(gs_search_progress(fixture.search).expanded, 1);
        fixture_free(&fixture);
    }
}

static void assert_refused(struct fixture *fixture, gs_query query, gs_status status) {
    assert_near(fixture_solve(fixture), 1);
    assert_int_equal(gs_search_begin(fixture->search, &query), status);
    assert_int_equal(gs_search_run(fixture->search, UINT64_MAX), GS_PHASE_FAILED);
    assert_int_equal(gs_search_progress(fixture->search).error, status);
    assert_int_equal(gs_search_progress(fixture->search).closed_count, 0);
    assert_int_equal(gs_search_cell(fixture->search, fixture->query.start).state, GS_UNSEEN);
    assert_int_equal(gs_search_path(fixture->search, NULL, 0), 0);
}

TEST(a_bad_query_is_an_error_that_says_why) {
    struct fixture fixture = fixture_drawn("#SE");
    gs_point stop = {0, 0};
    gs_point walk = {2, 0};
    assert_refused(&fixture, gs_query_default(stop, walk), GS_ERROR_START_ON_STOP);
    assert_refused(&fixture, gs_query_default(stop, stop), GS_ERROR_START_ON_STOP);
    assert_refused(&fixture, gs_query_default(walk, stop), GS_ERROR_END_ON_STOP);
    assert_refused(&fixture, gs_query_default((gs_point){3, 0}, walk), GS_ERROR_START_OUTSIDE);
    assert_refused(&fixture, gs_query_default(walk, (gs_point){0, INT32_MIN}),
                   GS_ERROR_END_OUTSIDE);
    assert_refused(&fixture, gs_query_range(walk, &fixture.query.rules, -1), GS_ERROR_BUDGET);
    assert_refused(&fixture, gs_query_range(walk, &fixture.query.rules, NAN), GS_ERROR_BUDGET);
    assert_refused(&fixture, (gs_query){.start = walk}, GS_ERROR_RULES);
    assert_contains(gs_status_text(GS_ERROR_START_ON_STOP), "start is on Stop");
    fixture_free(&fixture);
}

TEST(a_search_that_was_never_begun_holds_nothing) {
    struct fixture fixture = fixture_drawn("SE");
    gs_point cell;
    assert_false(gs_search_step(fixture.search, NULL));
    assert_false(gs_search_back(fixture.search));
    assert_int_equal(gs_search_open_list(fixture.search, &cell, 1), 0);
    assert_true(gs_search_cell(fixture.search, fixture.query.end).h == 0);
    fixture_free(&fixture);
}

TEST(one_search_leaves_no_mark_on_the_next) {
    struct fixture fixture = fixture_drawn("S..#/.#../...E");
    fixture_set_rules(&fixture, "--moves 4");
    gs_query forward = fixture.query;
    assert_near(fixture_solve(&fixture), 5);
    fixture.query.start = forward.end;
    fixture.query.end = forward.start;
    assert_near(fixture_solve(&fixture), 5);
    fixture.query = forward;
    fixture.query.end = (gs_point){1, 0};
    assert_near(fixture_solve(&fixture), 1);
    fixture_free(&fixture);
}

TEST(a_search_left_at_any_point_begins_again_as_new) {
    uint64_t seed = 10;
    for (int round = 0; round < 300; round++) {
        struct fixture fixture = fixture_random(&seed, 24);
        fixture.query.history_limit = SIZE_MAX;
        fixture_begin(&fixture);
        uint64_t first = digest_state(&fixture);
        gs_search_run(fixture.search, UINT64_MAX);
        uint64_t last = digest_state(&fixture);
        for (int32_t i = random_below(&seed, 2000); i > 0; i--)
            gs_search_back(fixture.search);
        assert_int_equal(gs_search_begin(fixture.search, gs_search_query(fixture.search)), GS_OK);
        assert_int_equal(digest_state(&fixture), first);
        gs_search_run(fixture.search, UINT64_MAX);
        assert_int_equal(digest_state(&fixture), last);
        fixture_free(&fixture);
    }
}

TEST(an_edit_is_seen) {
    struct fixture fixture = fixture_drawn("S.E/...");
    fixture_set_rules(&fixture, "--moves 4");
    assert_near(fixture_solve(&fixture), 2);
    gs_grid_set(fixture.grid, (gs_point){1, 0}, 9);
    assert_near(fixture_solve(&fixture), 4);
    fixture_free(&fixture);
}

TEST(a_wall_painted_mid_search_is_not_ignored) {
    struct fixture fixture = fixture_drawn("S...E");
    fixture_begin(&fixture);
    gs_grid_set(fixture.grid, (gs_point){2, 0}, 1);
    assert_true(gs_search_step(fixture.search, NULL));
    gs_grid_set(fixture.grid, (gs_point){2, 0}, GS_STOP);
    assert_int_equal(gs_search_run(fixture.search, UINT64_MAX), GS_PHASE_FAILED);
    assert_int_equal(gs_search_progress(fixture.search).error, GS_ERROR_GRID_CHANGED);
    assert_true(isinf(fixture_solve(&fixture)));
    fixture_free(&fixture);
}

TEST(an_old_path_does_not_outlive_an_edit) {
    struct fixture fixture = fixture_drawn("S.E");
    gs_step step;
    fixture.query.history_limit = SIZE_MAX;
    assert_near(fixture_solve(&fixture), 2);
    gs_grid_set_row(fixture.grid, 0, (uint8_t[]){1, GS_STOP, 1});
    assert_int_equal(gs_search_path(fixture.search, NULL, 0), 0);
    assert_true(isinf(gs_search_cost(fixture.search)));
    assert_false(gs_search_last_step(fixture.search, &step));
    assert_false(gs_search_back(fixture.search));
    assert_int_equal(gs_search_progress(fixture.search).error, GS_ERROR_GRID_CHANGED);
    fixture_free(&fixture);
}

TEST(the_goal_is_tested_when_it_is_taken) {
    struct fixture fixture = fixture_drawn("S./.9");
    assert_near(fixture_solve(&fixture), 10);
    fixture_set_rules(&fixture, "--goal-test opened");
    assert_near(fixture_solve(&fixture), 12.727922);
    fixture_free(&fixture);
}

static size_t count_range(const char *picture, double budget) {
    struct fixture fixture = fixture_drawn(picture);
    fixture_set_rules(&fixture, "--moves 4");
    gs_range range;
    assert_int_equal(
        gs_range_find(fixture.search, fixture.query.start, &fixture.query.rules, budget, &range),
        GS_OK);
    size_t count = range.count;
    gs_range_free(&range);
    fixture_free(&fixture);
    return count;
}

TEST(a_range_goes_the_way_round_and_keeps_the_cheapest_visit) {
    assert_int_equal(count_range("S#./.#./...", 3), 4);
    assert_int_equal(count_range(".4.../S..4.", 7), 10);
}

TEST(a_grid_refuses_what_it_cannot_hold) {
    gs_grid *grid;
    assert_int_equal(gs_grid_create(0, 1, &grid), GS_ERROR_SIZE);
    assert_int_equal(gs_grid_create(1, GS_MAX_SIDE + 1, &grid), GS_ERROR_SIZE);
    assert_null(grid);
    assert_int_equal(gs_grid_create(2, 1, &grid), GS_OK);
    assert_int_equal(gs_grid_set(grid, (gs_point){2, 0}, 1), GS_ERROR_OUTSIDE);
    assert_int_equal(gs_grid_set(grid, (gs_point){0, 0}, GS_MAX_COST + 1), GS_ERROR_COST);
    assert_int_equal(gs_grid_set_row(grid, 1, (uint8_t[]){1, 1}), GS_ERROR_OUTSIDE);
    assert_int_equal(gs_grid_set_row(grid, 0, (uint8_t[]){5, GS_MAX_COST + 1}), GS_ERROR_COST);
    assert_memory_equal(gs_grid_row(grid, 0), "\1\1", 2);
    assert_int_equal(gs_grid_get(grid, (gs_point){-9, 0}), GS_STOP);
    gs_grid_destroy(grid);
}

TEST(a_clone_is_the_same_and_apart) {
    struct fixture fixture = fixture_drawn("S#E/.3.");
    gs_grid *original = fixture.grid;
    gs_search_destroy(fixture.search);
    fixture.grid = gs_grid_clone(original);
    fixture.search = gs_search_create(fixture.grid);
    gs_grid_set(original, (gs_point){1, 0}, 1);
    gs_grid_destroy(original);
    assert_near(fixture_solve(&fixture), 6);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_that_is_the_end_is_a_path_of_one_cell),
        cmocka_unit_test(a_bad_query_is_an_error_that_says_why),
        cmocka_unit_test(a_search_that_was_never_begun_holds_nothing),
        cmocka_unit_test(one_search_leaves_no_mark_on_the_next),
        cmocka_unit_test(a_search_left_at_any_point_begins_again_as_new),
        cmocka_unit_test(an_edit_is_seen),
        cmocka_unit_test(a_wall_painted_mid_search_is_not_ignored),
        cmocka_unit_test(an_old_path_does_not_outlive_an_edit),
        cmocka_unit_test(the_goal_is_tested_when_it_is_taken),
        cmocka_unit_test(a_range_goes_the_way_round_and_keeps_the_cheapest_visit),
        cmocka_unit_test(a_grid_refuses_what_it_cannot_hold),
        cmocka_unit_test(a_clone_is_the_same_and_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

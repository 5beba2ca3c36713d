/* Makes each of the library's allocations fail in turn. */
#include "search/digest.h"
#include "support/frail.h"

TEST(nothing_is_half_made) {
    struct fixture fixture = fixture_blank(3, 3);
    gs_grid *grid = fixture.grid;
    frail_start(1, false);
    assert_int_equal(gs_grid_create(3, 3, &grid), GS_ERROR_MEMORY);
    assert_null(grid);
    frail_start(1, false);
    assert_null(gs_grid_clone(fixture.grid));
    for (size_t allocation = 1; allocation <= 3; allocation++) {
        frail_start(allocation, false);
        assert_null(gs_search_create(fixture.grid));
    }
    fixture_free(&fixture);
}

static struct fixture rough_fixture(const char *flags) {
    uint64_t seed = 11;
    struct fixture fixture = fixture_blank(60, 40);
    for (int32_t i = 0; i < 60 * 40; i++)
        gs_grid_set(fixture.grid, (gs_point){i % 60, i / 60},
                    (uint8_t)(1 + random_below(&seed, 9)));
    fixture_set_rules(&fixture, flags);
    fixture.query.history_limit = SIZE_MAX;
    return fixture;
}

/* Runs to the end, goes back to the start, and steps to the end. */
static void there_and_back(const struct fixture *fixture) {
    gs_search_begin(fixture->search, &fixture->query);
    gs_search_run(fixture->search, UINT64_MAX);
    while (gs_search_back(fixture->search))
        continue;
    while (gs_search_step(fixture->search, NULL))
        continue;
}

static void assert_recovers(const char *flags) {
    struct fixture fixture = rough_fixture(flags);
    fixture_solve(&fixture);
    uint64_t expected = digest_state(&fixture);
    size_t allocation = 0;
    for (bool failed = true; failed;) {
        gs_search_destroy(fixture.search);
        fixture.search = gs_search_create(fixture.grid);
        frail_start(++allocation, false);
        there_and_back(&fixture);
        failed = frail_stop();
        gs_progress progress = gs_search_progress(fixture.search);
        assert_int_equal(progress.phase, failed ? GS_PHASE_FAILED : GS_PHASE_FOUND);
        assert_int_equal(progress.error, failed ? GS_ERROR_MEMORY : GS_OK);
        gs_point open[300];
        assert_true(gs_search_open_list(fixture.search, open, 300) <= progress.open_count);
        fixture_solve(&fixture);
        assert_int_equal(digest_state(&fixture), expected);
    }
    assert_true(allocation > 8);
    fixture_free(&fixture);
}

TEST(a_search_fails_cleanly_and_can_begin_again) {
    assert_recovers("");
    assert_recovers("--revisit reopen --weight 4 --ties first");
}

TEST(a_range_is_whole_or_empty) {
    size_t allocation = 0;
    for (bool failed = true; failed;) {
        struct fixture fixture = fixture_blank(30, 30);
        gs_range range;
        frail_start(++allocation, false);
        gs_status status =
            gs_range_find(fixture.search, fixture.query.start, &fixture.query.rules, 99, &range);
        failed = frail_stop();
        assert_int_equal(status, failed ? GS_ERROR_MEMORY : GS_OK);
        assert_int_equal(range.count, failed ? 0 : 30 * 30);
        gs_range_free(&range);
        fixture_free(&fixture);
    }
    assert_true(allocation > 4);
}

TEST(a_long_open_list_needs_no_memory) {
    struct fixture fixture = fixture_blank(500, 3);
    gs_point with[1500];
    gs_point without[1500];
    fixture.query.start.y = fixture.query.end.y = 1;
    fixture_begin(&fixture);
    gs_search_run(fixture.search, 400);
    size_t count = gs_search_open_list(fixture.search, with, 1500);
    assert_true(count > 600);
    frail_start(1, false);
    assert_int_equal(gs_search_open_list(fixture.search, without, 1500), count);
    assert_true(frail_stop());
    assert_memory_equal(with, without, count * sizeof *with);
    fixture_free(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_half_made),
                                       cmocka_unit_test(a_search_fails_cleanly_and_can_begin_again),
                                       cmocka_unit_test(a_range_is_whole_or_empty),
                                       cmocka_unit_test(a_long_open_list_needs_no_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

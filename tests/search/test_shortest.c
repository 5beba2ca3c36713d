/* Costs, paths, ranges and the guarantee, against Bellman-Ford on seeded random maps. */
#include <math.h>
#include <stdlib.h>

#include "search/fixture.h"
#include "search/oracle.h"

enum { SIDE = 12, CELLS = SIDE * SIDE };

static void assert_path_costs(const struct fixture *fixture, double cost) {
    gs_point path[CELLS];
    size_t length = gs_search_path(fixture->search, path, CELLS);
    assert_int_equal(length == 0, isinf(cost) != 0);
    if (length == 0)
        return;
    assert_point(path[0], fixture->query.start);
    assert_point(path[length - 1], fixture->query.end);
    double walked = 0;
    size_t back = fixture->query.reversed;
    for (size_t i = 1; i < length; i++)
        walked +=
            oracle_price(fixture->grid, &fixture->query.rules, path[i - 1 + back], path[i - back]);
    assert_near(walked, cost);
}

TEST(a_guarantee_is_never_false_and_each_risk_is_real) {
    uint64_t seed = 1;
    int guaranteed = 0;
    uint32_t sole_causes = 0;
    for (int round = 0; round < 12000; round++) {
        struct fixture fixture = fixture_random(&seed, 8);
        double cost = fixture_solve(&fixture);
        double least = oracle_cost(fixture.grid, &fixture.query);
        uint32_t risks = gs_rules_risks(&fixture.query.rules);
        assert_path_costs(&fixture, cost);
        assert_int_equal(isinf(cost), isinf(least));
        assert_true(cost >= least - 1e-6);
        if (risks == 0)
            assert_near(cost, least);
        else if (cost > least + 1e-6 && (risks & (risks - 1)) == 0)
            sole_causes |= risks;
        guaranteed += risks == 0;
        fixture_free(&fixture);
    }
    assert_true(guaranteed > 3000);
    assert_int_equal(sole_causes, GS_RISK_IGNORES_COSTS | GS_RISK_OVERESTIMATES | GS_RISK_WEIGHT |
                                      GS_RISK_NO_UPDATE | GS_RISK_EARLY_GOAL);
}

TEST(a_reversed_search_prices_the_way_back) {
    uint64_t seed = 2;
    for (int round = 0; round < 500; round++) {
        struct fixture fixture = fixture_random(&seed, SIDE);
        fixture.query.rules = gs_rules_sound(&fixture.query.rules);
        fixture.query.reversed = true;
        double cost = fixture_solve(&fixture);
        assert_near(cost, oracle_cost(fixture.grid, &fixture.query));
        assert_path_costs(&fixture, cost);
        fixture_free(&fixture);
    }
}

TEST(a_budget_of_exactly_the_cost_is_enough) {
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        struct fixture fixture = fixture_random(&seed, SIDE);
        fixture.query.rules = gs_rules_sound(&fixture.query.rules);
        double least = oracle_cost(fixture.grid, &fixture.query);
        fixture.query.budget = least;
        assert_near(fixture_solve(&fixture), least);
        fixture.query.budget = least - 1e-6;
        if (least > 0)
            assert_true(isinf(fixture_solve(&fixture)));
        fixture_free(&fixture);
    }
}

static void assert_range(const struct fixture *fixture, const gs_range *range, double budget) {
    int32_t width = gs_grid_width(fixture->grid);
    double *costs = oracle_costs(fixture->grid, &fixture->query);
    size_t within = 0;
    for (int32_t i = 0; i < width * gs_grid_height(fixture->grid); i++)
        within += isfinite(costs[i]) && costs[i] <= budget + 1e-9;
    assert_int_equal(range->count, within);
    for (size_t i = 0; i < range->count; i++) {
        gs_reach reach = range->cells[i];
        int32_t index = reach.cell.y * width + reach.cell.x;
        assert_near(reach.cost, costs[index]);
        if (i == 0)
            continue;
        gs_reach last = range->cells[i - 1];
        assert_true(last.cost < reach.cost - 1e-9 ||
                    (last.cost == reach.cost && last.cell.y * width + last.cell.x < index));
        gs_point parent = gs_search_cell(fixture->search, reach.cell).parent;
        double price = oracle_price(fixture->grid, &fixture->query.rules, parent, reach.cell);
        assert_near(costs[parent.y * width + parent.x] + price, reach.cost);
    }
    free(costs);
}

TEST(a_range_is_every_cell_within_the_budget) {
    uint64_t seed = 4;
    for (int round = 0; round < 1000; round++) {
        struct fixture fixture = fixture_random(&seed, SIDE);
        double budget = round % 10 ? random_below(&seed, 150) / 10.0 : INFINITY;
        gs_range range;
        assert_int_equal(gs_range_find(fixture.search, fixture.query.start, &fixture.query.rules,
                                       budget, &range),
                         GS_OK);
        assert_range(&fixture, &range, budget);
        gs_range_free(&range);
        fixture_free(&fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guarantee_is_never_false_and_each_risk_is_real),
        cmocka_unit_test(a_reversed_search_prices_the_way_back),
        cmocka_unit_test(a_budget_of_exactly_the_cost_is_enough),
        cmocka_unit_test(a_range_is_every_cell_within_the_budget)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

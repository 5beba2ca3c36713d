/* Ranges and plans on seeded boards, against costs found by relaxing every move until none helps.
 */
#include <math.h>
#include <stdlib.h>

#include "base/rng.h"
#include "maps/map_file.h"
#include "support/test.h"
#include "tactics/plan.h"

enum { WIDTH = 7, HEIGHT = 6, CELLS = WIDTH * HEIGHT, BOARDS = 150 };

#define SLACK 1e-6

struct trial {
    struct scenario map;
    const struct unit *unit;
    double costs[CELLS]; /* the least, from the unit */
    struct reach reach;
    struct plan plan;
};

static gs_point cell_of(int32_t index) {
    return (gs_point){index % WIDTH, index / WIDTH};
}

static double least_cost(const struct trial *trial, gs_point cell) {
    return trial->costs[cell.y * WIDTH + cell.x];
}

static double entry_price(const struct trial *trial, gs_point cell) {
    const struct unit *standing = scenario_unit_at(&trial->map, cell);
    int price = gs_grid_get(trial->map.grid, cell);
    if (price == GS_STOP || (standing && standing->side != trial->unit->side))
        return INFINITY;
    if (price > 1 && trial->unit->class != UNIT_INFANTRY)
        price = trial->unit->class == UNIT_CAVALRY ? 2 * price : 1;
    return price <= trial->unit->points || standing == trial->unit ? (double)price : INFINITY;
}

static double move_price(const struct trial *trial, gs_point from, gs_point to) {
    int32_t across = abs(to.x - from.x);
    int32_t down = abs(to.y - from.y);
    if (across + down == 1)
        return entry_price(trial, to);
    bool diagonal = across == 1 && down == 1 && trial->map.unit_moves == GS_MOVES_8 &&
                    isfinite(entry_price(trial, (gs_point){from.x, to.y})) &&
                    isfinite(entry_price(trial, (gs_point){to.x, from.y}));
    return diagonal ? sqrt(2) * entry_price(trial, to) : INFINITY;
}

static void find_costs(struct trial *trial) {
    for (int32_t i = 0; i < CELLS; i++)
        trial->costs[i] = gs_point_equal(cell_of(i), trial->unit->cell) ? 0 : INFINITY;
    for (bool helped = true; helped;) {
        helped = false;
        for (int32_t i = 0; i < CELLS * CELLS; i++) {
            double cost =
                trial->costs[i / CELLS] + move_price(trial, cell_of(i / CELLS), cell_of(i % CELLS));
            helped |= cost < trial->costs[i % CELLS];
            trial->costs[i % CELLS] = fmin(cost, trial->costs[i % CELLS]);
        }
    }
}

static void trial_begin(struct trial *trial, uint64_t seed) {
    static const uint8_t grounds[] = {GS_STOP, GS_STOP, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 7};
    struct rng rng = {seed};
    struct error error;
    struct scenario *map = &trial->map;
    *trial = (struct trial){.unit = &map->units[0]};
    assert_true(scenario_init(map, WIDTH, HEIGHT, &error));
    map->unit_moves = seed % 2 ? GS_MOVES_4 : GS_MOVES_8;
    for (int32_t i = 0; i < CELLS; i++)
        gs_grid_set(map->grid, cell_of(i), grounds[rng_below(&rng, sizeof grounds)]);
    while (map->unit_count < 7) {
        gs_point cell = cell_of(rng_below(&rng, CELLS));
        if (gs_grid_get(map->grid, cell) != GS_STOP && !scenario_unit_at(map, cell))
            map->units[map->unit_count++] =
                (struct unit){cell, (enum side)rng_below(&rng, SIDE_COUNT),
                              (enum unit_class)(seed % UNIT_CLASS_COUNT), 1 + rng_below(&rng, 7),
                              1 + rng_below(&rng, 2)};
    }
    find_costs(trial);
    assert_true(reach_find(&trial->reach, map, trial->unit, &error));
}

static void trial_end(struct trial *trial) {
    plan_free(&trial->plan);
    reach_free(&trial->reach);
    scenario_free(&trial->map);
}

static bool can_end_on(const struct trial *trial, gs_point cell) {
    const struct unit *standing = scenario_unit_at(&trial->map, cell);
    return isfinite(least_cost(trial, cell)) && (!standing || standing == trial->unit);
}

static bool strikes(const struct trial *trial, gs_point from, gs_point target) {
    double across = abs(from.x - target.x);
    double down = abs(from.y - target.y);
    double distance = trial->map.unit_moves == GS_MOVES_4 ? across + down : fmax(across, down);
    return distance > 0 && distance <= trial->unit->range;
}

TEST(the_range_is_every_cell_within_the_points_at_its_least_cost) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct trial trial;
        trial_begin(&trial, seed);
        size_t within = 0;
        for (int32_t i = 0; i < CELLS; i++)
            within += trial.costs[i] <= trial.unit->points + SLACK;
        assert_int_equal(trial.reach.range.count, within);
        for (size_t i = 0; i < within; i++) {
            gs_reach reached = trial.reach.range.cells[i];
            assert_true(fabs(reached.cost - least_cost(&trial, reached.cell)) < SLACK);
        }
        trial_end(&trial);
    }
}

TEST(attacks_are_from_the_cells_on_which_a_move_can_end) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct trial trial;
        uint8_t marks[CELLS] = {0};
        trial_begin(&trial, seed);
        reach_mark_attacks(&trial.reach, &trial.map, false, marks, 1);
        reach_mark_attacks(&trial.reach, &trial.map, true, marks, 2);
        for (int32_t target = 0; target < CELLS; target++) {
            int right = strikes(&trial, trial.unit->cell, cell_of(target)) ? 2 : 0;
            for (int32_t from = 0; from < CELLS; from++)
                right |= can_end_on(&trial, cell_of(from)) &&
                         trial.costs[from] <= trial.unit->points + SLACK &&
                         strikes(&trial, cell_of(from), cell_of(target));
            assert_int_equal(marks[target],
                             gs_grid_get(trial.map.grid, cell_of(target)) ? right : 0);
        }
        trial_end(&trial);
    }
}

/* It is a cheapest way, and each turn goes as far as it can to a free cell. */
static void check_way(const struct trial *trial) {
    const struct plan *plan = &trial->plan;
    assert_true(gs_point_equal(plan->cells[0], trial->unit->cell));
    double walked = 0;
    for (size_t i = 1; i < plan->count; i++)
        walked += move_price(trial, plan->cells[i - 1], plan->cells[i]);
    assert_true(fabs(walked - least_cost(trial, plan->cells[plan->count - 1])) < SLACK);
    assert_true(fabs(walked - plan->cost) < SLACK);
    size_t from = 0;
    for (size_t turn = 0; turn < plan->turn_count; from = plan->turn_ends[turn++]) {
        double limit = least_cost(trial, plan->cells[from]) + trial->unit->points + SLACK;
        size_t furthest = from;
        for (size_t i = from; i < plan->count; i++) {
            if (can_end_on(trial, plan->cells[i]) && least_cost(trial, plan->cells[i]) <= limit)
                furthest = i;
        }
        assert_int_equal(plan->turn_ends[turn], furthest);
    }
    assert_int_equal(from, plan->count - 1);
}

static enum hindrance right_hindrance(const struct trial *trial, gs_point cell) {
    const struct unit *standing = scenario_unit_at(&trial->map, cell);
    if (gs_grid_get(trial->map.grid, cell) == GS_STOP)
        return HINDRANCE_STOP;
    if (standing && standing != trial->unit)
        return standing->side == trial->unit->side ? HINDRANCE_ALLY : HINDRANCE_ENEMY;
    if (isinf(entry_price(trial, cell)))
        return HINDRANCE_TOO_COSTLY;
    return isinf(least_cost(trial, cell)) ? HINDRANCE_CUT_OFF : HINDRANCE_NONE;
}

static double distance(gs_point a, gs_point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

/* No cell of this turn's range is nearer to the one wanted than where the plan ends. */
static bool comes_nearest(const struct trial *trial) {
    const struct plan *plan = &trial->plan;
    double left = distance(plan->cells[plan->count - 1], plan->wanted);
    for (int32_t i = 0; i < CELLS; i++) {
        if (can_end_on(trial, cell_of(i)) && trial->costs[i] <= trial->unit->points + SLACK &&
            distance(cell_of(i), plan->wanted) < left - SLACK)
            return false;
    }
    return true;
}

TEST(a_plan_is_a_cheapest_way_there_or_says_what_hinders_it) {
    size_t seen[HINDRANCE_NO_FOOTING + 1] = {0};
    struct error error;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct trial trial;
        trial_begin(&trial, seed);
        const struct plan *plan = &trial.plan;
        for (int32_t i = 0; i < CELLS; i++) {
            assert_true(plan_to(&trial.plan, &trial.reach, &trial.map, cell_of(i), &error));
            check_way(&trial);
            seen[plan->hindrance]++;
            bool stranded = plan->hindrance == HINDRANCE_NO_FOOTING;
            assert_int_equal(stranded ? HINDRANCE_NONE : plan->hindrance,
                             right_hindrance(&trial, cell_of(i)));
            assert_true(!stranded || trial.costs[i] > trial.unit->points);
            assert_int_equal(gs_point_equal(plan->cells[plan->count - 1], cell_of(i)),
                             plan->hindrance == HINDRANCE_NONE);
            assert_true(comes_nearest(&trial));
        }
        trial_end(&trial);
    }
    for (int hindrance = 0; hindrance <= HINDRANCE_NO_FOOTING; hindrance++)
        assert_true(seen[hindrance] > 0);
}

static double cheapest_attack(const struct trial *trial) {
    double least = INFINITY;
    for (size_t i = 0; i < trial->map.unit_count * CELLS; i++) {
        const struct unit *target = &trial->map.units[i / CELLS];
        gs_point from = cell_of((int32_t)(i % CELLS));
        if (target->side != trial->unit->side && can_end_on(trial, from) &&
            strikes(trial, from, target->cell))
            least = fmin(least, least_cost(trial, from));
    }
    return least;
}

TEST(an_attack_goes_to_the_cheapest_cell_from_which_it_can_be_made) {
    struct error error;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct trial trial;
        trial_begin(&trial, seed);
        assert_true(plan_attack(&trial.plan, &trial.reach, &trial.map, &error));
        check_way(&trial);
        double least = cheapest_attack(&trial);
        if (isinf(least))
            assert_true(trial.plan.hindrance == HINDRANCE_CUT_OFF && trial.plan.count == 1);
        else
            assert_true(fabs(least_cost(&trial, trial.plan.wanted) - least) < SLACK);
        trial_end(&trial);
    }
}

static size_t count_range(const char *saved) {
    struct scenario map;
    struct map_reading reading;
    struct reach reach = {0};
    struct error error;
    assert_true(map_read(saved, strlen(saved), &(struct map_options){0}, &map, &reading, &error));
    assert_true(reach_find(&reach, &map, &map.units[0], &error));
    size_t count = reach.range.count;
    reach_free(&reach);
    scenario_free(&map);
    return count;
}

TEST(the_range_goes_the_way_round_and_keeps_the_cheapest_visit) {
    assert_int_equal(count_range("gridstar 1\nunit: A1 blue infantry points=3\nmap\n.#.\n.#.\n..."),
                     4);
    assert_int_equal(count_range("gridstar 1\nunit: A2 blue infantry points=7\nmap\n.4...\n...4."),
                     10);
}

TEST(a_map_that_is_too_large_is_refused) {
    struct scenario map;
    struct reach reach = {0};
    struct unit unit = unit_make(SIDE_BLUE, UNIT_FLIER, (gs_point){0, 0});
    struct error error;
    assert_true(scenario_init(&map, TACTICS_MAX_SIDE + 1, 1, &error));
    assert_false(reach_find(&reach, &map, &unit, &error));
    assert_contains(error.cause.in[LANGUAGE_EN], "512×512");
    scenario_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_range_is_every_cell_within_the_points_at_its_least_cost),
        cmocka_unit_test(attacks_are_from_the_cells_on_which_a_move_can_end),
        cmocka_unit_test(a_plan_is_a_cheapest_way_there_or_says_what_hinders_it),
        cmocka_unit_test(an_attack_goes_to_the_cheapest_cell_from_which_it_can_be_made),
        cmocka_unit_test(the_range_goes_the_way_round_and_keeps_the_cheapest_visit),
        cmocka_unit_test(a_map_that_is_too_large_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

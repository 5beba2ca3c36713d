/* Each step that the search reports, against a model that keeps open as a list and scans it. */
#include <math.h>
#include <stdlib.h>

#include "search/fixture.h"
#include "search/oracle.h"

struct model_cell {
    gs_cell_state state;
    double g;
    int turn;
    gs_point at, parent;
};

struct model {
    struct fixture fixture;
    struct model_cell *cells;
    struct model_cell **open;
    size_t open_count;
    int turns;
    uint32_t verdicts; /* a bit for each that has been met */
};

static struct model_cell *cell_at(const struct model *model, gs_point at) {
    return &model->cells[at.y * gs_grid_width(model->fixture.grid) + at.x];
}

static double f_of(const gs_query *query, const struct model_cell *cell) {
    double h = oracle_h(query, cell->at);
    return query->rules.algorithm == GS_GREEDY ? h : cell->g + query->rules.weight / 100.0 * h;
}

static bool comes_first(const gs_query *query, const struct model_cell *a,
                        const struct model_cell *b) {
    const gs_rules *rules = &query->rules;
    if (rules->algorithm == GS_BFS || rules->algorithm == GS_DFS)
        return (a->turn < b->turn) == (rules->algorithm == GS_BFS);
    double f_gap = f_of(query, a) - f_of(query, b);
    if (fabs(f_gap) > 1e-9)
        return f_gap < 0;
    if (rules->ties == GS_TIES_FIRST || rules->ties == GS_TIES_LAST)
        return (a->turn < b->turn) == (rules->ties == GS_TIES_FIRST);
    double h_gap = oracle_h(query, a->at) - oracle_h(query, b->at);
    if (fabs(h_gap) > 1e-9)
        return (h_gap < 0) == (rules->ties == GS_TIES_LOW_H);
    return a < b;
}

static void enter_open(struct model *model, struct model_cell *cell) {
    cell->state = GS_OPEN;
    cell->turn = model->turns++;
    model->open[model->open_count++] = cell;
}

static void assert_cell(const struct model *model, const struct model_cell *cell, gs_cell found) {
    assert_int_equal(found.state, cell->state);
    assert_near(found.h, oracle_h(&model->fixture.query, cell->at));
    if (cell->state == GS_UNSEEN)
        return;
    assert_near(found.g, cell->g);
    assert_near(found.f, f_of(&model->fixture.query, cell));
    assert_int_equal(found.has_parent, cell->g > 0);
    assert_point(found.parent, cell->parent);
}

static gs_step next_step(const struct model *model, gs_step_kind kind, gs_point from,
                         const struct model_cell *cell) {
    gs_step step;
    assert_true(gs_search_step(model->fixture.search, &step));
    assert_int_equal(step.kind, kind);
    assert_point(step.from, from);
    assert_point(step.cell, cell->at);
    assert_cell(model, cell, step.before);
    return step;
}

static struct model_cell *check_take(struct model *model) {
    assert_int_equal(gs_search_progress(model->fixture.search).open_count, model->open_count);
    size_t first = 0;
    for (size_t i = 1; i < model->open_count; i++)
        first = comes_first(&model->fixture.query, model->open[i], model->open[first]) ? i : first;
    struct model_cell *cell = model->open[first];
    model->open[first] = model->open[--model->open_count];
    gs_step step = next_step(model, GS_STEP_TAKE, cell->at, cell);
    cell->state = GS_CLOSED;
    assert_cell(model, cell, step.after);
    return cell;
}

static gs_verdict verdict_on(const struct fixture *fixture, const struct model_cell *cell,
                             double g) {
    const gs_rules *rules = &fixture->query.rules;
    if (isinf(g))
        return gs_grid_get(fixture->grid, cell->at) ? GS_VERDICT_CORNER : GS_VERDICT_STOP;
    if (cell->state == GS_UNSEEN)
        return g > fixture->query.budget + 1e-9 ? GS_VERDICT_OVER_BUDGET : GS_VERDICT_NEW;
    if (g > cell->g - 1e-9)
        return cell->state == GS_OPEN ? GS_VERDICT_NOT_CHEAPER : GS_VERDICT_CLOSED;
    if (rules->algorithm == GS_BFS || rules->algorithm == GS_DFS ||
        rules->revisit == GS_REVISIT_NEVER)
        return GS_VERDICT_IGNORED;
    if (cell->state == GS_OPEN)
        return GS_VERDICT_CHEAPER;
    return rules->revisit == GS_REVISIT_REOPEN ? GS_VERDICT_REOPENED : GS_VERDICT_IGNORED;
}

static void check_look(struct model *model, const struct model_cell *from,
                       struct model_cell *cell) {
    const struct fixture *fixture = &model->fixture;
    double price = oracle_price(fixture->grid, &fixture->query.rules, from->at, cell->at);
    gs_verdict verdict = verdict_on(fixture, cell, from->g + price);
    gs_step step = next_step(model, GS_STEP_LOOK, from->at, cell);
    assert_int_equal(step.verdict, verdict);
    assert_near(step.move_cost, isinf(price) ? 0 : price);
    assert_near(step.offered_g, isinf(price) ? 0 : from->g + price);
    if (verdict == GS_VERDICT_NEW || verdict == GS_VERDICT_REOPENED)
        enter_open(model, cell);
    if (verdict == GS_VERDICT_NEW || verdict == GS_VERDICT_REOPENED ||
        verdict == GS_VERDICT_CHEAPER) {
        cell->g = from->g + price;
        cell->parent = from->at;
    }
    assert_cell(model, cell, step.after);
    model->verdicts |= 1U << verdict;
}

/* Returns whether the end is reached. */
static bool check_expansion(struct model *model) {
    const gs_query *query = &model->fixture.query;
    struct model_cell *from = check_take(model);
    const struct model_cell *end = query->has_end ? cell_at(model, query->end) : NULL;
    gs_direction order[GS_DIRECTION_COUNT];
    int32_t count = gs_rules_directions(&query->rules, order);
    for (int32_t i = 0; i < count && from != end; i++) {
        gs_point offset = gs_direction_offset(order[i]);
        gs_point at = {from->at.x + offset.x, from->at.y + offset.y};
        if (gs_grid_contains(model->fixture.grid, at))
            check_look(model, from, cell_at(model, at));
        if (end && end->state == GS_OPEN && query->rules.goal_test == GS_GOAL_OPENED)
            return true;
    }
    return from == end;
}

static void check_links(const struct model *model) {
    const struct fixture *fixture = &model->fixture;
    size_t links = 0;
    for (const struct model_cell *child = cell_at(model, fixture->query.end); child->g > 0;) {
        const struct model_cell *parent = cell_at(model, child->parent);
        assert_near(next_step(model, GS_STEP_LINK, child->at, parent).move_cost,
                    oracle_price(fixture->grid, &fixture->query.rules, parent->at, child->at));
        assert_int_equal(gs_search_progress(fixture->search).links, ++links);
        child = parent;
    }
}

/* Frees the fixture, and returns the verdicts met. */
static uint32_t check_search(struct fixture fixture) {
    int32_t width = gs_grid_width(fixture.grid);
    int32_t count = width * gs_grid_height(fixture.grid);
    struct model model = {.fixture = fixture,
                          .cells = calloc((size_t)count, sizeof(struct model_cell)),
                          .open = calloc((size_t)count, sizeof(struct model_cell *))};
    if (!model.cells || !model.open)
        abort();
    for (int32_t i = 0; i < count; i++)
        model.cells[i].at = (gs_point){i % width, i / width};
    fixture_begin(&fixture);
    enter_open(&model, cell_at(&model, fixture.query.start));
    bool reached = false;
    while (model.open_count > 0 && !reached)
        reached = check_expansion(&model);
    if (reached)
        check_links(&model);
    assert_false(gs_search_step(fixture.search, NULL));
    assert_int_equal(gs_search_progress(fixture.search).phase,
                     reached ? GS_PHASE_FOUND : GS_PHASE_EXHAUSTED);
    free(model.cells);
    free(model.open);
    fixture_free(&fixture);
    return model.verdicts;
}

TEST(every_step_is_the_one_that_the_rules_demand) {
    uint64_t seed = 5;
    uint32_t verdicts = 0;
    for (int round = 0; round < 1500; round++) {
        struct fixture fixture = fixture_random(&seed, round % 30 ? 12 : 48);
        fixture.query.has_end = round % 7 > 0;
        if (round % 5 == 1)
            fixture.query.budget = random_below(&seed, 30);
        verdicts |= check_search(fixture);
    }
    assert_int_equal(verdicts, (2U << GS_VERDICT_OVER_BUDGET) - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_the_one_that_the_rules_demand)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

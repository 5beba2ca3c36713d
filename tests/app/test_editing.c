#include "app/desk.h"
#include "base/array.h"
#include "base/rng.h"
#include "support/test.h"

TEST(a_stop_stroke_that_begins_on_stop_erases) {
    struct desk *desk = desk_create("", "S...E/.#3#.");
    desk_drag(desk, "B2", "E2");
    assert_string_equal(desk_rows(desk), "S...E/.....");
    desk_drag(desk, "A2", "C2");
    assert_string_equal(desk_rows(desk), "S...E/###..");
    desk_destroy(desk);
}

TEST(a_stroke_paints_one_value_and_is_one_undo) {
    struct desk *desk = desk_create("", "S...E/.#...");
    DO(desk, COMMAND_TOOL, .value = 4);
    DO(desk, COMMAND_STROKE_BEGIN, .cell = at("A2"));
    DO(desk, COMMAND_STROKE_MOVE, .cell = at("E2"));
    DO(desk, COMMAND_STROKE_MOVE, .cell = at("A2"));
    DO(desk, COMMAND_STROKE_END);
    assert_string_equal(desk_rows(desk), "S...E/44444");
    assert_true(DO(desk, COMMAND_UNDO));
    assert_string_equal(desk_rows(desk), "S...E/.#...");
    assert_false(DO(desk, COMMAND_UNDO));
    assert_true(DO(desk, COMMAND_REDO));
    assert_string_equal(desk_rows(desk), "S...E/44444");
    desk_destroy(desk);
}

TEST(erasing_does_not_depend_on_the_tool) {
    struct desk *desk = desk_create("", "S#5E");
    DO(desk, COMMAND_TOOL, .value = TOOL_END);
    DO(desk, COMMAND_STROKE_BEGIN, .cell = at("A1"), .value = 1);
    DO(desk, COMMAND_STROKE_MOVE, .cell = {40, -3});
    DO(desk, COMMAND_STROKE_END);
    assert_string_equal(desk_rows(desk), "S..E");
    desk_destroy(desk);
}

TEST(an_edit_that_changes_nothing_leaves_the_history_and_the_search) {
    struct desk *desk = desk_create("", "S..E");
    desk_click(desk, "B1");
    DO(desk, COMMAND_UNDO);
    DO(desk, COMMAND_STEP);
    DO(desk, COMMAND_TOOL, .value = TOOL_WALK);
    desk_drag(desk, "B1", "C1");
    desk_click(desk, "A1");
    desk_set_rule(desk, 0, GS_RULE_MOVES, "8");
    assert_int_equal(desk_progress(desk, 0).expanded, 1);
    assert_false(document_unsaved(&desk->app->document));
    assert_true(app_can(desk->app, COMMAND_REDO));
    desk_destroy(desk);
}

TEST(a_fast_drag_leaves_a_wall_that_nothing_squeezes_through) {
    for (int32_t width = 3; width <= 12; width++) {
        for (int32_t height = 3; height <= 12; height += 3) {
            struct desk *desk = desk_create("corners: squeeze", "SE");
            DO(desk, COMMAND_NEW_MAP,
               .recipe = &(struct map_recipe){.width = width, .height = height});
            const struct scenario *map = &desk->app->document.map;
            desk_drag(desk, label_cell(map->end).text, label_cell((gs_point){width - 1, 0}).text);
            desk_drag(desk, label_cell(map->start).text,
                      label_cell((gs_point){0, height - 1}).text);
            desk_drag(desk, label_cell((gs_point){width - 1, height - 1}).text, "A1");
            DO(desk, COMMAND_LAST);
            assert_int_equal(map->rules.corners, GS_CORNERS_SQUEEZE);
            assert_int_equal(desk_progress(desk, 0).phase, GS_PHASE_EXHAUSTED);
            desk_destroy(desk);
        }
    }
}

TEST(a_stroke_that_has_ended_paints_no_more) {
    struct desk *desk = desk_create("", "S...E/.....");
    desk_click(desk, "A2");
    assert_false(DO(desk, COMMAND_STROKE_MOVE, .cell = at("E2")));
    DO(desk, COMMAND_STROKE_BEGIN, .cell = at("C2"));
    DO(desk, COMMAND_STEP);
    assert_false(DO(desk, COMMAND_STROKE_MOVE, .cell = at("E2")));
    assert_string_equal(desk_rows(desk), "S...E/#.#..");
    desk_destroy(desk);
}

TEST(markers_are_dragged_with_any_tool_and_never_sit_on_stop) {
    struct desk *desk = desk_create("", "S.#.E/.....");
    desk_drag(desk, "A1", "B2");
    desk_drag(desk, "E1", "C1");
    assert_string_equal(desk_rows(desk), "..#.E/.S...");
    desk_drag(desk, "A2", "C2");
    assert_string_equal(desk_rows(desk), "..#.E/#S#..");
    DO(desk, COMMAND_TOOL, .value = TOOL_START);
    assert_false(DO(desk, COMMAND_STROKE_BEGIN, .cell = at("C1")));
    assert_string_equal(desk_notice(desk),
                        "C1 is Stop, and the start and the end can only stand on Walk.");
    desk_click(desk, "D2");
    DO(desk, COMMAND_TOOL, .value = TOOL_END);
    desk_click(desk, "A1");
    assert_string_equal(desk_rows(desk), "E.#../#.#S.");
    desk_destroy(desk);
}

TEST(the_end_on_the_start_costs_nothing) {
    struct desk *desk = desk_create("", "SE");
    desk_drag(desk, "B1", "A1");
    DO(desk, COMMAND_LAST);
    assert_true(desk_cost(desk, 0) == 0);
    assert_int_equal(desk->app->run.lanes[0].path.count, 1);
    desk_idle(desk);
    desk_destroy(desk);
}

TEST(one_search_does_not_spoil_the_next) {
    struct desk *desk = desk_create("moves: 4", "S..#/.#../...E");
    DO(desk, COMMAND_LAST);
    assert_true(desk_cost(desk, 0) == 5);
    desk_drag(desk, "A1", "B1");
    desk_drag(desk, "D3", "A1");
    desk_drag(desk, "B1", "D3");
    assert_true(desk_cost(desk, 0) == 5);
    desk_drag(desk, "A1", "B1");
    desk_drag(desk, "D3", "A1");
    assert_true(desk_cost(desk, 0) == 1);
    desk_destroy(desk);
}

TEST(a_finished_search_stays_finished_and_follows_each_edit) {
    struct desk *desk = desk_create("moves: 4", "S.E/...");
    DO(desk, COMMAND_LAST);
    assert_true(desk_cost(desk, 0) == 2);
    DO(desk, COMMAND_TOOL, .value = 9);
    desk_click(desk, "B1");
    assert_true(desk_cost(desk, 0) == 4);
    DO(desk, COMMAND_STROKE_BEGIN, .cell = at("C1"));
    DO(desk, COMMAND_STROKE_MOVE, .cell = at("C2"));
    assert_true(desk_cost(desk, 0) == 3);
    assert_true(gs_point_equal(desk->app->run.lanes[0].path.cells[3], at("C2")));
    DO(desk, COMMAND_UNDO);
    assert_true(desk_cost(desk, 0) == 4);
    desk_set_rule(desk, 0, GS_RULE_MOVES, "8");
    assert_float_equal(desk_cost(desk, 0), 2.828427, 1e-6);
    desk_check_lanes(desk);
    desk_destroy(desk);
}

TEST(an_edit_or_a_rule_in_the_middle_returns_to_step_0) {
    struct desk *desk = desk_create("", "S...E");
    DO(desk, COMMAND_STEP);
    desk_click(desk, "C1");
    assert_int_equal(desk_progress(desk, 0).steps, 0);
    DO(desk, COMMAND_PLAY);
    desk_wait(desk, 0);
    desk_set_rule(desk, 0, GS_RULE_TIES, "last");
    assert_int_equal(desk_progress(desk, 0).steps, 0);
    assert_false(desk->app->run.playing);
    DO(desk, COMMAND_LAST);
    assert_contains(desk_sentence(desk), "There is no path");
    assert_int_equal(desk->app->run.lanes[0].path.count, 0);
    desk_destroy(desk);
}

TEST(an_edit_in_one_tab_leaves_no_old_search_in_another) {
    struct desk *desk = desk_create("moves: 4", "S..E/....");
    DO(desk, COMMAND_STEP);
    DO(desk, COMMAND_MODE, .value = MODE_COMPARE);
    DO(desk, COMMAND_LAST);
    DO(desk, COMMAND_MODE, .value = MODE_SEARCH);
    assert_int_equal(desk_progress(desk, 0).expanded, 1);
    desk_click(desk, "B1");
    DO(desk, COMMAND_STEP);
    DO(desk, COMMAND_MODE, .value = MODE_COMPARE);
    assert_true(desk_cost(desk, 0) == 5 && desk_cost(desk, 1) == 5);
    desk_click(desk, "B1");
    DO(desk, COMMAND_MODE, .value = MODE_SEARCH);
    assert_int_equal(desk_progress(desk, 0).steps, 0);
    desk_destroy(desk);
}

TEST(an_early_goal_test_is_shown_up) {
    struct desk *desk = desk_create("end: B2", "S./.9");
    DO(desk, COMMAND_LAST);
    assert_true(desk_cost(desk, 0) == 10);
    assert_null(app_board(desk->app, 0).shortest);
    desk_set_rule(desk, 0, GS_RULE_GOAL_TEST, "opened");
    assert_float_equal(desk_cost(desk, 0), 12.727922, 1e-6);
    assert_non_null(app_board(desk->app, 0).shortest);
    desk_destroy(desk);
}

TEST(a_bad_rule_changes_nothing_and_says_why) {
    struct desk *desk = desk_create("", "S..E");
    DO(desk, COMMAND_STEP);
    assert_false(desk_set_rule(desk, 0, GS_RULE_WEIGHT, "11"));
    assert_contains(desk_notice(desk), "11");
    assert_false(app_can(desk->app, COMMAND_UNDO));
    assert_int_equal(desk_progress(desk, 0).expanded, 1);
    desk_destroy(desk);
}

static void edit_at_random(struct desk *desk, struct rng *rng) {
    const gs_grid *grid = desk->app->document.map.grid;
    gs_point from = {rng_below(rng, gs_grid_width(grid)), rng_below(rng, gs_grid_height(grid))};
    gs_point to = {rng_below(rng, 16), rng_below(rng, 12)};
    switch (rng_below(rng, 12)) {
    case 0: DO(desk, COMMAND_CLEAR); break;
    case 1: DO(desk, COMMAND_EXAMPLE, .value = rng_below(rng, 7)); break;
    case 2: desk_generate(desk, (enum map_kind)rng_below(rng, MAP_KIND_COUNT), 9, 7); break;
    case 3: DO(desk, COMMAND_PRESET, .value = rng_below(rng, GS_PRESET_COUNT)); break;
    case 4: desk_paste(desk, "S.#\n..E\n"); break;
    case 5: DO(desk, COMMAND_MODE, .value = rng_percent(rng, 50) ? MODE_TACTICS : 0); break;
    case 6: DO(desk, COMMAND_END_TURN); break;
    default:
        DO(desk, COMMAND_TOOL, .value = rng_percent(rng, 30) ? 0 : rng_below(rng, TOOL_COUNT));
        desk_drag(desk, label_cell(from).text, label_cell(to).text);
    }
}

TEST(undo_and_redo_pass_through_every_state_that_there_was) {
    struct scenario states[60];
    struct error error;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        struct desk *desk = desk_create("", "S..../..#../....E");
        const struct document *document = &desk->app->document;
        struct rng rng = {seed};
        for (size_t count = 0; count < COUNT_OF(states); count++) {
            while (document->done < count)
                edit_at_random(desk, &rng);
            desk_check_map(desk);
            assert_true(scenario_copy(&states[count], &document->map, &error));
        }
        while (DO(desk, COMMAND_UNDO))
            assert_true(scenario_equal(&document->map, &states[document->done]));
        assert_string_equal(desk_rows(desk), "S..../..#../....E");
        assert_false(document_unsaved(document));
        while (DO(desk, COMMAND_REDO))
            assert_true(scenario_equal(&document->map, &states[document->done]));
        assert_int_equal(document->done, COUNT_OF(states) - 1);
        for (size_t i = 0; i < COUNT_OF(states); i++)
            scenario_free(&states[i]);
        desk_destroy(desk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stop_stroke_that_begins_on_stop_erases),
        cmocka_unit_test(a_stroke_paints_one_value_and_is_one_undo),
        cmocka_unit_test(erasing_does_not_depend_on_the_tool),
        cmocka_unit_test(an_edit_that_changes_nothing_leaves_the_history_and_the_search),
        cmocka_unit_test(a_fast_drag_leaves_a_wall_that_nothing_squeezes_through),
        cmocka_unit_test(a_stroke_that_has_ended_paints_no_more),
        cmocka_unit_test(markers_are_dragged_with_any_tool_and_never_sit_on_stop),
        cmocka_unit_test(the_end_on_the_start_costs_nothing),
        cmocka_unit_test(one_search_does_not_spoil_the_next),
        cmocka_unit_test(a_finished_search_stays_finished_and_follows_each_edit),
        cmocka_unit_test(an_edit_or_a_rule_in_the_middle_returns_to_step_0),
        cmocka_unit_test(an_edit_in_one_tab_leaves_no_old_search_in_another),
        cmocka_unit_test(an_early_goal_test_is_shown_up),
        cmocka_unit_test(a_bad_rule_changes_nothing_and_says_why),
        cmocka_unit_test(undo_and_redo_pass_through_every_state_that_there_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

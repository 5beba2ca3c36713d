/* Makes each allocation of the readers of lessons, answers and rosters fail in turn. */
#include "base/array.h"
#include "support/frail.h"
#include "support/test.h"
#include "teach/answer.h"
#include "teach/lesson.h"
#include "teach/roster.h"

static void assert_same_page(const struct lesson_page *page, const struct lesson_page *expected) {
    assert_true(scenario_equal(&page->scenario, &expected->scenario));
    assert_int_equal(page->boards[0].at, expected->boards[0].at);
    assert_int_equal(page->marks.count, expected->marks.count);
    assert_int_equal(page->question.right_cells.count, expected->question.right_cells.count);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        assert_string_equal(page->text.in[language], expected->text.in[language]);
        assert_string_equal(page->question.prompt.in[language],
                            expected->question.prompt.in[language]);
    }
}

TEST(a_lesson_is_read_whole_or_refused) {
    /* Between them they have two boards, a shortest path, terrain and a budget. */
    for (size_t index = 5; index < lesson_builtin_count(); index += 3) {
        struct lesson expected, lesson;
        struct error error = {0};
        assert_true(lesson_builtin_read(index, &expected, &error));
        for (struct frail_turn turn = {0}; frail_next(&turn);) {
            bool done = lesson_builtin_read(index, &lesson, &error);
            frail_end(done, error.cause.in[LANGUAGE_EN]);
            assert_int_equal(lesson.page_count, done ? expected.page_count : 0);
            for (size_t i = 0; i < lesson.page_count; i++)
                assert_same_page(&lesson.pages[i], &expected.pages[i]);
            lesson_free(&lesson);
        }
        lesson_free(&expected);
    }
}

TEST(an_answer_is_read_whole_or_refused) {
    static const char *const texts[] = {
        "My homework\nA1 (start)\nB1\nC2 (goal)\nThat is all\n",
        "[(0, 0), (1, 0), (2, 1)]",
        "Homework\nstep,cell,g,h,f,parent\n1,A1,0,2.4,2.4,\n2,B1,1,1.4,2.4,A1\n3,C2,2.4,0,2.4,B1\n",
        "| cell | g |\n|---|---|\n| (0, 0) | 0 |\n| (1, 0) | 1 |\n| (2, 1) | 2.4 |\n",
        "x y\n0 0\n1 0\n2 1\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (struct frail_turn turn = {0}; frail_next(&turn);) {
            struct answer answer;
            struct error error = {0};
            enum answer_status status = answer_read(texts[i], strlen(texts[i]), &answer, &error);
            frail_end(status == ANSWER_READ, error.cause.in[LANGUAGE_EN]);
            assert_int_not_equal(status, ANSWER_BLANK);
            assert_int_equal(answer.count, status == ANSWER_READ ? 3 : 0);
            if (status == ANSWER_READ)
                assert_true(gs_point_equal(answer.rows[2].place.cell, (gs_point){2, 1}));
            answer_free(&answer);
        }
    }
}

TEST(a_roster_is_read_whole_or_refused) {
    static const char *const texts[] = {
        "Ada Li\n王芳\n",
        "Class 3\nid,name,mail\n7,\"Li, Ada\",a@example.org\n8,王芳,\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (struct frail_turn turn = {0}; frail_next(&turn);) {
            struct roster roster;
            struct error error = {0};
            bool done = roster_read(texts[i], strlen(texts[i]), &roster, &error);
            frail_end(done, error.cause.in[LANGUAGE_EN]);
            assert_int_equal(roster.count, done ? 2 : 0);
            if (done)
                assert_string_equal(roster.students[1].name, "王芳");
            roster_free(&roster);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_lesson_is_read_whole_or_refused),
                                       cmocka_unit_test(an_answer_is_read_whole_or_refused),
                                       cmocka_unit_test(a_roster_is_read_whole_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

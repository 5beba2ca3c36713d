/* Every case of cases.txt, cell for cell. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "search/fixture.h"

enum { LINE_SIZE = 8192, MAX_CELLS = 1024 };

static void assert_cells(const char *name, const char *expected, const gs_point *cells,
                         size_t count) {
    char found[LINE_SIZE] = "";
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        used += (size_t)snprintf(found + used, sizeof found - used, "%s%d,%d", i ? " " : "",
                                 cells[i].x, cells[i].y);
    if (strcmp(count ? found : "none", *expected ? expected : "none") != 0)
        fail_msg("%s:\nexpected %s\n   found %s", name, expected, found);
}

struct reader {
    char name[LINE_SIZE], flags[LINE_SIZE], picture[LINE_SIZE];
    struct fixture fixture;
    int checked;
};

static void solve(struct reader *reader, const char *cost) {
    reader->picture[strlen(reader->picture) - 1] = '\0';
    reader->fixture = fixture_drawn(reader->picture);
    reader->picture[0] = '\0';
    fixture_set_rules(&reader->fixture, reader->flags);
    reader->fixture.query.history_limit = SIZE_MAX;
    assert_near(fixture_solve(&reader->fixture),
                strcmp(cost, "none") == 0 ? INFINITY : strtod(cost, NULL));
}

static void read_line(struct reader *reader, const char *word, const char *rest) {
    gs_point cells[MAX_CELLS];
    size_t count = 0;
    if (strcmp(word, "case") == 0 || strcmp(word, "flags") == 0) {
        memcpy(word[0] == 'c' ? reader->name : reader->flags, rest, strlen(rest) + 1);
    } else if (strcmp(word, "row") == 0) {
        size_t used = strlen(reader->picture);
        assert_true(snprintf(reader->picture + used, LINE_SIZE - used, "%s/", rest) > 1);
    } else if (strcmp(word, "cost") == 0) {
        solve(reader, rest);
    } else if (strcmp(word, "expanded") == 0) {
        while (count < MAX_CELLS &&
               gs_search_expanded_cell(reader->fixture.search, count, &cells[count]))
            count++;
        assert_cells(reader->name, rest, cells, count);
    } else if (strcmp(word, "path") == 0) {
        count = gs_search_path(reader->fixture.search, cells, MAX_CELLS);
        assert_cells(reader->name, rest, cells, count);
        fixture_free(&reader->fixture);
        reader->checked++;
    }
}

TEST(every_case_is_reproduced) {
    FILE *file = fopen(TESTS_DIR "/search/cases.txt", "r");
    assert_non_null(file);
    struct reader reader = {0};
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\r\n")] = '\0';
        char *rest = line + strcspn(line, " ");
        if (*rest)
            *rest++ = '\0';
        read_line(&reader, line, rest);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(reader.checked, 145);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_is_reproduced)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "base/array.h"
#include "draw/svg.h"
#include "draw/text.h"
#include "support/test.h"

static const struct pen pen = {20, FONT_REGULAR, 0xFF000000};

static struct draw_list begin(void) {
    struct draw_list list = {0};
    draw_begin(&list, 400, 400, 1, 0xFFFFFFFF);
    return list;
}

/* Adds the texts, with a / where a new line begins and [] round what is bold. */
static void read_lines(const struct draw_list *list, double width, struct buffer *lines) {
    for (size_t i = 0; i < list->shape_count; i++) {
        const struct shape *shape = &list->shapes[i];
        bool begins = i > 0 && shape->text.origin.y > list->shapes[i - 1].text.origin.y;
        bool bold = shape->text.weight == FONT_BOLD;
        assert_true(shape->text.origin.x + shape->text.width <= width + 1e-3);
        buffer_printf(lines, "%s%s%s%s", begins ? "/" : "", bold ? "[" : "",
                      list->text.bytes + shape->text.first, bold ? "]" : "");
    }
}

static void assert_wraps(const char *text, double width, const char *wrapped) {
    struct draw_list list = begin();
    struct buffer lines = {0};
    double height = draw_paragraph(&list, (struct rect){0, 0, width, 10}, text, pen);
    assert_true(height == paragraph_height(text, width, pen));
    read_lines(&list, width, &lines);
    assert_string_equal(buffer_text(&lines), wrapped);
    buffer_free(&lines);
    draw_list_free(&list);
}

TEST(english_wraps_at_spaces_and_newlines) {
    double width = text_width("one two", pen);
    assert_wraps("one two one two one", width, "one two/one two/one");
    assert_wraps("one two one", width - 1, "one/two/one");
    assert_wraps("one\ntwo", width, "one/two");
    assert_wraps("", width, "");
    assert_wraps("octile h · ties: low h", text_width("octile h · ties: low", pen),
                 "octile h ·/ties: low h");
}

TEST(a_word_wider_than_the_line_is_split) {
    assert_wraps("1234567", text_width("123", pen), "123/456/7");
}

TEST(bold_carries_over_a_break_and_its_marks_are_not_drawn) {
    assert_wraps("a **11 22** b", text_width("a 111", pen), "a [11]/[22] b");
}

TEST(chinese_wraps_anywhere_but_against_punctuation) {
    double width = text_width("开放列表", pen);
    assert_wraps("开放列表关闭列表", width, "开放列表/关闭列表");
    assert_wraps("开放列表，关闭。", width, "开放列/表，/关闭。");
    assert_wraps("开放列表中", width, "开放列/表中");
    assert_wraps("开放列表**中**。\n关闭", width, "开放列/表[中]。/关闭");
    assert_wraps("开放列（列表）", width, "开放列/（列表）");
    assert_wraps("开放列C14格", width, "开放列/C14格");
}

TEST(a_paragraph_shrinks_until_it_fits) {
    const char *text = "Open is the list of cells that are found but not yet explored.";
    struct pen fitted = paragraph_fit(text, (struct rect){0, 0, 200, 50}, pen);
    assert_true(fitted.size < pen.size && paragraph_height(text, 200, fitted) <= 50);
    assert_true(paragraph_fit(text, (struct rect){0, 0, 200, 500}, pen).size == pen.size);
}

TEST(one_line_shrinks_a_little_and_then_is_shortened) {
    static const char *const shown[] = {"0123456789", "0123456789", "01234…"};
    static const double shares[] = {1, 0.85, 0.53};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        struct draw_list list = begin();
        struct buffer line = {0};
        double width = text_width(shown[0], pen) * shares[i];
        draw_text(&list, (struct rect){0, 0, width, 30}, ALIGN_RIGHT, shown[0], pen);
        read_lines(&list, width, &line);
        assert_string_equal(buffer_text(&line), shown[i]);
        buffer_free(&line);
        draw_list_free(&list);
    }
}

static size_t count_of(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST(in_svg_a_hostile_title_or_text_stays_text) {
    static const char hostile[] = "</title></text><script>a&b</script>\x01";
    struct draw_list list = begin();
    struct buffer svg = {0};
    draw_text_at(&list, (struct point){5, 50}, ALIGN_LEFT, hostile, pen);
    svg_write(&list, hostile, &svg);
    assert_int_equal(count_of(svg.bytes, "&lt;script&gt;a&amp;b"), 2);
    assert_int_equal(count_of(svg.bytes, "<script") + count_of(svg.bytes, "\x01"), 0);
    assert_int_equal(count_of(svg.bytes, "</title>") + count_of(svg.bytes, "</text>"), 2);
    buffer_free(&svg);
    draw_list_free(&list);
}

TEST(svg_has_each_shape_in_its_place_and_closes_its_clips) {
    struct draw_list list = begin();
    struct buffer svg = {0};
    struct rect outer = draw_clip(&list, (struct rect){10, 20, 100, 200});
    draw_box(&list, (struct rect){10, 20, 30, 40}, 0, 0x80112233);
    draw_segment(&list, (struct point){11, 22}, (struct point){33.5, 44}, 2, 0xFF445566);
    draw_unclip(&list, outer);
    colour *cells = draw_field(&list, (struct rect){0, 0, 30, 10}, 3, 1);
    assert_non_null(cells);
    cells[0] = cells[1] = 0xFFAA0000;
    cells[2] = 0xFF00BB00;
    svg_write(&list, NULL, &svg);
    assert_contains(svg.bytes, "viewBox=\"10 20 100 200\">\n<rect x=\"10\" y=\"20\" width=\"30\" "
                               "height=\"40\" fill=\"#112233\" opacity=\"0.5\"/>");
    assert_contains(svg.bytes, "<polyline points=\"11,22 33.5,44\"");
    assert_contains(svg.bytes, "<path d=\"M0 0H2v1H0z\" fill=\"#aa0000\"/>");
    assert_int_equal(count_of(svg.bytes, "<svg"), count_of(svg.bytes, "</svg>"));
    list.failed = true;
    svg_write(&list, NULL, &svg);
    assert_true(svg.failed);
    buffer_free(&svg);
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_wraps_at_spaces_and_newlines),
        cmocka_unit_test(a_word_wider_than_the_line_is_split),
        cmocka_unit_test(bold_carries_over_a_break_and_its_marks_are_not_drawn),
        cmocka_unit_test(chinese_wraps_anywhere_but_against_punctuation),
        cmocka_unit_test(a_paragraph_shrinks_until_it_fits),
        cmocka_unit_test(one_line_shrinks_a_little_and_then_is_shortened),
        cmocka_unit_test(in_svg_a_hostile_title_or_text_stays_text),
        cmocka_unit_test(svg_has_each_shape_in_its_place_and_closes_its_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

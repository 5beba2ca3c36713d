#include "draw/svg.h"

#include "base/escape.h"
#include "base/notation.h"
#include "base/utf8.h"

static void add_number(struct buffer *out, const char *name, double value) {
    buffer_printf(out, " %s=\"%s\"", name, label_number(value, 2).text);
}

static void add_rect(struct buffer *out, struct rect rect) {
    add_number(out, "x", rect.x);
    add_number(out, "y", rect.y);
    add_number(out, "width", rect.w);
    add_number(out, "height", rect.h);
}

static void add_paint(struct buffer *out, const char *name, colour ink) {
    buffer_printf(out, " %s=\"#%06x\"", name, (unsigned)(ink & 0xFFFFFF));
    if (ink >> 24 != 0xFF)
        add_number(out, "opacity", (ink >> 24) / 255.0);
}

static void add_stroke(struct buffer *out, colour ink, double width) {
    buffer_add(out, " fill=\"none\"");
    add_paint(out, "stroke", ink);
    add_number(out, "stroke-width", width);
}

static void write_box(struct buffer *out, const struct shape *shape) {
    double half = shape->box.stroke / 2;
    buffer_add(out, "<rect");
    add_rect(out, rect_inset(shape->box.rect, half, half));
    if (shape->box.radius > half)
        add_number(out, "rx", shape->box.radius - half);
    if (half > 0)
        add_stroke(out, shape->ink, shape->box.stroke);
    else
        add_paint(out, "fill", shape->ink);
    buffer_add(out, "/>\n");
}

static void write_path(struct buffer *out, const struct draw_list *list,
                       const struct shape *shape) {
    buffer_add(out, shape->kind == SHAPE_LINE ? "<polyline points=\"" : "<polygon points=\"");
    for (size_t i = 0; i < shape->path.count; i++) {
        struct point point = list->points[shape->path.first + i];
        buffer_printf(out, "%s%s,%s", i ? " " : "", label_number(point.x, 2).text,
                      label_number(point.y, 2).text);
    }
    buffer_add_char(out, '"');
    if (shape->kind == SHAPE_LINE)
        add_stroke(out, shape->ink, shape->path.width);
    else
        add_paint(out, "fill", shape->ink);
    buffer_add(out, "/>\n");
}

static bool is_one_character(const char *text) {
    utf8_next(&text);
    return *text == '\0';
}

static void write_text(struct buffer *out, const struct draw_list *list,
                       const struct shape *shape) {
    static const int weights[FONT_WEIGHT_COUNT] = {400, 500, 700};
    const char *text = list->text.bytes + shape->text.first;
    buffer_add(out, "<text xml:space=\"preserve\"");
    add_number(out, "x", shape->text.origin.x + shape->text.width / 2);
    add_number(out, "y", shape->text.origin.y);
    add_number(out, "font-size", shape->text.size);
    if (shape->text.weight != FONT_REGULAR)
        add_number(out, "font-weight", weights[shape->text.weight]);
    if (!is_one_character(text)) {
        add_number(out, "textLength", shape->text.width);
        buffer_add(out, " lengthAdjust=\"spacingAndGlyphs\"");
    }
    add_paint(out, "fill", shape->ink);
    buffer_add_char(out, '>');
    escape_markup(out, text);
    buffer_add(out, "</text>\n");
}

/* A path for each run of one colour, in a frame where a cell is 1 by 1. */
static void write_field(struct buffer *out, const struct draw_list *list,
                        const struct shape *shape) {
    int columns = shape->field.columns;
    int rows = shape->field.rows;
    buffer_add(out, "<svg");
    add_rect(out, shape->field.rect);
    buffer_printf(out, " viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\"", columns, rows);
    buffer_add(out, " shape-rendering=\"crispEdges\">\n");
    const colour *row = list->colours + shape->field.first;
    for (int y = 0; y < rows; y++, row += columns) {
        for (int x = 0, end = 0; x < columns; x = end) {
            while (end < columns && row[end] == row[x])
                end++;
            buffer_printf(out, "<path d=\"M%d %dH%dv1H%dz\"", x, y, end, x);
            add_paint(out, "fill", row[x]);
            buffer_add(out, "/>\n");
        }
    }
    buffer_add(out, "</svg>\n");
}

/* A nested <svg> clips to its own frame, and needs no id that could clash within a page. */
static void open_clip(struct buffer *out, struct rect clip) {
    buffer_add(out, "<svg");
    add_rect(out, clip);
    buffer_printf(out, " viewBox=\"%.0f %.0f %.0f %.0f\">\n", clip.x, clip.y, clip.w, clip.h);
}

static void write_head(struct buffer *out, const struct draw_list *list, const char *title) {
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
                  " viewBox=\"0 0 %d %d\" role=\"img\" text-anchor=\"middle\""
                  " stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Inter, "
                  "'Segoe UI', Helvetica, Arial, 'Noto Sans CJK SC', 'PingFang SC', "
                  "'Microsoft YaHei', sans-serif\">\n",
                  (int)list->width, (int)list->height, (int)list->width, (int)list->height);
    if (title && *title) {
        buffer_add(out, "<title>");
        escape_markup(out, title);
        buffer_add(out, "</title>\n");
    }
}

void svg_write(const struct draw_list *list, const char *title, struct buffer *out) {
    if (list->failed) {
        out->failed = true;
        return;
    }
    struct rect whole = {0, 0, list->width, list->height};
    write_head(out, list, title);
    write_box(out, &(struct shape){SHAPE_BOX, list->background, .box = {.rect = whole}});
    open_clip(out, whole);
    for (size_t i = 0; i < list->shape_count; i++) {
        const struct shape *shape = &list->shapes[i];
        switch (shape->kind) {
        case SHAPE_BOX: write_box(out, shape); break;
        case SHAPE_LINE:
        case SHAPE_POLYGON: write_path(out, list, shape); break;
        case SHAPE_TEXT: write_text(out, list, shape); break;
        case SHAPE_FIELD: write_field(out, list, shape); break;
        case SHAPE_CLIP:
            buffer_add(out, "</svg>\n");
            open_clip(out, shape->clip);
            break;
        }
    }
    buffer_add(out, "</svg>\n</svg>\n");
}

#include <assert.h>

#include "maps/map_file.h"
#include "maps/unit_line.h"

static void write_title(const char *title, struct buffer *out) {
    if (title[0] == '\0')
        return;
    buffer_add(out, "title: ");
    for (; *title; title++)
        buffer_add_char(out, (unsigned char)*title < ' ' ? ' ' : *title);
    buffer_add_char(out, '\n');
}

static void write_rules(const gs_rules *rules, struct buffer *out) {
    for (gs_rule rule = 0; rule < GS_RULE_COUNT; rule++) {
        char value[GS_RULE_TEXT_SIZE];
        gs_rules_get(rules, rule, value);
        buffer_printf(out, "%s: %s\n", gs_rule_name(rule), value);
    }
}

static void write_units(const struct scenario *scenario, struct buffer *out) {
    if (scenario->unit_count > 0 || scenario->unit_moves == GS_MOVES_8)
        buffer_printf(out, "unit-moves: %d\n", scenario->unit_moves == GS_MOVES_8 ? 8 : 4);
    for (size_t i = 0; i < scenario->unit_count; i++) {
        buffer_add(out, "unit: ");
        unit_line_write(&scenario->units[i], out);
        buffer_add_char(out, '\n');
    }
}

void map_write(const struct scenario *scenario, struct buffer *out) {
    const gs_grid *grid = scenario->grid;
    /* A mark would hide the cost of its cell, or the other mark. */
    bool mark_start = scenario->has_start && gs_grid_get(grid, scenario->start) == 1;
    bool mark_end = scenario->has_end && gs_grid_get(grid, scenario->end) == 1 &&
                    !(scenario->has_start && gs_point_equal(scenario->start, scenario->end));
    buffer_add(out, "gridstar 1\n");
    write_title(scenario->title, out);
    write_rules(&scenario->rules, out);
    if (scenario->has_start && !mark_start)
        buffer_printf(out, "start: %s\n", label_cell(scenario->start).text);
    if (scenario->has_end && !mark_end)
        buffer_printf(out, "end: %s\n", label_cell(scenario->end).text);
    write_units(scenario, out);
    buffer_add(out, "map\n");
    char row[GS_MAX_SIDE + 1];
    for (int32_t y = 0; y < gs_grid_height(grid); y++) {
        map_draw_row(grid, y, row);
        if (mark_start && scenario->start.y == y)
            row[scenario->start.x] = 'S';
        if (mark_end && scenario->end.y == y)
            row[scenario->end.x] = 'E';
        row[gs_grid_width(grid)] = '\n';
        buffer_add_bytes(out, row, (size_t)gs_grid_width(grid) + 1);
    }
}

void map_draw_row(const gs_grid *grid, int32_t y, char *marks) {
    const uint8_t *costs = gs_grid_row(grid, y);
    /* With no table and no early exit, the compiler does many cells at once. */
    uint8_t dearest = 0;
    for (int32_t x = 0, width = gs_grid_width(grid); x < width; x++) {
        uint8_t cost = costs[x];
        dearest = cost > dearest ? cost : dearest;
        marks[x] = (char)(cost == GS_STOP ? '#' : cost == 1 ? '.' : '0' + cost);
    }
    assert(dearest <= SCENARIO_MAX_COST);
}

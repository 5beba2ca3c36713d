#include "tactics/reach.h"

#include <stdlib.h>

bool tactics_fits(const struct scenario *map) {
    return gs_grid_width(map->grid) <= TACTICS_MAX_SIDE &&
           gs_grid_height(map->grid) <= TACTICS_MAX_SIDE;
}

uint8_t unit_price(enum unit_class class, uint8_t cost) {
    const struct unit_class_facts *facts = unit_class_facts(class);
    return cost <= 1 ? cost : (uint8_t)(facts->rough_factor * cost + facts->rough_flat);
}

int32_t attack_distance(const struct scenario *map, gs_point a, gs_point b) {
    int32_t across = abs(a.x - b.x);
    int32_t down = abs(a.y - b.y);
    if (map->unit_moves == GS_MOVES_4)
        return across + down;
    return across > down ? across : down;
}

static void fill_prices(gs_grid *prices, const struct scenario *map, const struct unit *unit) {
    uint8_t price_of[SCENARIO_MAX_COST + 1];
    for (int cost = 0; cost <= SCENARIO_MAX_COST; cost++) {
        uint8_t price = unit_price(unit->class, (uint8_t)cost);
        price_of[cost] = price > unit->points ? GS_STOP : price;
    }
    uint8_t row[TACTICS_MAX_SIDE];
    for (int32_t y = 0; y < gs_grid_height(prices); y++) {
        const uint8_t *costs = gs_grid_row(map->grid, y);
        for (int32_t x = 0; x < gs_grid_width(prices); x++)
            row[x] = price_of[costs[x]];
        gs_grid_set_row(prices, y, row);
    }
    for (size_t i = 0; i < map->unit_count; i++) {
        if (map->units[i].side != unit->side)
            gs_grid_set(prices, map->units[i].cell, GS_STOP);
    }
    /* It can leave ground that it could not have entered. */
    gs_grid_set(prices, unit->cell, unit_price(unit->class, gs_grid_get(map->grid, unit->cell)));
}

bool reach_find(struct reach *reach, const struct scenario *map, const struct unit *unit,
                struct error *error) {
    struct reach found = {.unit = *unit, .rules = gs_rules_preset(GS_PRESET_TACTICS)};
    reach_free(reach);
    if (!tactics_fits(map))
        return error_set(error, say(MSG_TACTICS_TOO_LARGE, arg_integer(TACTICS_MAX_SIDE)));
    if (map->unit_moves == GS_MOVES_8)
        found.rules = gs_rules_default();
    gs_status status =
        gs_grid_create(gs_grid_width(map->grid), gs_grid_height(map->grid), &found.prices);
    if (status == GS_OK) {
        fill_prices(found.prices, map, unit);
        found.search = gs_search_create(found.prices);
        status = found.search ? gs_range_find(found.search, unit->cell, &found.rules, unit->points,
                                              &found.range)
                              : GS_ERROR_MEMORY;
    }
    if (status != GS_OK) {
        reach_free(&found);
        return error_set(error, status_phrase(status));
    }
    *reach = found;
    return true;
}

void reach_free(struct reach *reach) {
    gs_range_free(&reach->range);
    gs_search_destroy(reach->search);
    gs_grid_destroy(reach->prices);
    *reach = (struct reach){0};
}

bool reach_may_stand(const struct reach *reach, const struct scenario *map, gs_point cell) {
    return gs_point_equal(cell, reach->unit.cell) || !scenario_unit_at(map, cell);
}

gs_query reach_range_query(const struct reach *reach) {
    return gs_query_range(reach->unit.cell, &reach->rules, reach->unit.points);
}

gs_query reach_path_query(const struct reach *reach, gs_point goal) {
    gs_query query = gs_query_default(reach->unit.cell, goal);
    query.rules = reach->rules;
    return query;
}

static void mark_around(const struct scenario *map, gs_point from, int32_t range, uint8_t *marks,
                        uint8_t bit) {
    for (int32_t y = from.y - range; y <= from.y + range; y++) {
        for (int32_t x = from.x - range; x <= from.x + range; x++) {
            gs_point cell = {x, y};
            int32_t distance = attack_distance(map, from, cell);
            if (distance > 0 && distance <= range && gs_grid_get(map->grid, cell) != GS_STOP)
                marks[y * gs_grid_width(map->grid) + x] |= bit;
        }
    }
}

void reach_mark_attacks(const struct reach *reach, const struct scenario *map, bool stays,
                        uint8_t *marks, uint8_t bit) {
    /* The range is cheapest first, so it begins with the unit's own cell. */
    for (size_t i = 0; i < (stays ? 1 : reach->range.count); i++) {
        gs_point cell = reach->range.cells[i].cell;
        if (reach_may_stand(reach, map, cell))
            mark_around(map, cell, reach->unit.range, marks, bit);
    }
}

/* gridstar range: the cells within a budget of the start. */
#include "base/array.h"
#include "cli/load.h"

static void write_json(struct cli *cli, const gs_range *range, struct buffer *out) {
    buffer_add(out, "{\"cells\": [");
    for (size_t i = 0; i < range->count; i++) {
        const gs_reach *reach = &range->cells[i];
        buffer_printf(out, "%s[%d,%d,%s]", i ? "," : "", (int)reach->cell.x, (int)reach->cell.y,
                      label_fixed(reach->cost, 6).text);
        cli_write_some(cli, out);
    }
    buffer_add(out, "]}\n");
}

static void write_text(struct cli *cli, const gs_range *range, double budget, struct buffer *out) {
    cli_print(cli, say(MSG_RANGE_HEADING, arg_count(range->count), arg_cell(range->cells[0].cell),
                       arg_label(label_number(budget, 6))));
    for (size_t i = 0; i < range->count; i++) {
        buffer_printf(out, "%-8s %s\n", label_cell(range->cells[i].cell).text,
                      label_number(range->cells[i].cost, 3).text);
        cli_write_some(cli, out);
    }
}

static bool find_range(const struct cli *cli, const struct scenario *scenario, double budget,
                       gs_range *range) {
    gs_search *search = gs_search_create(scenario->grid);
    gs_query query = gs_query_range(scenario->start, &scenario->rules, budget);
    /* gs_range_find has no bound on steps, so a bound that could be reached is tried first. */
    int64_t cells = (int64_t)gs_grid_width(scenario->grid) * gs_grid_height(scenario->grid);
    bool ok = (search && cli->max_steps >= (uint64_t)cells) || cli_run_search(cli, search, &query);
    gs_status status =
        ok ? gs_range_find(search, scenario->start, &scenario->rules, budget, range) : GS_OK;
    gs_search_destroy(search);
    if (status != GS_OK)
        cli_fail_with(cli, status_phrase(status));
    return ok && status == GS_OK;
}

static enum cli_status run(struct cli *cli) {
    double budget = 0;
    if (!parse_decimal(cli_value(cli, "budget"), &budget) || budget < 0) {
        cli_refuse(cli, "budget", say(MSG_VALUES_BUDGET));
        return CLI_TROUBLE;
    }
    struct scenario scenario;
    if (!cli_load_map(cli, cli->operands[0], CLI_NEEDS_START, &scenario))
        return CLI_TROUBLE;
    gs_range range = {0};
    bool found = find_range(cli, &scenario, budget, &range);
    scenario_free(&scenario);
    if (!found)
        return CLI_TROUBLE;
    struct buffer out = {0};
    if (cli_has(cli, "json"))
        write_json(cli, &range, &out);
    else
        write_text(cli, &range, budget, &out);
    cli_write(cli, &out);
    buffer_free(&out);
    gs_range_free(&range);
    return CLI_YES;
}

static const struct cli_option options[] = {
    {"budget", "N", MSG_OPTION_BUDGET, true},
    {"json", NULL, MSG_OPTION_JSON, false},
};

const struct cli_command cli_range_command = {
    .name = "range",
    .operands = "MAP",
    .summary = MSG_RANGE_SUMMARY,
    .about = MSG_RANGE_ABOUT,
    .examples = MSG_RANGE_EXAMPLES,
    .options = options,
    .option_count = COUNT_OF(options),
    .shared = CLI_MAP_OPTIONS,
    .run = run,
};

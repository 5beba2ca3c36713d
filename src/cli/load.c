#include "cli/load.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"

static bool refuse(const struct cli *cli, struct phrase cause) {
    cli_fail_with(cli, cause);
    return false;
}

const char *cli_input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

bool cli_read_input(const struct cli *cli, const char *path, struct buffer *bytes) {
    struct error error;
    bool read = strcmp(path, "-") == 0
                    ? file_read_stream(stdin, cli_input_name(path), bytes, &error)
                    : file_read(path, bytes, &error);
    return read || refuse(cli, error.cause);
}

static bool check_marker(const struct cli *cli, const gs_grid *grid, gs_point cell,
                         enum message what) {
    struct error error;
    return map_check_cell(grid, cell, what, &error) || refuse(cli, error.cause);
}

bool cli_apply_flags(const struct cli *cli, struct scenario *scenario) {
    if ((cli->has_start && !check_marker(cli, scenario->grid, cli->start, MSG_SAVED_START)) ||
        (cli->has_end && !check_marker(cli, scenario->grid, cli->end, MSG_SAVED_END)))
        return false;
    scenario->rules = rule_settings_over(&cli->rules, scenario->rules);
    if (cli->has_start)
        scenario->start = cli->start;
    if (cli->has_end)
        scenario->end = cli->end;
    scenario->has_start |= cli->has_start;
    scenario->has_end |= cli->has_end;
    return true;
}

static void state_reading(const struct cli *cli, const char *name,
                          const struct map_reading *reading) {
    if (phrase_empty(&reading->notes))
        return;
    fprintf(stderr, "%s: %s\n", name, reading->notes.in[cli->language]);
    if (reading->can_swap)
        cli_note(cli, say(MSG_CLI_ADVISE_SWAP, arg_text(reading->swap_legend)));
    else if (reading->guessed)
        cli_note(cli, say(MSG_CLI_ADVISE_LEGEND));
}

static bool check_needs(const struct cli *cli, const char *name, enum cli_needs needs,
                        const struct scenario *scenario) {
    bool lacks_start = needs >= CLI_NEEDS_START && !scenario->has_start;
    bool lacks_end = needs == CLI_NEEDS_BOTH && !scenario->has_end;
    if (!lacks_start && !lacks_end)
        return true;
    enum message cause = lacks_end ? MSG_CLI_NO_END : MSG_CLI_NO_START;
    cli_fail(cli,
             &(struct error){.cause = say(lacks_start && lacks_end ? MSG_CLI_NO_MARKERS : cause)},
             name);
    return false;
}

bool cli_parse_map(const struct cli *cli, const char *path, const struct buffer *bytes,
                   enum cli_needs needs, struct scenario *scenario, struct map_reading *reading) {
    const char *name = cli_input_name(path);
    struct map_options options = {.legend = cli->legend.bytes};
    struct error error;
    if (!map_read(buffer_text(bytes), bytes->size, &options, scenario, reading, &error)) {
        cli_fail(cli, &error, name);
        return false;
    }
    state_reading(cli, name, reading);
    if (cli_apply_flags(cli, scenario) && check_needs(cli, name, needs, scenario))
        return true;
    scenario_free(scenario);
    return false;
}

bool cli_load_map(const struct cli *cli, const char *path, enum cli_needs needs,
                  struct scenario *scenario) {
    struct buffer bytes = {0};
    struct map_reading reading;
    *scenario = (struct scenario){0};
    bool ok = cli_read_input(cli, path, &bytes) &&
              cli_parse_map(cli, path, &bytes, needs, scenario, &reading);
    buffer_free(&bytes);
    return ok;
}

bool cli_run_search(const struct cli *cli, gs_search *search, const gs_query *query) {
    gs_status status = search ? gs_search_begin(search, query) : GS_ERROR_MEMORY;
    if (status != GS_OK)
        return refuse(cli, status_phrase(status));
    gs_phase phase = gs_search_run(search, cli->max_steps);
    if (phase == GS_PHASE_FAILED)
        return refuse(cli, status_phrase(gs_search_progress(search).error));
    return phase == GS_PHASE_FOUND || phase == GS_PHASE_EXHAUSTED ||
           refuse(cli, say(MSG_CLI_STEP_LIMIT, arg_count(cli->max_steps)));
}

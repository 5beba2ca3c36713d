/* The options that the window and `render` share. Each function reports its own failure. */
#ifndef CLI_PICTURE_OPTIONS_H
#define CLI_PICTURE_OPTIONS_H

#include "app/lane.h"
#include "cli/cli.h"

// clang-format off
#define CLI_VIEW_OPTIONS \
    {"overlay", "NAME", MSG_OPTION_OVERLAY, false}, \
    {"theme", "NAME", MSG_OPTION_THEME, false}, \
    {"tens", NULL, MSG_OPTION_TENS, false}
// clang-format on

struct view_options {
    enum overlay overlay;
    enum theme_name theme;
    bool tens;
};

bool cli_view_options(const struct cli *cli, struct view_options *view);
/* --step, in cells expanded; UINT64_MAX for `last`. It leaves *step alone when not given. */
bool cli_step(const struct cli *cli, uint64_t *step);
/* Takes the lane there, within --max-steps, and finishes its long work. */
bool cli_go_to_step(const struct cli *cli, struct lane *lane, uint64_t step);

#endif

/* Runs a command, and owns the two output streams. */
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <gridstar/gridstar.h>

#include "base/system.h"
#include "cli/commands.h"

enum { WRITE_BLOCK = 64 * 1024, PROGRESS_WIDTH = 60 };

static void check_write(struct cli *cli, bool written) {
    if (!written && cli->write_errno == 0)
        cli->write_errno = errno ? errno : EIO;
}

void cli_print(struct cli *cli, struct phrase line) {
    check_write(cli, printf("%s\n", line.in[cli->language]) >= 0);
}

void cli_write(struct cli *cli, struct buffer *out) {
    if (out->failed && cli->write_errno == 0)
        cli->write_errno = ENOMEM;
    if (cli->write_errno == 0)
        check_write(cli, fwrite(buffer_text(out), 1, out->size, stdout) == out->size);
    buffer_clear(out);
}

void cli_write_some(struct cli *cli, struct buffer *out) {
    if (out->size >= WRITE_BLOCK)
        cli_write(cli, out);
}

void cli_note(const struct cli *cli, struct phrase line) {
    fprintf(stderr, "%s\n", line.in[cli->language]);
}

/* A line that starts with its place is one that editors can jump to. */
enum cli_status cli_fail(const struct cli *cli, const struct error *error, const char *file) {
    fprintf(stderr, "%s%s\n",
            file && error->line ? "" : "gridstar: ", error_describe(error, file).in[cli->language]);
    return CLI_TROUBLE;
}

enum cli_status cli_fail_with(const struct cli *cli, struct phrase cause) {
    return cli_fail(cli, &(struct error){.cause = cause}, NULL);
}

void cli_progress(const struct cli *cli, struct phrase line) {
    if (!system_is_terminal(stderr))
        return;
    fprintf(stderr, "\r%*s\r%s", PROGRESS_WIDTH, "", line.in[cli->language]);
    fflush(stderr);
}

static enum cli_status fail_to_write(const struct cli *cli) {
    struct arg cause = arg_text(strerror(cli->write_errno));
    if (cli->write_errno == ENOSPC || cli->write_errno == ENOMEM)
        cause = arg_message(cli->write_errno == ENOSPC ? MSG_CAUSE_DISK_FULL : MSG_NO_MEMORY);
    return cli_fail_with(cli, say(MSG_CANNOT_WRITE, arg_message(MSG_CLI_OUTPUT), cause));
}

static enum cli_status run(struct cli *cli) {
    if (!cli->wants_help && !cli->wants_version)
        return cli->command->run(cli);
    struct buffer out = {0};
    if (cli->wants_help)
        cli_help(cli, &out);
    else
        buffer_add(&out, "gridstar " GS_VERSION "\n");
    cli_write(cli, &out);
    buffer_free(&out);
    return CLI_YES;
}

enum cli_status cli_main(int count, char **arguments) {
    struct cli cli;
    struct error error;
    enum cli_status status =
        cli_parse(&cli, count > 0 ? (size_t)count - 1 : 0, arguments + 1, &error)
            ? run(&cli)
            : cli_fail(&cli, &error, NULL);
    check_write(&cli, fflush(stdout) == 0 && !ferror(stdout));
    buffer_free(&cli.legend);
    return cli.write_errno == 0 ? status : fail_to_write(&cli);
}

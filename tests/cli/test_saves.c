/* Fills the disk under the real program, and kills it while it saves. Whatever happens, each file
 * is the whole of the old one or the whole of the new. */
#define _XOPEN_SOURCE 700
#include <signal.h>
#include <sys/wait.h>
#include <time.h>

#include "base/array.h"
#include "base/file.h"
#include "base/rng.h"
#include "base/system.h"
#include "cli/runner.h"
#include "support/test.h"

enum { ROOM_FOR_A_MESSAGE = 100, LIMITS_PER_SAVE = 3, KILLS = 10, LONGEST_DELAY_NS = 2000000 };

struct save {
    const char *line, *file;
};

static const struct save saves[] = {
    {"generate maze --size 41x31 --out out/a.grid", "out/a.grid"},
    {"counterexample --preset tutorial --out out/b.grid", "out/b.grid"},
    {"render map.grid --out out/a.svg", "out/a.svg"},
    {"render map.grid --all-steps --out out", "out/step-0000.svg"},
    {"worksheet --roster class.txt --seed 1 --out out", "out/key.html"},
    {"grade out --out out/marks.csv", "out/marks.csv"},
};

static const char old_text[] = "the old file\n";

static void prepare(struct runner *runner) {
    struct error error;
    runner_create(runner);
    runner_write(runner, "map.grid", "S.E\n");
    runner_write(runner, "class.txt", "Ann\nBo\n");
    assert_true(folder_make(scratch_path(&runner->scratch, "out"), &error));
}

/* Gives what the save writes when nothing goes wrong. */
static struct buffer rehearse(struct runner *runner, const struct save *save) {
    struct buffer whole = {0};
    if (runner_run_line(runner, save->line) != 0)
        fail_msg("%s: %s", save->line, runner->err);
    buffer_add(&whole, runner_read(runner, save->file));
    return whole;
}

/* Somewhere short of the end of the file. */
static size_t pick_limit(struct rng *rng, const struct buffer *whole) {
    assert_true(whole->size > ROOM_FOR_A_MESSAGE);
    return ROOM_FOR_A_MESSAGE + (size_t)rng_below(rng, (int32_t)whole->size - ROOM_FOR_A_MESSAGE);
}

static size_t count_files(struct runner *runner) {
    struct folder folder;
    struct error error;
    assert_true(folder_read(scratch_path(&runner->scratch, "out"), &folder, &error));
    size_t count = folder.count;
    folder_free(&folder);
    return count;
}

/* Makes each save meet a limit on the size of files, over an old file and over none. */
static void cut_each_save_short(void (*run_cut)(struct runner *runner, const char *line)) {
    struct runner runner;
    struct rng rng = {1};
    prepare(&runner);
    for (const struct save *save = saves; save < saves + COUNT_OF(saves); save++) {
        struct buffer whole = rehearse(&runner, save);
        for (int turn = 0; turn < LIMITS_PER_SAVE; turn++) {
            if (turn == 0)
                assert_true(system_remove_file(scratch_path(&runner.scratch, save->file)));
            else
                runner_write(&runner, save->file, old_text);
            runner.file_limit = pick_limit(&rng, &whole);
            run_cut(&runner, save->line);
            if (turn == 0)
                assert_int_equal(system_file_kind(scratch_path(&runner.scratch, save->file), NULL),
                                 FILE_MISSING);
            else
                assert_string_equal(runner_read(&runner, save->file), old_text);
        }
        runner.file_limit = 0;
        assert_int_equal(runner_run_line(&runner, save->line), 0);
        assert_string_equal(runner_read(&runner, save->file), whole.bytes);
        buffer_free(&whole);
    }
    runner_destroy(&runner);
}

static void run_until_refused(struct runner *runner, const char *line) {
    size_t files = count_files(runner);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(runner_run_line(runner, line), 2);
    assert_contains(runner->err, "cannot write out/");
    assert_int_equal(count_files(runner), files);
}

TEST(a_write_that_fails_is_reported_and_changes_nothing) {
    cut_each_save_short(run_until_refused);
}

/* The limit's signal kills it in the middle of a write, at a byte that the seed picks. */
static void run_until_killed(struct runner *runner, const char *line) {
    int status = 0;
    signal(SIGXFSZ, SIG_DFL);
    assert_true(waitpid(runner_start_line(runner, line), &status, 0) > 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
}

TEST(dying_at_any_byte_leaves_the_old_file) {
    cut_each_save_short(run_until_killed);
}

static bool has_begun(struct runner *runner, const struct save *save, size_t files) {
    uint64_t size = 0;
    system_file_kind(scratch_path(&runner->scratch, save->file), &size);
    return size != strlen(old_text) || count_files(runner) != files;
}

static void kill_while_saving(struct runner *runner, const struct save *save, long delay) {
    size_t files = count_files(runner);
    pid_t child = runner_start_line(runner, save->line);
    while (!has_begun(runner, save, files)) {
        if (waitpid(child, NULL, WNOHANG) == child) {
            assert_true(has_begun(runner, save, files));
            return;
        }
    }
    nanosleep(&(struct timespec){0, delay}, NULL);
    assert_int_equal(kill(child, SIGKILL), 0);
    assert_int_equal(waitpid(child, NULL, 0), child);
}

TEST(a_kill_at_any_moment_leaves_one_whole_file) {
    static const struct save save = {"generate maze --size 512x512 --out out/a", "out/a"};
    struct runner runner;
    struct rng rng = {2};
    prepare(&runner);
    struct buffer whole = rehearse(&runner, &save);
    for (int turn = 0; turn < KILLS; turn++) {
        runner_write(&runner, save.file, old_text);
        kill_while_saving(&runner, &save, rng_below(&rng, LONGEST_DELAY_NS >> turn));
        const char *left = runner_read(&runner, save.file);
        assert_true(strcmp(left, old_text) == 0 || strcmp(left, whole.bytes) == 0);
    }
    buffer_free(&whole);
    runner_destroy(&runner);
}

TEST(a_full_disk_is_named_by_every_command) {
    static const char *const lines[] = {
        "worksheet --roster class.txt --seed 1 --out out",
        "grade out",
        "grade out --out /dev/full",
        "solve map.grid",
        "trace map.grid --csv",
        "range map.grid --budget 2",
        "check map.grid answer.txt --json",
        "generate maze",
        "generate maze --out /dev/full",
        "counterexample --preset tutorial",
        "counterexample --preset tutorial --out /dev/full",
        "render map.grid --format svg --out /dev/full",
        "bench one.scen",
        "--help",
    };
    if (system_file_kind("/dev/full", NULL) != FILE_OTHER)
        skip();
    struct runner runner;
    prepare(&runner);
    runner_write(&runner, "answer.txt", "A1 B1 C1\n");
    runner_write(&runner, "one.scen", "version 1\n0 map.grid 3 1 0 0 2 0 2\n");
    runner.output_path = "/dev/full";
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(runner_run_line(&runner, lines[i]), 2);
        assert_contains(runner.err, "no space left on the disk");
    }
    runner_destroy(&runner);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_that_fails_is_reported_and_changes_nothing),
        cmocka_unit_test(dying_at_any_byte_leaves_the_old_file),
        cmocka_unit_test(a_kill_at_any_moment_leaves_one_whole_file),
        cmocka_unit_test(a_full_disk_is_named_by_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

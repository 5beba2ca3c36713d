#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

static int set_up(void **state) {
    struct scratch *scratch = test_malloc(sizeof *scratch);
    scratch_create(scratch);
    *state = scratch;
    return chdir(scratch->folder);
}

static int tear_down(void **state) {
    int moved = chdir("/");
    scratch_destroy(*state);
    test_free(*state);
    return moved;
}

static bool write_text(const char *path, const char *text, struct error *error) {
    struct buffer content = {0};
    buffer_add(&content, text);
    bool written = file_write(path, &content, error);
    buffer_free(&content);
    return written;
}

static void put(const char *path, const char *text) {
    struct error error;
    assert_true(write_text(path, text, &error));
}

static void assert_holds(const char *path, const char *text) {
    struct buffer content = {0};
    struct error error;
    assert_true(file_read(path, &content, &error));
    assert_string_equal(buffer_text(&content), text);
    buffer_free(&content);
}

static void assert_unreadable(const char *path, const char *cause) {
    struct buffer content = {0};
    struct error error;
    assert_false(file_read(path, &content, &error));
    assert_string_equal(error.cause.in[LANGUAGE_EN], cause);
    buffer_free(&content);
}

static void assert_unwritable(const char *path, const char *cause) {
    struct error error;
    assert_false(write_text(path, "new", &error));
    assert_string_equal(error.cause.in[LANGUAGE_EN], cause);
}

/* `names` has a space after each, and a folder's ends in a slash. */
static void assert_lists(const char *path, const char *names) {
    struct folder folder;
    struct buffer listed = {0};
    struct error error;
    assert_true(folder_read(path, &folder, &error));
    for (size_t i = 0; i < folder.count; i++)
        buffer_printf(&listed, folder.entries[i].is_folder ? "%s/ " : "%s ",
                      folder.entries[i].name);
    assert_string_equal(buffer_text(&listed), names);
    buffer_free(&listed);
    folder_free(&folder);
}

static bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

TEST(every_byte_comes_back) {
    struct buffer written = {0}, read = {0};
    struct error error;
    for (int i = 0; i < 40000; i++)
        buffer_add_char(&written, (char)(i % 251));
    assert_true(file_write("地图 1.grid", &written, &error));
    assert_true(file_read("地图 1.grid", &read, &error));
    assert_int_equal(read.size, 40000);
    assert_memory_equal(read.bytes, written.bytes, read.size);
    buffer_free(&written);
    buffer_free(&read);
}

TEST(replacing_keeps_the_permissions_and_leaves_no_draft) {
    struct stat status;
    put("map", "a long old text");
    assert_int_equal(chmod("map", 0640), 0);
    put("map", "");
    assert_holds("map", "");
    assert_int_equal(stat("map", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_lists(".", "map ");
}

TEST(an_error_names_the_path_and_the_cause) {
    assert_unreadable("absent", "cannot read absent: no such file or folder");
    assert_unreadable(".", "cannot read .: it is a folder");
    assert_unwritable("absent/map", "cannot write absent/map: no such file or folder");
    assert_unwritable(".", "cannot write .: it is a folder");
}

TEST(a_file_over_the_limit_is_refused) {
    put("huge", "");
    assert_int_equal(truncate("huge", FILE_SIZE_LIMIT + 1), 0);
    assert_unreadable("huge", "cannot read huge: it is over the limit of 64 MB");
    assert_unreadable("/dev/zero", "cannot read /dev/zero: it is over the limit of 64 MB");
}

TEST(a_full_disk_is_named) {
    if (access("/dev/full", W_OK) != 0)
        skip();
    assert_unwritable("/dev/full", "cannot write /dev/full: no space left on the disk");
}

TEST(a_read_only_file_is_not_replaced) {
    put("map", "old");
    assert_int_equal(chmod("map", 0444), 0);
    assert_int_equal(chmod(".", 0777), 0);
    pid_t child = fork();
    if (child == 0) {
        /* Root may write to anything, so it steps down for the attempt. */
        struct error error;
        bool refused = (getuid() != 0 || setuid(65534) == 0) && !write_text("map", "new", &error);
        _exit(refused && strstr(error.cause.in[LANGUAGE_EN], "map: permission denied") ? 0 : 1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_holds("map", "old");
}

TEST(a_write_that_fails_midway_leaves_the_old_file) {
    put("map", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max}), 0);
    struct error error;
    bool written = write_text("map", "more than eight bytes", &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(written);
    assert_contains(error.cause.in[LANGUAGE_EN], "cannot write map: ");
    assert_holds("map", "old");
    assert_lists(".", "map ");
}

TEST(a_buffer_that_ran_out_of_memory_is_not_written) {
    struct error error;
    put("map", "old");
    assert_false(file_write("map", &(struct buffer){.failed = true}, &error));
    assert_string_equal(error.cause.in[LANGUAGE_EN], "cannot write map: out of memory");
    assert_holds("map", "old");
}

TEST(saving_through_a_link_keeps_the_link) {
    assert_int_equal(mkdir("maps", 0777), 0);
    put("maps/real", "old");
    assert_int_equal(symlink("maps/real", "link"), 0);
    put("link", "new");
    assert_true(is_link("link"));
    assert_holds("maps/real", "new");
    assert_lists("maps", "real ");
}

TEST(saving_through_a_link_to_no_file_makes_the_file) {
    assert_int_equal(mkdir("maps", 0777), 0);
    assert_int_equal(symlink("maps/second", "first"), 0);
    assert_int_equal(symlink("real", "maps/second"), 0);
    put("first", "new");
    assert_true(is_link("first") && is_link("maps/second"));
    assert_holds("maps/real", "new");
}

TEST(a_link_that_leads_nowhere_is_refused_and_kept) {
    static const char *const targets[] = {"link", "absent/map"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        struct error error;
        assert_int_equal(symlink(targets[i], "link"), 0);
        assert_false(file_write("link", &(struct buffer){0}, &error));
        assert_contains(error.cause.in[LANGUAGE_EN], "cannot write link: ");
        assert_true(is_link("link"));
        assert_int_equal(unlink("link"), 0);
    }
}

TEST(folders_are_made_to_any_depth_and_listed_first) {
    struct error error;
    assert_true(folder_make("a/z//deep/", &error));
    assert_true(folder_make("a/z", &error));
    put("a/c", "");
    put("a/b", "");
    assert_lists("a", "z/ b c ");
    assert_lists("a/z/deep", "");

    assert_false(folder_make("a/b/under", &error));
    assert_contains(error.cause.in[LANGUAGE_EN], "cannot make the folder a/b/under: ");
    struct folder folder;
    assert_false(folder_read("absent", &folder, &error));
    assert_string_equal(error.cause.in[LANGUAGE_EN], "cannot read absent: no such file or folder");
}

TEST(paths_are_split_and_joined) {
    assert_string_equal(path_base_name("a/b/c.grid"), "c.grid");
    assert_string_equal(path_base_name("a/"), "");
    assert_true(path_has_suffix("MAP.SVG", ".svg"));
    assert_false(path_has_suffix("svg", ".svg"));
    static const char *const cases[][2] = {{"a", "a/b"}, {"a/", "a/b"}, {"/", "/b"}, {"", "b"}};
    struct buffer path = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        path_join(&path, cases[i][0], "b");
        assert_string_equal(buffer_text(&path), cases[i][1]);
    }
    buffer_free(&path);
}

#define in_scratch(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        in_scratch(every_byte_comes_back),
        in_scratch(replacing_keeps_the_permissions_and_leaves_no_draft),
        in_scratch(an_error_names_the_path_and_the_cause),
        in_scratch(a_file_over_the_limit_is_refused),
        in_scratch(a_full_disk_is_named),
        in_scratch(a_read_only_file_is_not_replaced),
        in_scratch(a_write_that_fails_midway_leaves_the_old_file),
        in_scratch(a_buffer_that_ran_out_of_memory_is_not_written),
        in_scratch(saving_through_a_link_keeps_the_link),
        in_scratch(saving_through_a_link_to_no_file_makes_the_file),
        in_scratch(a_link_that_leads_nowhere_is_refused_and_kept),
        in_scratch(folders_are_made_to_any_depth_and_listed_first),
        cmocka_unit_test(paths_are_split_and_joined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/test.h"

void scratch_create(struct scratch *scratch) {
    const char *root = getenv("TMPDIR");
    snprintf(scratch->folder, sizeof scratch->folder, "%s/gridstar-XXXXXX", root ? root : "/tmp");
    assert_non_null(mkdtemp(scratch->folder));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void scratch_destroy(struct scratch *scratch) {
    assert_int_equal(nftw(scratch->folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}

const char *scratch_path(struct scratch *scratch, const char *name) {
    snprintf(scratch->path, sizeof scratch->path, "%s/%s", scratch->folder, name);
    return scratch->path;
}

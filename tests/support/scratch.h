/* A temporary folder for a test's files. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

struct scratch {
    char folder[256];
    char path[768];
};

void scratch_create(struct scratch *scratch);
/* Removes the folder with all that is in it. */
void scratch_destroy(struct scratch *scratch);
/* The path of `name` inside the folder, good until the next call. */
const char *scratch_path(struct scratch *scratch, const char *name);

#endif

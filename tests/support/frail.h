/* Allocations that fail on demand. A test named test_memory*.c is linked so that the project's
 * malloc, calloc, realloc and free come here.
 *
 *     for (struct frail_turn turn = {0}; frail_next(&turn);) {
 *         bool done = make(&thing, &error);
 *         frail_end(done, error.cause.in[LANGUAGE_EN]);
 *         thing_free(&thing);
 *     }
 */
#ifndef TESTS_SUPPORT_FRAIL_H
#define TESTS_SUPPORT_FRAIL_H

#include <stdbool.h>
#include <stddef.h>

/* Makes allocation `number` from now, counting from 1, fail; with `lasting`, all later ones too. */
void frail_start(size_t number, bool lasting);
/* Lets allocations succeed again, and returns whether one has failed since frail_start. */
bool frail_stop(void);
/* Stops too. Work that is not `done` must have met a failure, and must give that as its `cause`. */
void frail_end(bool done, const char *cause);

/* Start from {0}. */
struct frail_turn {
    size_t number;
    bool lasting;
};

/* Starts the next turn of a loop in which each allocation fails, first alone and then with all that
 * follow. The last turn is the one in which none failed. The test fails if a turn leaves behind a
 * block that it allocated, or if the first allocates nothing. */
bool frail_next(struct frail_turn *turn);

#endif

/* Hashes of all that a caller can see, to tell whether two states or steps are the same. */
#ifndef TESTS_SEARCH_DIGEST_H
#define TESTS_SEARCH_DIGEST_H

#include "search/fixture.h"

uint64_t digest_state(const struct fixture *fixture);
uint64_t digest_step(const gs_step *step);

#endif

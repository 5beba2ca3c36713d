/* Why something failed, in words for the user. A function that can fail returns false and fills
 * the error that it was given. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#include <gridstar/status.h>

#include "base/phrase.h"

struct error {
    struct phrase cause;
    size_t line, column; /* from 1; 0 where there is none */
};

/* These return false, so that a caller can end with `return error_set(...)`. */
static inline bool error_at(struct error *error, size_t line, size_t column, struct phrase cause) {
    *error = (struct error){cause, line, column};
    return false;
}

static inline bool error_set(struct error *error, struct phrase cause) {
    return error_at(error, 0, 0, cause);
}

static inline bool error_no_memory(struct error *error) {
    return error_set(error, say(MSG_NO_MEMORY));
}

/* Whether the error is that one, and so says nothing of the input. */
bool error_is_no_memory(const struct error *error);

/* The library's status in words. */
struct phrase status_phrase(gs_status status);

/* "file:line:column: cause", leaving out the parts that are missing. `file` may be NULL. */
struct phrase error_describe(const struct error *error, const char *file);

#endif

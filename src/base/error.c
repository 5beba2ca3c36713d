#include "base/error.h"

#include <string.h>

bool error_is_no_memory(const struct error *error) {
    return strcmp(error->cause.in[LANGUAGE_EN], message_text(MSG_NO_MEMORY, LANGUAGE_EN)) == 0;
}

struct phrase status_phrase(gs_status status) {
    switch (status) {
    case GS_ERROR_MEMORY: return say(MSG_NO_MEMORY);
    case GS_ERROR_SIZE: return say(MSG_BAD_SIDE);
    case GS_ERROR_START_OUTSIDE: return say(MSG_START_OUTSIDE);
    case GS_ERROR_START_ON_STOP: return say(MSG_START_ON_STOP);
    case GS_ERROR_END_OUTSIDE: return say(MSG_END_OUTSIDE);
    case GS_ERROR_END_ON_STOP: return say(MSG_END_ON_STOP);
    default: return say(MSG_VERBATIM, arg_text(gs_status_text(status)));
    }
}

struct phrase error_describe(const struct error *error, const char *file) {
    struct phrase place = {0};
    if (file)
        phrase_join(&place, MSG_BETWEEN_PLACES, arg_text(file));
    if (error->line)
        phrase_join(&place, MSG_BETWEEN_PLACES, arg_count(error->line));
    if (error->line && error->column)
        phrase_join(&place, MSG_BETWEEN_PLACES, arg_count(error->column));
    if (phrase_empty(&place))
        return error->cause;
    return say(MSG_PLACED_CAUSE, arg_phrase(&place), arg_phrase(&error->cause));
}

/* The key map. */
#ifndef SCREEN_KEYS_H
#define SCREEN_KEYS_H

#include "base/notation.h"
#include "screen/state.h"

/* What the key does in the mode that is on; no action if nothing. */
struct action keys_action(const struct screen *screen, const struct input *key);
/* The first key for the action in the mode that is on, as "Ctrl+Z"; empty when it has none. */
struct label keys_label(const struct screen *screen, struct action action);
/* Every key that gives the action in `mode`, as "→, Page Down". */
struct phrase keys_all_labels(const struct screen *screen, struct action action, enum mode mode);

#endif

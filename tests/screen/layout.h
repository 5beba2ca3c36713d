/* Finds what overlaps or is cut off. */
#ifndef TESTS_SCREEN_LAYOUT_H
#define TESTS_SCREEN_LAYOUT_H

#include "screen/user.h"

/* Draws a frame, and adds a line to `faults` for each one in its top layer. */
void layout_inspect(struct user *user, struct buffer *faults);
/* The same for the picture as it stands, leaving out its first `covered` texts. */
void layout_inspect_drawn(const struct screen *screen, size_t covered, struct buffer *faults);

#endif

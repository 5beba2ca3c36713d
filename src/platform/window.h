/* The program's one window on a desktop. Its parts are in desktop/. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include <stdbool.h>
#include <stdint.h>

#include "app/host.h"
#include "base/error.h"
#include "screen/screen.h"

struct window;

/* The size is in the display's own units, and shrinks to fit the desktop. NULL on failure, as when
 * there is no display. */
struct window *window_open(int32_t width, int32_t height, struct error *error);
void window_close(struct window *window);

/* Good until the window is closed. */
const struct host *window_host(struct window *window);
/* Returns true once the user, SIGINT or SIGTERM asks to quit, and false if the display fails. */
bool window_run(struct window *window, struct screen *screen, struct error *error);

#endif

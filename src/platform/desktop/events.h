/* SDL's events as the program's input. */
#ifndef PLATFORM_DESKTOP_EVENTS_H
#define PLATFORM_DESKTOP_EVENTS_H

#include <stdbool.h>

#include <SDL.h>

#include "base/buffer.h"
#include "ui/input.h"

/* What earlier events have told. Start from {.scale = 1}. */
struct events {
    double scale; /* pixels to one of the mouse's units */
    struct point pointer;
    uint32_t modifiers;
    uint32_t buttons; /* a bit for each enum button that is held */
    struct buffer path, dropped_text;
};

void events_free(struct events *events);
/* False when the event is no input. It frees what the event owns. The input's strings are good
 * until the next call, and no longer than the event. */
bool events_translate(struct events *events, const SDL_Event *event, struct input *input);

#endif

/* What a desktop does for the app: the clipboard, full screen, the language and kept texts. */
#ifndef PLATFORM_DESKTOP_SERVICES_H
#define PLATFORM_DESKTOP_SERVICES_H

#include <SDL.h>

#include "app/host.h"

struct services {
    struct host host;
    SDL_Window *window;
    bool paste_wanted; /* for the window's loop to answer */
};

/* The host points back at *services, which must then stay where it is. */
void services_init(struct services *services, SDL_Window *window);
/* Seconds from any origin. */
double services_now(void);

#endif

/* Unsaved maps, kept by the host in numbered slots. Each map has a slot of its own, so new work
 * never replaces old work that was not restored, until all the slots are in use. */
#ifndef APP_RECOVERY_H
#define APP_RECOVERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "app/command.h"
#include "base/buffer.h"

enum { RECOVERY_SLOTS = 9, RECOVERY_TITLE_SIZE = 96 };

struct kept_map {
    int slot;      /* from 1 */
    bool declined; /* it is no longer offered at the start, only in the menu */
    int32_t width, height;
    char title[RECOVERY_TITLE_SIZE];
};

struct recovery {
    struct kept_map maps[RECOVERY_SLOTS]; /* the newest first */
    size_t count;
    uint64_t kept_serial; /* of the document when it was last kept */
    struct buffer draft;  /* the map as saved text, made ahead so that no one frame does it all */
    uint64_t draft_serial;
    bool edited, due;
    double due_at;
};

/* Reads the list of kept maps, and offers the newest. */
void recovery_begin(struct app *app);
void recovery_note_edit(struct recovery *recovery);
/* Keeps the map once the edits have paused. Returns the seconds until then, or INFINITY. */
double recovery_tick(struct app *app);
/* Keeps the map if it is unsaved, and frees its slot if it is not. */
bool recovery_keep(struct app *app);
void recovery_restore(struct app *app, const struct command *command);
void recovery_decline(struct app *app, int slot);

#endif

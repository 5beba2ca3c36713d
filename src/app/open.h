/* Maps coming in: new, generated, examples, and whatever is opened, dropped or pasted. */
#ifndef APP_OPEN_H
#define APP_OPEN_H

#include <stdbool.h>

#include "app/command.h"
#include "app/document.h"
#include "base/buffer.h"
#include "maps/map_file.h"

/* The last text that was read by a guess, or could not be read, so that it can be tried again. */
struct source {
    struct buffer bytes;
    char path[ORIGIN_PATH_SIZE];
    bool swapped;
    bool keeps_map; /* the map is the user's choice, though it has no history */
};

/* Starts afresh, with no history, on the first example or the skirmish. The rules stay. */
bool open_opening_map(struct app *app, bool skirmish, struct error *error);
bool open_is_untouched(const struct app *app);

/* For a map from the command line, which it takes over with no history. `bytes` are its text, for
 * Swap; `path` is NULL for standard input. */
void open_at_start(struct app *app, struct scenario map, const struct map_reading *reading,
                   const struct buffer *bytes, const char *path);

/* Gives the map a start and an end, adding to `note`. On failure it frees the map. */
bool open_place_markers(struct app *app, struct scenario *map, struct phrase *note);
void open_set_origin(struct app *app, const char *path, bool saves_there);
/* Says that the map, as it stands, can be had again without us. */
void open_mark_saved(struct app *app);

void open_new(struct app *app, const struct command *command);
void open_example(struct app *app, const struct command *command);
void open_anything(struct app *app, const struct command *command);
/* Reads the source again: swapped, or by the command's legend. */
void open_again(struct app *app, const struct command *command);

#endif

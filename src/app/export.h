/* Everything going out: the saved map, the clipboard, figures and tables. */
#ifndef APP_EXPORT_H
#define APP_EXPORT_H

#include <stdbool.h>

#include "app/command.h"
#include "app/figures.h"

enum export_kind {
    EXPORT_SVG,
    EXPORT_PNG,
    EXPORT_STEPS_SVG,
    EXPORT_STEPS_PNG,
    EXPORT_CSV,
    EXPORT_MARKDOWN,
    EXPORT_LATEX,
    EXPORT_KIND_COUNT
};

enum export_state { EXPORT_IDLE, EXPORT_COUNTING, EXPORT_ASKING, EXPORT_WRITING };

/* A file for every step, written a few to a frame. */
struct export {
    enum export_state state;
    struct series series;
};

void export_save(struct app *app, const struct command *command);
void export_copy(struct app *app);
void export_copy_link(struct app *app);
void export_begin(struct app *app, const struct command *command);
void export_anyway(struct app *app);
void export_stop(struct export *export);
/* One slice of writing a series; false when there is none. */
bool export_work(struct app *app);
bool export_progress(const struct export *export, enum message *what, double *share);

#endif

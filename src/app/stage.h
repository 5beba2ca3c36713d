/* What the app's own parts share: notices, and putting the right searches on show. */
#ifndef APP_STAGE_H
#define APP_STAGE_H

#include "app/app.h"

void app_tell(struct app *app, enum notice_kind kind, struct phrase text);
void app_offer(struct app *app, enum command_id offer, int32_t value);
/* Both set an error notice and return false. `file` may be NULL. */
bool app_fail(struct app *app, const struct error *error, const struct phrase *file);
bool app_refuse(struct app *app, struct phrase cause);

/* Begins the searches that the mode shows, and sends them to `position`. */
void stage_show(struct app *app, struct position position);
/* After a change of map or rules: a finished search is run again, and any other goes to step 0. */
void stage_changed(struct app *app);
/* Lets go of the map's grid, which is about to be swapped, and returns where to go on from. */
struct position stage_release(struct app *app);
void stage_changed_to(struct app *app, struct position position);
void stage_enter(struct app *app, enum mode mode);
/* Takes over `map` as an edit that can be undone, and shows it. */
bool stage_replace_map(struct app *app, struct scenario map);
enum overlay stage_overlay(const struct app *app);
/* Starts or drops the searches that the overlay needs. */
void stage_serve_overlay(struct app *app);

#endif

/* The small commands: playback, and how things are shown. */
#ifndef APP_CONTROLS_H
#define APP_CONTROLS_H

#include "app/command.h"

/* Each serves the commands of its name, and tells them apart by their ids. */
void control_playback(struct app *app, const struct command *command);
void control_pace(struct app *app, const struct command *command);
void control_setting(struct app *app, const struct command *command);

void control_mode(struct app *app, const struct command *command);
void control_overlay(struct app *app, const struct command *command);
/* Takes the notice away, and with it whatever it was about. */
void control_dismiss(struct app *app);
/* These pass on to Predict or to the lesson. */
void control_answer(struct app *app, const struct command *command);
void control_next(struct app *app);

#endif

/* The parts of the window. Each draws itself into a rectangle. */
#ifndef SCREEN_PANELS_H
#define SCREEN_PANELS_H

#include "screen/state.h"

void top_bar_draw(struct screen *screen, struct rect bar);
/* Draws the popup, if it is a menu. */
void menus_draw(struct screen *screen);

/* Each mode fills all that is below the top bar. */
void search_mode_draw(struct screen *screen, struct rect body);
void compare_mode_draw(struct screen *screen, struct rect body);
void predict_mode_draw(struct screen *screen, struct rect body);
void tactics_mode_draw(struct screen *screen, struct rect body);
void lesson_page_draw(struct screen *screen, struct rect body);
void lesson_list_draw(struct screen *screen, struct rect body);

/* The width of the column at the right of a body. */
double side_width(struct rect body);
/* Cuts its own strip off the body. */
void tools_draw(struct screen *screen, struct rect *body);
void transport_draw(struct screen *screen, struct rect row);
struct rect transport_cut(struct rect *body);
struct rect sentence_cut(struct rect *body);
/* The notice if there is one, and otherwise `sentence`. */
void sentence_bar_draw(struct screen *screen, struct rect bar, const struct phrase *sentence);
/* The same for a lane's own sentence, in the colours of its outcome. */
void sentence_bar_draw_lane(struct screen *screen, struct rect bar);
struct phrase speed_phrase(int speed);

/* The height that the card wants at this width. */
double rules_card_height(const struct screen *screen, double width, size_t lane);
void rules_card_draw(struct screen *screen, struct rect card, size_t lane);
/* The tick or the warning and its few words, at the right of `row`, which it cuts. */
void guarantee_badge_draw(struct screen *screen, struct rect *row, const gs_rules *rules);
void rules_panel_draw(struct screen *screen, struct rect panel);
void rules_panel_choose(struct screen *screen, int32_t choice);
void rules_panel_nudge_weight(struct screen *screen, int32_t change);
/* Applies the field, if it is one of the panel's and has been changed. */
void rules_panel_apply_field(struct screen *screen, enum field_id field);

double code_panel_height(const struct screen *screen, double line_height);
void code_panel_draw(struct screen *screen, struct rect panel);
void lists_panel_draw(struct screen *screen, struct rect panel);
/* The open list alone, without tabs. */
void open_list_panel_draw(struct screen *screen, struct rect panel);
/* The pseudo-code above the lists. */
void search_panels_draw(struct screen *screen, struct rect column);

/* Enter in a number field goes on to the next that is empty, or gives the answer. */
void predict_submit_numbers(struct screen *screen);

/* Shades the window, and draws a dialog with its title. Returns the room inside. */
struct rect dialog_begin(struct screen *screen, double width, double height, const char *title);
/* Cuts the buttons and the line for errors off the bottom of `inside`. Called last, for the order
 * of Tab, with the rectangle that dialog_cut_foot gave. */
struct rect dialog_cut_foot(struct rect *inside);
void dialog_draw_foot(struct screen *screen, struct rect foot, enum message submit);

void new_map_open(struct screen *screen, int32_t kind);
void new_map_reseed(struct screen *screen);
void new_map_draw(struct screen *screen);
void new_map_submit(struct screen *screen);
void legend_dialog_draw(struct screen *screen);
void help_draw(struct screen *screen);

#endif

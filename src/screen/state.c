#include "screen/state.h"

#include "screen/panels.h"

struct control control_for(const struct screen *screen, struct action action, const char *label) {
    return (struct control){
        .action = action, .label = label, .disabled = !screen_can(screen, action)};
}

void button_at_left(struct screen *screen, struct rect *row, struct control control) {
    ui_button(&screen->ui, rect_cut_left(row, control_width(control), 6), control);
}

void button_at_right(struct screen *screen, struct rect *row, struct control control) {
    ui_button(&screen->ui, rect_cut_right(row, control_width(control), 6), control);
}

void draw_sentence(struct screen *screen, struct rect box, const char *text, struct pen pen) {
    pen = paragraph_fit(text, box, pen);
    box.y += (box.h - paragraph_height(text, box.w, pen)) / 2;
    draw_paragraph(&screen->picture, box, text, pen);
}

void screen_focus(struct screen *screen, struct action focus) {
    struct action old = screen->ui.focus;
    if (action_equal(old, focus))
        return;
    screen->ui.focus = focus;
    if (old.id == ACTION_FIELD)
        rules_panel_apply_field(screen, (enum field_id)old.value);
    if (focus.id == ACTION_FIELD)
        field_set(&screen->fields[focus.value], screen->fields[focus.value].text);
}

void popup_open(struct screen *screen, enum popup popup) {
    if (screen->popup == POPUP_NONE)
        screen->opener = screen->ui.focus;
    screen_focus(screen, (struct action){0});
    app_apply(screen->app, &(struct command){.id = COMMAND_STROKE_END});
    screen->popup = popup;
    screen->popup_error = (struct phrase){0};
}

void popup_close(struct screen *screen) {
    if (screen->popup != POPUP_NONE)
        screen->ui.focus = screen->opener;
    screen->popup = POPUP_NONE;
}

void popup_submit(struct screen *screen, const struct command *command) {
    const struct notice *notice = &screen->app->notice;
    /* A failure that offers a way on is shown where its button is. */
    if (app_apply(screen->app, command) ||
        (notice->offer != COMMAND_NONE && screen->popup != POPUP_LEGEND))
        popup_close(screen);
    else
        screen->popup_error = notice->text;
}

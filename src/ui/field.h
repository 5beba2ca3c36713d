/* One line of text that the user types. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include <stdbool.h>
#include <stddef.h>

#include "ui/controls.h"
#include "ui/input.h"

enum { FIELD_SIZE = 1024 };

struct field {
    char text[FIELD_SIZE];
    size_t caret;
    bool selected; /* all of it, so that typing replaces it */
};

/* Leaves it selected. */
void field_set(struct field *field, const char *text);
/* Takes the first line of `text`, as far as it fits. */
void field_insert(struct field *field, const char *text);
/* Returns whether the key is one that edits or moves the caret. */
bool field_key(struct field *field, const struct input *key);

/* The control's label shows while the field is empty. */
void ui_field(struct ui *ui, struct rect rect, struct control control, const struct field *field);

#endif

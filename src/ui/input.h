/* What the user does, as plain data: live and replayed input are this one type. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "draw/geometry.h"

enum input_kind {
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_WHEEL,
    INPUT_LEAVE, /* the pointer left the window */
    INPUT_BLUR,  /* the window lost the keyboard */
    INPUT_KEY,
    INPUT_TEXT,  /* typed while the screen wants text */
    INPUT_PASTE, /* pasted or dropped text */
    INPUT_FILE   /* a file was dropped, or chosen outside the window */
};

enum button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT };

/* A key that prints is its ASCII code, a letter in lower case, whatever the layout. The keypad's
 * keys are those of the main block. */
enum key {
    KEY_NONE = 0,
    KEY_SPACE = ' ',
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_TAB,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_F1,
    KEY_F5,
    KEY_F11
};

/* MODIFIER_COMMAND is Ctrl, or Cmd on macOS. */
enum modifier { MODIFIER_SHIFT = 1, MODIFIER_COMMAND = 2, MODIFIER_ALT = 4 };

/* Strings are borrowed for the call that takes the event. */
struct input {
    enum input_kind kind;
    struct point at; /* the pointer, in pixels */
    enum button button;
    double wheel; /* notches, positive away from the user */
    int32_t key;
    uint32_t modifiers;
    bool repeated;    /* the key is being held */
    const char *path; /* of INPUT_FILE */
    /* The text of INPUT_TEXT and INPUT_PASTE, with a NUL after it. For INPUT_FILE, the content
     * where there is no file system to read `path` from, and otherwise NULL. */
    const char *bytes;
    size_t size;
};

#endif

#include "platform/desktop/events.h"

#include <string.h>

#include "platform/desktop/keys.h"

void events_free(struct events *events) {
    buffer_free(&events->path);
    buffer_free(&events->dropped_text);
}

static void move_to(struct events *events, int32_t x, int32_t y) {
    events->pointer = (struct point){x * events->scale, y * events->scale};
}

static bool from_button(struct events *events, const SDL_MouseButtonEvent *event,
                        struct input *input) {
    switch (event->button) {
    case SDL_BUTTON_LEFT: input->button = BUTTON_LEFT; break;
    case SDL_BUTTON_MIDDLE: input->button = BUTTON_MIDDLE; break;
    case SDL_BUTTON_RIGHT: input->button = BUTTON_RIGHT; break;
    default: return false;
    }
    move_to(events, event->x, event->y);
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        input->kind = INPUT_PRESS;
        events->buttons |= 1u << input->button;
    } else {
        input->kind = INPUT_RELEASE;
        events->buttons &= ~(1u << input->button);
    }
    return true;
}

static bool from_key(struct events *events, const SDL_KeyboardEvent *event, struct input *input) {
    events->modifiers = keys_modifiers(event->keysym.mod);
    input->kind = INPUT_KEY;
    input->key = keys_translate(event->keysym, SDL_GetKeyFromScancode);
    input->repeated = event->repeat != 0;
    return event->type == SDL_KEYDOWN && input->key != KEY_NONE;
}

static bool from_window(struct events *events, const SDL_WindowEvent *event, struct input *input) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input->kind = INPUT_BLUR;
        events->buttons = events->modifiers = 0;
        return true;
    }
    /* A drag goes on outside the window. */
    input->kind = INPUT_LEAVE;
    return event->event == SDL_WINDOWEVENT_LEAVE && events->buttons == 0;
}

/* X11 drops text a line at a time, so it is gathered until the drop is complete. */
static bool from_drop(struct events *events, const SDL_DropEvent *event, struct input *input) {
    struct buffer *text = &events->dropped_text;
    switch (event->type) {
    case SDL_DROPBEGIN: buffer_clear(text); return false;
    case SDL_DROPTEXT:
        buffer_printf(text, "%s%s", text->size ? "\n" : "", event->file);
        SDL_free(event->file);
        return false;
    case SDL_DROPFILE:
        buffer_clear(&events->path);
        buffer_add(&events->path, event->file);
        SDL_free(event->file);
        *input = (struct input){.kind = INPUT_FILE, .path = buffer_text(&events->path)};
        return !events->path.failed;
    default:
        *input = (struct input){.kind = INPUT_PASTE, .bytes = text->bytes, .size = text->size};
        text->size = 0; /* an empty drop has no SDL_DROPBEGIN */
        return input->size > 0 && !text->failed;
    }
}

static bool describe(struct events *events, const SDL_Event *event, struct input *input) {
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_to(events, event->motion.x, event->motion.y);
        input->kind = INPUT_MOVE;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return from_button(events, &event->button, input);
    case SDL_MOUSEWHEEL:
        input->kind = INPUT_WHEEL;
        input->wheel = event->wheel.preciseY;
        return input->wheel != 0;
    case SDL_KEYDOWN:
    case SDL_KEYUP: return from_key(events, &event->key, input);
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        input->bytes = event->text.text;
        input->size = strlen(event->text.text);
        return true;
    case SDL_WINDOWEVENT: return from_window(events, &event->window, input);
    case SDL_DROPBEGIN:
    case SDL_DROPTEXT:
    case SDL_DROPFILE:
    case SDL_DROPCOMPLETE: return from_drop(events, &event->drop, input);
    default: return false;
    }
}

bool events_translate(struct events *events, const SDL_Event *event, struct input *input) {
    *input = (struct input){0};
    bool is_input = describe(events, event, input);
    input->at = events->pointer;
    input->modifiers = events->modifiers;
    return is_input;
}

/* All that passes between the program and its page. Sizes of text are in bytes. */
#ifndef PLATFORM_WEB_BRIDGE_H
#define PLATFORM_WEB_BRIDGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ui/input.h"

/* input.js repeats these numbers. */
_Static_assert(INPUT_MOVE == 0 && INPUT_KEY == 6 && INPUT_FILE == 9, "see Kind");
_Static_assert(KEY_LEFT == 256 && KEY_F11 == 271, "see NAMED_KEYS");
_Static_assert(BUTTON_RIGHT == 2 && MODIFIER_COMMAND == 2 && MODIFIER_ALT == 4, "see input.js");

/* The program, which the page calls (program.c, exported by CMakeLists.txt). It lasts as long as
 * the page. */

struct program;

/* `address` must last too. NULL, after page_tell, on failure. */
struct program *program_start(const char *language, bool command_key, const char *address);
/* In pixels, with the browser's pixels to one of CSS. False when memory runs out. */
bool program_resize(struct program *program, int32_t width, int32_t height, double density);
void program_pointer(struct program *program, enum input_kind kind, double x, double y,
                     enum button button, double wheel, uint32_t modifiers);
void program_key(struct program *program, int32_t key, uint32_t modifiers, bool repeated);
/* For the kinds of input that carry bytes. `name` is that of a file. */
void program_text(struct program *program, enum input_kind kind, const char *bytes, size_t size,
                  const char *name);
/* Draws, and returns the seconds until another frame is due. */
double program_frame(struct program *program);
/* Keeps unsaved work now. */
void program_flush(struct program *program);

/* The page, which the program calls (bridge.js). */

/* Seconds from any origin. */
double page_now(void);
/* Red, green, blue and alpha for each pixel. */
void page_present(const void *pixels, int32_t width, int32_t height);
void page_dress(const char *title, const char *cursor);
void page_text_field(bool wanted, double x, double y, double height);
void page_tell(const char *words);
void page_copy(const char *text);
/* `refusal` is shown if the browser keeps its clipboard to itself. */
void page_ask_paste(const char *refusal);
void page_set_full_screen(bool on);
bool page_is_full_screen(void);
/* NULL forgets. */
bool page_keep(const char *name, const char *text);
/* NULL when there is none. The caller frees it. */
char *page_recall(const char *name);
void page_ask_file(void);
void page_download(const char *name, const char *bytes, size_t size);

#endif

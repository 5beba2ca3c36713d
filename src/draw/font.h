/* The measures of the compiled-in fonts, read from their own tables. Layout needs no SDL, and is
 * the same in the window, in figures and in tests. */
#ifndef DRAW_FONT_H
#define DRAW_FONT_H

#include <stdbool.h>
#include <stdint.h>

enum font_weight { FONT_REGULAR, FONT_MEDIUM, FONT_BOLD, FONT_WEIGHT_COUNT };

/* The height of capitals and digits, as a share of the size. */
#define FONT_CAP_HEIGHT 0.727

/* Whether a character has a glyph. One that has none is drawn as a box. */
bool font_has(uint32_t code);
/* How far a character moves the pen, as a share of the size. Digits are of equal width, and there
 * is no kerning. */
double font_advance(uint32_t code, enum font_weight weight);

#endif

#include "platform/canvas.h"

void brush_fill(const struct brush *brush, int32_t y, struct span span) {
    uint32_t *row = canvas_row(&brush->canvas, y);
    colour ink = brush->ink;
    if (ink >> 24 == 0xFF) {
        for (int32_t x = span.first; x < span.end; x++)
            row[x] = ink;
    } else {
        for (int32_t x = span.first; x < span.end; x++)
            row[x] = blend(row[x], ink, 255);
    }
}

void brush_cover(const struct brush *brush, int32_t y, struct span span, const uint8_t *covers) {
    uint32_t *pixel = canvas_row(&brush->canvas, y) + span.first;
    colour ink = brush->ink;
    for (int32_t i = 0; i < span.end - span.first; i++) {
        if (covers[i])
            pixel[i] = blend(pixel[i], ink, covers[i]);
    }
}

#include "platform/desktop/icon.h"

#include "base/array.h"

enum { ICON_SIDE = 128 };

static void draw_diamond(struct draw_list *list, double reach, colour ink) {
    const struct point corners[] = {
        {100, 100 - reach}, {100 + reach, 100}, {100, 100 + reach}, {100 - reach, 100}};
    draw_polygon(list, corners, COUNT_OF(corners), ink);
}

/* A path around a wall, as in assets/desktop/gridstar.svg. */
static void draw_icon(struct draw_list *list) {
    static const struct point path[] = {{28, 100}, {28, 28}, {100, 28}, {100, 100}};
    const colour white = 0xFFFFFFFF, crimson = 0xFFC2185B;
    draw_box(list, (struct rect){4, 4, 120, 120}, 18, 0xFF1F4FA8);
    draw_box(list, (struct rect){10, 10, 108, 108}, 12, 0xFFFFE08A);
    draw_box(list, (struct rect){46, 10, 36, 36}, 0, 0xFF8FB0DC);
    draw_box(list, (struct rect){10, 46, 108, 36}, 0, 0xFF8FB0DC);
    draw_box(list, (struct rect){10, 46, 108, 72}, 12, 0xFF8FB0DC);
    for (int place = 45; place < 100; place += 36) {
        draw_box(list, (struct rect){place, 10, 2, 108}, 0, 0xFFF3F1EA);
        draw_box(list, (struct rect){10, place, 108, 2}, 0, 0xFFF3F1EA);
    }
    draw_box(list, (struct rect){47, 47, 34, 71}, 0, 0xFF2A2F3A);
    draw_line(list, path, COUNT_OF(path), 13, white);
    draw_line(list, path, COUNT_OF(path), 8, crimson);
    draw_disc(list, path[0], 14, white);
    draw_disc(list, path[0], 11, 0xFF0B7A53);
    draw_diamond(list, 17, white);
    draw_diamond(list, 13, crimson);
}

void icon_set(SDL_Window *window, struct painter *painter) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_SIDE, ICON_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return;
    struct draw_list list = {0};
    draw_begin(&list, ICON_SIDE, ICON_SIDE, 1, 0);
    draw_icon(&list);
    struct canvas canvas = {surface->pixels, surface->w, surface->h,
                            (size_t)surface->pitch / sizeof(uint32_t)};
    struct error unused;
    if (painter_paint(painter, &list, canvas, &unused))
        SDL_SetWindowIcon(window, surface);
    draw_list_free(&list);
    SDL_FreeSurface(surface);
}

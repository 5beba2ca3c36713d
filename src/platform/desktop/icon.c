#include "platform/desktop/icon.h"

#include "base/array.h"

enum { ICON_UNITS = 64, ICON_PIXELS = 128 };

/* A path around a wall, from a start to an end. */
static void draw_icon(struct draw_list *list) {
    static const struct point path[] = {{14, 48}, {14, 30}, {29, 15}, {35, 15}, {50, 30}, {50, 48}};
    static const struct point end[] = {{50, 38}, {60, 48}, {50, 58}, {40, 48}};
    draw_box(list, (struct rect){0, 0, ICON_UNITS, ICON_UNITS}, 12, 0xFF1F4FA8);
    draw_box(list, (struct rect){26, 28, 12, 28}, 2, 0xFF141B2D);
    draw_line(list, path, COUNT_OF(path), 5, 0xFFFFFFFF);
    draw_disc(list, path[0], 8, 0xFF3DDC97);
    draw_polygon(list, end, COUNT_OF(end), 0xFFFFDF87);
}

void icon_set(SDL_Window *window, struct painter *painter) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, ICON_PIXELS, ICON_PIXELS, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return;
    struct draw_list list = {0};
    draw_begin(&list, ICON_PIXELS, ICON_PIXELS, (double)ICON_PIXELS / ICON_UNITS, 0);
    draw_icon(&list);
    struct canvas canvas = {surface->pixels, surface->w, surface->h,
                            (size_t)surface->pitch / sizeof(uint32_t)};
    struct error unused;
    if (painter_paint(painter, &list, canvas, &unused))
        SDL_SetWindowIcon(window, surface);
    draw_list_free(&list);
    SDL_FreeSurface(surface);
}

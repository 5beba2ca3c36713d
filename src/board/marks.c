#include "board/marks.h"

#include <math.h>

#include "board/art.h"
#include "board/trail.h"
#include "draw/outline.h"
#include "draw/text.h"

enum { LONGEST_CHAIN = 20000, CHAIN_BATCH = 512 };

static struct rect marked_rect(const struct camera *camera, gs_point cell) {
    double side = fmax(camera->cell + 2, 12);
    return rect_around(camera_centre(camera, cell), side, side);
}

void mark_cell(struct draw_list *list, const struct camera *camera, const struct theme *theme,
               gs_point cell, colour ink) {
    struct rect rect = marked_rect(camera, cell);
    double rim = clamp(rect.w * 0.055, 2, 4.5);
    draw_frame(list, rect_inset(rect, -1, -1), rect.w * 0.13 + 1, rim + 2, theme->halo);
    draw_frame(list, rect, rect.w * 0.13, rim, ink);
}

void mark_verdict(struct draw_list *list, const struct camera *camera, const struct theme *theme,
                  gs_point cell, bool right) {
    static const struct point tick[] = {{-0.45, 0.02}, {-0.14, 0.34}, {0.46, -0.32}};
    colour ink = right ? theme->good : theme->bad;
    struct rect rect = marked_rect(camera, cell);
    double radius = clamp(rect.w * 0.15, 6, 14);
    struct point corner = {rect.x + rect.w - radius, rect.y + radius};
    mark_cell(list, camera, theme, cell, ink);
    draw_disc(list, corner, radius, ink);
    if (right)
        outline_stroke(list, placing_upright(corner, radius), tick, 3, 0.24, theme->panel);
    else
        art_cross(list, corner, radius, theme->panel, 0);
}

void mark_question(struct draw_list *list, const struct board *board, const struct camera *camera,
                   gs_point cell) {
    const struct theme *theme = board->theme;
    mark_cell(list, camera, theme, cell, theme->path);
    if (gs_search_cell(board->search, cell).state != GS_UNSEEN || camera->cell < 20)
        return;
    struct point centre = camera_centre(camera, cell);
    draw_disc(list, centre, camera->cell * 0.22, theme->path);
    draw_text_at(list, centre, ALIGN_CENTRE, "?",
                 (struct pen){camera->cell * 0.3, FONT_BOLD, theme->on_strong});
}

/* Frames and arrows where there are numbers to keep clear, and otherwise a line. */
static void draw_links(struct draw_list *list, const struct board *board,
                       const struct camera *camera, const gs_point *cells, size_t count) {
    const struct theme *theme = board->theme;
    if (!board_shows_sums(camera, list->scale)) {
        trail_draw(
            list, camera, cells, count,
            (struct trail_style){clamp(camera->cell * 0.1, 2, 4), theme->accent, theme->halo});
        return;
    }
    for (size_t i = 1; i < count; i += 1 + trail_cells_from_view(camera, cells[i]))
        draw_frame(list, camera_cell_rect(camera, cells[i]), camera->cell * 0.13,
                   camera->cell * 0.045, theme->accent);
    for (size_t i = 1; i < count; i += 1 + trail_cells_from_view(camera, cells[i]))
        art_arrow(list, camera_centre(camera, cells[i - 1]), camera_centre(camera, cells[i]),
                  camera->cell * 0.3, theme->accent, theme->halo);
}

void mark_chain(struct draw_list *list, const struct board *board, const struct camera *camera,
                gs_point cell) {
    gs_point batch[CHAIN_BATCH] = {cell};
    size_t count = 1;
    for (int links = 0; links < LONGEST_CHAIN; links++) {
        gs_cell facts = gs_search_cell(board->search, batch[count - 1]);
        if (facts.state == GS_UNSEEN || !facts.has_parent)
            break;
        if (count == CHAIN_BATCH) {
            draw_links(list, board, camera, batch, count);
            batch[0] = batch[count - 1];
            count = 1;
        }
        batch[count++] = facts.parent;
    }
    draw_links(list, board, camera, batch, count);
}

void mark_walker(struct draw_list *list, const struct board *board, const struct camera *camera,
                 double share) {
    const struct route *path = board->path;
    if (!path || path->count < 2 || gs_search_progress(board->search).phase != GS_PHASE_FOUND)
        return;
    const struct theme *theme = board->theme;
    struct point at =
        trail_point(camera, path->cells, path->count, share * (double)(path->count - 1));
    double radius = fmax(camera->cell * 0.3, 7);
    draw_disc(list, (struct point){at.x, at.y + radius * 0.16}, radius * 1.16, theme->shade);
    draw_disc(list, at, radius * 1.12, theme->on_strong);
    draw_disc(list, at, radius, theme->start);
    draw_disc(list, (struct point){at.x, at.y - radius * 0.34}, radius * 0.27, theme->on_strong);
    static const struct point body[] = {{-0.17, -0.1}, {0.17, -0.1}, {0.42, 0.56}, {-0.42, 0.56}};
    outline_fill(list, placing_upright(at, radius), body, 4, theme->on_strong);
}

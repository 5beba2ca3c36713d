#include "board/board.h"

#include <math.h>

#include "board/art.h"
#include "board/layers.h"
#include "board/marks.h"

bool board_shows_sums(const struct camera *camera, double scale) {
    return camera->cell >= 43 && camera->cell * scale >= 40;
}

bool board_shows_tree(const struct camera *camera) {
    return camera->cell >= 6;
}

bool scene_sees(const struct scene *scene, gs_point cell) {
    return cell.x >= scene->visible.first.x && cell.x <= scene->visible.last.x &&
           cell.y >= scene->visible.first.y && cell.y <= scene->visible.last.y;
}

bool scene_shows_sets(const struct scene *scene) {
    enum overlay overlay = scene->board->overlay;
    return scene->board->search && (overlay == OVERLAY_NONE || overlay == OVERLAY_TREE);
}

bool scene_has_current(const struct scene *scene) {
    return scene->progress.expanded > 0 && scene->progress.links == 0 &&
           scene->progress.phase <= GS_PHASE_LINKING;
}

/* A marker stands where f would: f is h at the start and g at the end, and those show below it. */
static void draw_marker(const struct scene *scene, gs_point cell,
                        void (*art)(struct draw_list *, const struct theme *, struct point,
                                    double)) {
    const struct board *board = scene->board;
    double side = scene->camera->cell;
    bool seen = board->search && gs_search_cell(board->search, cell).state != GS_UNSEEN;
    if (seen && scene->shows_sums && !board->hides_numbers && board->overlay != OVERLAY_TREE) {
        struct point centre = cell_headline(scene, cell);
        art(scene->list, scene->theme, (struct point){centre.x, centre.y - side * 0.07},
            side * 0.215);
    } else {
        double radius = fmax(side * (board->for_writing ? 0.2 : 0.3), 6.5);
        art(scene->list, scene->theme, camera_centre(scene->camera, cell), radius);
    }
}

static void draw_markers(const struct scene *scene) {
    const struct scenario *map = scene->board->map;
    const gs_search *search = scene->board->search;
    const gs_query *query = search ? gs_search_query(search) : NULL;
    if (query ? query->has_end : map->has_end) {
        gs_point end = query ? query->end : map->end;
        if (scene_sees(scene, end))
            draw_marker(scene, end, art_end);
    }
    gs_point start = query ? query->start : map->start;
    if ((query || map->has_start) && scene_sees(scene, start))
        draw_marker(scene, start, art_start);
}

void board_draw(struct draw_list *list, const struct board *board, const struct camera *camera) {
    struct scene scene = {
        .list = list,
        .board = board,
        .theme = board->theme,
        .camera = camera,
        .visible = camera_visible(camera, board->map->grid),
        .heat = board_heat_scale(board),
        .shows_sums = board_shows_sums(camera, list->scale),
    };
    if (board->search)
        scene.progress = gs_search_progress(board->search);
    struct rect covered = camera_covered(camera, board->map->grid);
    if (covered.w <= 0 || covered.h <= 0)
        return;
    layer_labels(&scene);
    draw_frame(list, rect_inset(covered, -1.5, -1.5), 0, 2, board->theme->border);
    struct rect outer = draw_clip(list, covered);
    layer_ground(&scene);
    layer_cells(&scene);
    if (board->search) {
        layer_path(&scene);
        layer_shortest(&scene);
        for (size_t i = 0; i < board->mark_count; i++)
            mark_cell(list, camera, board->theme, board->marks[i], board->theme->text);
        layer_parents(&scene);
        layer_path_links(&scene);
        layer_looks(&scene);
    }
    draw_unclip(list, outer);
    /* On a large map a marker is wider than its cell, and may stand over the edge. */
    double overhang = camera->cell < BOARD_SHAPES_FROM ? 9 : 0;
    outer = draw_clip(list, rect_inset(covered, -overhang, -overhang));
    if (!board->hides_markers)
        draw_markers(&scene);
    draw_unclip(list, outer);
}

#include "board/camera.h"

#include <math.h>

#define LARGEST_FITTED_CELL 112.0
#define LARGEST_CELL 160.0
/* From this many pixels on, a cell is a whole number of them. */
#define WHOLE_PIXELS_FROM 8.0

struct point camera_label_room(const gs_grid *grid) {
    double digits = floor(log10(gs_grid_height(grid))) + 1;
    return (struct point){14 + 9 * digits, 22};
}

static double fitted_cell(const gs_grid *grid, struct rect view) {
    double cell = fmin(view.w / gs_grid_width(grid), view.h / gs_grid_height(grid));
    return clamp(cell, 1e-3, LARGEST_FITTED_CELL);
}

/* Centres a grid that is narrower than the view, and lets no gap open beside a wider one. */
static double origin_along(double view_start, double view_size, double extent, double centre) {
    if (extent <= view_size)
        return view_start + (view_size - extent) / 2;
    return clamp(view_start + view_size / 2 - centre, view_start + view_size - extent, view_start);
}

struct camera camera_make(const gs_grid *grid, struct rect area, struct zoom zoom, double scale) {
    struct point room = camera_label_room(grid);
    struct rect view = {area.x + room.x, area.y + room.y, area.w - room.x - 2, area.h - room.y - 2};
    double cell = fitted_cell(grid, view) * fmax(1, zoom.factor);
    if (cell * scale >= WHOLE_PIXELS_FROM)
        cell = floor(cell * scale + 1e-6) / scale;
    double x = origin_along(view.x, view.w, cell * gs_grid_width(grid), zoom.centre.x * cell);
    double y = origin_along(view.y, view.h, cell * gs_grid_height(grid), zoom.centre.y * cell);
    return (struct camera){view, {round(x * scale) / scale, round(y * scale) / scale}, cell};
}

static struct point in_cells(const struct camera *camera, struct point point) {
    return (struct point){(point.x - camera->origin.x) / camera->cell,
                          (point.y - camera->origin.y) / camera->cell};
}

struct zoom zoom_at(const struct camera *camera, const gs_grid *grid, struct zoom zoom,
                    struct point anchor, double change) {
    double fitted = fitted_cell(grid, camera->view);
    double factor = clamp(fmax(1, zoom.factor) * change, 1, LARGEST_CELL / fitted);
    struct point held = in_cells(camera, anchor);
    struct point middle = rect_centre(camera->view);
    return (struct zoom){factor,
                         {held.x + (middle.x - anchor.x) / (fitted * factor),
                          held.y + (middle.y - anchor.y) / (fitted * factor)}};
}

struct zoom zoom_panned(const struct camera *camera, struct zoom zoom, struct point shift) {
    struct point middle = rect_centre(camera->view);
    zoom.centre = in_cells(camera, (struct point){middle.x - shift.x, middle.y - shift.y});
    return zoom;
}

struct rect camera_cell_rect(const struct camera *camera, gs_point cell) {
    return (struct rect){camera->origin.x + cell.x * camera->cell,
                         camera->origin.y + cell.y * camera->cell, camera->cell, camera->cell};
}

struct point camera_centre(const struct camera *camera, gs_point cell) {
    return rect_centre(camera_cell_rect(camera, cell));
}

gs_point camera_cell_at(const struct camera *camera, struct point point) {
    struct point place = in_cells(camera, point);
    return (gs_point){(int32_t)floor(clamp(place.x, -GS_MAX_SIDE, 2 * GS_MAX_SIDE)),
                      (int32_t)floor(clamp(place.y, -GS_MAX_SIDE, 2 * GS_MAX_SIDE))};
}

struct rect camera_covered(const struct camera *camera, const gs_grid *grid) {
    struct rect whole = {camera->origin.x, camera->origin.y, camera->cell * gs_grid_width(grid),
                         camera->cell * gs_grid_height(grid)};
    return rect_intersect(whole, rect_inset(camera->view, -1, -1));
}

struct cell_span camera_visible(const struct camera *camera, const gs_grid *grid) {
    struct rect view = rect_inset(camera->view, -1, -1);
    gs_point first = camera_cell_at(camera, (struct point){view.x, view.y});
    gs_point last = camera_cell_at(camera, (struct point){view.x + view.w, view.y + view.h});
    return (struct cell_span){{(int32_t)fmax(first.x, 0), (int32_t)fmax(first.y, 0)},
                              {(int32_t)fmin(last.x, gs_grid_width(grid) - 1),
                               (int32_t)fmin(last.y, gs_grid_height(grid) - 1)}};
}

#include "search/digest.h"

#include <stdlib.h>

static void add(uint64_t *digest, uint64_t value) {
    *digest = (*digest ^ value) * 0x9E3779B97F4A7C15U + 1;
    *digest ^= *digest >> 29;
}

static void add_real(uint64_t *digest, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    add(digest, bits);
}

static void add_point(uint64_t *digest, gs_point point) {
    add(digest, (uint64_t)(uint32_t)point.x << 32 | (uint32_t)point.y);
}

static void add_cell(uint64_t *digest, gs_cell cell) {
    add(digest, cell.state);
    add_real(digest, cell.g);
    add_real(digest, cell.h);
    add_real(digest, cell.f);
    add(digest, cell.has_parent);
    add_point(digest, cell.parent);
}

static void add_progress(uint64_t *digest, gs_progress progress) {
    add(digest, progress.phase);
    add(digest, progress.steps);
    add(digest, progress.expanded);
    add(digest, progress.open_count);
    add(digest, progress.closed_count);
    add(digest, progress.links);
    add_point(digest, progress.current);
}

uint64_t digest_state(const struct fixture *fixture) {
    const gs_search *search = fixture->search;
    int32_t width = gs_grid_width(fixture->grid);
    int32_t count = width * gs_grid_height(fixture->grid);
    uint64_t digest = 0;
    add_progress(&digest, gs_search_progress(search));
    add_real(&digest, gs_search_cost(search));
    for (int32_t i = 0; i < count; i++)
        add_cell(&digest, gs_search_cell(search, (gs_point){i % width, i / width}));

    gs_point *cells = calloc((size_t)count, sizeof *cells);
    assert_non_null(cells);
    size_t open_count = gs_search_open_list(search, cells, (size_t)count);
    assert_int_equal(open_count, gs_search_progress(search).open_count);
    for (size_t i = 0; i < open_count; i++)
        add_point(&digest, cells[i]);
    size_t length = gs_search_path(search, cells, (size_t)count);
    for (size_t i = 0; i < length; i++)
        add_point(&digest, cells[i]);
    free(cells);
    return digest;
}

uint64_t digest_step(const gs_step *step) {
    uint64_t digest = step->kind;
    add_point(&digest, step->cell);
    add_point(&digest, step->from);
    add_cell(&digest, step->before);
    add_cell(&digest, step->after);
    add(&digest, step->verdict);
    add_real(&digest, step->move_cost);
    add_real(&digest, step->offered_g);
    return digest;
}

/* Writes the benchmark's maps into the working folder: three with their queries in Moving AI's
 * form, which the peer reads too, and the largest map there can be, with its end sealed off. */
#include <stdio.h>

#include "maps/map_file.h"
#include "workload.h"

static FILE *create(const char *stem, const char *ending) {
    char name[64];
    snprintf(name, sizeof name, "%s%s", stem, ending);
    FILE *file = fopen(name, "wb");
    if (!file)
        workload_fail("cannot create a file");
    return file;
}

static void finish(FILE *file) {
    if (ferror(file) || fclose(file) != 0)
        workload_fail("cannot write a file");
}

static void write_map(const char *stem, const gs_grid *grid) {
    FILE *file = create(stem, ".map");
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", WORKLOAD_SIDE, WORKLOAD_SIDE);
    for (int32_t y = 0; y < WORKLOAD_SIDE; y++) {
        for (int32_t x = 0; x < WORKLOAD_SIDE; x++)
            fputc(gs_grid_row(grid, y)[x] == GS_STOP ? '@' : '.', file);
        fputc('\n', file);
    }
    finish(file);
}

static void write_queries(const char *stem, const struct workload *workload) {
    FILE *file = create(stem, ".map.scen");
    fputs("version 1\n", file);
    for (size_t i = 0; i < WORKLOAD_QUERIES; i++) {
        const gs_query *query = &workload->queries[i];
        workload_solve(workload->search, query);
        fprintf(file, "0\t%s.map\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n", stem, WORKLOAD_SIDE,
                WORKLOAD_SIDE, query->start.x, query->start.y, query->end.x, query->end.y,
                gs_search_cost(workload->search));
    }
    finish(file);
}

static void write_sealed(void) {
    struct scenario map;
    struct buffer text = {0};
    workload_sealed(&map, GS_MAX_SIDE);
    map_write(&map, &text);
    if (text.failed)
        workload_fail(gs_status_text(GS_ERROR_MEMORY));
    FILE *file = create("sealed", ".grid");
    fwrite(text.bytes, 1, text.size, file);
    finish(file);
    buffer_free(&text);
    scenario_free(&map);
}

int main(void) {
    static const enum map_kind kinds[] = {MAP_RANDOM, MAP_MAZE, MAP_ROOMS};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        struct workload workload;
        workload_make(&workload, kinds[i]);
        write_map(map_kind_name(kinds[i]), workload.map.grid);
        write_queries(map_kind_name(kinds[i]), &workload);
        workload_free(&workload);
    }
    write_sealed();
    return 0;
}

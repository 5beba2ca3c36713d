/* Movement range: the search with no end, bounded by cost. */
#ifndef GRIDSTAR_RANGE_H
#define GRIDSTAR_RANGE_H

#include <stddef.h>

#include <gridstar/search.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gs_reach {
    gs_point cell;
    double cost;
} gs_reach;

/* The cells that can be reached, the start included: cheapest first, then by y, then by x. */
typedef struct gs_range {
    gs_reach *cells;
    size_t count;
} gs_range;

/* The query that gs_range_find runs, for a caller who wants to step through it. Of `rules` it uses
 * only moves, diagonal and corners. */
gs_query gs_query_range(gs_point start, const gs_rules *rules, double budget);

/* Finds every cell that costs at most `budget` to reach. Afterwards `search` holds each one's
 * parent. The caller frees *range with gs_range_free; on an error it is empty. */
gs_status gs_range_find(gs_search *search, gs_point start, const gs_rules *rules, double budget,
                        gs_range *range);
void gs_range_free(gs_range *range);

#ifdef __cplusplus
}
#endif

#endif

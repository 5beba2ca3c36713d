/* A query turned into the integers and tables that the search runs on. */
#ifndef SEARCH_PLAN_H
#define SEARCH_PLAN_H

#include <math.h>
#include <stdlib.h>

#include <gridstar/search.h>

#include "bits.h"
#include "key.h"

/* One of the directions in which the search looks. A set of moves is a bit for each, in order. */
struct move {
    gs_point offset;
    ptrdiff_t slot_offset;
    uint64_t length;
};

enum edge { EDGE_LEFT = 1, EDGE_RIGHT = 2, EDGE_TOP = 4, EDGE_BOTTOM = 8, EDGE_SETS = 16 };

/* The choices that the loop would branch on. It is compiled once more for each of the commonest
 * policies, with their values as constants. */
struct policy {
    /* A key's f is g * g_factor + h * h_factor. Both are 0 for bfs and dfs. */
    uint32_t g_factor, h_factor;
    uint32_t move_count;
    bool usual_order; /* the moves are in the order `auto` */
    bool flat;        /* every Walk cell costs 1 */
    bool euclidean;
    /* Ties go by the turn in which a cell entered open, or else by h. */
    bool by_turn, highest_first;
    bool updates, reopens, stops_when_opened, reversed;
};

struct plan {
    struct policy policy;
    uint64_t unit; /* the integer that stands for a cost of 1 */
    uint64_t diagonal, budget;
    size_t end; /* its slot; 0, which is in the border, when there is no end */
    gs_point target;
    /* h is h_long * the longer distance + h_short * the shorter, unless it is Euclidean. */
    uint64_t h_long, h_short;

    bool records;
    size_t take_record; /* the most bytes of history that expanding one cell can add */

    struct move moves[GS_DIRECTION_COUNT];
    uint8_t inside[EDGE_SETS];       /* the moves that stay on the grid, by the edges touched */
    uint8_t inside_count[EDGE_SETS]; /* how many those are */
    uint8_t allowed[256];            /* the moves that can be made, by a cell's `walkable` */
};

/* The query must be valid. */
void gs_plan_make(struct plan *plan, const gs_grid *grid, const gs_query *query);

ALWAYS_INLINE uint64_t plan_h(const struct plan *plan, const struct policy *policy, gs_point cell) {
    uint64_t dx = (uint32_t)abs(cell.x - plan->target.x);
    uint64_t dy = (uint32_t)abs(cell.y - plan->target.y);
    /* Rounding lands exactly on a whole number of straight moves or of sqrt2 diagonals wherever the
     * true distance is one, and no other root can tie with a different one. */
    if (RARELY(policy->euclidean))
        return (uint64_t)llrint(sqrt((double)(int64_t)(dx * dx + dy * dy)) *
                                (double)(int64_t)plan->unit);
    uint64_t shorter = dx < dy ? dx : dy;
    return (dx + dy - shorter) * plan->h_long + shorter * plan->h_short;
}

ALWAYS_INLINE struct key policy_key(const struct policy *policy, size_t slot, uint64_t g,
                                    uint64_t h, uint64_t turn) {
    uint64_t rank = policy->by_turn ? turn : h;
    return (struct key){g * policy->g_factor + h * policy->h_factor,
                        (policy->highest_first ? ~rank : rank) << SLOT_BITS | slot};
}

static inline double plan_real(const struct plan *plan, uint64_t cost) {
    return (double)cost / (double)plan->unit;
}

#endif

/* The search: run it whole, or step it forward and back.
 *
 * Costs are kept as scaled integers and handed out as doubles. Two values of g, of h or of f that
 * are mathematically equal are the same double, so == finds ties. */
#ifndef GRIDSTAR_SEARCH_H
#define GRIDSTAR_SEARCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <gridstar/grid.h>
#include <gridstar/rules.h>
#include <gridstar/status.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What to search for. Start from gs_query_default. */
typedef struct gs_query {
    gs_point start, end;
    gs_rules rules;
    /* Without an end, h is 0 and the search goes on until open is empty. */
    bool has_end;
    /* A way that costs more than this is not followed. INFINITY by default. */
    double budget;
    /* Prices each move as walked the other way, so that g is the cost from a cell to the start. */
    bool reversed;
    /* Steps can be undone while their record fits in this many bytes. At the limit the search
     * pauses; see gs_progress. 0, the default, records nothing. */
    size_t history_limit;
} gs_query;

gs_query gs_query_default(gs_point start, gs_point end);

typedef enum gs_phase {
    GS_PHASE_TAKING,  /* the next step takes a cell from open */
    GS_PHASE_LOOKING, /* the next step looks at a neighbour */
    GS_PHASE_LINKING, /* the end is reached; the next step follows a link back */
    GS_PHASE_FOUND,
    GS_PHASE_EXHAUSTED, /* open ran empty: there is no path, or there was no end */
    GS_PHASE_FAILED     /* see gs_progress.error; begin again */
} gs_phase;

typedef struct gs_progress {
    gs_phase phase;
    gs_status error;   /* GS_ERROR_MEMORY or GS_ERROR_GRID_CHANGED once it has failed */
    bool history_full; /* it can step back, but no further forward than this */
    uint64_t steps;    /* finest steps made */
    uint64_t expanded; /* cells taken, one that was reopened counting each time */
    size_t open_count, closed_count;
    size_t links;     /* links of the path followed back so far */
    gs_point current; /* the cell taken last; the start before any is */
} gs_progress;

typedef enum gs_cell_state { GS_UNSEEN, GS_OPEN, GS_CLOSED } gs_cell_state;

typedef struct gs_cell {
    gs_cell_state state;
    double g, h, f; /* h is unweighted. An unseen cell has h alone */
    bool has_parent;
    gs_point parent;
} gs_cell;

typedef enum gs_step_kind { GS_STEP_TAKE, GS_STEP_LOOK, GS_STEP_LINK } gs_step_kind;

typedef enum gs_verdict {
    GS_VERDICT_STOP,
    GS_VERDICT_CORNER,
    GS_VERDICT_CLOSED, /* closed, and this way is not cheaper */
    GS_VERDICT_NEW,
    GS_VERDICT_CHEAPER,
    GS_VERDICT_NOT_CHEAPER, /* open, and this way is not cheaper */
    GS_VERDICT_IGNORED,     /* cheaper, but the rules leave this open or closed cell alone */
    GS_VERDICT_REOPENED,
    GS_VERDICT_OVER_BUDGET /* unseen, and this way costs more than the budget */
} gs_verdict;

/* One finest step. A neighbour beyond the grid's edge is not looked at, and makes no step. */
typedef struct gs_step {
    gs_step_kind kind;
    gs_point cell; /* the cell taken, the neighbour looked at, or the parent that a link leads to */
    gs_point from; /* the cell being expanded, or the child that a link leaves */
    gs_cell before, after; /* `cell` on either side of the step */
    gs_verdict verdict;    /* of a look */
    double move_cost;      /* of the move between `from` and `cell`; 0 when there is none */
    double offered_g; /* g of `from` plus move_cost, for a look at a cell that can be entered */
} gs_step;

typedef struct gs_search gs_search;

/* A search borrows `grid`, which must outlive it, and can be begun any number of times. NULL when
 * memory runs out. */
gs_search *gs_search_create(const gs_grid *grid);
/* Takes NULL too. */
void gs_search_destroy(gs_search *search);

/* Forgets the last query, in time that follows the cells it touched, and puts the start in open.
 * On an error the search is left in GS_PHASE_FAILED with nothing seen. Editing the grid makes a
 * search fail at its next move, forward or back, until it is begun again. */
gs_status gs_search_begin(gs_search *search, const gs_query *query);

/* Advances by one step and describes it in *step, which may be NULL. Returns false, with no step
 * made, once the search has ended, failed or filled its history. */
bool gs_search_step(gs_search *search, gs_step *step);
/* As gs_search_step, but takes `cell` whatever its f. False unless the phase is GS_PHASE_TAKING
 * and the cell is open. */
bool gs_search_take(gs_search *search, gs_point cell, gs_step *step);
/* Steps until the search can go no further, or until the next step would take one cell more than
 * `max_cells` in this call. UINT64_MAX runs it to the end; 0 finishes the cell in hand, and follows
 * the path back if that is all that remains. */
gs_phase gs_search_run(gs_search *search, uint64_t max_cells);

/* Undoes the last step. False at step 0, or when steps are not recorded. */
bool gs_search_back(gs_search *search);
/* Describes the step that led to the present state. False when gs_search_back would be. */
bool gs_search_last_step(const gs_search *search, gs_step *step);

const gs_query *gs_search_query(const gs_search *search);
gs_progress gs_search_progress(const gs_search *search);
/* A cell outside the grid is unseen. */
gs_cell gs_search_cell(const gs_search *search, gs_point cell);
/* Writes the gs_cell_state of `count` cells of one row, from `first` and `stride` columns apart.
 * All must be on the grid. This is the quick way to draw a large map. */
void gs_search_states(const gs_search *search, gs_point first, int32_t stride, size_t count,
                      uint8_t *states);

/* Writes the first cells of open, in the order in which they will be taken, and returns how many.
 */
size_t gs_search_open_list(const gs_search *search, gs_point *cells, size_t capacity);
/* The cell taken by expansion `index`, from 0. False past the last, or when steps are not recorded.
 */
bool gs_search_expanded_cell(const gs_search *search, uint64_t index, gs_point *cell);

/* Once the end is reached: the number of cells in the path, both ends included; 0 before, and
 * after an edit. It is written to `cells`, from the start, when `capacity` holds it all. */
size_t gs_search_path(const gs_search *search, gs_point *cells, size_t capacity);
/* The cost of walking that path; INFINITY while there is none. */
double gs_search_cost(const gs_search *search);

/* Splits a value of g, or of an h that is not Euclidean, from a search with the diagonal sqrt2 into
 * whole + roots * sqrt(2). False when `cost` has no such form. */
bool gs_cost_split(double cost, int64_t *whole, int64_t *roots);

#ifdef __cplusplus
}
#endif

#endif

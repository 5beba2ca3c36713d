/* Why a call failed. */
#ifndef GRIDSTAR_STATUS_H
#define GRIDSTAR_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gs_status {
    GS_OK,
    GS_ERROR_MEMORY,
    GS_ERROR_SIZE,    /* a side is not from 1 to GS_MAX_SIDE */
    GS_ERROR_COST,    /* a cost is above GS_MAX_COST */
    GS_ERROR_OUTSIDE, /* the cell is not on the grid */
    GS_ERROR_RULES,   /* a rule has a value that it does not take */
    GS_ERROR_BUDGET,  /* the budget is negative or not a number */
    GS_ERROR_START_OUTSIDE,
    GS_ERROR_START_ON_STOP,
    GS_ERROR_END_OUTSIDE,
    GS_ERROR_END_ON_STOP,
    GS_ERROR_GRID_CHANGED /* the grid was edited after the search began */
} gs_status;

/* A static English sentence. */
const char *gs_status_text(gs_status status);

#ifdef __cplusplus
}
#endif

#endif

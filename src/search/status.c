#include <gridstar/status.h>

const char *gs_status_text(gs_status status) {
    switch (status) {
    case GS_OK: return "no error";
    case GS_ERROR_MEMORY: return "out of memory";
    case GS_ERROR_SIZE: return "a side of the grid is not from 1 to 4096";
    case GS_ERROR_COST: return "a cost is above 31";
    case GS_ERROR_OUTSIDE: return "the cell is outside the grid";
    case GS_ERROR_RULES: return "a rule has a value that it does not take";
    case GS_ERROR_BUDGET: return "the budget is negative or not a number";
    case GS_ERROR_START_OUTSIDE: return "the start is outside the grid";
    case GS_ERROR_START_ON_STOP: return "the start is on Stop";
    case GS_ERROR_END_OUTSIDE: return "the end is outside the grid";
    case GS_ERROR_END_ON_STOP: return "the end is on Stop";
    case GS_ERROR_GRID_CHANGED: return "the grid was edited after the search began";
    }
    return "unknown status";
}

/* A copy of a search's path, from the start. Start from {0}. */
#ifndef BOARD_ROUTE_H
#define BOARD_ROUTE_H

#include <stdbool.h>
#include <stddef.h>

#include <gridstar/search.h>

struct route {
    gs_point *cells;
    size_t count, capacity;
};

/* Empty while the search has not reached its end. False, and empty, when memory runs out. */
bool route_take(struct route *route, const gs_search *search);
void route_free(struct route *route);

#endif

#include "board/route.h"

#include <stdlib.h>

#include "base/array.h"

bool route_take(struct route *route, const gs_search *search) {
    size_t count = gs_search_path(search, route->cells, route->capacity);
    route->count = 0;
    if (count > route->capacity) {
        if (!array_reserve(route->cells, route->capacity, count))
            return false;
        gs_search_path(search, route->cells, route->capacity);
    }
    route->count = count;
    return true;
}

void route_free(struct route *route) {
    free(route->cells);
    *route = (struct route){0};
}

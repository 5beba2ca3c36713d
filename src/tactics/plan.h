/* A unit's way to a cell, over as many turns as it takes. */
#ifndef TACTICS_PLAN_H
#define TACTICS_PLAN_H

#include <stdbool.h>
#include <stddef.h>

#include "tactics/reach.h"

/* Why a unit cannot go where it was asked to. */
enum hindrance {
    HINDRANCE_NONE,
    HINDRANCE_STOP,
    HINDRANCE_ENEMY,
    HINDRANCE_ALLY,
    HINDRANCE_TOO_COSTLY, /* the cell costs more than a turn's points */
    HINDRANCE_CUT_OFF,
    HINDRANCE_NO_FOOTING /* on the way, some turn has nowhere to end */
};

/* Start from {0}. */
struct plan {
    gs_point wanted;
    enum hindrance hindrance;
    /* From the unit to `wanted` or, when hindered, to the nearest cell that it can reach. That may
     * be its own, which is a path of one cell. */
    gs_point *cells;
    size_t count, capacity;
    double cost;
    size_t *turn_ends; /* the index in `cells` at which each turn ends */
    size_t turn_count, turn_capacity;
};

/* Both use the reach's search, and fail only for want of memory. */
bool plan_to(struct plan *plan, struct reach *reach, const struct scenario *map, gs_point wanted,
             struct error *error);
/* To the cheapest cell from which the unit could attack the other side; HINDRANCE_CUT_OFF, and no
 * move, when it can reach none. */
bool plan_attack(struct plan *plan, struct reach *reach, const struct scenario *map,
                 struct error *error);
void plan_free(struct plan *plan);

#endif

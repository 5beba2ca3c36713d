/* Answers worked out the plain way, in doubles, sharing no code with the search. */
#ifndef TESTS_SEARCH_ORACLE_H
#define TESTS_SEARCH_ORACLE_H

#include <gridstar/gridstar.h>

/* The price of one move; INFINITY when the rules do not allow it. */
double oracle_price(const gs_grid *grid, const gs_rules *rules, gs_point from, gs_point to);
double oracle_h(const gs_query *query, gs_point cell);

/* Bellman-Ford: the least cost from the start to each cell, or back if the query is reversed. The
 * caller frees the array, which is in rows. */
double *oracle_costs(const gs_grid *grid, const gs_query *query);
/* The same for the end alone. */
double oracle_cost(const gs_grid *grid, const gs_query *query);

#endif

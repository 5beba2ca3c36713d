/* Maps as short strings, with / between the rows. */
#ifndef TESTS_MAPS_PICTURES_H
#define TESTS_MAPS_PICTURES_H

#include "maps/map_file.h"

/* Makes `out` the map's picture, with S and E over whatever they stand on. */
const char *picture_of(const struct scenario *scenario, struct buffer *out);

/* Reads a map, and makes `out` either "picture notes" or "line:column: cause". */
const char *outcome_of(const char *bytes, size_t size, struct map_options options,
                       struct buffer *out);

#endif

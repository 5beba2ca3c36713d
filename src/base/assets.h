/* The files of assets/ that are compiled into the program. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <stdbool.h>
#include <stddef.h>

/* A NUL follows the bytes. */
struct asset {
    const char *name; /* as "maps/trap.grid" */
    const char *bytes;
    size_t size;
};

bool asset_find(const char *name, struct asset *asset);
/* The asset at `index`, in order of name, among those whose name starts with `prefix`. */
bool asset_at(const char *prefix, size_t index, struct asset *asset);

/* Written by the build; a row of NULLs ends it. */
struct asset_row {
    const char *name;
    const unsigned char *bytes;
    const size_t *size;
};
extern const struct asset_row asset_table[];

#endif

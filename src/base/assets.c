#include "base/assets.h"

#include <string.h>

bool asset_at(const char *prefix, size_t index, struct asset *asset) {
    for (const struct asset_row *row = asset_table; row->name; row++) {
        if (strncmp(row->name, prefix, strlen(prefix)) == 0 && index-- == 0) {
            *asset = (struct asset){row->name, (const char *)row->bytes, *row->size};
            return true;
        }
    }
    return false;
}

bool asset_find(const char *name, struct asset *asset) {
    /* A name sorts before every longer one that it starts. */
    return asset_at(name, 0, asset) && strcmp(asset->name, name) == 0;
}

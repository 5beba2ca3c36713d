/* Fixed and growing arrays. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes room for `needed` items in a heap array, which may start as NULL with capacity 0. Returns
 * false, with the array as it was, when memory runs out. */
#define array_reserve(items, capacity, needed)                                                     \
    array_reserve_bytes(&(items), &(capacity), (needed), sizeof *(items))

bool array_reserve_bytes(void *items_address, size_t *capacity, size_t needed, size_t item_size);

#endif

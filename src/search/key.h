/* A cell's place in the order of open. The least key is taken first, and no two cells share one. */
#ifndef SEARCH_KEY_H
#define SEARCH_KEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SLOT_BITS = 25 };

struct key {
    uint64_t f;
    uint64_t tie; /* the rank that the tie rule gives, above the cell's slot */
};

static inline uint32_t key_slot(struct key key) {
    return (uint32_t)key.tie & ((1U << SLOT_BITS) - 1);
}

/* Compares both words with no branch. An f is far too small for the sum to overflow. */
static inline bool key_before(struct key a, struct key b) {
    return a.f < b.f + (a.tie < b.tie);
}

static inline bool key_equal(struct key a, struct key b) {
    return a.f == b.f && a.tie == b.tie;
}

/* Sorts the greatest first, so that the least can be popped off the end. `scratch` has room for as
 * many. */
void gs_keys_sort(struct key *keys, size_t count, struct key *scratch);

/* A 4-ary heap in an array, with the least key first. To add, the array must have room. */
enum { HEAP_ARITY = 4 };
void gs_heap_add(struct key *heap, size_t count, struct key key);
void gs_heap_remove_first(struct key *heap, size_t count);

#endif

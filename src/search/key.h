/* A cell's place in the order of open. The least key is taken first, and no two cells share one. */
#ifndef SEARCH_KEY_H
#define SEARCH_KEY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <gridstar/grid.h>

enum { COLUMN_BITS = 12, CELL_BITS = 24 };

/* A cell in CELL_BITS, which sorts by y and then by x. */
static inline uint32_t cell_pack(gs_point cell) {
    return (uint32_t)cell.y << COLUMN_BITS | (uint32_t)cell.x;
}

static inline gs_point cell_unpack(uint32_t packed) {
    return (gs_point){(int32_t)(packed & (GS_MAX_SIDE - 1)), (int32_t)(packed >> COLUMN_BITS)};
}

struct key {
    uint64_t f;
    uint64_t tie; /* the rank that the tie rule gives, above the packed cell */
};

static inline uint32_t key_cell(struct key key) {
    return (uint32_t)key.tie & ((1U << CELL_BITS) - 1);
}

/* Compares both words with no branch. An f is far too small for the sum to overflow. */
static inline bool key_before(struct key a, struct key b) {
    return a.f < b.f + (a.tie < b.tie);
}

static inline bool key_equal(struct key a, struct key b) {
    return a.f == b.f && a.tie == b.tie;
}

/* Sorts the greatest first, so that the least can be popped off the end. */
void gs_keys_sort(struct key *keys, size_t count);

/* A 4-ary heap in an array, with the least key first. To add, the array must have room. */
enum { HEAP_ARITY = 4 };
void gs_heap_add(struct key *heap, size_t count, struct key key);
void gs_heap_remove_first(struct key *heap, size_t count);

#endif

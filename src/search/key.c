#include "key.h"

enum { SHORT_RUN = 16 };

void gs_heap_add(struct key *heap, size_t count, struct key key) {
    size_t hole = count;
    while (hole > 0 && key_before(key, heap[(hole - 1) / HEAP_ARITY])) {
        heap[hole] = heap[(hole - 1) / HEAP_ARITY];
        hole = (hole - 1) / HEAP_ARITY;
    }
    heap[hole] = key;
}

/* The last key nearly always belongs at the bottom, so the hole sinks all the way first. */
void gs_heap_remove_first(struct key *heap, size_t count) {
    size_t last = count - 1;
    size_t hole = 0;
    size_t child = 1;
    for (; child + HEAP_ARITY <= last; child = hole * HEAP_ARITY + 1) {
        size_t left = child + key_before(heap[child + 1], heap[child]);
        size_t right = child + 2 + key_before(heap[child + 3], heap[child + 2]);
        size_t least = left + (right - left) * key_before(heap[right], heap[left]);
        heap[hole] = heap[least];
        hole = least;
    }
    if (child < last) {
        size_t least = child;
        while (++child < last)
            least = key_before(heap[child], heap[least]) ? child : least;
        heap[hole] = heap[least];
        hole = least;
    }
    gs_heap_add(heap, hole, heap[last]);
}

static void insertion_sort(struct key *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        struct key key = keys[i];
        size_t hole = i;
        for (; hole > 0 && key_before(keys[hole - 1], key); hole--)
            keys[hole] = keys[hole - 1];
        keys[hole] = key;
    }
}

static void heap_sort(struct key *keys, size_t count) {
    for (size_t i = 1; i < count; i++)
        gs_heap_add(keys, i, keys[i]);
    for (; count > 1; count--) {
        struct key least = keys[0];
        gs_heap_remove_first(keys, count);
        keys[count - 1] = least;
    }
}

void gs_keys_sort(struct key *keys, size_t count) {
    if (count <= SHORT_RUN)
        insertion_sort(keys, count);
    else
        heap_sort(keys, count);
}

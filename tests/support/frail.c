#include "support/frail.h"

#include "support/test.h"

/* The linker's --wrap gives these their names. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *frail_malloc(size_t size) __asm__("__wrap_malloc");
void *frail_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *frail_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void frail_free(void *block) __asm__("__wrap_free");

enum { MOST_BLOCKS = 65536 };

static struct {
    size_t countdown; /* the allocation that brings it to 0 fails */
    bool armed, lasting, failed;
    bool in_turn;
    void *blocks[MOST_BLOCKS]; /* allocated in this turn, and not freed */
    size_t block_count;
} heap;

static bool fails(void) {
    if (!heap.armed || (heap.countdown > 0 && --heap.countdown > 0))
        return false;
    heap.failed = true;
    heap.armed = heap.lasting;
    return true;
}

static void *remember(void *block) {
    if (block && heap.in_turn) {
        assert_true(heap.block_count < MOST_BLOCKS);
        heap.blocks[heap.block_count++] = block;
    }
    return block;
}

/* NULL for a block from before this turn. */
static void **find(const void *block) {
    for (size_t i = heap.block_count; i-- > 0;)
        if (heap.blocks[i] == block)
            return &heap.blocks[i];
    return NULL;
}

void *frail_malloc(size_t size) {
    return fails() ? NULL : remember(real_malloc(size));
}

void *frail_calloc(size_t count, size_t size) {
    return fails() ? NULL : remember(real_calloc(count, size));
}

void *frail_realloc(void *block, size_t size) {
    if (!block)
        return frail_malloc(size);
    void **entry = find(block);
    void *moved = fails() ? NULL : real_realloc(block, size);
    if (moved && entry)
        *entry = moved;
    return moved;
}

void frail_free(void *block) {
    void **entry = find(block);
    if (entry)
        *entry = heap.blocks[--heap.block_count];
    real_free(block);
}

void frail_start(size_t number, bool lasting) {
    heap.countdown = number;
    heap.armed = true;
    heap.lasting = lasting;
    heap.failed = false;
}

bool frail_stop(void) {
    heap.armed = false;
    return heap.failed;
}

void frail_end(bool done, const char *cause) {
    bool failed = frail_stop();
    if (!done && !(failed && strstr(cause, "out of memory")))
        fail_msg("it failed with \"%s\"", cause);
}

bool frail_next(struct frail_turn *turn) {
    bool failed = frail_stop();
    size_t leaked = heap.block_count;
    heap.block_count = 0;
    heap.in_turn = false;
    if (turn->number > 0) {
        if (leaked > 0)
            fail_msg("%zu blocks leak when allocation %zu fails", leaked, turn->number);
        assert_true(failed || turn->number > 1);
        if (!failed)
            return false;
        turn->lasting = !turn->lasting;
    }
    turn->number += !turn->lasting;
    heap.in_turn = true;
    frail_start(turn->number, turn->lasting);
    return true;
}

/* What a search holds, and what going forward, going back and describing all ask of it. */
#ifndef SEARCH_STATE_H
#define SEARCH_STATE_H

#include "grid_layout.h"
#include "plan.h"
#include "queue.h"
#include "tape.h"
#include "word.h"

/* What cannot be worked out from the cells when a step is undone. */
struct history {
    struct tape takes; /* the slot of each cell taken */
    struct tape notes; /* the old flags of each cell revised; then the move of each link followed */
    struct tape olds;  /* under `reopen`, the old g and turn of each cell revised */
};

struct gs_search {
    const gs_grid *grid;
    uint64_t grid_revision;
    gs_query query;
    struct plan plan;

    gs_phase phase;
    gs_status error;
    uint64_t steps, expanded;
    size_t seen_count, open_count;
    gs_point current;
    uint32_t pending; /* the moves from `current` that have not been looked at */

    /* Once the end is reached. */
    size_t path_length, links;
    uint64_t path_cost;
    gs_point linked; /* how far back the links have led */

    uint64_t *words; /* laid out as the grid is */
    uint64_t *turns; /* likewise; made for the first query whose ties need it */
    uint64_t next_turn;
    /* The slots of the cells seen, while they fit. */
    uint32_t *touched;
    size_t touched_capacity;

    /* Set once a closed cell can return to open. Until then a cell's newest key is its least, so
     * the first key of an open cell is sure to be current. */
    bool keys_may_mislead;
    struct history history;
    struct queue queue;
};

static inline void search_fail(gs_search *search, gs_status error) {
    search->phase = GS_PHASE_FAILED;
    search->error = error;
}

/* Whether the search may move. An edit of the grid makes it fail. */
static inline bool search_is_sound(gs_search *search) {
    if (search->phase != GS_PHASE_FAILED && search->grid_revision != search->grid->revision)
        search_fail(search, GS_ERROR_GRID_CHANGED);
    return search->phase != GS_PHASE_FAILED;
}

static inline size_t search_history_room(const gs_search *search) {
    const struct history *history = &search->history;
    return search->query.history_limit - history->takes.used - history->notes.used -
           history->olds.used;
}

static inline bool search_history_full(const gs_search *search) {
    size_t needed = search->phase == GS_PHASE_TAKING ? search->plan.take_record
                                                     : search->phase == GS_PHASE_LINKING;
    return search->plan.records && search_history_room(search) < needed;
}

static inline uint64_t search_word(const gs_search *search, gs_point cell) {
    return search->words[grid_slot(search->grid, cell)];
}

static inline gs_point move_from(const struct move *move, gs_point cell) {
    return (gs_point){cell.x + move->offset.x, cell.y + move->offset.y};
}

static inline gs_point move_back(const struct move *move, gs_point cell) {
    return (gs_point){cell.x - move->offset.x, cell.y - move->offset.y};
}

/* The move that leads to the seen cell in `slot`, which is not the start. */
static inline const struct move *search_arrival(const gs_search *search, size_t slot) {
    return &search->plan.moves[search->words[slot] & WORD_MOVE];
}

/* What a move's length is multiplied by, from the cell whose cost is at `from`. */
ALWAYS_INLINE uint64_t policy_toll(const struct policy *policy, const uint8_t *from,
                                   ptrdiff_t slot_offset) {
    return policy->flat ? 1 : from[policy->reversed ? 0 : slot_offset];
}

/* The price of `move` from the cell in `slot`. */
static inline uint64_t search_price(const gs_search *search, size_t slot, const struct move *move) {
    return move->length *
           policy_toll(&search->plan.policy, search->grid->costs + slot, move->slot_offset);
}

/* The set of `enum edge` that `cell` touches. */
ALWAYS_INLINE uint32_t search_edges(const gs_search *search, gs_point cell) {
    const gs_grid *grid = search->grid;
    if (cell.x > 0 && cell.y > 0 && cell.x < grid->width - 1 && cell.y < grid->height - 1)
        return 0;
    return (cell.x == 0 ? EDGE_LEFT : 0U) | (cell.x == grid->width - 1 ? EDGE_RIGHT : 0U) |
           (cell.y == 0 ? EDGE_TOP : 0U) | (cell.y == grid->height - 1 ? EDGE_BOTTOM : 0U);
}

/* The key that the seen cell in `slot` has now. */
static inline struct key search_key(const gs_search *search, size_t slot) {
    const struct policy *policy = &search->plan.policy;
    uint64_t h = plan_h(&search->plan, policy, grid_cell(search->grid, slot));
    return policy_key(policy, slot, word_g(search->words[slot]), h,
                      policy->by_turn ? search->turns[slot] : 0);
}

static inline bool search_key_is_current(const gs_search *search, struct key key) {
    size_t slot = key_slot(key);
    return (search->words[slot] & WORD_OPEN) && key_equal(key, search_key(search, slot));
}

/* Whether the rules follow a way of cost `g` that beats a neighbour's `word`. */
ALWAYS_INLINE bool policy_follows(const struct policy *policy, uint64_t budget, uint64_t word,
                                  uint64_t g) {
    if (g > budget)
        return false;
    if (word & WORD_CLOSED)
        return policy->reopens;
    return policy->updates || word == 0;
}

enum { STALE_ALLOWANCE = 512 };

/* Both return false when memory runs out. */
bool gs_drop_stale_keys(gs_search *search);

/* Keeps the queue's size in proportion to open's. The buckets have a limit of their own. */
static inline bool search_tidy(gs_search *search) {
    size_t keys = search->queue.heap.count + search->queue.front.count;
    return keys <= 2 * search->open_count + STALE_ALLOWANCE || gs_drop_stale_keys(search);
}

/* Describe the step just made. `before` is the word that the neighbour held. */
gs_step gs_describe_take(const gs_search *search);
gs_step gs_describe_look(const gs_search *search, uint32_t move_index, uint64_t before);
gs_step gs_describe_link(const gs_search *search, gs_point child);

#endif

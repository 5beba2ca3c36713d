/* What a search holds, and the one judgement of a neighbour that going forward and back share. */
#ifndef SEARCH_STATE_H
#define SEARCH_STATE_H

#include "grid_layout.h"
#include "plan.h"
#include "queue.h"
#include "tape.h"

/* A cell is one word: flags in the low byte, and above them the complement of g. So an unseen cell
 * is 0, and one comparison tells whether a way is the first or a cheaper one. */
enum {
    WORD_MOVE = 7, /* the move by which its parent leads to it */
    WORD_STATE_SHIFT = 3,
    WORD_OPEN = GS_OPEN << WORD_STATE_SHIFT,
    WORD_CLOSED = GS_CLOSED << WORD_STATE_SHIFT,
    WORD_STATE = WORD_OPEN | WORD_CLOSED,
    WORD_REVISED = 32, /* it had another g before this one */
    WORD_KEPT = 64,    /* used only while stale keys are dropped */
    WORD_G_SHIFT = 8
};

static inline uint64_t word_make(uint64_t g, uint32_t flags) {
    return ~g << WORD_G_SHIFT | flags;
}

static inline uint64_t word_g(uint64_t word) {
    return ~word >> WORD_G_SHIFT;
}

static inline gs_cell_state word_state(uint64_t word) {
    return (gs_cell_state)((word & WORD_STATE) >> WORD_STATE_SHIFT);
}

/* What cannot be worked out from the cells when a step is undone. */
struct history {
    struct tape takes; /* each cell taken, packed */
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
    /* The slots of the cells seen, while they fit. One more entry takes the overflow. */
    uint32_t *touched;
    size_t touched_capacity;

    /* Otherwise a cell's newest key is its least, and being open proves the first key current. */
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

static inline bool search_history_full(const gs_search *search) {
    if (!search->plan.records ||
        (search->phase != GS_PHASE_TAKING && search->phase != GS_PHASE_LINKING))
        return false;
    const struct history *history = &search->history;
    size_t used = history->takes.used + history->notes.used + history->olds.used;
    size_t next = search->phase == GS_PHASE_TAKING ? search->plan.take_record : 1;
    return next > search->query.history_limit - used;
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

/* The move that leads to a seen cell other than the start. */
static inline const struct move *search_arrival(const gs_search *search, gs_point cell) {
    return &search->plan.moves[search_word(search, cell) & WORD_MOVE];
}

/* The price of `move` from the cell in `slot`. */
ALWAYS_INLINE uint64_t search_price(const gs_search *search, size_t slot, const struct move *move) {
    const uint8_t *from = search->grid->costs + slot;
    return move->length * from[search->plan.reversed ? 0 : move->slot_offset];
}

/* The set of `enum edge` that `cell` touches. */
ALWAYS_INLINE uint32_t search_edges(const gs_search *search, gs_point cell) {
    const gs_grid *grid = search->grid;
    return (cell.x == 0 ? EDGE_LEFT : 0U) | (cell.x == grid->width - 1 ? EDGE_RIGHT : 0U) |
           (cell.y == 0 ? EDGE_TOP : 0U) | (cell.y == grid->height - 1 ? EDGE_BOTTOM : 0U);
}

/* The key that a seen cell has now. */
static inline struct key search_key(const gs_search *search, gs_point cell) {
    size_t slot = grid_slot(search->grid, cell);
    uint64_t turn = search->plan.by_turn ? search->turns[slot] : 0;
    return plan_key(&search->plan, cell, word_g(search->words[slot]), turn);
}

static inline bool search_key_is_current(const gs_search *search, struct key key) {
    gs_point cell = cell_unpack(key_cell(key));
    return (search_word(search, cell) & WORD_OPEN) && key_equal(key, search_key(search, cell));
}

/* Whether `g` is the first or the cheapest yet offered to the cell that holds `word`. */
ALWAYS_INLINE bool word_is_beaten(uint64_t word, uint64_t g) {
    return word_make(g, 0) > word;
}

/* The verdict on a way of cost `g` to a neighbour that can be entered and holds `word`. */
ALWAYS_INLINE gs_verdict judge(const struct plan *plan, uint64_t word, uint64_t g) {
    if (word == 0)
        return g > plan->budget ? GS_VERDICT_OVER_BUDGET : GS_VERDICT_NEW;
    if (!word_is_beaten(word, g))
        return word & WORD_OPEN ? GS_VERDICT_NOT_CHEAPER : GS_VERDICT_CLOSED;
    if (word & WORD_OPEN)
        return plan->updates ? GS_VERDICT_CHEAPER : GS_VERDICT_IGNORED;
    return plan->reopens ? GS_VERDICT_REOPENED : GS_VERDICT_IGNORED;
}

/* Describe the step just made. `before` is the word that the neighbour held. */
gs_step gs_describe_take(const gs_search *search);
gs_step gs_describe_look(const gs_search *search, uint32_t move_index, uint64_t before);
gs_step gs_describe_link(const gs_search *search, gs_point child);

#endif

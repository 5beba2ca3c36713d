/* The loop of the search. Stepping and running make the same takes, looks and links; a run only
 * passes in one go over the looks that cannot change anything. */
#include "state.h"

enum { LARGEST_BATCH = 1024 };

/* After the end is reached, no parent changes. Under `reopen` the walk can cost less than g. */
static void reach_end(gs_search *search) {
    size_t start = grid_slot(search->grid, search->query.start);
    size_t length = 1;
    uint64_t cost = 0;
    for (size_t slot = search->plan.end; slot != start; length++) {
        const struct move *move = search_arrival(search, slot);
        slot -= (size_t)move->slot_offset;
        cost += search_price(search, slot, move);
    }
    search->path_length = length;
    search->path_cost = cost;
    search->linked = search->query.end;
    search->phase = search->path_length > 1 ? GS_PHASE_LINKING : GS_PHASE_FOUND;
}

/* Ends the expansion of the cell in hand, unless it has reached the end or failed. */
ALWAYS_INLINE void put_down(gs_search *search) {
    search->pending = 0;
    if (search->phase == GS_PHASE_LOOKING)
        search->phase = search->open_count ? GS_PHASE_TAKING : GS_PHASE_EXHAUSTED;
}

ALWAYS_INLINE bool out_of_memory(gs_search *search) {
    search_fail(search, GS_ERROR_MEMORY);
    return false;
}

/* The cell in hand, in a form that can stay in registers. */
struct hand {
    size_t slot;
    gs_point cell;
    uint64_t g;
};

ALWAYS_INLINE struct hand hand_at(const gs_search *search, size_t slot) {
    return (struct hand){slot, grid_cell(search->grid, slot), word_g(search->words[slot])};
}

/* The slot of the first cell of open; 0 when memory runs out. */
ALWAYS_INLINE size_t first_open(gs_search *search) {
    struct key key;
    do {
        if (!queue_pop(&search->queue, search->words, &key)) {
            search_fail(search, GS_ERROR_MEMORY);
            return 0;
        }
    } while (RARELY(search->keys_may_mislead) ? !search_key_is_current(search, key)
                                              : !(search->words[key_slot(key)] & WORD_OPEN));
    return key_slot(key);
}

ALWAYS_INLINE bool take(gs_search *search, struct hand hand) {
    uint32_t slot = (uint32_t)hand.slot;
    if (search->plan.records && !tape_push(&search->history.takes, &slot, sizeof slot))
        return out_of_memory(search);
    search->words[slot] ^= WORD_OPEN | WORD_CLOSED;
    search->open_count--;
    search->expanded++;
    search->steps++;
    search->current = hand.cell;
    search->pending = search->plan.inside[search_edges(search, hand.cell)];
    search->phase = GS_PHASE_LOOKING;
    if (RARELY(slot == search->plan.end))
        reach_end(search);
    return true;
}

ALWAYS_INLINE bool record_revision(gs_search *search, const struct policy *policy, size_t slot) {
    struct history *history = &search->history;
    uint64_t word = search->words[slot];
    uint8_t flags = (uint8_t)word;
    if (policy->reopens && word != 0) {
        uint64_t old[] = {word_g(word), policy->by_turn ? search->turns[slot] : 0};
        if (!tape_push(&history->olds, old, sizeof old))
            return false;
    }
    /* An unseen cell needs no note. Taking it back is quicker than a branch. */
    if (!tape_push(&history->notes, &flags, sizeof flags))
        return false;
    history->notes.used -= word == 0;
    return true;
}

/* Offers the way through the cell in hand to a neighbour that can be entered, and that it beats. */
ALWAYS_INLINE bool offer(gs_search *search, const struct policy *policy, struct hand hand,
                         uint32_t index) {
    const struct plan *plan = &search->plan;
    const struct move *move = &plan->moves[index];
    size_t slot = hand.slot + (size_t)move->slot_offset;
    uint64_t word = search->words[slot];
    uint64_t g = hand.g + move->length * policy_toll(policy, search->grid->costs + hand.slot,
                                                     move->slot_offset);
    if (!policy_follows(policy, plan->budget, word, g))
        return true;
    if (plan->records && !record_revision(search, policy, slot))
        return out_of_memory(search);

    bool unseen = word == 0;
    bool enters = policy->reopens ? !(word & WORD_OPEN) : unseen;
    size_t seen = search->seen_count;
    if (seen < search->touched_capacity)
        search->touched[seen] = (uint32_t)slot;
    search->seen_count = seen + unseen;
    search->open_count += enters;
    if (policy->by_turn && enters)
        search->turns[slot] = search->next_turn++;
    search->words[slot] = word_make(g, index | WORD_OPEN | (uint32_t)!unseen * WORD_REVISED);

    uint64_t h = plan_h(plan, policy, move_from(move, hand.cell));
    uint64_t turn = policy->by_turn ? search->turns[slot] : 0;
    if (!queue_push(&search->queue, policy_key(policy, slot, g, h, turn)))
        return out_of_memory(search);
    if (policy->stops_when_opened && slot == plan->end)
        reach_end(search);
    return true;
}

/* As plan->moves has it, but a constant where the policy is. */
ALWAYS_INLINE gs_point offset_of(const struct plan *plan, const struct policy *policy,
                                 uint32_t index) {
    static const gs_point four[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const gs_point eight[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                     {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    if (!policy->usual_order)
        return plan->moves[index].offset;
    return policy->move_count == GS_MOVES_4 ? four[index] : eight[index];
}

/* The moves that can be made and that beat their neighbour's word, found with no branch. */
ALWAYS_INLINE uint32_t beating_moves(const gs_search *search, const struct policy *policy,
                                     struct hand hand) {
    const struct plan *plan = &search->plan;
    const gs_grid *grid = search->grid;
    const uint64_t *words = search->words + hand.slot;
    uint32_t beating = 0;
    UNROLLED for (uint32_t i = policy->move_count; i-- > 0;) {
        gs_point offset = offset_of(plan, policy, i);
        ptrdiff_t to = offset.y * (ptrdiff_t)grid->stride + offset.x;
        uint64_t length = offset.x && offset.y ? plan->diagonal : plan->unit;
        uint64_t g = hand.g + length * policy_toll(policy, grid->costs + hand.slot, to);
        beating = 2 * beating + word_is_beaten(words[to], g);
    }
    return beating & plan->allowed[grid->walkable[hand.slot]];
}

static bool look(gs_search *search, gs_step *step) {
    const struct policy *policy = &search->plan.policy;
    struct hand hand = hand_at(search, grid_slot(search->grid, search->current));
    uint32_t index = lowest_bit(search->pending);
    uint64_t before = search->words[hand.slot + (size_t)search->plan.moves[index].slot_offset];
    if ((beating_moves(search, policy, hand) >> index & 1) && !offer(search, policy, hand, index))
        return false;
    search->steps++;
    search->pending &= search->pending - 1;
    if (!search->pending)
        put_down(search);
    if (step)
        *step = gs_describe_look(search, index, before);
    return true;
}

/* Makes every look around a cell just taken. */
ALWAYS_INLINE void look_around(gs_search *search, const struct policy *policy, struct hand hand) {
    search->steps += search->plan.inside_count[search_edges(search, hand.cell)];
    for (uint32_t moves = beating_moves(search, policy, hand); moves; moves &= moves - 1)
        if (!offer(search, policy, hand, lowest_bit(moves)))
            return;
    put_down(search);
}

static bool follow_link(gs_search *search, gs_step *step) {
    gs_point child = search->linked;
    uint8_t index = search_word(search, child) & WORD_MOVE;
    if (search->plan.records && !tape_push(&search->history.notes, &index, sizeof index))
        return out_of_memory(search);
    search->linked = move_back(&search->plan.moves[index], child);
    search->steps++;
    if (++search->links + 1 == search->path_length)
        search->phase = GS_PHASE_FOUND;
    if (step)
        *step = gs_describe_link(search, child);
    return true;
}

static bool take_step(gs_search *search, size_t slot, gs_step *step) {
    if (slot == 0 || !take(search, hand_at(search, slot)))
        return false;
    if (!search_tidy(search))
        return out_of_memory(search);
    if (!search->pending)
        put_down(search);
    if (step)
        *step = gs_describe_take(search);
    return true;
}

bool gs_search_step(gs_search *search, gs_step *step) {
    if (!search_is_sound(search) || search_history_full(search))
        return false;
    switch (search->phase) {
    case GS_PHASE_TAKING: return take_step(search, first_open(search), step);
    case GS_PHASE_LOOKING: return look(search, step);
    case GS_PHASE_LINKING: return follow_link(search, step);
    default: return false;
    }
}

bool gs_search_take(gs_search *search, gs_point cell, gs_step *step) {
    return search_is_sound(search) && search->phase == GS_PHASE_TAKING &&
           !search_history_full(search) && gs_grid_contains(search->grid, cell) &&
           (search_word(search, cell) & WORD_OPEN) &&
           take_step(search, grid_slot(search->grid, cell), step);
}

static void finish_cell(gs_search *search) {
    while (search->phase == GS_PHASE_LOOKING)
        look(search, NULL);
}

ALWAYS_INLINE void expand_cells(gs_search *search, const struct policy *policy, uint64_t count) {
    for (; count > 0 && search->phase == GS_PHASE_TAKING; count--) {
        size_t slot = first_open(search);
        if (slot == 0)
            return;
        struct hand hand = hand_at(search, slot);
        if (!take(search, hand) || slot == search->plan.end)
            return;
        /* Beside the end, this rule can stop the search part of the way round a cell. */
        if (policy->stops_when_opened && search->pending &&
            abs(hand.cell.x - search->plan.target.x) <= 1 &&
            abs(hand.cell.y - search->plan.target.y) <= 1)
            finish_cell(search);
        else
            look_around(search, policy, hand);
    }
}

/* Whether the policy is that of plain A* or Dijkstra, whatever its moves and ground. */
static bool is_plain(const struct policy *policy) {
    return policy->g_factor == 1 && policy->h_factor == 1 && policy->usual_order &&
           policy->updates &&
           !(policy->euclidean || policy->by_turn || policy->highest_first || policy->reopens ||
             policy->stops_when_opened || policy->reversed);
}

ALWAYS_INLINE void expand_plainly(gs_search *search, uint32_t move_count, bool flat,
                                  uint64_t count) {
    const struct policy plain = {.g_factor = 1,
                                 .h_factor = 1,
                                 .move_count = move_count,
                                 .usual_order = true,
                                 .flat = flat,
                                 .updates = true};
    expand_cells(search, &plain, count);
}

static void expand(gs_search *search, uint64_t count) {
    const struct policy policy = search->plan.policy;
    if (!is_plain(&policy))
        expand_cells(search, &policy, count);
    else if (policy.move_count == GS_MOVES_8 && policy.flat)
        expand_plainly(search, GS_MOVES_8, true, count);
    else if (policy.move_count == GS_MOVES_8)
        expand_plainly(search, GS_MOVES_8, false, count);
    else
        expand_plainly(search, GS_MOVES_4, false, count);
}

/* How many cells to expand before the queue is tidied and the history's room is checked again. */
static uint64_t batch_size(const gs_search *search, uint64_t max_cells) {
    uint64_t count = max_cells < LARGEST_BATCH ? max_cells : LARGEST_BATCH;
    uint64_t fit =
        search->plan.records ? search_history_room(search) / search->plan.take_record : count;
    return fit < count ? fit : count;
}

gs_phase gs_search_run(gs_search *search, uint64_t max_cells) {
    if (!search_is_sound(search))
        return search->phase;
    finish_cell(search);
    while (max_cells > 0 && search->phase == GS_PHASE_TAKING && !search_history_full(search)) {
        uint64_t count = batch_size(search, max_cells);
        if (search_tidy(search))
            expand(search, count);
        else
            search_fail(search, GS_ERROR_MEMORY);
        max_cells -= count;
    }
    while (search->phase == GS_PHASE_LINKING && !search_history_full(search))
        follow_link(search, NULL);
    return search->phase;
}

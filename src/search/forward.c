/* The loop of the search. Stepping and running make the same takes, looks and links; a run only
 * passes in one go over the looks that cannot change anything. */
#include "state.h"

/* After the end is reached, no parent changes. Under `reopen` the walk can cost less than g. */
static void reach_end(gs_search *search) {
    search->path_length = 1;
    search->path_cost = 0;
    search->linked = search->query.end;
    for (gs_point cell = search->linked; !gs_point_equal(cell, search->query.start);) {
        const struct move *move = search_arrival(search, cell);
        cell = move_back(move, cell);
        search->path_cost += search_price(search, grid_slot(search->grid, cell), move);
        search->path_length++;
    }
    search->phase = search->path_length > 1 ? GS_PHASE_LINKING : GS_PHASE_FOUND;
}

/* Marks `moves` as looked at. With none left, the cell in hand is done. */
ALWAYS_INLINE void pass(gs_search *search, uint32_t moves) {
    search->pending &= ~moves;
    if (search->phase == GS_PHASE_LOOKING && !search->pending)
        search->phase = search->open_count ? GS_PHASE_TAKING : GS_PHASE_EXHAUSTED;
}

ALWAYS_INLINE bool out_of_memory(gs_search *search) {
    search_fail(search, GS_ERROR_MEMORY);
    return false;
}

ALWAYS_INLINE bool take(gs_search *search, uint32_t packed) {
    if (search->plan.records && !tape_push(&search->history.takes, &packed, sizeof packed))
        return out_of_memory(search);
    gs_point cell = cell_unpack(packed);
    search->words[grid_slot(search->grid, cell)] ^= WORD_OPEN | WORD_CLOSED;
    search->open_count--;
    search->expanded++;
    search->steps++;
    search->current = cell;
    search->pending = search->plan.inside[search_edges(search, cell)];
    search->phase = GS_PHASE_LOOKING;
    if (RARELY(packed == search->plan.end))
        reach_end(search);
    pass(search, 0);
    return true;
}

ALWAYS_INLINE bool take_first(gs_search *search) {
    for (;;) {
        struct key key;
        if (!gs_queue_pop(&search->queue, &key))
            return out_of_memory(search);
        if (search->keys_may_mislead ? search_key_is_current(search, key)
                                     : search_word(search, cell_unpack(key_cell(key))) & WORD_OPEN)
            return take(search, key_cell(key));
    }
}

ALWAYS_INLINE bool record_revision(gs_search *search, size_t slot) {
    struct history *history = &search->history;
    uint8_t flags = (uint8_t)search->words[slot];
    if (search->plan.reopens) {
        uint64_t old[] = {word_g(search->words[slot]),
                          search->plan.by_turn ? search->turns[slot] : 0};
        if (!tape_push(&history->olds, old, sizeof old))
            return false;
    }
    return tape_push(&history->notes, &flags, sizeof flags);
}

/* Offers the way through the cell in hand to a neighbour that can be entered. */
ALWAYS_INLINE bool offer(gs_search *search, uint32_t index) {
    const struct plan *plan = &search->plan;
    const struct move *move = &plan->moves[index];
    size_t from = grid_slot(search->grid, search->current);
    size_t slot = from + (size_t)move->slot_offset;
    uint64_t g = word_g(search->words[from]) + search_price(search, from, move);
    gs_verdict verdict = judge(plan, search->words[slot], g);
    if (verdict != GS_VERDICT_NEW && verdict != GS_VERDICT_CHEAPER &&
        verdict != GS_VERDICT_REOPENED)
        return true;

    if (verdict == GS_VERDICT_NEW) {
        size_t seen = search->seen_count++;
        search->touched[seen < search->touched_capacity ? seen : search->touched_capacity] =
            (uint32_t)slot;
    } else if (plan->records && !record_revision(search, slot)) {
        return out_of_memory(search);
    }
    if (verdict != GS_VERDICT_CHEAPER) {
        search->open_count++;
        if (plan->by_turn)
            search->turns[slot] = search->next_turn++;
    }
    search->words[slot] =
        word_make(g, index | WORD_OPEN | (verdict == GS_VERDICT_NEW ? 0U : WORD_REVISED));
    gs_point cell = move_from(move, search->current);
    if (!gs_queue_push(&search->queue,
                       plan_key(plan, cell, g, plan->by_turn ? search->turns[slot] : 0)))
        return out_of_memory(search);
    if (plan->stops_when_opened && cell_pack(cell) == plan->end)
        reach_end(search);
    return true;
}

static bool look(gs_search *search, gs_step *step) {
    uint32_t index = lowest_bit(search->pending);
    size_t from = grid_slot(search->grid, search->current);
    uint64_t before = search->words[from + (size_t)search->plan.moves[index].slot_offset];
    bool allowed = search->plan.allowed[search->grid->walkable[from]] >> index & 1;
    if (allowed && !offer(search, index))
        return false;
    search->steps++;
    pass(search, 1U << index);
    if (step)
        *step = gs_describe_look(search, index, before);
    return true;
}

/* Makes every look around a cell just taken. */
ALWAYS_INLINE void look_around(gs_search *search) {
    const struct plan *plan = &search->plan;
    size_t from = grid_slot(search->grid, search->current);
    uint64_t g = word_g(search->words[from]);
    uint32_t beaten = 0;
    for (uint32_t i = 0; i < plan->move_count; i++) {
        const struct move *move = &plan->moves[i];
        uint64_t word = search->words[from + (size_t)move->slot_offset];
        beaten |= (uint32_t)word_is_beaten(word, g + search_price(search, from, move)) << i;
    }
    for (beaten &= plan->allowed[search->grid->walkable[from]]; beaten; beaten &= beaten - 1)
        if (!offer(search, lowest_bit(beaten)))
            return;
    search->steps += plan->inside_count[search_edges(search, search->current)];
    pass(search, search->pending);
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

static bool report_take(const gs_search *search, gs_step *step) {
    if (step)
        *step = gs_describe_take(search);
    return true;
}

bool gs_search_step(gs_search *search, gs_step *step) {
    if (!search_is_sound(search) || search_history_full(search))
        return false;
    switch (search->phase) {
    case GS_PHASE_TAKING: return take_first(search) && report_take(search, step);
    case GS_PHASE_LOOKING: return look(search, step);
    case GS_PHASE_LINKING: return follow_link(search, step);
    default: return false;
    }
}

bool gs_search_take(gs_search *search, gs_point cell, gs_step *step) {
    return search_is_sound(search) && search->phase == GS_PHASE_TAKING &&
           !search_history_full(search) && gs_grid_contains(search->grid, cell) &&
           (search_word(search, cell) & WORD_OPEN) && take(search, cell_pack(cell)) &&
           report_take(search, step);
}

/* Whether the search may stop part of the way round the cell in hand. */
ALWAYS_INLINE bool may_open_end(const gs_search *search) {
    const struct plan *plan = &search->plan;
    return plan->stops_when_opened && abs(search->current.x - plan->target.x) <= 1 &&
           abs(search->current.y - plan->target.y) <= 1;
}

static void finish_cell(gs_search *search) {
    while (search->phase == GS_PHASE_LOOKING)
        look(search, NULL);
}

gs_phase gs_search_run(gs_search *search, uint64_t max_cells) {
    if (!search_is_sound(search))
        return search->phase;
    finish_cell(search);
    for (; max_cells > 0 && search->phase == GS_PHASE_TAKING; max_cells--) {
        if (search_history_full(search) || !take_first(search) || search->phase != GS_PHASE_LOOKING)
            break;
        if (RARELY(may_open_end(search)))
            finish_cell(search);
        else
            look_around(search);
    }
    while (search->phase == GS_PHASE_LINKING && !search_history_full(search))
        follow_link(search, NULL);
    return search->phase;
}

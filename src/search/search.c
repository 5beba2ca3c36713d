/* A search's life: made, begun on one query after another, and destroyed. */
#include "state.h"

/* Once more than one slot in this many is touched, clearing whole rows is as quick as a list. */
enum { TOUCHED_SHARE = 8 };

gs_query gs_query_default(gs_point start, gs_point end) {
    return (gs_query){.start = start,
                      .end = end,
                      .rules = gs_rules_default(),
                      .has_end = true,
                      .budget = INFINITY};
}

gs_search *gs_search_create(const gs_grid *grid) {
    gs_search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->grid = grid;
    search->query = gs_query_default((gs_point){0, 0}, (gs_point){0, 0});
    search->plan.unit = 1;
    search->phase = GS_PHASE_FAILED;
    search->words = calloc(grid->slots, sizeof *search->words);
    search->touched_capacity = grid->slots / TOUCHED_SHARE + 1;
    search->touched = malloc(search->touched_capacity * sizeof *search->touched);
    if (!search->words || !search->touched) {
        gs_search_destroy(search);
        return NULL;
    }
    return search;
}

void gs_search_destroy(gs_search *search) {
    if (!search)
        return;
    gs_queue_free(&search->queue);
    gs_tape_free(&search->history.takes);
    gs_tape_free(&search->history.notes);
    gs_tape_free(&search->history.olds);
    free(search->words);
    free(search->turns);
    free(search->touched);
    free(search);
}

/* Returns whether the row held a seen cell. Its unseen ends are not written, since the system may
 * have yet to supply their pages. */
static bool clear_row(gs_search *search, int32_t y) {
    uint64_t *row = search->words + grid_slot(search->grid, (gs_point){0, y});
    size_t first = 0;
    size_t end = (size_t)search->grid->width;
    while (first < end && row[first] == 0)
        first++;
    while (first < end && row[end - 1] == 0)
        end--;
    memset(row + first, 0, (end - first) * sizeof *row);
    return first < end;
}

static void clear_cells(gs_search *search) {
    if (search->seen_count <= search->touched_capacity) {
        for (size_t i = 0; i < search->seen_count; i++)
            search->words[search->touched[i]] = 0;
        return;
    }
    /* The cells seen are joined to the start, so the first empty row each way is the last. */
    for (int32_t y = search->query.start.y; clear_row(search, y);)
        y--;
    for (int32_t y = search->query.start.y + 1; clear_row(search, y);)
        y++;
}

static void forget(gs_search *search) {
    clear_cells(search);
    search->steps = search->expanded = search->next_turn = 0;
    search->seen_count = search->open_count = search->links = 0;
    search->history.takes.used = search->history.notes.used = search->history.olds.used = 0;
    search->plan = (struct plan){.unit = 1};
}

static gs_status check_query(const gs_grid *grid, const gs_query *query) {
    if (!gs_rules_valid(&query->rules))
        return GS_ERROR_RULES;
    if (!(query->budget >= 0))
        return GS_ERROR_BUDGET;
    if (!gs_grid_contains(grid, query->start))
        return GS_ERROR_START_OUTSIDE;
    if (gs_grid_get(grid, query->start) == GS_STOP)
        return GS_ERROR_START_ON_STOP;
    if (query->has_end && !gs_grid_contains(grid, query->end))
        return GS_ERROR_END_OUTSIDE;
    if (query->has_end && gs_grid_get(grid, query->end) == GS_STOP)
        return GS_ERROR_END_ON_STOP;
    return GS_OK;
}

static gs_status open_start(gs_search *search) {
    struct plan *plan = &search->plan;
    gs_point start = search->query.start;
    size_t slot = grid_slot(search->grid, start);
    gs_plan_make(plan, search->grid, &search->query);
    if (plan->policy.by_turn) {
        if (!search->turns)
            search->turns = calloc(search->grid->slots, sizeof *search->turns);
        if (!search->turns)
            return GS_ERROR_MEMORY;
        search->turns[slot] = search->next_turn++;
    }
    gs_queue_reset(&search->queue,
                   plan->unit * (plan->policy.g_factor ? plan->policy.g_factor : 1));
    uint64_t h = plan_h(plan, &plan->policy, start);
    if (!queue_push(&search->queue, policy_key(&plan->policy, slot, 0, h, 0)))
        return GS_ERROR_MEMORY;
    search->words[slot] = word_make(0, WORD_OPEN);
    search->touched[0] = (uint32_t)slot;
    search->seen_count = search->open_count = 1;
    search->keys_may_mislead = plan->policy.reopens;
    return GS_OK;
}

gs_status gs_search_begin(gs_search *search, const gs_query *query) {
    forget(search);
    search->query = *query;
    search->current = query->start;
    search->grid_revision = search->grid->revision;
    search->error = check_query(search->grid, query);
    if (search->error == GS_OK)
        search->error = open_start(search);
    search->phase = search->error == GS_OK ? GS_PHASE_TAKING : GS_PHASE_FAILED;
    return search->error;
}

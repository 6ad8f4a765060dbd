/* The pop of a small size, and a push by inline code, pass no gate. A list whose bound is zero
 * refuses both, but the thread may be past that test, and go on at any later time. That can be true
 * of one operation only, and it involves no block but the list's first. So a parked list keeps its
 * memory, its key and that block, which counts as in use, and the span gets the rest. The head
 * later shows what happened. */
#include "runtime/sharing/park.h"

static bool needs_parking(const struct pool *pool)
{
    return pool->list.memory && pool_is_ungated(pool);
}

/* If the first block has been popped meanwhile, its link is the program's data. */
__attribute__((no_sanitize_thread)) static void note_first_two(struct pool *pool)
{
    uint64_t first = shared_load(pool->list.head), second = LIST_END;
    if (span_has_block(span_at(pool->list.memory), first))
        second = ((volatile struct free_block *)(pool->list.memory + first))->link - pool->list.key;
    pool->parked.first = (uint16_t)least(first, UINT16_MAX);
    pool->parked.second = (uint16_t)least(second, UINT16_MAX);
}

static void set_bounds(struct pool *pools, bool open)
{
    for (struct pool *pool = pools; pool; pool = pool->next) {
        if (needs_parking(pool))
            shared_store(pool->list.bound,
                         open ? relaxed_load(&span_at(pool->list.memory)->bound) : 0);
    }
}

/* The second fence makes sure that a pop which has spoilt the link shows in the head. */
static bool stop_and_note(struct pool *pools)
{
    set_bounds(pools, false);
    if (!kernel_fence_all_threads())
        return false;
    for (struct pool *pool = pools; pool; pool = pool->next) {
        if (needs_parking(pool))
            note_first_two(pool);
    }
    return kernel_fence_all_threads();
}

bool park_lists(struct heap *heap)
{
    struct pool *pools = heap->used_pools;
    if (!stop_and_note(pools)) {
        set_bounds(pools, true);
        return false;
    }
    for (struct pool *pool = pools; pool; pool = pool->next) {
        if (!needs_parking(pool)) {
            pool_close(pool);
            continue;
        }
        if (shared_load(pool->list.head) != pool->parked.first)
            note_first_two(pool);
        struct span *span = span_at(pool->list.memory);
        if (pool->parked.first != LIST_END && !span_has_block(span, pool->parked.first))
            kernel_abort(MISUSE_LINK, pool->list.memory);
        pool_close_span(span, pool->parked.second);
    }
    return true;
}

static void free_parked(struct heap *heap, char *memory, uint64_t offset)
{
    struct span *span = span_at(memory);
    if (!span_has_block(span, offset))
        kernel_abort(MISUSE_LINK, memory);
    returns_free(heap, span, memory + offset);
}

void unpark_lists(struct heap *heap)
{
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        if (!pool_is_parked(pool))
            continue;
        struct free_list list = pool->list;
        uint64_t first = pool->parked.first, second = pool->parked.second;
        pool->list = (struct free_list){0};
        pool->turnover = 0;
        bool was_popped = list.head != first && list.head == second;
        if (list.head != first && !was_popped)
            free_parked(heap, list.memory, list.head);
        if (first != LIST_END && !was_popped)
            free_parked(heap, list.memory, first);
    }
}

#include "runtime/heap/heap.h"

#include "runtime/pools/check.h"
#include "runtime/sharing/common.h"
#include "runtime/sharing/upkeep.h"

/* Enough for a short thread to run without a visit to the upper level. */
#define ORPHAN_SPARES 8

/* A thread reports to upkeep after so many bytes, and reads the clock after so many slow calls. One
 * that stands for thousands of frees counts for more. */
#define BYTES_PER_REPORT (32 * KIB)
#define CALLS_PER_CLOCK 512
#define CALLS_PER_LONG_RUN 64

struct pool no_table[TABLE_LENGTH];
THREAD_LOCAL struct thread_state this_thread = {.owner = NO_HEAP};

void heap_hold(struct heap *heap)
{
    unsigned long word = context_word();
    this_thread.owner = heap ? (uintptr_t)heap : NO_HEAP;
    this_thread.to_table = heap ? (uintptr_t)heap->table - (uintptr_t)no_table : 0;
    set_context_word(word);
}

static struct report take_report(struct heap *heap)
{
    struct report report = {heap->stirred, heap->sent, heap->slow_calls >= CALLS_PER_CLOCK};
    heap->stirred = heap->sent = 0;
    if (report.reads_clock)
        heap->slow_calls = 0;
    return report;
}

void heap_leave(struct heap *heap)
{
    heap->slow_calls++;
    if (likely(heap->stirred < BYTES_PER_REPORT && heap->slow_calls < CALLS_PER_CLOCK)) {
        gate_leave(heap);
        return;
    }
    struct report report = take_report(heap);
    gate_leave(heap);
    upkeep_report(heap, report);
}

void heap_attend_and_leave(struct span *span)
{
    struct heap *heap = own_heap();
    if (span->state == SPAN_CURRENT) {
        heap->slow_calls += CALLS_PER_LONG_RUN;
        pool_attend(span);
        returns_receive(heap);
    } else {
        pool_attend(span);
    }
    heap_leave(heap);
}

void heap_free(struct span *span, void *block)
{
    struct heap *heap = heap_enter_own();
    block_require_in_use(span, block, heap);
    if (likely(heap)) {
        if (returns_free(heap, span, block))
            gate_leave(heap);
        else
            heap_leave(heap);
        return;
    }
    size_t size = span->block_size;
    returns_post_one(span, block);
    upkeep_report(NULL, (struct report){.stirred = size, .sent = size});
}

void heap_require_in_use(const struct span *span, const void *block)
{
    struct heap *heap = heap_enter_own();
    block_require_in_use(span, block, heap);
    if (heap)
        gate_leave(heap);
}

static void *refill(struct heap *heap, struct pool *pool)
{
    list_confirm_empty(&pool->list);
    if (CHECKED && check_is_due())
        check_heap(heap);
    if (!pool->partial)
        returns_send_off(heap);
    returns_receive(heap);
    void *block = pool_pop(pool);
    uintptr_t index = ((uintptr_t)pool - (uintptr_t)heap->table) / sizeof *pool;
    if (!block && index < HOME_COUNT)
        block = common_lend(heap, index);
    if (block)
        return block;
    if (!pool->block_size)
        pool_open(heap, pool, index);
    block = pool_refill(heap, pool);
    if (!block && common_supply(heap, pool))
        block = pool_refill(heap, pool);
    return block ? block : pool_grow(heap, pool);
}

static inline void *try_to_allocate(struct pool *pool, size_t *turnover)
{
    struct heap *heap = heap_enter_own();
    if (unlikely(!heap))
        return NULL;
    void *block = pool_pop(pool);
    if (likely(block)) {
        gate_leave(heap);
        return block;
    }
    block = refill(heap, pool);
    if (turnover && pool->turnover) {
        *turnover = (size_t)pool->turnover * pool->block_size;
        pool->turnover = 0;
    }
    heap_leave(heap);
    return block;
}

void *heap_allocate(struct pool *pool, size_t *turnover)
{
    void *block = try_to_allocate(pool, turnover);
    if (likely(block) || !own_heap())
        return block;
    upkeep_reclaim(own_heap());
    return try_to_allocate(pool, turnover);
}

void heap_orphan(void)
{
    struct heap *heap = heap_enter_own();
    if (!heap)
        return;
    heap_hold(NULL);
    if (!gate_abandon(heap))
        return;
    pool_close_all(heap);
    upkeep_tidy(heap, ORPHAN_SPARES);
    struct report report = take_report(heap);
    orphan_leave(heap);
    roster_list_orphan(heap);
    upkeep_report(NULL, report);
}

#if CHECKED
/* The heap of the thread that calls exit is never closed. */
__attribute__((destructor)) static void check_at_exit(void)
{
    struct heap *heap = heap_enter_own();
    if (heap) {
        check_heap(heap);
        gate_leave(heap);
    }
}
#endif

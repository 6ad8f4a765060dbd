/* A span goes round: current, full, partial, and current again or empty.
 *
 * Allocation counts nothing. When a current span's list runs dry, all its blocks are known to be in
 * use, and from there `countdown` follows the frees. An empty span forgets its free list, so its
 * next objects lie in allocation order again.
 */
#include "runtime/heap/pool.h"

#include <string.h>

#include "runtime/heap/check.h"
#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"

/* Blocks are linked a page at a time, so a quiet pool touches little of its span. */
#define CARVE_BYTES (4 * KIB)

/* After this many frees a current span's list is set aside, so that a site that never runs dry
 * still reaches the slow path, where the online profiler sees it. */
#define FREES_PER_VISIT 4096

#define FEWEST_SPARES 8
#define MOST_SPARES 256

void *span_tag(const struct span *span, const void *address, char **block)
{
    uint32_t index = (uint32_t)offset_in_span(address) / span->block_size;
    uint32_t first = span_tag_blocks(span);
    size_t offset = (size_t)index * span->block_size;
    if (index < first || !span_has_block(span, offset))
        kernel_abort(MISUSE_POINTER, address);
    *block = span_memory(span) + offset;
    return (uint32_t *)span_memory(span) + (index - first);
}

void pool_open(struct heap *heap, struct pool *pool, size_t block_size, enum block_kind kind,
               enum placement placement)
{
    ASSERT(!pool->block_size);
    pool->block_size = (uint16_t)block_size;
    pool->kind = kind;
    pool->placement = (uint8_t)placement;
    pool->next = heap->used_pools;
    heap->used_pools = pool;
}

static void enqueue(struct pool *pool, struct span *span)
{
    uint32_t number = span_number(span);
    if (!pool->partial) {
        pool->partial = span->next = span->previous = number;
        return;
    }
    struct span *first = &range.spans[pool->partial];
    span->next = pool->partial;
    span->previous = first->previous;
    range.spans[first->previous].next = number;
    first->previous = number;
}

static void dequeue(struct pool *pool, struct span *span)
{
    ASSERT(span->state == SPAN_PARTIAL && span->pool == pool);
    range.spans[span->next].previous = span->previous;
    range.spans[span->previous].next = span->next;
    if (pool->partial == span_number(span))
        pool->partial = span->next == pool->partial ? 0 : span->next;
}

static struct span *pop_spare(struct heap *heap, enum placement placement)
{
    struct span *span = &range.spans[heap->spare[placement]];
    heap->spare[placement] = span->next;
    heap->spare_count[placement]--;
    return span;
}

static void shed_spares(struct heap *heap, enum placement placement, size_t keep)
{
    while (heap->spare_count[placement] > keep) {
        struct span *span = pop_spare(heap, placement);
        memset(span, 0, sizeof *span);
        arena_give(span_memory(span), SPAN_SIZE);
    }
}

static void release(struct span *span)
{
    struct heap *heap = span_heap(span);
    ASSERT(list_length(span, span->free) == span->carved);
    ASSERT(!atomic_load(&span_returns(span)->batch));
    enum placement placement = span->pool->placement;
    span->pool->span_count--;
    heap->span_count--;
    span->owner = 0;
    span->spare_of = heap;
    span->next = heap->spare[placement];
    heap->spare[placement] = span_number(span);
    heap->spare_count[placement]++;

    size_t keep = FEWEST_SPARES + heap->span_count / 8;
    if (relaxed_load(&heap->status) != HEAP_OWNED)
        keep = FEWEST_SPARES;
    shed_spares(heap, placement, keep < MOST_SPARES ? keep : MOST_SPARES);
}

/* Files a span that is in no queue by the number of its blocks in use. */
static void settle(struct span *span, int32_t in_use)
{
    if (in_use < 0)
        kernel_abort("double free of an object near", span_memory(span));
    if (in_use == 0) {
        release(span);
        return;
    }
    span->state = SPAN_PARTIAL;
    span->countdown = (int16_t)in_use;
    enqueue(span->pool, span);
    if (CHECKED)
        check_span(span);
}

/* Moves a current span's list to its `free`, in front of what is there. */
static void set_list_aside(struct span *span)
{
    /* No walk can tell a current span's lost block from one in use. */
    uint32_t total = CHECKED ? list_length(span, *span->list) + list_length(span, span->free) : 0;
    if (*span->list != LIST_END) {
        if (span->free != LIST_END)
            block_link(span, list_walk(span, *span->list).last, span->free);
        span->free = *span->list;
        *span->list = LIST_END;
    }
    ASSERT(list_length(span, span->free) == total);
}

void pool_attend(struct span *span)
{
    switch (span->state) {
    case SPAN_CURRENT:
        if (span->free == LIST_END)
            set_list_aside(span);
        span->countdown = FREES_PER_VISIT;
        span->pool->turnover += FREES_PER_VISIT;
        break;
    case SPAN_FULL:
        settle(span, (int32_t)(span->carved - span_reopening_frees(span)) + span->countdown);
        break;
    default:
        dequeue(span->pool, span);
        settle(span, span->countdown);
    }
}

void pool_free_doubtful(struct span *span, void *object)
{
    block_examine(span, object, span_heap(span));
    pool_push(span, object);
}

void pool_free_batch(struct span *span, union batch batch)
{
    block_link(span, span_memory(span) + batch.last, *span->list);
    *span->list = batch.first;
    if (span->state == SPAN_CURRENT)
        return;
    span->countdown = (int16_t)(span->countdown - (int32_t)batch.count);
    if (span->countdown <= 0)
        pool_attend(span);
}

static void make_current(struct pool *pool, struct span *span)
{
    pool->list = (struct free_list){.head = LIST_END,
                                    .scale = span->scale,
                                    .bound = relaxed_load(&span->bound),
                                    .memory = span_memory(span),
                                    .key = span->key};
    span->state = SPAN_CURRENT;
    __atomic_store_n(&span->list, &pool->list.head, __ATOMIC_RELEASE);
    span->countdown = FREES_PER_VISIT;
}

static void end_current(struct span *span)
{
    ASSERT(*span->list == LIST_END);
    /* In this order, for block_examine on another thread. */
    __atomic_store_n(&span->list, &span->free, __ATOMIC_RELAXED);
    atomic_signal_fence(memory_order_seq_cst);
    span->pool->list = (struct free_list){0};
}

static void close_current(struct span *span)
{
    set_list_aside(span);
    end_current(span);
    settle(span, (int32_t)span->carved - (int32_t)list_length(span, span->free));
}

void pool_close_all(struct heap *heap, uint32_t spares_to_keep)
{
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        if (pool_current(pool))
            close_current(pool_current(pool));
    }
    shed_spares(heap, ORDINARY, spares_to_keep);
    shed_spares(heap, COLD, 0);
}

static void retire_full(struct pool *pool, struct span *span)
{
    end_current(span);
    span->state = SPAN_FULL;
    span->countdown = (int16_t)span_reopening_frees(span);
    if (CHECKED)
        check_span(span);
    if (pool->placement == COLD && settings()->cold_advice)
        kernel_advise(span_memory(span), SPAN_SIZE, settings()->cold_advice);
}

static struct span *take_span(struct heap *heap, const struct pool *pool)
{
    if (heap->spare_count[pool->placement])
        return pop_spare(heap, pool->placement);

    /* A pool that has filled one span will fill the next. Such a span gets huge pages, or else has
     * its page faults taken in one call. */
    bool will_fill = pool->busy || pool->span_count > 0;
    enum arena arena = arena_choose(pool->placement, will_fill);
    void *memory = arena_take(arena, SPAN_SIZE, SPAN_SIZE, false);
    if (memory && will_fill && arena != ARENA_HUGE_PAGES)
        kernel_populate(memory, SPAN_SIZE);
    ASSERT(!memory || !span_at(memory)->pool);
    return memory ? span_at(memory) : NULL;
}

/* One step of SplitMix64. No key is 0, which is what an allocated block has for a stamp. */
static uint64_t new_key(struct heap *heap)
{
    uint64_t key = heap->randomness += 0x9e3779b97f4a7c15;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
    key = (key ^ key >> 27) * 0x94d049bb133111eb;
    return (key ^ key >> 31) | 1;
}

static struct span *new_span(struct heap *heap, struct pool *pool)
{
    struct span *span = take_span(heap, pool);
    if (!span)
        return NULL;
    ASSERT(!span->owner && !atomic_load(&span_returns(span)->batch));
    pool->span_count++;
    heap->span_count++;
    span->pool = pool;
    span->block_size = pool->block_size;
    span->key = new_key(heap);
    span->scale = (UINT64_MAX - pool->block_size + 1) / pool->block_size + 2; /* 2^64 / size + 1 */
    relaxed_store(&span->bound, 0);
    span->carved = 0;
    span->free = LIST_END;
    span->owner = (uintptr_t)heap + pool->kind;
    if (span_has_tags(span))
        memset(span_memory(span), 0, (size_t)span_tag_blocks(span) * span->block_size);
    return span;
}

/* Links some untouched blocks of the current span in address order, if any is left. */
static uint64_t carve(struct span *span)
{
    size_t size = span->block_size;
    uint32_t left = span_capacity(span) - span->carved;
    uint32_t count = (uint32_t)(CARVE_BYTES - 1) / span->block_size + 1;
    if (count > left)
        count = left;
    if (count == 0)
        return LIST_END;
    size_t first = (span_tag_blocks(span) + span->carved) * size;
    size_t end = first + count * size;
    char *memory = span_memory(span);

    /* Both words of a block are written at once. */
    typedef uint64_t pair __attribute__((vector_size(sizeof(struct free_block)), may_alias));
    pair words = {span->key + first, span->key};
    const pair step = {size, 0};
#pragma GCC unroll 4
    for (char *block = memory + first; block != memory + end; block += size)
        *(pair *)block = words += step;
    block_link(span, memory + end - size, LIST_END);

    span->carved += count;
    span->pool->turnover += count;
    span->pool->list.bound = end * span->scale;
    ASSERT(span->pool->list.bound <= UINT16_MAX);
    relaxed_store(&span->bound, (uint16_t)span->pool->list.bound);
    return first;
}

static bool fill_list(struct pool *pool, struct span *span)
{
    pool->list.head = span->free != LIST_END ? span->free : carve(span);
    span->free = LIST_END;
    return pool->list.head != LIST_END;
}

static struct span *next_span(struct heap *heap, struct pool *pool)
{
    if (!pool->partial)
        return new_span(heap, pool);
    /* The span that has waited longest has gathered the most free blocks. */
    struct span *span = &range.spans[pool->partial];
    if (CHECKED)
        check_span(span);
    dequeue(pool, span);
    pool->turnover += span->carved - (uint32_t)span->countdown;
    return span;
}

void *pool_refill(struct heap *heap, struct pool *pool)
{
    ASSERT(pool->block_size);
    struct span *span = pool_current(pool);
    ASSERT(!span || pool->list.head == LIST_END);
    while (!span || !fill_list(pool, span)) {
        if (span)
            retire_full(pool, span);
        span = next_span(heap, pool);
        if (!span)
            return NULL;
        make_current(pool, span);
    }
    void *block = pool_pop(pool);
    if (unlikely(!block))
        kernel_abort(MISUSE_LINK, pool->list.memory);
    return block;
}

size_t span_unused_bytes(const struct span *span, const struct heap *caller)
{
    size_t in_use = span->carved;
    if (span->state == SPAN_PARTIAL)
        in_use = (size_t)span->countdown;
    else if (span->state == SPAN_FULL)
        in_use -= span_reopening_frees(span) - (size_t)span->countdown;
    else if (span_heap(span) == caller)
        in_use -= list_length(span, *span->list) + list_length(span, span->free);
    size_t used = in_use * span->block_size;
    return used < SPAN_SIZE ? SPAN_SIZE - used : 0;
}

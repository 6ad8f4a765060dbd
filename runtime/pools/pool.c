/* A span goes round: current, full, partial, sparse, and current again or empty.
 *
 * Allocation counts nothing. When a current span's list runs dry, all its blocks are known to be in
 * use, and from there `countdown` follows the frees. An empty span forgets its free list, and a
 * sparse one sorts it, so their next objects lie in allocation order again.
 */
#include "runtime/pools/pool.h"

#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/cold_arena.h"
#include "runtime/pages/page_out.h"
#include "runtime/pools/check.h"
#include "runtime/pools/hollow.h"

/* In a pool's first span blocks are linked a page at a time, so a quiet pool touches little of it.
 */
#define CARVE_BYTES (4 * KIB)

/* After this many frees a current span's list is set aside, so that a site that never runs dry
 * still reaches the slow path, where the online profiler sees it. */
#define FREES_PER_VISIT 4096

/* A full span is worth allocating from once this part of it is free. */
#define REOPENING_PART 16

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

size_t home_block_size(size_t home)
{
    return home >= ROW_CHUNKS ? (home - ROW_CHUNKS + 1) * LINE_SIZE
                              : class_size(home % CLASS_COUNT);
}

static enum block_kind home_kind(size_t home)
{
    if (home >= ROW_MARKS)
        return home >= ROW_CHUNKS ? BLOCK_CHUNK : BLOCK_MARK;
    return home_block_size(home) > LARGEST_UNFLAGGED_SIZE ? BLOCK_FLAGGED : BLOCK_OBJECT;
}

void pool_open(struct heap *heap, struct pool *pool, size_t home)
{
    ASSERT(!pool->block_size && home < HOME_COUNT);
    pool->home = (uint8_t)home;
    pool->block_size = (uint16_t)home_block_size(home);
    pool->kind = home_kind(home);
    pool->placement = home < ROW_MARKS ? home / CLASS_COUNT : ORDINARY;
    pool->next = relaxed_load(&heap->used_pools);
    atomic_store_explicit(&heap->used_pools, pool, memory_order_release);
}

void pool_attend(struct span *span)
{
    if (span->state != SPAN_CURRENT) {
        span_unfile(span);
        span_settle(span, span_blocks_in_use(span));
        return;
    }
    if (span->free == LIST_END) {
        span->free = *span->list;
        *span->list = LIST_END;
    }
    span->countdown = FREES_PER_VISIT;
    span->pool->turnover += FREES_PER_VISIT;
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
    span->was_hollowed = false;
    __atomic_store_n(&span->list, &pool->list.head, __ATOMIC_RELEASE);
    span->countdown = FREES_PER_VISIT;
}

/* Precedes any change to the pool's list, for block_examine on another thread. */
static void end_current(struct span *span)
{
    __atomic_store_n(&span->list, &span->free, __ATOMIC_RELAXED);
    atomic_signal_fence(memory_order_seq_cst);
}

void pool_close_span(struct span *span, uint64_t list)
{
    end_current(span);
    struct list_walk walk = list_walk(span, list);
    uint32_t free_count = walk.length + list_length(span, span->free);
    if (walk.length) {
        if (span->free != LIST_END)
            block_link(span, walk.last, span->free);
        span->free = list;
    }
    span_settle(span, (int32_t)span->carved - (int32_t)free_count);
}

void pool_close(struct pool *pool)
{
    struct span *span = pool_current(pool);
    if (!span)
        return;
    pool->list.bound = 0;
    pool_close_span(span, pool->list.head);
    pool->list = (struct free_list){0};
}

void pool_close_all(struct heap *heap)
{
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next)
        pool_close(pool);
}

static void retire_full(struct pool *pool, struct span *span)
{
    end_current(span);
    pool->list = (struct free_list){0};
    span->state = SPAN_FULL;
    span->countdown = (int16_t)(span->carved / REOPENING_PART + 1);
    span->floor = span->carved - (uint32_t)span->countdown;
    if (CHECKED)
        check_span(span);
    if (pool->placement == COLD && settings()->cold_advice)
        page_out_filled((struct extent){span_memory(span), SPAN_SIZE});
}

/* Links some untouched blocks of the current span in address order, if any is left. */
static uint64_t carve(struct span *span)
{
    size_t size = span->block_size;
    uint32_t left = span_capacity(span) - span->carved;
    bool will_fill = span->pool->span_count > 1 && size <= CARVE_BYTES && arena_is_busy();
    uint32_t count = will_fill ? left : (uint32_t)least((CARVE_BYTES - 1) / size + 1, left);
    if (count == 0)
        return LIST_END;
    /* The span's last slow call names its holder, so that must be a random one; see holders.h. */
    if (unlikely(settings()->background) && !span->carved && count == left)
        count = 1 + (uint32_t)(span->key >> 32) % left;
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

    heap_stir(span_heap(span), count * size);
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

/* The span has waited, so the walk would otherwise miss the cache at every link. */
static void restore_order(struct span *span)
{
    const char *memory = span_memory(span);
    size_t stride = most(span->block_size, LINE_SIZE);
    for (size_t offset = 0; offset < (size_t)span->carved * span->block_size; offset += stride)
        __builtin_prefetch(memory + offset, 1, 2);
    span->free = list_sort(span, span->free);
}

static bool is_left_to_empty(const struct span *span)
{
    return span->pool->placement == COLD && backing_at(span_memory(span)) == BACKING_FROZEN &&
           cold_arena_spares_frozen_span(arena_usage(COLD).live, arena_usage(COLD).peak);
}

/* The span that has waited longest has gathered the most free blocks. Sparse ones come last, which
 * gives them time to empty. */
static struct span *reopen_span(struct heap *heap, struct pool *pool)
{
    struct span *span =
        pool->partial ? &range.spans[pool->partial] : spans_first_shelved(heap, pool->home);
    if (!span || is_left_to_empty(span))
        return NULL;
    if (CHECKED)
        check_span(span);
    span_unfile(span);
    if (span->pool != pool)
        span_assign(span, heap, pool);
    if (unlikely(span_missing(span)))
        span_restore(span);
    if (!pool_is_small(pool) && span_blocks_in_use(span) <= span->carved / 2)
        restore_order(span);
    pool->turnover += span->carved - (uint32_t)span_blocks_in_use(span);
    heap_stir(heap, 0);
    return span;
}

static void *pop_filled(struct pool *pool)
{
    void *block = pool_pop(pool);
    if (unlikely(!block))
        kernel_abort(MISUSE_LINK, pool->list.memory);
    return block;
}

void *pool_refill(struct heap *heap, struct pool *pool)
{
    ASSERT(pool->block_size && !pool_is_parked(pool));
    struct span *span = pool_current(pool);
    ASSERT(!span || pool->list.head == LIST_END);
    while (!span || !fill_list(pool, span)) {
        if (span)
            retire_full(pool, span);
        span = reopen_span(heap, pool);
        if (!span)
            return NULL;
        make_current(pool, span);
    }
    return pop_filled(pool);
}

void *pool_grow(struct heap *heap, struct pool *pool)
{
    ASSERT(!pool->list.memory);
    struct span *span = spans_take_empty(heap, pool);
    if (!span)
        return NULL;
    make_current(pool, span);
    fill_list(pool, span);
    return pop_filled(pool);
}

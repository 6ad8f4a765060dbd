/* A span goes round: current, full, partial, and current again or empty.
 *
 * Allocation counts nothing. When a current span's list runs dry, all its blocks are known to be in
 * use, and from there `countdown` follows the frees. An empty span forgets its free list, so its
 * next objects lie in allocation order again.
 */
#include "runtime/heap/pool.h"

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
    char *memory = span_memory(span);
    char *first = memory + span_first_offset(span);
    if ((const char *)address < first)
        kernel_abort("a pointer that malloc did not return", address);
    uint32_t index = (uint32_t)((const char *)address - first) / span->block_size;
    *block = first + (size_t)index * span->block_size;
    return (uint32_t *)memory + index;
}

static uint32_t list_length(const struct span *span, void *block)
{
    uint32_t length = 0;
    for (; block && length <= span->carved; block = *(void **)block)
        length++;
    return length;
}

static void enqueue(struct pool *pool, struct span *span)
{
    uint32_t number = span_number(span);
    struct span *first = pool->partial;
    if (!first) {
        pool->partial = span;
        span->next = span->previous = number;
        return;
    }
    span->next = span_number(first);
    span->previous = first->previous;
    range.spans[first->previous].next = number;
    first->previous = number;
}

static void dequeue(struct pool *pool, struct span *span)
{
    ASSERT(span->state == SPAN_PARTIAL && span->pool == pool);
    struct span *next = &range.spans[span->next];
    next->previous = span->previous;
    range.spans[span->previous].next = span->next;
    if (pool->partial == span)
        pool->partial = next == span ? NULL : next;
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
        span->pool = NULL;
        span->block_size = 0;
        arena_give_span(span_memory(span));
    }
}

static void release(struct span *span)
{
    struct heap *heap = span_heap(span);
    ASSERT(list_length(span, span->free) == span->carved && !atomic_load(&span->returned));
    enum placement placement = span->pool->placement;
    span->pool->span_count--;
    heap->span_count--;
    span->owner = 0;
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
        kernel_abort("double free in the block at", span_memory(span));
    if (in_use == 0) {
        release(span);
        return;
    }
    span->state = SPAN_PARTIAL;
    span->countdown = in_use;
    enqueue(span->pool, span);
    if (CHECKED)
        check_span(span);
}

/* Moves a current span's list to its `free`, in front of what is there. */
static void set_list_aside(struct span *span)
{
    /* No walk can tell a current span's lost block from one in use. */
    uint32_t total = CHECKED ? list_length(span, *span->list) + list_length(span, span->free) : 0;
    if (span->free) {
        void **end = span->list;
        for (uint32_t length = 0; *end; end = *end) {
            if (++length > span->carved)
                kernel_abort("double free", *end);
        }
        *end = span->free;
    }
    span->free = *span->list;
    *span->list = NULL;
    ASSERT(list_length(span, span->free) == total);
}

void pool_attend(struct span *span)
{
    switch (span->state) {
    case SPAN_CURRENT:
        if (!span->free)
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

void pool_free_batch(struct span *span, void *first, void *last, uint32_t count)
{
    *(void **)last = *span->list;
    *span->list = first;
    if (span->state == SPAN_CURRENT)
        return;
    span->countdown -= (int32_t)count;
    if (span->countdown <= 0)
        pool_attend(span);
}

static void close_current(struct pool *pool)
{
    struct span *span = pool->current;
    set_list_aside(span);
    pool->current = NULL;
    span->list = &span->free;
    settle(span, (int32_t)span->carved - (int32_t)list_length(span, span->free));
}

void pool_close_all(struct heap *heap, uint32_t spares_to_keep)
{
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        if (pool->current)
            close_current(pool);
    }
    shed_spares(heap, ORDINARY, spares_to_keep);
    shed_spares(heap, COLD, 0);
}

static void retire_full(struct pool *pool)
{
    struct span *span = pool->current;
    pool->current = NULL;
    span->state = SPAN_FULL;
    span->list = &span->free;
    span->countdown = (int32_t)span_reopening_frees(span);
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
    void *memory = arena_take_span(arena);
    if (memory && will_fill && arena != ARENA_HUGE_PAGES)
        kernel_populate(memory, SPAN_SIZE);
    ASSERT(!memory || !span_at(memory)->pool);
    return memory ? span_at(memory) : NULL;
}

static struct span *new_span(struct heap *heap, struct pool *pool)
{
    struct span *span = take_span(heap, pool);
    if (!span)
        return NULL;
    ASSERT(!span->owner && !atomic_load(&span->returned));
    if (!pool->chained) {
        pool->chained = true;
        pool->next = heap->used_pools;
        heap->used_pools = pool;
    }
    pool->span_count++;
    heap->span_count++;
    span->pool = pool;
    span->block_size = pool->block_size;
    span->kind = pool->kind;
    span->carved = 0;
    span->free = NULL;
    span->owner = (uintptr_t)heap + (pool->kind != BLOCK_OBJECT);
    return span;
}

/* Links some untouched blocks in address order. NULL if none is left. */
static void *carve(struct span *span)
{
    size_t size = span->block_size;
    uint32_t left = span_capacity(span) - span->carved;
    uint32_t count = (uint32_t)(CARVE_BYTES - 1) / span->block_size + 1;
    if (count > left)
        count = left;
    if (count == 0)
        return NULL;
    char *first = span_memory(span) + span_first_offset(span) + span->carved * size;
    char *last = first + (count - 1) * size;
#pragma GCC unroll 4
    for (char *block = first; block != last; block += size)
        *(void **)block = block + size;
    *(void **)last = NULL;
    span->carved += count;
    span->pool->turnover += count;
    return first;
}

static void *free_blocks_of(struct span *span)
{
    void *first = span->free;
    span->free = NULL;
    return first ? first : carve(span);
}

static struct span *next_span(struct heap *heap, struct pool *pool)
{
    /* The span that has waited longest has gathered the most free blocks. */
    struct span *span = pool->partial;
    if (!span)
        return new_span(heap, pool);
    if (CHECKED)
        check_span(span);
    dequeue(pool, span);
    pool->turnover += span->carved - (uint32_t)span->countdown;
    return span;
}

void *pool_refill(struct heap *heap, struct pool *pool, void **head)
{
    ASSERT(!*head);
    /* A site's list moves into TLS when the site proves busy. */
    if (pool->current && pool->current->list != head)
        close_current(pool);

    void *block = pool->current ? free_blocks_of(pool->current) : NULL;
    while (!block) {
        if (pool->current)
            retire_full(pool);
        struct span *span = next_span(heap, pool);
        if (!span)
            return NULL;
        span->state = SPAN_CURRENT;
        span->list = head;
        span->countdown = FREES_PER_VISIT;
        pool->current = span;
        block = free_blocks_of(span);
    }
    *head = *(void **)block;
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

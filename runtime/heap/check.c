/* A walk starts from the table, not from the heap's own lists, so it finds a span that they have
 * lost. Other threads keep running: of their spans it reads only whose they are, and of the blocks
 * that they have returned only those that are already linked in. */
#include "runtime/heap/check.h"

#include "runtime/heap/span.h"

/* A walk is due after one visit to the slow path for so many entries and blocks of the last. */
#define WALK_COST_PER_VISIT 256

static THREAD_LOCAL long walk_cost;

static void check_block(const struct span *span, const void *block)
{
    size_t offset = (size_t)((const char *)block - span_memory(span)) - span_first_offset(span);
    ASSERT(offset < (size_t)span->carved * span->block_size);
    ASSERT(offset % span->block_size == 0);
}

/* The blocks of one span that have been found free, by granule. */
struct free_set {
    uint64_t bits[SPAN_SIZE / ABI_GRANULE / 64];
};

/* Follows a list up to and including `last`, or to its end, and returns its length. */
static uint32_t check_list(const struct span *span, struct free_set *seen, const void *block,
                           const void *last)
{
    uint32_t length = 0;
    for (; block; block = *(void *const *)block) {
        check_block(span, block);
        size_t granule = (uintptr_t)block % SPAN_SIZE / ABI_GRANULE;
        ASSERT(!(seen->bits[granule / 64] >> granule % 64 & 1));
        seen->bits[granule / 64] |= (uint64_t)1 << granule % 64;
        length++;
        if (block == last)
            break;
    }
    ASSERT(block == last);
    return length;
}

static void check_counts(const struct span *span, struct free_set *seen)
{
    uint32_t free_count = check_list(span, seen, span->free, NULL);
    ASSERT(span->countdown > 0);
    ASSERT((span->state == SPAN_CURRENT) == (span->pool->current == span));
    ASSERT((span->state == SPAN_CURRENT) == (span->list != &span->free));
    if (span->state == SPAN_CURRENT) {
        check_list(span, seen, *span->list, NULL);
    } else if (span->state == SPAN_FULL) {
        ASSERT(span->carved == span_capacity(span));
        ASSERT((uint32_t)span->countdown == span_reopening_frees(span) - free_count);
    } else {
        ASSERT(span->state == SPAN_PARTIAL);
        ASSERT((uint32_t)span->countdown == span->carved - free_count);
    }
}

void check_span(const struct span *span)
{
    const struct pool *pool = span->pool;
    ASSERT(span_heap(span) && pool && pool->chained);
    ASSERT(span->block_size == pool->block_size && span->kind == pool->kind);
    ASSERT((span->owner & 1) == (span->kind != BLOCK_OBJECT));
    ASSERT(placement_of(span_memory(span)) == pool->placement);
    ASSERT(span->carved <= span_capacity(span));
    ASSERT(!relaxed_load(&span->large_starts));

    struct free_set seen = {0};
    check_counts(span, &seen);
    union returned returned = {.word = atomic_load(&span->returned)};
    const char *memory = span_memory(span);
    ASSERT(!returned.word || returned.count == check_list(span, &seen, memory + returned.first,
                                                          memory + returned.last));
}

static void check_pool(const struct pool *pool)
{
    ASSERT(pool->span_count == pool->walk.spans);
    ASSERT(!pool->current || (pool->current->owner && pool->current->pool == pool &&
                              pool->current->state == SPAN_CURRENT));
    ASSERT(!pool->own_head || (pool->current && pool->current->list == &pool->own_head));
    uint32_t queued = 0;
    for (const struct span *span = pool->partial; span && (!queued || span != pool->partial);) {
        ASSERT(span->owner && span->pool == pool && span->state == SPAN_PARTIAL);
        ASSERT(range_has_span(span->next) && range.spans[span->next].previous == span_number(span));
        span = &range.spans[span->next];
        queued++;
    }
    ASSERT(queued == pool->walk.partial_spans);
}

static void check_spares(const struct heap *heap, enum placement placement, uint32_t found)
{
    ASSERT(heap->spare_count[placement] == found);
    uint32_t number = heap->spare[placement];
    for (; found; found--, number = range.spans[number].next) {
        ASSERT(number && range_has_span(number));
        const struct span *span = &range.spans[number];
        ASSERT(!span->owner && span->pool && span->pool->walk.heap == heap);
        ASSERT(span->pool->placement == placement && !atomic_load(&span->returned));
    }
    ASSERT(!number);
}

static void check_inbox(const struct heap *heap)
{
    size_t length = 0;
    for (uint32_t number = atomic_load(&heap->inbox); number; length++) {
        ASSERT(range_has_span(number) && length < heap->span_count);
        const struct span *span = &range.spans[number];
        ASSERT(span_heap(span) == heap && atomic_load(&span->returned));
        number = span->next_in_inbox;
    }
}

static void check_outbox(const struct heap *heap)
{
    for (unsigned entry = 0; entry < OUTBOX_SIZE; entry++) {
        const struct batch *batch = &heap->outbox[entry];
        ASSERT((batch->span != NULL) == (heap->batches_waiting >> entry & 1));
        if (!batch->span)
            continue;
        ASSERT(span_heap(batch->span) && span_heap(batch->span) != heap);
        ASSERT(batch->count ==
               check_list(batch->span, &(struct free_set){0}, batch->first, batch->last));
    }
}

static void check_thread_lists(const struct heap *heap, const struct thread_lists *lists)
{
    ASSERT(lists->context_word % WORD_OF(1) == 0 &&
           lists->context_word <= WORD_OF(FIRST_SITE_LIST - ROW_LENGTH));
    for (size_t head = 0; head < HEAD_COUNT; head++) {
        if (!lists->heads[head])
            continue;
        const struct span *span = span_at(lists->heads[head]);
        ASSERT(span->owner == (uintptr_t)heap && span->list == &lists->heads[head]);
        ASSERT(head >= FIRST_SITE_ROW ||
               (head < ROW_EMPTY &&
                span->pool == &heap->shared[head / ROW_LENGTH][head % ROW_LENGTH]));
    }
}

/* Counts the heap's spans in their pools, and its spares in `spares`. */
static void walk_table(const struct heap *heap, uint32_t spares[PLACEMENT_COUNT])
{
    size_t held = 0;
    for (size_t number = 0; range_has_span(number); number++, walk_cost++) {
        const struct span *span = &range.spans[number];
        struct pool *pool = __atomic_load_n(&span->pool, __ATOMIC_RELAXED);
        if (!pool || pool->walk.heap != heap) {
            ASSERT(span_heap(span) != heap);
        } else if (!span->owner) {
            spares[pool->placement]++;
        } else {
            ASSERT(span_heap(span) == heap);
            check_span(span);
            held++;
            pool->walk.spans++;
            pool->walk.partial_spans += span->state == SPAN_PARTIAL;
            walk_cost += span->state == SPAN_FULL ? 0 : span->carved;
        }
    }
    ASSERT(heap->span_count == held);
}

void check_heap(struct heap *heap, const struct thread_lists *lists)
{
    walk_cost = 0;
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        ASSERT(pool->chained && !pool->walk.heap);
        pool->walk.heap = heap;
    }
    uint32_t spares[PLACEMENT_COUNT] = {0};
    walk_table(heap, spares);
    for (enum placement placement = 0; placement < PLACEMENT_COUNT; placement++)
        check_spares(heap, placement, spares[placement]);
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        check_pool(pool);
        pool->walk = (struct pool_walk){0};
    }
    check_inbox(heap);
    check_outbox(heap);
    if (lists)
        check_thread_lists(heap, lists);
}

bool check_is_due(void)
{
    walk_cost -= WALK_COST_PER_VISIT;
    return walk_cost < 0;
}

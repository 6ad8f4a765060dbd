/* A walk starts from the table, not from the heap's own lists, so it finds a span that they have
 * lost. Other threads keep running: of their spans it reads only whose they are, and of the blocks
 * that they have returned only those that are already linked in. */
#include "runtime/pools/check.h"

#include "runtime/pools/hollow.h"

/* A walk is due after one visit to the slow path for so many entries and blocks of the last. */
#define WALK_COST_PER_VISIT 256

static THREAD_LOCAL long walk_cost;

/* The blocks of one span that have been found free, by granule. */
struct free_set {
    uint64_t bits[SPAN_SIZE / ABI_GRANULE / 64];
};

/* Follows a list up to and including the block at `last`, or to its end, and returns its length. */
static uint32_t check_list(const struct span *span, struct free_set *seen, uint64_t offset,
                           uint64_t last)
{
    uint32_t length = 0;
    while (offset != LIST_END) {
        ASSERT(span_has_block(span, offset) && offset >= span_tag_blocks(span) * span->block_size);
        const struct free_block *block = (const void *)(span_memory(span) + offset);
        ASSERT(!span_misses(span, offset) && block->stamp == span->key);
        size_t granule = offset / ABI_GRANULE;
        ASSERT(!(seen->bits[granule / 64] >> granule % 64 & 1));
        seen->bits[granule / 64] |= (uint64_t)1 << granule % 64;
        length++;
        if (offset == last)
            break;
        offset = block->link - span->key;
    }
    ASSERT(offset == last);
    return length;
}

static void check_batch(const struct span *span, struct free_set *seen, union batch batch)
{
    ASSERT(batch.count == check_list(span, seen, batch.first, batch.last));
}

static void check_current(const struct span *span, struct free_set *seen)
{
    const struct free_list *list = &span->pool->list;
    ASSERT(span->list == &list->head && list->key == span->key && list->scale == span->scale &&
           list->bound == relaxed_load(&span->bound));
    check_list(span, seen, list->head, LIST_END);
}

static void check_counts(const struct span *span, struct free_set *seen)
{
    uint32_t free_count = check_list(span, seen, span->free, LIST_END);
    ASSERT(span->countdown > 0);
    const struct free_list *list = &span->pool->list;
    ASSERT((span->state == SPAN_CURRENT) == (list->memory == span_memory(span) && list->bound));
    ASSERT((span->state == SPAN_CURRENT) == (span->list != &span->free));
    if (span->state == SPAN_CURRENT) {
        ASSERT(!span_missing(span));
        check_current(span, seen);
        return;
    }
    ASSERT(span->carved - free_count - span_missing_blocks(span) ==
           (uint32_t)span_blocks_in_use(span));
    if (span->state == SPAN_FULL)
        ASSERT(span->carved == span_capacity(span) && !span_missing(span));
    else if (span->state == SPAN_PARTIAL)
        ASSERT(!span->floor || span->floor == span->carved / 2U);
    else
        ASSERT((uint32_t)span_blocks_in_use(span) <= span_capacity(span) / 2);
}

void check_span(const struct span *span)
{
    const struct pool *pool = span->pool;
    ASSERT(span_heap(span) && pool);
    ASSERT(span->block_size == pool->block_size && span_kind(span) == pool->kind);
    ASSERT(placement_of(span_memory(span)) == pool->placement);
    ASSERT(span->carved <= span_capacity(span));
    size_t end = (size_t)(span_tag_blocks(span) + span->carved) * span->block_size;
    ASSERT(span_has_block(span, end - span->block_size) && !span_has_block(span, end));

    struct free_set seen = {0};
    check_counts(span, &seen);
    union batch returned = {.word = atomic_load(&span_returns(span)->batch)};
    if (returned.word)
        check_batch(span, &seen, returned);
}

/* Returns its length. `pool` is the one that holds the queue, or the one at the shelf's home. */
static size_t check_queue(const struct heap *heap, const struct pool *pool, uint32_t first,
                          enum span_state state)
{
    size_t queued = 0;
    for (uint32_t number = first; number && (!queued || number != first); queued++) {
        const struct span *span = &range.spans[number];
        ASSERT(span_heap(span) == heap && span->state == state);
        ASSERT(pool == (state == SPAN_PARTIAL ? span->pool : &heap->table[span->pool->home]));
        ASSERT(range_has_span(span->next) && range.spans[span->next].previous == number);
        number = span->next;
    }
    return queued;
}

/* Returns the length of its queue. */
static size_t check_pool(const struct heap *heap, const struct pool *pool)
{
    if (pool->list.bound) {
        const struct span *current = span_at(pool->list.memory);
        ASSERT(span_heap(current) == heap && current->pool == pool &&
               current->state == SPAN_CURRENT);
    }
    return check_queue(heap, pool, pool->partial, SPAN_PARTIAL);
}

static size_t check_shelves(const struct heap *heap)
{
    size_t shelved = 0;
    for (size_t home = 0; home < HOME_COUNT; home++) {
        shelved += check_queue(heap, &heap->table[home], heap->shelves[home].sparse, SPAN_SPARSE) +
                   check_queue(heap, &heap->table[home], heap->shelves[home].hollow, SPAN_HOLLOW);
    }
    ASSERT(shelved == heap->shelved_count);
    return shelved;
}

static void check_spares(const struct heap *heap, enum placement placement, uint32_t found)
{
    ASSERT(heap->spare_count[placement] == found);
    uint32_t number = heap->spare[placement];
    for (; found; found--, number = range.spans[number].next) {
        ASSERT(number && range_has_span(number));
        const struct span *span = &range.spans[number];
        ASSERT(!span->owner && span->pool && span->spare_of == heap);
        ASSERT(span->pool->placement == placement && !atomic_load(&span_returns(span)->batch));
    }
    ASSERT(!number);
}

static void check_inbox(const struct heap *heap)
{
    size_t length = 0;
    for (uint32_t number = atomic_load(&heap->inbox); number; length++) {
        ASSERT(range_has_span(number) && range_has_span(length));
        const struct span *span = &range.spans[number];
        ASSERT(span_heap(span) && atomic_load(&span_returns(span)->batch));
        number = span_returns(span)->next_in_inbox;
    }
}

static void check_outbox(const struct heap *heap)
{
    for (unsigned entry = 0; entry < OUTBOX_SIZE; entry++) {
        const struct span *span = heap->outbox[entry].span;
        ASSERT((span != NULL) == (heap->batches_waiting >> entry & 1));
        if (!span)
            continue;
        ASSERT(span_heap(span));
        check_batch(span, &(struct free_set){0}, heap->outbox[entry].batch);
    }
}

static void check_shared_pools(const struct heap *heap)
{
    for (size_t index = 0; index < FIRST_SITE_POOL; index++) {
        const struct pool *pool = &heap->table[index];
        if (pool->block_size)
            ASSERT(index < ROW_EMPTY && pool->home == index);
        else
            ASSERT(!pool->list.bound && !pool->list.memory);
    }
}

struct tally {
    size_t held, queued;
    uint32_t spares[PLACEMENT_COUNT];
};

/* Takes each of the heap's spans off its pool's count. */
static struct tally count_spans(const struct heap *heap)
{
    struct tally tally = {0};
    for (size_t number = 0; range_has_span(number); number++, walk_cost++) {
        const struct span *span = &range.spans[number];
        if (span_heap(span) == heap) {
            check_span(span);
            span->pool->span_count--;
            tally.held++;
            tally.queued += span->state != SPAN_CURRENT && span->state != SPAN_FULL;
            walk_cost += span->state == SPAN_FULL ? 0 : span->carved;
        } else if (__atomic_load_n(&span->spare_of, __ATOMIC_RELAXED) == heap) {
            tally.spares[placement_of(span_memory(span))]++;
        }
    }
    return tally;
}

static void restore_span_counts(const struct heap *heap)
{
    for (size_t number = 0; range_has_span(number); number++, walk_cost++) {
        if (span_heap(&range.spans[number]) == heap)
            range.spans[number].pool->span_count++;
    }
}

void check_heap(struct heap *heap)
{
    walk_cost = 0;
    struct tally tally = count_spans(heap);
    size_t queued = check_shelves(heap), counted = 0;
    for (const struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        ASSERT(pool->block_size && pool->span_count == 0);
        queued += check_pool(heap, pool);
    }
    restore_span_counts(heap);
    for (const struct pool *pool = heap->used_pools; pool; pool = pool->next)
        counted += pool->span_count;
    ASSERT(heap->span_count == tally.held && counted == tally.held && queued == tally.queued);

    for (enum placement placement = 0; placement < PLACEMENT_COUNT; placement++)
        check_spares(heap, placement, tally.spares[placement]);
    check_inbox(heap);
    check_outbox(heap);
    check_shared_pools(heap);
}

bool check_is_due(void)
{
    walk_cost -= WALK_COST_PER_VISIT;
    return walk_cost < 0;
}

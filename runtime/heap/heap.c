/* A block freed by another thread travels in a batch to its span's returns. Whoever makes
 * their word nonzero puts the span in its heap's inbox, and the owner empties the word only after
 * taking the span from there. So a span is in the inbox at most once, and stays alive until then.
 *
 * No thread ever waits for a heap. After fork, the heaps of the threads that are gone simply stay
 * owned, whatever state they were in.
 */
#include "runtime/heap/heap.h"

#include "runtime/heap/check.h"
#include "runtime/os/metadata.h"

#define BATCH_BLOCKS 128

/* Enough for a short thread to run without a visit to the upper level. */
#define ORPHAN_SPARES 8

struct pool no_table[TABLE_LENGTH];
THREAD_LOCAL struct thread_state this_thread = {.owner = NO_HEAP};

static START_UP_DATA struct heap *orphans; /* Under LOCK_HEAPS. */

static void check(struct heap *heap)
{
    if (CHECKED)
        check_heap(heap);
}

static void receive(struct heap *heap)
{
    for (uint32_t number = atomic_exchange(&heap->inbox, 0); number;) {
        struct span *span = &range.spans[number];
        struct returns *returns = span_returns(span);
        number = returns->next_in_inbox;
        ASSERT(span_heap(span) == heap);
        pool_free_batch(span, (union batch){.word = atomic_exchange(&returns->batch, 0)});
    }
}

void heap_receive(struct heap *heap)
{
    if (relaxed_load(&heap->inbox))
        receive(heap);
}

static bool claim_orphan(struct heap *heap, enum heap_status status)
{
    int expected = HEAP_ORPHANED;
    return atomic_load(&heap->status) == expected &&
           atomic_compare_exchange_strong(&heap->status, &expected, status);
}

/* An orphan has no thread to read its inbox, so each sender does. */
static void serve_if_orphan(struct heap *heap)
{
    while (atomic_load(&heap->inbox) && claim_orphan(heap, HEAP_VISITED)) {
        receive(heap);
        atomic_store(&heap->status, HEAP_ORPHANED);
    }
}

static void post(struct span *span, union batch batch)
{
    struct heap *heap = span_heap(span);
    struct returns *returns = span_returns(span);
    union batch old = {.word = relaxed_load(&returns->batch)};
    union batch new = batch;
    do {
        block_link(span, span_memory(span) + batch.last, old.count ? old.first : LIST_END);
        new.last = old.count ? old.last : batch.last;
        new.count = old.count + batch.count;
    } while (!atomic_compare_exchange_weak(&returns->batch, &old.word, new.word));
    if (old.count)
        return;

    uint32_t first = relaxed_load(&heap->inbox);
    do
        returns->next_in_inbox = first;
    while (!atomic_compare_exchange_weak(&heap->inbox, &first, span_number(span)));
    serve_if_orphan(heap);
}

static void post_from_outbox(struct heap *heap, unsigned entry)
{
    post(heap->outbox[entry].span, heap->outbox[entry].batch);
    heap->outbox[entry].span = NULL;
    heap->batches_waiting &= ~(1U << entry);
}

static void empty_outbox(struct heap *heap)
{
    while (heap->batches_waiting)
        post_from_outbox(heap, (unsigned)__builtin_ctz(heap->batches_waiting));
}

static void send(struct heap *sender, struct span *span, void *block)
{
    unsigned entry = span_number(span) % OUTBOX_SIZE;
    struct outgoing *outgoing = &sender->outbox[entry];
    uint16_t offset = (uint16_t)offset_in_span(block);
    if (unlikely(outgoing->span != span)) {
        if (outgoing->span)
            post_from_outbox(sender, entry);
        *outgoing = (struct outgoing){span, {.first = LIST_END, .last = offset}};
        sender->batches_waiting |= 1U << entry;
    }
    block_link(span, block, outgoing->batch.first);
    outgoing->batch.first = offset;
    if (unlikely(++outgoing->batch.count == BATCH_BLOCKS))
        post_from_outbox(sender, entry);
}

void heap_free(struct span *span, void *block)
{
    struct heap *heap = own_heap();
    if (span_heap(span) == heap) {
        pool_free(span, block);
        return;
    }
    block_require_in_use(span, block, heap);
    uint16_t offset = (uint16_t)offset_in_span(block);
    if (likely(heap))
        send(heap, span, block);
    else
        post(span, (union batch){.first = offset, .last = offset, .count = 1});
}

void *heap_refill(struct heap *heap, struct pool *pool)
{
    ASSERT(heap == own_heap() && relaxed_load(&heap->status) == HEAP_OWNED);
    list_confirm_empty(&pool->list);
    if (CHECKED && check_is_due())
        check(heap);
    if (!pool->partial)
        empty_outbox(heap);
    if (relaxed_load(&heap->inbox)) {
        receive(heap);
        void *block = pool_pop(pool);
        if (block)
            return block;
    }
    return pool_refill(heap, pool);
}

static void close_heap(struct heap *heap, uint32_t spares_to_keep)
{
    check(heap);
    empty_outbox(heap);
    receive(heap);
    pool_close_all(heap, spares_to_keep);
    check(heap);
}

void heap_trim(struct heap *heap)
{
    close_heap(heap, 0);
}

static struct heap *create_heap(void)
{
    struct heap *heap = metadata_allocate(sizeof *heap);
    if (!heap)
        return NULL;
    /* The first heap is made before a second thread exists. */
    static START_UP_DATA uint64_t seed;
    if (!seed)
        seed = kernel_random() | 1;
    heap->randomness = seed * (uintptr_t)heap + seed;
    return heap;
}

struct heap *heap_adopt(void)
{
    lock(LOCK_HEAPS);
    struct heap **link = &orphans;
    while (*link && !claim_orphan(*link, HEAP_OWNED))
        link = &(*link)->next_orphan;
    struct heap *heap = *link;
    if (heap)
        *link = heap->next_orphan;
    unlock(LOCK_HEAPS);
    return heap ? heap : create_heap();
}

#if CHECKED
/* The heap of the thread that calls exit is never closed. */
__attribute__((destructor)) static void check_at_exit(void)
{
    if (own_heap())
        check(own_heap());
}
#endif

static void list_orphan(struct heap *heap)
{
    lock(LOCK_HEAPS);
    heap->next_orphan = orphans;
    keep_order_for_fork();
    orphans = heap;
    unlock(LOCK_HEAPS);
}

static void leave_orphan(struct heap *heap, uint32_t spares_to_keep)
{
    close_heap(heap, spares_to_keep);
    atomic_store(&heap->status, HEAP_ORPHANED);
    serve_if_orphan(heap);
}

void heap_orphan(struct heap *heap)
{
    leave_orphan(heap, ORPHAN_SPARES);
    list_orphan(heap);
}

void heap_trim_orphans(void)
{
    lock(LOCK_HEAPS);
    struct heap *next = orphans;
    orphans = NULL;
    unlock(LOCK_HEAPS);
    while (next) {
        struct heap *heap = next;
        next = heap->next_orphan;
        if (claim_orphan(heap, HEAP_VISITED))
            leave_orphan(heap, 0);
        list_orphan(heap);
    }
}

/* A block freed by another thread travels in a batch to its span's `returned` word. Whoever makes
 * that word nonzero puts the span in its heap's inbox, and the owner empties the word only after
 * taking the span from there. So a span is in the inbox at most once, and stays alive until then.
 *
 * No thread ever waits for a heap. After fork, the heaps of the threads that are gone simply stay
 * owned, whatever state they were in.
 */
#include "runtime/heap/heap.h"

#include "runtime/heap/check.h"
#include "runtime/heap/classes.h"
#include "runtime/os/metadata.h"

#define BATCH_BLOCKS 128

/* Enough for a short thread to run without a visit to the upper level. */
#define ORPHAN_SPARES 8

THREAD_LOCAL uintptr_t thread_owner = NO_HEAP;
THREAD_LOCAL struct thread_lists thread_lists;

static struct heap *orphans; /* Under LOCK_HEAPS. */

static void check(struct heap *heap)
{
    if (CHECKED)
        check_heap(heap, heap == own_heap() ? &thread_lists : NULL);
}

static void receive(struct heap *heap)
{
    for (uint32_t number = atomic_exchange(&heap->inbox, 0); number;) {
        struct span *span = &range.spans[number];
        number = span->next_in_inbox;
        ASSERT(span_heap(span) == heap);
        union returned blocks = {.word = atomic_exchange(&span->returned, 0)};
        char *memory = span_memory(span);
        pool_free_batch(span, memory + blocks.first, memory + blocks.last, blocks.count);
    }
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

static void post(const struct batch *batch)
{
    struct span *span = batch->span;
    struct heap *heap = span_heap(span);
    char *memory = span_memory(span);
    union returned old = {.word = relaxed_load(&span->returned)};
    union returned new = {.first = (uint16_t)((char *)batch->first - memory)};
    do {
        if (old.count && memory + old.first == batch->last)
            kernel_abort("double free", batch->last);
        *(void **)batch->last = old.count ? memory + old.first : NULL;
        new.last = old.count ? old.last : (uint16_t)((char *)batch->last - memory);
        new.count = old.count + batch->count;
    } while (!atomic_compare_exchange_weak(&span->returned, &old.word, new.word));
    if (old.count)
        return;

    uint32_t first = relaxed_load(&heap->inbox);
    do
        span->next_in_inbox = first;
    while (!atomic_compare_exchange_weak(&heap->inbox, &first, span_number(span)));
    serve_if_orphan(heap);
}

static void post_from_outbox(struct heap *heap, unsigned entry)
{
    post(&heap->outbox[entry]);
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
    struct batch *batch = &sender->outbox[entry];
    if (unlikely(batch->span != span)) {
        if (batch->span)
            post_from_outbox(sender, entry);
        *batch = (struct batch){.span = span, .last = block};
        sender->batches_waiting |= 1U << entry;
    }
    if (unlikely(batch->first == block))
        kernel_abort("double free", block);
    *(void **)block = batch->first;
    batch->first = block;
    if (unlikely(++batch->count == BATCH_BLOCKS))
        post_from_outbox(sender, entry);
}

void heap_free(struct span *span, void *block)
{
    struct heap *heap = own_heap();
    if (span_heap(span) == heap)
        pool_free(span, block);
    else if (likely(heap))
        send(heap, span, block);
    else
        post(&(struct batch){.span = span, .first = block, .last = block, .count = 1});
}

void *heap_refill(struct heap *heap, struct pool *pool, void **head)
{
    ASSERT(heap == own_heap() && relaxed_load(&heap->status) == HEAP_OWNED);
    if (CHECKED && check_is_due())
        check(heap);
    if (!pool->partial)
        empty_outbox(heap);
    if (relaxed_load(&heap->inbox)) {
        receive(heap);
        if (*head)
            return list_pop(head);
    }
    return pool_refill(heap, pool, head);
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
    for (size_t size_class = 0; size_class < CLASS_COUNT; size_class++) {
        uint16_t size = (uint16_t)class_size(size_class);
        heap->shared[ORDINARY][size_class] = (struct pool){.block_size = size};
        heap->shared[COLD][size_class] = (struct pool){.block_size = size, .placement = COLD};
        if (size_class < ROW_LENGTH)
            heap->marks[size_class] = (struct pool){.block_size = size, .kind = BLOCK_MARK};
    }
    for (int lines = 1; lines <= CHUNK_MAX_LINES; lines++) {
        heap->chunks[lines - 1] =
            (struct pool){.block_size = (uint16_t)(lines * LINE_SIZE), .kind = BLOCK_CHUNK};
    }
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

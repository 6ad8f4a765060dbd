/* A block freed by another thread travels in a batch to its span's returns. Whoever makes their
 * word nonzero puts the span in its heap's inbox, and the holder empties the word only after taking
 * the span from there. So a span is in at most one inbox, and stays alive until then. If it has
 * changed heaps meanwhile, it is passed on. */
#include "runtime/sharing/returns.h"

/* Nothing shows that an heir will fill the holes that it makes, and no later thread can. */
#define MOST_INHERITED (8 * MIB)

/* Returns the heap. */
static struct heap *announce(struct span *span)
{
    struct heap *heap = span_heap(span);
    uint32_t first = relaxed_load(&heap->inbox);
    do
        span_returns(span)->next_in_inbox = first;
    while (!atomic_compare_exchange_weak(&heap->inbox, &first, span_number(span)));
    return heap;
}

void returns_receive(struct heap *heap)
{
    if (!relaxed_load(&heap->inbox))
        return;
    for (uint32_t number = atomic_exchange(&heap->inbox, 0); number;) {
        struct span *span = &range.spans[number];
        struct returns *returns = span_returns(span);
        number = returns->next_in_inbox;
        if (span_heap(span) == heap)
            pool_free_batch(span, (union batch){.word = atomic_exchange(&returns->batch, 0)});
        else
            announce(span);
    }
    heap_stir(heap, 0);
}

static bool claim_from(struct heap *heap, uint8_t status)
{
    if (atomic_load(&heap->forks) ||
        !atomic_compare_exchange_strong(&heap->status, &status, HEAP_VISITED))
        return false;
    if (likely(!atomic_load(&heap->forks)))
        return true;
    atomic_store(&heap->status, status);
    return false;
}

enum heap_status heap_claim(struct heap *heap)
{
    uint8_t status = atomic_load(&heap->status);
    return status != HEAP_VISITED && claim_from(heap, status) ? status : HEAP_VISITED;
}

bool orphan_claim(struct heap *heap)
{
    return atomic_load(&heap->status) == HEAP_ORPHANED && claim_from(heap, HEAP_ORPHANED);
}

/* An orphan has no thread to read its inbox, so each sender does. */
static void serve_if_orphan(struct heap *heap)
{
    while (atomic_load(&heap->has_no_thread) && atomic_load(&heap->inbox) && orphan_claim(heap)) {
        returns_receive(heap);
        atomic_store(&heap->status, HEAP_ORPHANED);
    }
}

void orphan_leave(struct heap *heap)
{
    atomic_store(&heap->status, HEAP_ORPHANED);
    serve_if_orphan(heap);
}

static bool hand_to_orphan(struct span *span, union batch batch)
{
    struct heap *heap = span_heap(span);
    if (!relaxed_load(&heap->has_no_thread) || !orphan_claim(heap))
        return false;
    bool is_still_there = span_heap(span) == heap;
    if (is_still_there) {
        pool_free_batch(span, batch);
        heap_stir(heap, 0);
    }
    orphan_leave(heap);
    return is_still_there;
}

static void post(struct span *span, union batch batch)
{
    if (hand_to_orphan(span, batch))
        return;
    struct returns *returns = span_returns(span);
    union batch old = {.word = relaxed_load(&returns->batch)};
    union batch new = batch;
    do {
        block_link(span, span_memory(span) + batch.last, old.count ? old.first : LIST_END);
        new.last = old.count ? old.last : batch.last;
        new.count = old.count + batch.count;
    } while (!atomic_compare_exchange_weak(&returns->batch, &old.word, new.word));
    if (!old.count)
        serve_if_orphan(announce(span));
}

static union batch batch_of(const void *block)
{
    uint16_t offset = (uint16_t)offset_in_span(block);
    return (union batch){.first = offset, .last = offset, .count = 1};
}

void returns_post_one(struct span *span, void *block)
{
    post(span, batch_of(block));
}

void returns_post_batch(struct heap *heap, struct outgoing *outgoing)
{
    uint32_t bytes = outgoing->batch.count * outgoing->span->block_size;
    heap->sent += bytes;
    heap->stirred += bytes;
    post(outgoing->span, outgoing->batch);
    outgoing->span = NULL;
    heap->batches_waiting &= ~(1U << (outgoing - heap->outbox));
}

void returns_send_off(struct heap *heap)
{
    while (heap->batches_waiting)
        returns_post_batch(heap, &heap->outbox[__builtin_ctz(heap->batches_waiting)]);
}

/* The pool of `heap` that has the same place as the span's own, if that is in use and the heap has
 * no sparse span for it to fill first; or NULL. */
static struct pool *like_pool(struct heap *heap, const struct heap *orphan, const struct span *span)
{
    uintptr_t index =
        ((uintptr_t)shared_load(span->pool) - (uintptr_t)orphan->table) / sizeof(struct pool);
    struct pool *pool = index < TABLE_LENGTH ? &heap->table[index] : NULL;
    return pool && pool->span_count && !spans_first_shelved(heap, pool->home) ? pool : NULL;
}

/* A thread that frees what an exited one left, and allocates the like, has taken over its work. It
 * takes the span too, so that further frees are its own and the holes get filled. */
static bool inherit(struct heap *heap, struct span *span)
{
    struct heap *orphan = span_heap(span);
    if (!relaxed_load(&orphan->has_no_thread) || orphan->is_common ||
        heap->inherited >= MOST_INHERITED / SPAN_SIZE ||
        relaxed_load(&heap->status) != HEAP_OWNED || !like_pool(heap, orphan, span) ||
        !orphan_claim(orphan))
        return false;
    struct pool *pool = span_heap(span) == orphan ? like_pool(heap, orphan, span) : NULL;
    bool moves = pool && pool->home == span->pool->home && span->state != SPAN_CURRENT;
    if (moves)
        span_move(span, heap, pool);
    heap->inherited += moves;
    orphan_leave(orphan);
    return moves;
}

void returns_start_batch(struct heap *heap, struct span *span, void *block)
{
    if (inherit(heap, span)) {
        if (!pool_push(span, block))
            pool_attend(span);
        return;
    }
    unsigned entry = span_number(span) % OUTBOX_SIZE;
    if (heap->outbox[entry].span)
        returns_post_batch(heap, &heap->outbox[entry]);
    block_link(span, block, LIST_END);
    heap->outbox[entry] = (struct outgoing){span, batch_of(block)};
    heap->batches_waiting |= 1U << entry;
    heap_stir(heap, 0);
    if (span->block_size >= BATCH_BYTES)
        returns_post_batch(heap, &heap->outbox[entry]);
}

/* Where a heap keeps the spans that are not current: in queues, on shelves and as spares. Only the
 * heap's holder calls these. */
#ifndef CALLSITE_SPANS_H
#define CALLSITE_SPANS_H

#include "runtime/pools/lists.h"

/* Counts the periods of upkeep. */
extern _Atomic unsigned spans_period __attribute__((visibility("hidden")));

/* Notes that so many bytes have changed their use, which may leave work for a sweep. */
static inline void heap_stir(struct heap *heap, size_t bytes)
{
    heap->stirred += (uint32_t)bytes;
    relaxed_store(&heap->is_untidy, true);
}

/* Files a span that is in no queue by the number of its blocks in use. */
void span_settle(struct span *span, int32_t in_use);

/* The same for one that has room for as many again, which is then sparse. */
void span_shelve(struct span *span, int32_t in_use);

/* Takes a span that is not current out of its queue, if it is in one. */
void span_unfile(struct span *span);

/* Moves a span that is in no queue to a pool with the same home. */
void span_assign(struct span *span, struct heap *heap, struct pool *pool);

/* The same for one that is not current, and that stays filed as its blocks in use demand. */
void span_move(struct span *span, struct heap *heap, struct pool *pool);

/* The span that has been on a shelf for longest, or NULL. */
struct span *spans_first_shelved(const struct heap *heap, size_t home);

/* An empty span for the pool, with nothing carved. NULL if there is no memory. */
struct span *spans_take_empty(struct heap *heap, struct pool *pool);

/* Shelves the partial spans that have become sparse unnoticed. */
void spans_shelve_sparse(struct heap *heap);

void spans_shed_spares(struct heap *heap, size_t keep);

/* Returns the free pages of sparse spans that have rested for a whole period, where that is worth
 * it. It stops after `budget` spans, and tells how many it did. */
size_t spans_hollow_rested(struct heap *heap, size_t budget);

/* The same for all that are not current or full. Tells whether there were any such pages. */
bool spans_hollow_all(struct heap *heap);

/* Steps through a queue, from which the span at hand may be taken. */
struct queue_walk {
    struct span *span, *next, *last;
};

struct queue_walk queue_walk_start(uint32_t queue);
void queue_walk_step(struct queue_walk *walk);

#define EACH_IN_QUEUE(walk, queue)                                                                 \
    for (struct queue_walk walk = queue_walk_start(queue); (walk).span; queue_walk_step(&(walk)))

/* In a pool of so few spans they take turns quickly and stay in the cache. Only a sweep notices
 * that one is sparse, and the order of their blocks does not matter. */
static inline bool pool_is_small(const struct pool *pool)
{
    return pool->span_count <= 4;
}

#endif

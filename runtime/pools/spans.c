#include "runtime/pools/spans.h"

#include <string.h>

#include "runtime/pages/arena.h"
#include "runtime/pages/cold_arena.h"
#include "runtime/pages/retention.h"
#include "runtime/pools/check.h"
#include "runtime/pools/hollow.h"

#define FEWEST_SPARES 8
#define MOST_SPARES 256

/* Hollowing costs system calls and huge pages, so this part of a heap's spans must be shelved. */
#define SHELVED_PART 8
#define FEWEST_SHELVED 8

_Atomic unsigned spans_period START_UP_DATA;

static uint32_t *queue_of(const struct span *span)
{
    if (span->state == SPAN_PARTIAL)
        return &span->pool->partial;
    struct shelf *shelf = &span_heap(span)->shelves[span->pool->home];
    return span->state == SPAN_SPARSE ? &shelf->sparse : &shelf->hollow;
}

struct queue_walk queue_walk_start(uint32_t queue)
{
    if (!queue)
        return (struct queue_walk){0};
    struct queue_walk walk = {.next = &range.spans[queue]};
    walk.last = &range.spans[walk.next->previous];
    queue_walk_step(&walk);
    return walk;
}

void queue_walk_step(struct queue_walk *walk)
{
    walk->span = walk->span == walk->last ? NULL : walk->next;
    if (walk->span)
        walk->next = &range.spans[walk->span->next];
}

/* It needs attention again when `floor` of its blocks are in use. */
static void file(struct span *span, enum span_state state, int32_t in_use, int32_t floor)
{
    span->state = state;
    span->floor = (uint32_t)floor;
    span->countdown = (int16_t)(in_use - floor);
    span_heap(span)->shelved_count += state != SPAN_PARTIAL;
    uint32_t *queue = queue_of(span), number = span_number(span);
    if (*queue) {
        struct span *first = &range.spans[*queue];
        span->next = *queue;
        span->previous = first->previous;
        range.spans[first->previous].next = number;
        first->previous = number;
    } else {
        span->next = span->previous = number;
        shared_store(*queue, number);
    }
    if (CHECKED)
        check_span(span);
}

void span_unfile(struct span *span)
{
    ASSERT(span->state != SPAN_CURRENT);
    if (span->state == SPAN_FULL)
        return;
    uint32_t *queue = queue_of(span);
    range.spans[span->next].previous = span->previous;
    range.spans[span->previous].next = span->next;
    if (*queue == span_number(span))
        shared_store(*queue, span->next == *queue ? 0 : span->next);
    span_heap(span)->shelved_count -= span->state != SPAN_PARTIAL;
}

static void disown(struct span *span)
{
    shared_store(span->pool->span_count, span->pool->span_count - 1);
    span_heap(span)->span_count--;
}

static void own(struct span *span, struct heap *heap, struct pool *pool)
{
    shared_store(pool->span_count, pool->span_count + 1);
    heap->span_count++;
    shared_store(span->pool, pool);
    span_set_owner(span, heap, span_missing(span));
}

void span_assign(struct span *span, struct heap *heap, struct pool *pool)
{
    ASSERT(span->pool->home == pool->home);
    disown(span);
    own(span, heap, pool);
}

void span_move(struct span *span, struct heap *heap, struct pool *pool)
{
    span_unfile(span);
    span_assign(span, heap, pool);
    if (span->state != SPAN_FULL)
        span_settle(span, span_blocks_in_use(span));
}

struct span *spans_first_shelved(const struct heap *heap, size_t home)
{
    const struct shelf *shelf = &heap->shelves[home];
    uint32_t number = shared_load(shelf->sparse);
    if (!number)
        number = shared_load(shelf->hollow);
    return number ? &range.spans[number] : NULL;
}

static void give_to_arena(struct span *span)
{
    memset(span, 0, sizeof *span);
    arena_give(span_memory(span), SPAN_SIZE);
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
    while (heap->spare_count[placement] > keep)
        give_to_arena(pop_spare(heap, placement));
}

void spans_shed_spares(struct heap *heap, size_t keep)
{
    shed_spares(heap, ORDINARY, keep);
    shed_spares(heap, COLD, 0);
    shed_spares(heap, COLOURED, 0);
}

static size_t spares_allowed(const struct heap *heap)
{
    size_t earned = relaxed_load(&heap->status) == HEAP_OWNED ? heap->span_count / 8 : 0;
    return least(least(FEWEST_SPARES + earned, MOST_SPARES), retention_threshold() / SPAN_SIZE);
}

static void release(struct span *span)
{
    struct heap *heap = span_heap(span);
    ASSERT(list_length(span, span->free) + span_missing_blocks(span) == span->carved);
    ASSERT(!atomic_load(&span_returns(span)->batch));
    disown(span);
    enum placement placement = span->pool->placement;
    bool is_frozen = placement == COLD && backing_at(span_memory(span)) == BACKING_FROZEN;
    if (is_frozen)
        cold_arena_note_emptied_span();
    if (is_frozen || span_missing(span)) {
        give_to_arena(span);
        return;
    }
    relaxed_store(&span->owner, 0);
    span->spare_of = heap;
    span->next = heap->spare[placement];
    heap->spare[placement] = span_number(span);
    heap->spare_count[placement]++;
    shed_spares(heap, placement, spares_allowed(heap));
}

static bool is_worth_hollowing(const struct heap *heap)
{
    size_t threshold = retention_threshold();
    return heap->shelved_count >= most(FEWEST_SHELVED, heap->span_count / SHELVED_PART) &&
           (threshold == NO_THRESHOLD || heap->shelved_count > threshold / SPAN_SIZE);
}

void span_shelve(struct span *span, int32_t in_use)
{
    span->period = relaxed_load(&spans_period);
    file(span, SPAN_SPARSE, in_use, 0);
}

void span_settle(struct span *span, int32_t in_use)
{
    if (in_use < 0)
        kernel_abort("double free of an object near", span_memory(span));
    struct heap *heap = span_heap(span);
    if (in_use > span->carved / 2) {
        file(span, SPAN_PARTIAL, in_use, pool_is_small(span->pool) ? 0 : span->carved / 2);
        return;
    }
    heap_stir(heap, SPAN_SIZE / 2);
    if (in_use)
        span_shelve(span, in_use);
    else
        release(span);
}

void spans_shelve_sparse(struct heap *heap)
{
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        EACH_IN_QUEUE (walk, pool_is_small(pool) ? pool->partial : 0) {
            span_unfile(walk.span);
            span_settle(walk.span, span_blocks_in_use(walk.span));
        }
    }
}

static void *take_from_arena(const struct pool *pool)
{
    /* A pool that has filled one span will fill the next. Linking its blocks touches every page,
     * unless they are larger than one. */
    bool will_fill = pool->busy || pool->span_count > 0;
    if (will_fill && pool->block_size > SLICE_SIZE && pool->placement == ORDINARY)
        return arena_take_by_evidence(
            &(struct request){SPAN_SIZE, SPAN_SIZE, .block_size = pool->block_size - 1U});
    enum arena arena = arena_choose(pool->placement, will_fill);
    void *memory = arena_take(arena, SPAN_SIZE, SPAN_SIZE, 0);
    if (memory && will_fill && arena != ARENA_HUGE_PAGES && pool->block_size <= SLICE_SIZE)
        kernel_populate(memory, SPAN_SIZE);
    return memory;
}

/* One step of SplitMix64. No key is 0, which is what an allocated block has for a stamp. */
static uint64_t new_key(struct heap *heap)
{
    uint64_t key = heap->randomness += 0x9e3779b97f4a7c15;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
    key = (key ^ key >> 27) * 0x94d049bb133111eb;
    return (key ^ key >> 31) | 1;
}

static struct span *take_spare_or_new(struct heap *heap, const struct pool *pool)
{
    while (pool->placement == COLD && heap->spare_count[COLD] &&
           backing_at(span_memory(&range.spans[heap->spare[COLD]])) == BACKING_FROZEN)
        give_to_arena(pop_spare(heap, COLD));
    if (heap->spare_count[pool->placement])
        return pop_spare(heap, pool->placement);
    void *memory = take_from_arena(pool);
    ASSERT(!memory || !span_at(memory)->pool);
    return memory ? span_at(memory) : NULL;
}

struct span *spans_take_empty(struct heap *heap, struct pool *pool)
{
    struct span *span = take_spare_or_new(heap, pool);
    if (!span)
        return NULL;
    ASSERT(!span->owner && !atomic_load(&span_returns(span)->batch));
    span->block_size = pool->block_size;
    span->key = new_key(heap);
    span->scale = (UINT64_MAX - pool->block_size + 1) / pool->block_size + 2; /* 2^64 / size + 1 */
    relaxed_store(&span->bound, 0);
    span->carved = 0;
    span->free = LIST_END;
    own(span, heap, pool);
    if (span_has_tags(span))
        memset(span_memory(span), 0, (size_t)span_tag_blocks(span) * span->block_size);
    return span;
}

/* It is looked at again when a quarter of its objects have gone. */
static bool hollow_and_file(struct span *span)
{
    int32_t in_use = span_blocks_in_use(span);
    span_unfile(span);
    bool any = span_hollow(span);
    file(span, SPAN_HOLLOW, in_use, in_use * 3 / 4);
    return any;
}

static bool has_rested(const struct span *span)
{
    return (relaxed_load(&spans_period) - span->period) % 4 >= 2;
}

size_t spans_hollow_rested(struct heap *heap, size_t budget)
{
    size_t done = 0;
    bool any_left = false;
    for (size_t home = 0; home < HOME_COUNT && is_worth_hollowing(heap); home++) {
        const uint32_t *first = &heap->shelves[home].sparse;
        for (; *first && done < budget && has_rested(&range.spans[*first]); done++)
            hollow_and_file(&range.spans[*first]);
        any_left |= *first != 0;
    }
    relaxed_store(&heap->has_to_hollow, any_left);
    return done;
}

bool spans_hollow_all(struct heap *heap)
{
    bool any = false;
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next) {
        EACH_IN_QUEUE (walk, pool->partial)
            any |= span_hollow(walk.span);
    }
    for (size_t home = 0; home < HOME_COUNT; home++) {
        EACH_IN_QUEUE (walk, heap->shelves[home].hollow)
            any |= span_hollow(walk.span);
        EACH_IN_QUEUE (walk, heap->shelves[home].sparse)
            any |= hollow_and_file(walk.span);
    }
    relaxed_store(&heap->has_to_hollow, false);
    return any;
}

#include "runtime/sharing/common.h"

#include <string.h>

/* A span costs at least a page, so a thread earns one by using two pages' worth. */
#define MOST_BORROWED_LINES (2 * SLICE_SIZE / LINE_SIZE)

#define TRIES 64

static struct heap *claim_common(void)
{
    struct heap *common = roster_common();
    for (int tries = 0; common && tries < TRIES; tries++) {
        if (orphan_claim(common))
            return common;
        pause_processor();
    }
    return NULL;
}

static struct pool *pool_at_home(struct heap *common, size_t home)
{
    struct pool *pool = &common->table[home];
    if (!pool->block_size)
        pool_open(common, pool, home);
    return pool;
}

/* Threads that shared a line would slow each other down. */
static size_t home_in_whole_lines(size_t home)
{
    size_t size = home_block_size(home);
    return size % LINE_SIZE ? home - home % CLASS_COUNT + row_class(round_up(size, LINE_SIZE))
                            : home;
}

void *common_lend(struct heap *heap, size_t home)
{
    if (!heap->may_borrow || heap->table[home].span_count)
        return NULL;
    size_t lines =
        heap->borrowed_lines[home] + home_block_size(home_in_whole_lines(home)) / LINE_SIZE;
    struct heap *common = lines <= MOST_BORROWED_LINES ? claim_common() : NULL;
    if (!common)
        return NULL;
    heap->borrowed_lines[home] = (uint8_t)lines;
    struct pool *source = pool_at_home(common, home_in_whole_lines(home));
    void *block = pool_pop(source);
    if (!block) {
        list_confirm_empty(&source->list);
        block = pool_refill(common, source);
    }
    if (!block)
        block = pool_grow(common, source);
    orphan_leave(common);
    return block;
}

static void move(struct span *span, struct heap *heap, struct pool *pool)
{
    span_unfile(span);
    span_assign(span, heap, pool);
    span_shelve(span, span_blocks_in_use(span));
}

bool common_supply(struct heap *heap, struct pool *pool)
{
    struct heap *common = roster_common();
    /* Until the heap is held, what is on its shelf is a guess. */
    if (!common || !spans_first_shelved(common, pool->home) || !claim_common())
        return false;
    struct span *span = spans_first_shelved(common, pool->home);
    if (span)
        move(span, heap, pool);
    orphan_leave(common);
    return span;
}

static void take_queue(struct heap *common, uint32_t queue)
{
    EACH_IN_QUEUE (walk, queue) {
        if ((uint32_t)span_blocks_in_use(walk.span) <= span_capacity(walk.span) / 2)
            move(walk.span, common, pool_at_home(common, walk.span->pool->home));
    }
}

bool common_take_sparse(struct heap *heap)
{
    struct heap *common = claim_common();
    if (!common)
        return false;
    for (struct pool *pool = heap->used_pools; pool; pool = pool->next)
        take_queue(common, pool->partial);
    for (size_t home = 0; home < HOME_COUNT; home++) {
        take_queue(common, heap->shelves[home].sparse);
        take_queue(common, heap->shelves[home].hollow);
    }
    heap_stir(common, 0);
    orphan_leave(common);
    heap->may_borrow = true;
    memset(heap->borrowed_lines, 0, sizeof heap->borrowed_lines);
    return true;
}

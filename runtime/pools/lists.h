/* Lists of free blocks, and the tests that keep a program's misuse out of them. abi.h lays down
 * their form. */
#ifndef CALLSITE_LISTS_H
#define CALLSITE_LISTS_H

#include "runtime/pools/span.h"

/* NULL if the list is empty, or damaged; list_confirm_empty tells which. */
static inline void *list_pop(struct free_list *list)
{
    uint64_t offset = shared_load(list->head);
    if (unlikely(offset * list->scale >= shared_load(list->bound)))
        return NULL;
    char *memory = list->memory;
    struct free_block *block = (struct free_block *)(memory + offset);
    if (!block)
        __builtin_unreachable();
    ASSERT(span_at(block)->key == list->key);
    uint64_t next = block->link - list->key;
    shared_store(list->head, next);
    block->stamp = 0;
    /* A block that was freed long ago is in no cache. Fetch it while this one is in use. */
    __builtin_prefetch((void *)((uintptr_t)memory + next));
    return block;
}

/* For a list that list_pop has refused. Stops the program if the list is damaged. */
static inline void list_confirm_empty(const struct free_list *list)
{
    if (unlikely(list->memory && list->head != LIST_END))
        kernel_abort(MISUSE_LINK, list->memory);
}

static inline void block_link(const struct span *span, void *object, uint64_t next)
{
    uint64_t key = span->key;
    struct free_block *block = object;
    block->link = key + next;
    block->stamp = key;
}

static inline bool block_has_link(const struct span *span, const struct free_block *block)
{
    uint64_t next = shared_load(block->link) - span->key;
    return next == LIST_END || span_has_block(span, next);
}

/* True of all but a few blocks that are in use, and of nothing else in a span that misses no slice.
 */
static inline bool block_seems_in_use(const struct span *span, const void *object)
{
    return likely(span_has_block(span, offset_in_span(object))) &&
           likely(((const struct free_block *)object)->stamp != span->key);
}

/* For what block_seems_in_use has refused: stops the program unless it is one of those few. Any
 * thread may call this; `own` is its heap if it holds that, or NULL. */
void block_examine(const struct span *span, const void *object, const struct heap *own)
    __attribute__((cold));

static inline void block_require_in_use(const struct span *span, const void *object,
                                        const struct heap *own)
{
    if (!block_seems_in_use(span, object) || unlikely(span_misses(span, offset_in_span(object))))
        block_examine(span, object, own);
}

/* The flag of a block in a span of BLOCK_FLAGGED. */
static inline _Atomic bool *block_flag(const void *block)
{
    return &span_returns(span_at(block))->in_use[offset_in_span(block) / LARGEST_UNFLAGGED_SIZE];
}

/* For a block that has just been popped. */
static inline void *block_flag_if_due(void *block, size_t size)
{
    if (block && size > LARGEST_UNFLAGGED_SIZE)
        relaxed_store(block_flag(block), true);
    return block;
}

struct list_walk {
    uint32_t length;
    struct free_block *last;
};

/* Follows one of a span's lists to its end, and stops the program if it is damaged. */
struct list_walk list_walk(const struct span *span, uint64_t list);

/* Links the same blocks in the order of their addresses, and returns that list. */
uint64_t list_sort(const struct span *span, uint64_t list);

static inline uint32_t list_length(const struct span *span, uint64_t list)
{
    return list_walk(span, list).length;
}

#endif

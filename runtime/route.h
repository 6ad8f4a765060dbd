/* Routing picks the memory for an allocation, from its site and the context word. The runtime must
 * be serving. NULL means no memory. */
#ifndef CALLSITE_ROUTE_H
#define CALLSITE_ROUTE_H

#include <string.h>

#include "runtime/objects.h"
#include "runtime/sites.h"

/* What the context word stands for when it selects neither shared row. */
extern THREAD_LOCAL struct site *wrapper_site __attribute__((visibility("hidden")));

/* Set for good once any thread has entered a cold context. */
extern _Atomic bool cold_contexts_exist __attribute__((visibility("hidden")));

static inline bool context_is_cold(void)
{
    return thread_lists.context_word == WORD_OF(ROW_COLD);
}

/* The fast path of an allocation that has no site. NULL sends it to the slow path. */
static inline void *pop_for_context(size_t size)
{
    if (unlikely(size > ABI_ROW_MAX_SIZE))
        return NULL;
    void **row = (void **)((char *)thread_lists.heads + thread_lists.context_word);
    return list_pop(&row[row_class(size)]);
}

/* A negative slot counts from here. Only x86-64 has inline code, which needs the thread pointer. */
static inline char *slot_origin(void)
{
#ifdef __x86_64__
    return __builtin_thread_pointer();
#else
    return (char *)(&thread_lists + 1);
#endif
}

static inline intptr_t slot_for_head(size_t head)
{
    return (intptr_t)((uintptr_t)&thread_lists.heads[head] - (uintptr_t)slot_origin());
}

/* Blocks are whole granules, and for so few a loop is quicker than a call. */
static inline void *zero_row_block(void *block, size_t size)
{
    if (size > (size_t)8 * ABI_GRANULE)
        return memset(block, 0, size);
    size_t done = 0;
    do {
        memset((char *)block + done, 0, ABI_GRANULE);
        done += ABI_GRANULE;
    } while (done < size);
    return block;
}

/* The shared list for `size` in the placement of `span`. */
static inline void **head_beside(const struct span *span, size_t size)
{
    return &thread_lists.heads[(size_t)span->pool->placement * ROW_LENGTH + row_class(size)];
}

/* The fast path of realloc: an object of this thread's, to a size of 1 to ABI_ROW_MAX_SIZE bytes,
 * whose list is at `head`. NULL sends it to the slow path. */
static inline void *resize_within_rows(struct span *span, void *object, size_t size, void **head)
{
    size_t usable = span->block_size;
    if (block_fits(size, usable))
        return object;
    char *moved = list_pop(head);
    if (unlikely(!moved))
        return NULL;
    size_t length = size < usable ? size : usable;
    size_t done = 0;
    do {
        memcpy(moved + done, (char *)object + done, ABI_GRANULE);
        done += ABI_GRANULE;
    } while (done < length);
    pool_free(span, object);
    return moved;
}

/* In all of these, `site` is NULL for a call that has none. */
void *route_allocate(struct site *site, size_t size, unsigned traits);
void *route_allocate_aligned(struct site *site, size_t size, size_t alignment);
void *route_resize(struct site *site, void *object, size_t usable, size_t size);

/* Whether a cold object stays cold when a site with this hint resizes it. */
static inline bool hint_keeps_cold(unsigned long hint)
{
    /* Notcold alone is what a build gives every site that its profile has not seen. */
    return hint_is_cold(hint) || (hint & HINT_HOTNESS) == CALLSITE_UNKNOWN ||
           ((hint & HINT_HOTNESS) < CALLSITE_HOT && !(hint & HINT_LIFETIME));
}

/* The head, or first head of the row, that a rewritten site may pop from by itself; or -1. */
int route_inline_head(struct site *site, size_t size);

#endif

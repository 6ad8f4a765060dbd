/* Routing picks the memory for an allocation, from its site and the context word. The runtime must
 * be serving. NULL means no memory. */
#ifndef CALLSITE_ROUTE_H
#define CALLSITE_ROUTE_H

#include <string.h>

#include "runtime/heap/objects.h"
#include "runtime/sites/profiler.h"
#include "runtime/sites/site_pools.h"

/* What the context word stands for when it selects neither shared row. */
extern THREAD_LOCAL struct site *wrapper_site __attribute__((visibility("hidden")));

/* After a longjmp and a dlclose, the record may have passed to a site of another shape. */
static inline struct site *current_wrapper(void)
{
    return wrapper_site && site_pool_count(wrapper_site) == ROW_LENGTH ? wrapper_site : NULL;
}

/* The HINT_POLLUTION of the innermost context. It is only set with the setting `colouring`. */
extern THREAD_LOCAL uint32_t context_pollution __attribute__((visibility("hidden")));

/* Set for good once any thread has entered a cold context. */
extern _Atomic bool cold_contexts_exist __attribute__((visibility("hidden")));

static inline bool context_is_cold(void)
{
    return context_word() == WORD_OF(ROW_COLD);
}

/* The fast path of an allocation that has no site. NULL sends it to the slow path. */
static inline void *pop_for_context(size_t size)
{
    if (unlikely(size > ABI_ROW_MAX_SIZE))
        return NULL;
    return pool_pop(context_pool(row_class(size)));
}

/* Code built with no profile may still be called from a cold context, like code not rebuilt. */
static inline bool hint_heeds_context(unsigned long hint)
{
    return (hint & HINT_HOTNESS) == CALLSITE_UNKNOWN;
}

/* The pool for a site that has no shortcut, or NULL. `size` is a row's. */
static inline struct pool *pool_for_site(struct site *site, size_t size)
{
    int route = relaxed_load(&site->route);
    if (route == ROUTE_SLOW)
        return NULL;
    if (context_is_cold() && hint_heeds_context(relaxed_load(&site->hint)))
        return own_pool(ROW_COLD + row_class(size));
    if (route == ROUTE_OWN_POOLS)
        return site_pool_outside_table(site, row_class(size));
    return own_pool((size_t)route + (site_pool_count(site) == 1 ? 0 : row_class(size)));
}

/* The fast path of a size above a row's. NULL sends it to the slow path. */
static inline void *pop_wide(size_t size, enum placement placement)
{
    if (size <= ABI_ROW_MAX_SIZE || size > LARGEST_SMALL_SIZE)
        return NULL;
    return block_flag_if_due(heap_pop(shared_index(placement, class_of(size))), size);
}

/* What an allocation with no site tries after pop_for_context. */
static inline void *pop_out_of_line(size_t size)
{
    if (size > ABI_ROW_MAX_SIZE)
        return pop_wide(size, context_is_cold() ? COLD : ORDINARY);
    struct site *site = context_word() == WORD_OF(ROW_EMPTY) ? current_wrapper() : NULL;
    struct pool *pool = site ? pool_for_site(site, size) : NULL;
    return pool ? pool_pop(pool) : NULL;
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

/* The shared pool for `size` in the placement of `span`. */
static inline struct pool *pool_beside(const struct span *span, size_t size)
{
    return own_pool(shared_index(shared_load(span->pool)->placement, row_class(size)));
}

/* The fast path of realloc: an object of this thread's, to a size of 1 to ABI_ROW_MAX_SIZE bytes,
 * which `pool` serves. NULL sends it to the slow path. */
static inline void *resize_within_rows(struct span *span, void *object, size_t size,
                                       struct pool *pool)
{
    if (!block_seems_in_use(span, object))
        return NULL;
    size_t usable = span->block_size;
    if (block_fits(size, pool->block_size, usable))
        return object;
    char *moved = pool_pop(pool);
    if (unlikely(!moved))
        return NULL;
    size_t length = size < usable ? size : usable;
    size_t done = 0;
    do {
        memcpy(moved + done, (char *)object + done, ABI_GRANULE);
        done += ABI_GRANULE;
    } while (done < length);
    heap_free_own(span, object);
    return moved;
}

/* False for a pointer that the runtime did not allocate, which is left alone. */
static inline bool route_free(void *object)
{
    struct span *span = span_holding(object);
    if (span && unlikely(span_kind(span) == BLOCK_MARK))
        profiler_note_free(span, object);
    return object_free(span, object);
}

/* In all of these, `site` is NULL for a call that has none. */
void *route_allocate(struct site *site, size_t size, unsigned traits);
void *route_allocate_aligned(struct site *site, size_t size, size_t alignment);
void *route_resize(struct site *site, void *object, size_t usable, size_t size);

/* For a call by hand that has no slot. */
void *route_allocate_by_hint(unsigned long hint, size_t size);

/* Whether a cold object stays cold when a site with this hint resizes it. */
static inline bool hint_keeps_cold(unsigned long hint)
{
    /* Notcold alone is what a build gives every site that its profile has not seen. */
    return hint_is_cold(hint) || (hint & HINT_HOTNESS) == CALLSITE_UNKNOWN ||
           ((hint & HINT_HOTNESS) < CALLSITE_HOT && !(hint & HINT_LIFETIME));
}

/* Brings the site's route up to date, and returns it. `size` counts for a site of constant size. */
int route_update(struct site *site, size_t size);

/* The context word under which a wrapper allocates for a site with this route. */
static inline unsigned long word_for_route(int route)
{
    return WORD_OF(route < 0 ? ROW_EMPTY : (size_t)route);
}

#endif

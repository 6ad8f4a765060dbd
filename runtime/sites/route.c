#include "runtime/sites/route.h"

#include "runtime/heap/thread.h"
#include "runtime/sites/holders.h"

THREAD_LOCAL struct site *wrapper_site;
_Atomic bool cold_contexts_exist;

static bool is_cold(struct site *site)
{
    unsigned long hint = site ? relaxed_load(&site->hint) : CALLSITE_UNKNOWN;
    return hint_is_cold(hint) || (hint_heeds_context(hint) && context_is_cold());
}

static bool has_own_pools(struct site *site)
{
    return hint_is_long_lived(relaxed_load(&site->hint)) || relaxed_load(&site->keeps_pools);
}

static void *allocate_in_row(struct site *site, size_t size_class)
{
    struct heap *heap = thread_heap();
    if (unlikely(!heap))
        return NULL;
    object_check_last_tagged(heap);
    void *object = profiler_is_marking(site) ? profiler_mark(heap, site, size_class) : NULL;
    if (object)
        return object;
    if (has_own_pools(site))
        return site_pools_allocate(heap, site, size_class);
    return site_allocate_from(site, &heap->table[shared_index(ORDINARY, size_class)]);
}

static void *allocate_ordinary(struct site *site, size_t size, unsigned traits)
{
    if (!site || size > ABI_ROW_MAX_SIZE)
        return object_allocate(size, ORDINARY, traits);
    void *object = allocate_in_row(site, row_class(size));
    return object && (traits & TRAIT_ZEROED) ? memset(object, 0, size) : object;
}

/* The site that an allocation counts for, when its own only follows the context word. */
static struct site *site_in_context(void)
{
    if (likely(context_word() < WORD_OF(ROW_EMPTY)))
        return NULL;
    /* A longjmp out of a wrapper leaves its word behind, so keep the word up to date. */
    struct site *site = current_wrapper();
    int route = site ? route_update(site, 0) : ROW_ORDINARY;
    if (route != ROW_COLD)
        set_context_word(word_for_route(route));
    return site;
}

static bool follows_context(struct site *site)
{
    return !site || (relaxed_load(&site->hint) & HINT_FOLLOWS_CONTEXT);
}

static void count_call(struct site *site, size_t size)
{
    if (unlikely(settings()->stats) && site)
        site_count_call(site, size);
}

void *route_allocate(struct site *site, size_t size, unsigned traits)
{
    struct site *placing = follows_context(site) ? site_in_context() : site;
    struct site *holder = placing ? placing : site;
    count_call(holder, size);
    return holders_note(is_cold(site) ? object_allocate(size, COLD, traits)
                                      : allocate_ordinary(placing, size, traits),
                        holder);
}

void *route_allocate_aligned(struct site *site, size_t size, size_t alignment)
{
    if (alignment <= ABI_GRANULE)
        return route_allocate(site, size, 0);
    count_call(site, size);
    /* Whole lines keep a long-lived site's objects apart from any other's. */
    if (site && has_own_pools(site) && alignment < LINE_SIZE)
        alignment = LINE_SIZE;
    return holders_note(object_allocate_aligned(size, alignment, is_cold(site) ? COLD : ORDINARY),
                        site);
}

void *route_resize(struct site *site, void *object, size_t usable, size_t size)
{
    object_require_in_use(object);
    count_call(site, size);
    unsigned long hint = site ? relaxed_load(&site->given) : CALLSITE_UNKNOWN;
    enum placement before = placement_of(object);
    enum placement after = hint_is_cold(hint) || (before == COLD && hint_keeps_cold(hint));
    void *moved = before == after ? object_resize(object, usable, size) : NULL;
    if (moved)
        return moved;

    size_t roomy = object_size_with_room(usable, size);
    moved = after == COLD ? object_allocate(roomy, COLD, 0)
                          : allocate_ordinary(follows_context(site) ? NULL : site, roomy, 0);
    if (moved) {
        memcpy(moved, object, size < usable ? size : usable);
        route_free(object);
    }
    return holders_note(moved, site);
}

static int route_of(struct site *site, size_t size)
{
    unsigned long hint = relaxed_load(&site->hint);
    bool constant = site_pool_count(site) == 1;
    if (settings()->stats || profiler_is_marking(site) || (constant && size > ABI_ROW_MAX_SIZE))
        return ROUTE_SLOW;
    /* Such a site's code adds the word and the size class itself, and so cannot obey advice. */
    if (relaxed_load(&site->given) & HINT_FOLLOWS_CONTEXT)
        return hint & HINT_FOLLOWS_CONTEXT ? ROW_ORDINARY : ROUTE_SLOW;

    int size_class = constant ? (int)row_class(size) : 0;
    if (hint_is_cold(hint))
        return ROW_COLD + size_class;
    if (!has_own_pools(site))
        return ROW_ORDINARY + size_class;
    unsigned first = site_table_pools(site, site_shape(site, (size_t)size_class));
    return first ? (int)first : ROUTE_OWN_POOLS;
}

int route_update(struct site *site, size_t size)
{
    int route = route_of(site, size);
    ASSERT(route < 0 || route + site_pool_count(site) <= TABLE_LENGTH);
    if (relaxed_load(&site->route) != route)
        relaxed_store(&site->route, route);
    return route;
}

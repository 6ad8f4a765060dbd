#include "runtime/sites/route.h"

#include "runtime/colours/colouring.h"
#include "runtime/heap/thread.h"
#include "runtime/sites/holders.h"

THREAD_LOCAL struct site *wrapper_site;
THREAD_LOCAL uint32_t context_pollution;
_Atomic bool cold_contexts_exist;

struct destination {
    enum placement placement;
    unsigned traits;
};

static unsigned long hint_of(struct site *site)
{
    return site ? relaxed_load(&site->hint) : CALLSITE_UNKNOWN;
}

/* A small object never meets the context's pollution on its fast path, so it does not here. */
static struct destination unless_cold(unsigned long hint, size_t size)
{
    if (size > LARGEST_SMALL_SIZE)
        hint |= context_pollution;
    if (likely(!(hint & CALLSITE_POLLUTING)) || !colouring_is_ready())
        return (struct destination){ORDINARY, 0};
    return (struct destination){COLOURED, hint & HINT_STREAMED ? TRAIT_STREAMED : 0};
}

static struct destination destination_for(unsigned long hint, size_t size)
{
    if (hint_is_cold(hint) || (hint_heeds_context(hint) && context_is_cold()))
        return (struct destination){COLD, 0};
    return unless_cold(hint, size);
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

/* Under a limit, the only room left for a polluter may be among ordinary objects. */
static void *allocate_at(struct destination to, struct site *site, size_t size, unsigned traits)
{
    if (to.placement != ORDINARY) {
        void *object = object_allocate(size, to.placement, traits | to.traits);
        if (object || to.placement == COLD)
            return object;
    }
    return allocate_ordinary(site, size, traits);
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
    return holders_note(allocate_at(destination_for(hint_of(site), size), placing, size, traits),
                        holder);
}

void *route_allocate_by_hint(unsigned long hint, size_t size)
{
    struct destination to = destination_for(hint, size);
    return to.placement == ORDINARY ? route_allocate(NULL, size, 0)
                                    : holders_note(allocate_at(to, NULL, size, 0), NULL);
}

void *route_allocate_aligned(struct site *site, size_t size, size_t alignment)
{
    if (alignment <= ABI_GRANULE)
        return route_allocate(site, size, 0);
    count_call(site, size);
    /* Whole lines keep a long-lived site's objects apart from any other's. */
    if (site && has_own_pools(site) && alignment < LINE_SIZE)
        alignment = LINE_SIZE;
    struct destination to = destination_for(hint_of(site), size);
    void *object = object_allocate_aligned(size, alignment, to.placement, to.traits);
    if (!object && to.placement == COLOURED)
        object = object_allocate_aligned(size, alignment, ORDINARY, 0);
    return holders_note(object, site);
}

/* An object keeps its placement unless the site says otherwise. */
static struct destination destination_of_resized(struct site *site, enum placement before,
                                                 size_t size)
{
    unsigned long hint = site ? relaxed_load(&site->given) : CALLSITE_UNKNOWN;
    if (hint_is_cold(hint) || (before == COLD && hint_keeps_cold(hint)))
        return (struct destination){COLD, 0};
    struct destination to = unless_cold(hint_of(site), size);
    if (before == COLOURED)
        to.placement = COLOURED;
    return to;
}

void *route_resize(struct site *site, void *object, size_t usable, size_t size)
{
    object_require_in_use(object);
    count_call(site, size);
    enum placement before = large_placement(object);
    struct destination to = destination_of_resized(site, before, size);
    void *moved = before == to.placement ? object_resize(object, usable, size) : NULL;
    if (moved)
        return moved;

    size_t roomy = object_size_with_room(usable, size);
    moved = allocate_at(to, follows_context(site) ? NULL : site, roomy, 0);
    if (moved) {
        memcpy(moved, object, size < usable ? size : usable);
        route_free(object);
    } else if (before != to.placement) {
        return object_resize(object, usable, size);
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
    if (unless_cold(hint, 0).placement == COLOURED)
        return ROW_COLOURED + size_class;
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

/* malloc_with_data and its siblings: the slow path of every rewritten site, and the whole path of
 * one that has no inline code. */

/* A rewritten site passes a fourth argument that the public declaration does not show. */
#define malloc_with_data malloc_with_data_as_declared
#include "runtime/abi.h"
#undef malloc_with_data

#include <stdlib.h>

#include "runtime/sites/binding.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/route.h"

#define ORIGIN (&(struct origin){slot, hint, callee, __builtin_return_address(0)})

/* `size` is a row's. A shortcut leads to the pool that inline code would use. */
static inline struct pool *pool_for_call(struct site *site, int shortcut, unsigned long hint,
                                         size_t size)
{
    if (unlikely(shortcut < 0))
        return pool_for_site(site, size);
    if (hint & HINT_FOLLOWS_CONTEXT)
        return context_pool(row_class(size));
    return own_pool((size_t)shortcut + (hint & HINT_CONSTANT_SIZE ? 0 : row_class(size)));
}

/* For the slot of a rewritten call. */
static inline struct site *site_of_call(void **slot)
{
    return site_in_slot(slot_load(slot));
}

/* Room to grow saves a copy, and is only wasted for long if the object is long-lived. */
static inline bool wants_room(unsigned long hint)
{
    return (hint & (HINT_GROWS | HINT_LIFETIME | HINT_FOLLOWS_CONTEXT)) ==
           (HINT_GROWS | CALLSITE_SHORT_LIVED);
}

static inline size_t with_room(size_t size, unsigned long hint)
{
    return unlikely(wants_room(hint)) && size <= ABI_ROW_MAX_SIZE / 2 ? 2 * size : size;
}

static inline void *pop_for_slot(void **slot, unsigned long hint, size_t size)
{
    struct site *site = site_of_call(slot);
    if (unlikely(!site))
        return NULL;
    int shortcut = relaxed_load(&site->shortcut);
    if (likely(size <= ABI_ROW_MAX_SIZE)) {
        struct pool *pool = pool_for_call(site, shortcut, hint, with_room(size, hint));
        void *object = pool ? pool_pop(pool) : NULL;
        return object || !(hint & HINT_FOLLOWS_CONTEXT) || shortcut < 0 ? object
                                                                        : pop_out_of_line(size);
    }
    if (shortcut < 0)
        return NULL;
    bool cold = hint & HINT_FOLLOWS_CONTEXT ? context_is_cold() : shortcut == ROW_COLD;
    return pop_wide(size, cold ? COLD : unlikely(shortcut == ROW_COLOURED) ? COLOURED : ORDINARY);
}

static struct site *enter_site(const struct origin *origin)
{
    return current_delegate() ? NULL : bind_site(origin);
}

/* Whether inline code does all that pool_for_site and with_room would. */
static bool suits_inline_code(struct site *site, unsigned long hint)
{
    if (hint & HINT_FOLLOWS_CONTEXT)
        return true;
    if (wants_room(hint) && !(hint & HINT_CONSTANT_SIZE))
        return false;
    return !hint_heeds_context(relaxed_load(&site->hint)) || !relaxed_load(&cold_contexts_exist);
}

/* Only x86-64 has inline code. */
static intptr_t offset_in_thread(const uintptr_t *word)
{
#ifdef __x86_64__
    return (intptr_t)((uintptr_t)word - (uintptr_t)__builtin_thread_pointer());
#else
    (void)word;
    return 0;
#endif
}

/* Inline code may see the old `thread` with the new `list`, so a slot has one `distance` for good.
 */
static void lead_to_pool(struct list_slot *slot, const uintptr_t *distance, int index)
{
    intptr_t thread = index < 0 ? 0 : offset_in_thread(distance);
    if (index >= 0 && __atomic_load_n(&slot->list, __ATOMIC_RELAXED) != (uintptr_t)&no_table[index])
        __atomic_store_n(&slot->list, (uintptr_t)&no_table[index], __ATOMIC_RELAXED);
    if (__atomic_load_n(&slot->thread, __ATOMIC_RELAXED) != thread)
        __atomic_store_n(&slot->thread, thread, __ATOMIC_RELEASE);
}

static void reroute(const struct origin *origin, struct site *site, size_t size)
{
    int route = route_update(site, size);
    int shortcut = route >= 0 && suits_inline_code(site, origin->hint) ? route : ROUTE_SLOW;
    if (relaxed_load(&site->shortcut) != shortcut)
        relaxed_store(&site->shortcut, shortcut);
    if (origin->hint & HINT_LIST_SLOT) {
        bool follows = origin->hint & HINT_FOLLOWS_CONTEXT;
        lead_to_pool((struct list_slot *)(origin->slot + 1),
                     follows ? &this_thread.to_row : &this_thread.to_table, shortcut);
    }
}

static void *allocate(const struct origin *origin, size_t size, unsigned traits)
{
    struct site *site = enter_site(origin);
    if (!site)
        return NULL;
    if ((origin->hint & HINT_HOTNESS) >= CALLSITE_HOT)
        traits |= TRAIT_VOUCHED;
    if (origin->callee == (const void *)_Znwm)
        traits |= TRAIT_IN_ORDER;
    size = with_room(size, origin->hint);
    void *object = route_allocate(site, size, traits);
    reroute(origin, site, size);
    return object;
}

/* A call by hand may have no slot, or another hint each time, so it stays out of line. */
__attribute__((noinline)) static void *allocate_by_hand(size_t size, void **slot,
                                                        unsigned long hint, const void *caller)
{
    hint &= HINT_PUBLIC;
    struct site *site = slot ? site_in_slot(slot_load(slot)) : NULL;
    bool known = site && relaxed_load(&site->given) == hint && size <= ABI_ROW_MAX_SIZE;
    struct pool *pool = known ? pool_for_site(site, size) : NULL;
    void *object = pool ? pool_pop(pool) : NULL;
    if (object)
        return object;
    if (current_delegate())
        return malloc(size);

    site = slot ? bind_site(&(struct origin){slot, hint, NULL, caller}) : NULL;
    object = site ? route_allocate(site, size, 0) : route_allocate_by_hint(hint, size);
    if (site)
        route_update(site, size);
    return object ? object : malloc(size);
}

EXPORT void *malloc_with_data(size_t size, void **slot, unsigned long hint, const void *callee)
{
    if (unlikely(!(hint & HINT_REWRITTEN)))
        return allocate_by_hand(size, slot, hint, __builtin_return_address(0));
    void *object = pop_for_slot(slot, hint, size);
    return object ? object : allocate(ORIGIN, size, 0);
}

EXPORT void *calloc_with_data(size_t count, size_t size, void **slot, unsigned long hint,
                              const void *callee)
{
    if (unlikely(__builtin_mul_overflow(count, size, &size)))
        return NULL;
    void *object = pop_for_slot(slot, hint, size);
    return object ? zero_row_block(object, size) : allocate(ORIGIN, size, TRAIT_ZEROED);
}

static inline void *resize_quickly(void *object, size_t size, void **slot, unsigned long hint)
{
    if (!object)
        return pop_for_slot(slot, hint, size);
    struct span *span = own_span(object);
    struct site *site = site_of_call(slot);
    if (!span || !site || size - 1 >= ABI_ROW_MAX_SIZE)
        return NULL;
    int shortcut = relaxed_load(&site->shortcut);
    enum placement placement = shared_load(span->pool)->placement;
    bool cold = placement == COLD;
    if (shortcut >= 0 && ((hint & HINT_FOLLOWS_CONTEXT) || (cold && hint_keeps_cold(hint))))
        return resize_within_rows(span, object, size, pool_beside(span, size));
    if (placement != ORDINARY || hint_is_cold(hint) || context_is_cold())
        return NULL;
    struct pool *pool = pool_for_call(site, shortcut, hint, with_room(size, hint));
    return pool ? resize_within_rows(span, object, size, pool) : NULL;
}

static void *resize(const struct origin *origin, void *object, size_t size)
{
    if (!object)
        return allocate(origin, size, 0);
    struct site *site = size ? enter_site(origin) : NULL;
    size_t usable = site ? object_usable_size(object) : 0;
    if (!usable)
        return NULL;
    void *moved = route_resize(site, object, usable, size);
    reroute(origin, site, with_room(size, origin->hint));
    return moved;
}

EXPORT void *realloc_with_data(void *object, size_t size, void **slot, unsigned long hint,
                               const void *callee)
{
    void *moved = resize_quickly(object, size, slot, hint);
    return moved ? moved : resize(ORIGIN, object, size);
}

EXPORT void *reallocarray_with_data(void *object, size_t count, size_t size, void **slot,
                                    unsigned long hint, const void *callee)
{
    if (unlikely(__builtin_mul_overflow(count, size, &size)))
        return NULL;
    void *moved = resize_quickly(object, size, slot, hint);
    return moved ? moved : resize(ORIGIN, object, size);
}

EXPORT void *aligned_alloc_with_data(size_t alignment, size_t size, void **slot, unsigned long hint,
                                     const void *callee)
{
    if (alignment < sizeof(void *) || (alignment & (alignment - 1)))
        return NULL;
    struct site *site = enter_site(ORIGIN);
    return site ? route_allocate_aligned(site, size, alignment) : NULL;
}

/* The length varies, whatever the hint says. */
static char *duplicate(const struct origin *origin, const char *text, size_t length)
{
    struct origin varying = *origin;
    varying.hint &= ~HINT_CONSTANT_SIZE;
    char *copy = pop_for_slot(varying.slot, varying.hint, length + 1);
    if (!copy && !(copy = allocate(&varying, length + 1, 0)))
        return NULL;
    copy[length] = '\0';
    return memcpy(copy, text, length);
}

EXPORT char *strdup_with_data(const char *text, void **slot, unsigned long hint, const void *callee)
{
    return duplicate(ORIGIN, text, strlen(text));
}

EXPORT char *strndup_with_data(const char *text, size_t limit, void **slot, unsigned long hint,
                               const void *callee)
{
    return duplicate(ORIGIN, text, strnlen(text, limit));
}

EXPORT void callsite_bind_list(struct list_slot *slot, size_t size, const void *callee)
{
    bool accepted = size <= ABI_ROW_MAX_SIZE && ownership_accepts(callee);
    lead_to_pool(slot, &this_thread.to_table,
                 accepted ? ROW_ORDINARY + (int)row_class(size) : ROW_EMPTY);
}

EXPORT void callsite_bind_release(void **slot, size_t size, const void *callee)
{
    (void)size, (void)callee;
    slot_store(slot, SLOT_DECLINED);
}

EXPORT void callsite_advise(void **slot, unsigned long hint)
{
    if (slot && !current_delegate())
        bind_advice(slot, hint);
}

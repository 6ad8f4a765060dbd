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

/* The list that inline code would use, as abi.h lays down. `size` is a row's. */
static inline void **inline_head(intptr_t list, unsigned long hint, size_t size)
{
    if (hint & HINT_FOLLOWS_CONTEXT)
        list += (intptr_t)thread_lists.context_word;
    if ((hint & (HINT_FOLLOWS_CONTEXT | HINT_CONSTANT_SIZE)) != HINT_CONSTANT_SIZE)
        list += (intptr_t)(row_class(size) * sizeof(void *));
    return (void **)((uintptr_t)slot_origin() + (uintptr_t)list);
}

static inline void **head_for_slot(intptr_t value, unsigned long hint, size_t size)
{
    if (value < 0)
        return inline_head(value, hint, size);
    struct site *site = site_in_slot(value);
    return site ? head_for_site(site, size) : NULL;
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
    intptr_t value = slot_load(slot);
    if (likely(size <= ABI_ROW_MAX_SIZE)) {
        void **head = head_for_slot(value, hint, with_room(size, hint));
        void *object = head ? list_pop(head) : NULL;
        return object || !(hint & HINT_FOLLOWS_CONTEXT) || value >= 0 ? object
                                                                      : pop_out_of_line(size);
    }
    if (value >= 0)
        return NULL;
    bool cold = hint & HINT_FOLLOWS_CONTEXT ? context_is_cold() : value == slot_for_head(ROW_COLD);
    return pop_wide(size, cold ? COLD : ORDINARY);
}

static struct site *enter_site(const struct origin *origin)
{
    return current_delegate() ? NULL : bind_site(origin);
}

/* Whether inline code does all that head_for_site and with_room would. */
static bool suits_inline_code(struct site *site, unsigned long hint)
{
    if (hint & HINT_FOLLOWS_CONTEXT)
        return true;
    if (wants_room(hint) && !(hint & HINT_CONSTANT_SIZE))
        return false;
    return !hint_heeds_context(relaxed_load(&site->hint)) || !relaxed_load(&cold_contexts_exist);
}

static void reroute(const struct origin *origin, struct site *site, size_t size)
{
    int route = route_update(site, size);
    bool go_inline = route >= 0 && suits_inline_code(site, origin->hint);
    intptr_t value = go_inline ? slot_for_head((size_t)route) : (intptr_t)site;
    if (slot_load(origin->slot) != value)
        slot_store(origin->slot, value);
}

static void *allocate(const struct origin *origin, size_t size, unsigned traits)
{
    struct site *site = enter_site(origin);
    if (!site)
        return NULL;
    if (origin->callee == (const void *)_Znwm || (origin->hint & HINT_HOTNESS) >= CALLSITE_HOT)
        traits |= TRAIT_WILL_FILL;
    size = with_room(size, origin->hint);
    void *object = route_allocate(site, size, traits);
    reroute(origin, site, size);
    return object;
}

/* A call by hand may have no slot, or another hint each time, so it stays out of line. */
__attribute__((noinline)) static void *allocate_by_hand(size_t size, void **slot,
                                                        unsigned long hint, const void *caller)
{
    hint &= HINT_HOTNESS | HINT_LIFETIME;
    struct site *site = slot ? site_in_slot(slot_load(slot)) : NULL;
    bool known = site && relaxed_load(&site->given) == hint && size <= ABI_ROW_MAX_SIZE;
    void **head = known ? head_for_site(site, size) : NULL;
    void *object = head ? list_pop(head) : NULL;
    if (object)
        return object;
    if (current_delegate())
        return malloc(size);

    site = slot ? bind_site(&(struct origin){slot, hint, NULL, caller}) : NULL;
    object = !site && hint_is_cold(hint) ? object_allocate(size, COLD, 0)
                                         : route_allocate(site, size, 0);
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
    if (!span || size - 1 >= ABI_ROW_MAX_SIZE)
        return NULL;
    intptr_t value = slot_load(slot);
    bool cold = span->pool->placement == COLD;
    if (value < 0 && ((hint & HINT_FOLLOWS_CONTEXT) || (cold && hint_keeps_cold(hint))))
        return resize_within_rows(span, object, size, head_beside(span, size));
    if (cold || hint_is_cold(hint) || context_is_cold())
        return NULL;
    void **head = head_for_slot(value, hint, with_room(size, hint));
    return head ? resize_within_rows(span, object, size, head) : NULL;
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

EXPORT void callsite_bind_release(void **slot, size_t size, const void *callee)
{
    bool accepted = size <= ABI_ROW_MAX_SIZE && ownership_accepts(callee);
    slot_store(slot, accepted ? slot_for_head(ROW_ORDINARY + row_class(size)) : SLOT_DECLINED);
}

EXPORT void callsite_advise(void **slot, unsigned long hint)
{
    if (slot && !current_delegate())
        bind_advice(slot, hint);
}

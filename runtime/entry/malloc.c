/* The C library's allocation functions, with glibc's results. Each fast path pops or pushes a
 * list; a thread that the runtime does not serve has empty lists and owns no span. A call
 * is passed on as a tail call, so that mtrace and other allocators see who made it. */
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

#include "runtime/sites/ownership.h"
#include "runtime/sites/route.h"

#define SLOW_PATH __attribute__((noinline)) static

SLOW_PATH void *malloc_by_route(size_t size)
{
    const struct delegate *delegate = current_delegate();
    if (delegate)
        return delegate->malloc(size);
    void *object = route_allocate(NULL, size, 0);
    return object ? object : delegate_next()->malloc(size);
}

SLOW_PATH void *malloc_slowly(size_t size)
{
    void *object = pop_out_of_line(size);
    return object ? object : malloc_by_route(size);
}

EXPORT void *malloc(size_t size)
{
    void *object = pop_for_context(size);
    return likely(object) ? object : malloc_slowly(size);
}

SLOW_PATH void free_slowly(void *object)
{
    if (!object)
        delegate_next()->free(NULL);
    else if (!route_free(object))
        foreign_delegate()->free(object);
}

static inline void free_here(void *object)
{
    struct span *span = own_span(object);
    if (likely(span))
        heap_free_own(span, object);
    else if (object || unlikely(!relaxed_load(&ownership.serving)))
        free_slowly(object);
}

EXPORT void free(void *object)
{
    free_here(object);
}

SLOW_PATH void *calloc_slowly(size_t count, size_t size)
{
    const struct delegate *delegate = current_delegate();
    if (delegate)
        return delegate->calloc(count, size);
    size_t total;
    void *object = NULL;
    if (!__builtin_mul_overflow(count, size, &total))
        object = route_allocate(NULL, total, TRAIT_ZEROED);
    return object ? object : delegate_next()->calloc(count, size);
}

EXPORT void *calloc(size_t count, size_t size)
{
    size_t total;
    void *object = __builtin_mul_overflow(count, size, &total) ? NULL : pop_for_context(total);
    return likely(object) ? zero_row_block(object, total) : calloc_slowly(count, size);
}

SLOW_PATH void *realloc_slowly(void *object, size_t size)
{
    size_t usable = object_usable_size(object);
    if (!usable)
        return foreign_delegate()->realloc(object, size);
    if (size == 0) {
        free_here(object);
        return NULL;
    }
    const struct delegate *delegate = current_delegate();
    void *moved = delegate ? NULL : route_resize(NULL, object, usable, size);
    if (moved)
        return moved;
    moved = (delegate ? delegate : delegate_next())->malloc(size);
    if (!moved)
        return size <= usable ? object : NULL;
    memcpy(moved, object, size < usable ? size : usable);
    free_here(object);
    return moved;
}

SLOW_PATH void *realloc_from_nothing(size_t size)
{
    return steps_aside() ? delegate_next()->realloc(NULL, size) : malloc_slowly(size);
}

EXPORT void *realloc(void *object, size_t size)
{
    if (!object) {
        object = pop_for_context(size);
        return likely(object) ? object : realloc_from_nothing(size);
    }
    struct span *span = own_span(object);
    void *moved = NULL;
    if (likely(span && size - 1 < ABI_ROW_MAX_SIZE))
        moved = resize_within_rows(span, object, size, pool_beside(span, size));
    return likely(moved) ? moved : realloc_slowly(object, size);
}

EXPORT void *reallocarray(void *object, size_t count, size_t size)
{
    __typeof__(reallocarray) *rival = RIVAL(reallocarray);
    if (rival)
        return rival(object, count, size);
    if (__builtin_mul_overflow(count, size, &size)) {
        errno = ENOMEM;
        return NULL;
    }
    return realloc(object, size);
}

static bool is_power_of_two(size_t number)
{
    return number && !(number & (number - 1));
}

static void *allocate_aligned(size_t alignment, size_t size)
{
    const struct delegate *delegate = current_delegate();
    if (delegate)
        return delegate->memalign(alignment, size);
    void *object = NULL;
    if (alignment <= PTRDIFF_MAX / 2) {
        /* glibc rounds an odd alignment up. */
        size_t rounded = ABI_GRANULE;
        while (rounded < alignment)
            rounded *= 2;
        object = route_allocate_aligned(NULL, size, rounded);
    }
    return object ? object : delegate_next()->memalign(alignment, size);
}

EXPORT void *memalign(size_t alignment, size_t size)
{
    return steps_aside() ? RIVAL(memalign)(alignment, size) : allocate_aligned(alignment, size);
}

EXPORT void *aligned_alloc(size_t alignment, size_t size)
{
    if (steps_aside())
        return RIVAL(aligned_alloc)(alignment, size);
    /* Whether an odd alignment is an error depends on glibc's version. */
    return is_power_of_two(alignment) ? allocate_aligned(alignment, size)
                                      : NEXT(aligned_alloc)(alignment, size);
}

EXPORT int posix_memalign(void **result, size_t alignment, size_t size)
{
    if (steps_aside())
        return RIVAL(posix_memalign)(result, alignment, size);
    if (!is_power_of_two(alignment) || alignment < sizeof(void *))
        return EINVAL;
    void *object = allocate_aligned(alignment, size);
    if (!object)
        return ENOMEM;
    *result = object;
    return 0;
}

EXPORT void *valloc(size_t size)
{
    __typeof__(valloc) *rival = RIVAL(valloc);
    return rival ? rival(size) : allocate_aligned(kernel_page_size(), size);
}

static void *allocate_pages(size_t size)
{
    size_t page = kernel_page_size();
    return allocate_aligned(page, size > PTRDIFF_MAX ? size : round_up(size, page));
}

EXPORT void *pvalloc(size_t size)
{
    __typeof__(pvalloc) *rival = RIVAL(pvalloc);
    return rival ? rival(size) : allocate_pages(size);
}

EXPORT size_t malloc_usable_size(void *object)
{
    if (!object)
        return delegate_next()->usable_size(NULL);
    size_t usable = object_usable_size(object);
    return usable ? usable : foreign_delegate()->usable_size(object);
}

EXPORT void cfree(void *object)
{
    __typeof__(cfree) *rival = RIVAL(cfree);
    if (rival && (symbols_of(SYMBOL_cfree)->hidden || !object_usable_size(object)))
        rival(object);
    else
        free_here(object);
}

/* C23's. Where no other allocator has them they are the process's free, whoever defines that. */
EXPORT void free_sized(void *object, size_t size)
{
    __typeof__(free_sized) *rival = RIVAL(free_sized);
    if (rival)
        rival(object, size);
    else
        free(object);
}

EXPORT void free_aligned_sized(void *object, size_t alignment, size_t size)
{
    __typeof__(free_aligned_sized) *rival = RIVAL(free_aligned_sized);
    if (rival)
        rival(object, alignment, size);
    else
        free(object);
}

/* A program that wraps malloc reaches the C library's by these names, and may pass it pointers from
 * the runtime. The runtime has then stepped aside, and the next allocator may be that very wrapper,
 * so these go to their own next definitions. */
EXPORT void *__libc_malloc(size_t size)
{
    return steps_aside() ? NEXT(__libc_malloc)(size) : malloc_slowly(size);
}

EXPORT void *__libc_calloc(size_t count, size_t size)
{
    return steps_aside() ? NEXT(__libc_calloc)(count, size) : calloc_slowly(count, size);
}

EXPORT void *__libc_memalign(size_t alignment, size_t size)
{
    return steps_aside() ? NEXT(__libc_memalign)(alignment, size)
                         : allocate_aligned(alignment, size);
}

EXPORT void *__libc_valloc(size_t size)
{
    return steps_aside() ? NEXT(__libc_valloc)(size) : allocate_aligned(kernel_page_size(), size);
}

EXPORT void *__libc_pvalloc(size_t size)
{
    return steps_aside() ? NEXT(__libc_pvalloc)(size) : allocate_pages(size);
}

static bool belongs_to_libc(void *object)
{
    return foreign_delegate() == delegate_next() && !object_usable_size(object);
}

EXPORT void *__libc_realloc(void *object, size_t size)
{
    if (!object)
        return __libc_malloc(size);
    return belongs_to_libc(object) ? NEXT(__libc_realloc)(object, size)
                                   : realloc_slowly(object, size);
}

EXPORT void __libc_free(void *object)
{
    if (!object)
        return;
    if (belongs_to_libc(object))
        NEXT(__libc_free)(object);
    else
        free_here(object);
}

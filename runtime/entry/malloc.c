/* The C library's allocation functions, with glibc's results. Each fast path pops or pushes a
 * list; a thread that the runtime does not serve has empty lists and owns no span. */
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>

#include "runtime/os/symbols.h"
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
    if (!route_free(object))
        foreign_delegate()->free(object);
}

static inline void free_here(void *object)
{
    struct span *span = own_span(object);
    if (likely(span))
        pool_free(span, object);
    else if (object)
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

EXPORT void *realloc(void *object, size_t size)
{
    if (!object) {
        object = pop_for_context(size);
        return likely(object) ? object : malloc_slowly(size);
    }
    struct span *span = own_span(object);
    void *moved = NULL;
    if (likely(span && size - 1 < ABI_ROW_MAX_SIZE))
        moved = resize_within_rows(span, object, size, head_beside(span, size));
    return likely(moved) ? moved : realloc_slowly(object, size);
}

EXPORT void *reallocarray(void *object, size_t count, size_t size)
{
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
    return allocate_aligned(alignment, size);
}

EXPORT void *aligned_alloc(size_t alignment, size_t size)
{
    /* Whether an odd alignment is an error depends on glibc's version. */
    if (!is_power_of_two(alignment)) {
        __typeof__(aligned_alloc) *next = symbols_find_next("aligned_alloc");
        return next(alignment, size);
    }
    return allocate_aligned(alignment, size);
}

EXPORT int posix_memalign(void **result, size_t alignment, size_t size)
{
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
    return allocate_aligned(kernel_page_size(), size);
}

static size_t whole_pages(size_t size)
{
    return size > PTRDIFF_MAX ? size : round_up(size, kernel_page_size());
}

EXPORT void *pvalloc(size_t size)
{
    return allocate_aligned(kernel_page_size(), whole_pages(size));
}

EXPORT size_t malloc_usable_size(void *object)
{
    if (!object)
        return 0;
    size_t usable = object_usable_size(object);
    return usable ? usable : foreign_delegate()->usable_size(object);
}

/* A program that wraps malloc reaches the C library's by these names, and may pass it pointers from
 * the runtime. The runtime has then stepped aside, and the next allocator may be that very wrapper,
 * so a new object must come from the C library itself. */
EXPORT void *__libc_malloc(size_t size)
{
    return current_delegate() == delegate_next() ? delegate_libc()->malloc(size)
                                                 : malloc_slowly(size);
}

EXPORT void *__libc_calloc(size_t count, size_t size)
{
    return current_delegate() == delegate_next() ? delegate_libc()->calloc(count, size)
                                                 : calloc_slowly(count, size);
}

EXPORT void *__libc_memalign(size_t alignment, size_t size)
{
    return current_delegate() == delegate_next() ? delegate_libc()->memalign(alignment, size)
                                                 : allocate_aligned(alignment, size);
}

EXPORT void *__libc_valloc(size_t size)
{
    return __libc_memalign(kernel_page_size(), size);
}

EXPORT void *__libc_pvalloc(size_t size)
{
    return __libc_memalign(kernel_page_size(), whole_pages(size));
}

static bool belongs_to_libc(void *object)
{
    return foreign_delegate() == delegate_next() && !object_usable_size(object);
}

EXPORT void *__libc_realloc(void *object, size_t size)
{
    if (!object)
        return __libc_malloc(size);
    return belongs_to_libc(object) ? delegate_libc()->realloc(object, size)
                                   : realloc_slowly(object, size);
}

EXPORT void __libc_free(void *object)
{
    if (!object)
        return;
    if (belongs_to_libc(object))
        delegate_libc()->free(object);
    else
        free_here(object);
}

EXPORT void cfree(void *object)
{
    free_here(object);
}

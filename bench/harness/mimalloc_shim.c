/* Binds the standard names to a mimalloc that exports only its own. Built with -O2 -fno-plt, each
 * function is one jump, which is what a call through the PLT costs too. */
#include <stddef.h>

#define FORWARD(type, name, target, parameters, arguments)                                         \
    type target parameters;                                                                        \
    type name parameters                                                                           \
    {                                                                                              \
        return target arguments;                                                                   \
    }

FORWARD(void *, malloc, mi_malloc, (size_t size), (size))
FORWARD(void *, calloc, mi_calloc, (size_t count, size_t size), (count, size))
FORWARD(void *, realloc, mi_realloc, (void *object, size_t size), (object, size))
FORWARD(void *, reallocarray, mi_reallocarray, (void *object, size_t count, size_t size),
        (object, count, size))
FORWARD(void *, aligned_alloc, mi_aligned_alloc, (size_t alignment, size_t size), (alignment, size))
FORWARD(void *, memalign, mi_memalign, (size_t alignment, size_t size), (alignment, size))
FORWARD(int, posix_memalign, mi_posix_memalign, (void **result, size_t alignment, size_t size),
        (result, alignment, size))
FORWARD(void *, valloc, mi_valloc, (size_t size), (size))
FORWARD(void *, pvalloc, mi_pvalloc, (size_t size), (size))
FORWARD(char *, strdup, mi_strdup, (const char *text), (text))
FORWARD(char *, strndup, mi_strndup, (const char *text, size_t limit), (text, limit))
FORWARD(size_t, malloc_usable_size, mi_usable_size, (void *object), (object))
FORWARD(void, free, mi_free, (void *object), (object))

/* operator new and delete, by their linkage names, so that a C program does not load libstdc++.
 * The library's own aligned and nothrow forms reach the functions here. */
FORWARD(void *, _Znwm, mi_new, (size_t size), (size))
FORWARD(void *, _Znam, mi_new, (size_t size), (size))
FORWARD(void, _ZdlPv, mi_free, (void *object), (object))
FORWARD(void, _ZdaPv, mi_free, (void *object), (object))
FORWARD(void, _ZdlPvm, mi_free, (void *object), (object))
FORWARD(void, _ZdaPvm, mi_free, (void *object), (object))

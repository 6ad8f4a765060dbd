/* Who else defines the functions that the runtime does, in the order of the loader. One pass over
 * the modules finds out at start-up, so that no later call needs the loader or its locks. dlsym
 * cannot do this job: it may allocate, it clears dlerror, and it takes a PLT stub for a definition.
 */
#ifndef CALLSITE_SYMBOLS_H
#define CALLSITE_SYMBOLS_H

#include <stdbool.h>

#include "runtime/others/operator_forms.h"

/* Whoever defines one of these has a heap of its own, or knows the C library's. */
#define EACH_CORE_FUNCTION(X)                                                                      \
    X(malloc, )                                                                                    \
    X(free, )                                                                                      \
    X(calloc, )                                                                                    \
    X(realloc, )                                                                                   \
    X(memalign, )                                                                                  \
    X(aligned_alloc, )                                                                             \
    X(posix_memalign, )                                                                            \
    X(malloc_usable_size, )

/* A program may define one of these and still leave the heap to the runtime. */
#define EACH_OTHER_FUNCTION(X)                                                                     \
    X(strdup, )                                                                                    \
    X(strndup, )                                                                                   \
    X(reallocarray, )                                                                              \
    X(valloc, )                                                                                    \
    X(pvalloc, )                                                                                   \
    X(cfree, )                                                                                     \
    X(free_sized, )                                                                                \
    X(free_aligned_sized, )                                                                        \
    X(malloc_trim, )                                                                               \
    X(mallopt, )                                                                                   \
    X(mallinfo, )                                                                                  \
    X(mallinfo2, )                                                                                 \
    X(malloc_stats, )                                                                              \
    X(malloc_info, )                                                                               \
    X(madvise, )                                                                                   \
    X(_Fork, )                                                                                     \
    X(mprotect, )                                                                                  \
    X(mmap, )                                                                                      \
    X(mmap64, )                                                                                    \
    X(__libc_malloc, )                                                                             \
    X(__libc_free, )                                                                               \
    X(__libc_calloc, )                                                                             \
    X(__libc_realloc, )                                                                            \
    X(__libc_memalign, )                                                                           \
    X(__libc_valloc, )                                                                             \
    X(__libc_pvalloc, )

/* The operators come first, so a form's number is its symbol's. */
#define EACH_SYMBOL(X) EACH_NEW(X) EACH_DELETE(X) EACH_CORE_FUNCTION(X) EACH_OTHER_FUNCTION(X)
#define SYMBOL_NUMBER(name, ...) SYMBOL_##name,
enum symbol { EACH_SYMBOL(SYMBOL_NUMBER) SYMBOL_COUNT };

struct definitions {
    /* What the process takes for the function's address, and so what a rewritten site passes. */
    const void *address;
    /* The first definition after the runtime's; failing that, a standard library's before it. */
    void *next;
    /* A definition before the runtime's that a program misses only because it was linked with the
     * runtime, and so names no version. */
    void *missed;
    bool preceded; /* A module before the runtime defines it. */
    bool replaced; /* The first definition outside the runtime is no standard library's. */
    bool hidden;   /* Nor is `next`. */
};

/* The first call makes the pass. The runtime's constructor sees to it that there is one early. */
const struct definitions *symbols_of(enum symbol symbol);

#define NEXT(function) ((__typeof__(function) *)symbols_of(SYMBOL_##function)->next)

const char *symbols_name(enum symbol symbol);

/* A form of operator new in a C++ library that was opened after start-up, or else in the module of
 * `caller`; or NULL. */
new_form *symbols_find_late(enum operator_form form, const void *caller);

#endif

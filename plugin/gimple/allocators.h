/* The C and C++ libraries' functions that allocate and release. */
#ifndef CALLSITE_ALLOCATORS_H
#define CALLSITE_ALLOCATORS_H

#include "plugin/compiler/gcc_compat.h"

/* Functions of one kind take the same leading arguments. */
enum allocator_kind {
    ALLOCATOR_MALLOC,         /* (size), also the unaligned forms of operator new */
    ALLOCATOR_CALLOC,         /* (count, size) */
    ALLOCATOR_REALLOC,        /* (object, size) */
    ALLOCATOR_REALLOCARRAY,   /* (object, count, size) */
    ALLOCATOR_MEMALIGN,       /* (alignment, size), also aligned_alloc */
    ALLOCATOR_POSIX_MEMALIGN, /* (&object, alignment, size) */
    ALLOCATOR_VALLOC,         /* (size) */
    ALLOCATOR_ALIGNED_NEW,    /* (size, alignment) */
    ALLOCATOR_STRDUP,         /* (text) */
    ALLOCATOR_STRNDUP,        /* (text, limit) */
    ALLOCATOR_FREE,           /* (object), also the unsized forms of operator delete */
    ALLOCATOR_SIZED_DELETE,   /* (object, size) */
    ALLOCATOR_ALIGNED_DELETE, /* (object, ...) */
};

struct allocator {
    const char *symbol; /* `#` stands for the mangling of size_t. */
    const char *name;   /* For people. */
    allocator_kind kind;
    const char *parameters; /* `p` for each pointer and `s` for each size. */

    bool releases() const
    {
        return kind >= ALLOCATOR_FREE;
    }
};

/* The allocator with this linkage name, or null. */
const allocator *allocator_named(const char *symbol);

/* The allocator that `call` calls directly, or null. A local function of the same name is none,
 * nor is a call whose arguments or result do not fit, as an old-style declaration allows. */
const allocator *allocator_called(const gcall *call);

#endif

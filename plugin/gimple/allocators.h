/* The C and C++ libraries' functions that allocate and release. */
#ifndef CALLSITE_PLUGIN_GIMPLE_ALLOCATORS_H
#define CALLSITE_PLUGIN_GIMPLE_ALLOCATORS_H

#include "plugin/compiler/gcc_compat.h"

/* Each kind that allocates has one function in the runtime. */
enum allocator_kind {
    ALLOCATOR_MALLOC, /* Also the unaligned forms of operator new. */
    ALLOCATOR_CALLOC,
    ALLOCATOR_REALLOC,
    ALLOCATOR_REALLOCARRAY,
    ALLOCATOR_ALIGNED, /* To a page, if it takes no alignment. */
    ALLOCATOR_STRDUP,
    ALLOCATOR_STRNDUP,
    ALLOCATOR_FREE, /* Also the unaligned forms of operator delete. */
    ALLOCATOR_ALIGNED_DELETE,
};

struct allocator {
    const char *symbol; /* `#` stands for the mangling of size_t. */
    const char *name;   /* For people. */
    allocator_kind kind;
    /* A letter for each. The integers are `s`, a factor of the object's size; `a`, its alignment;
     * and `l`, a limit on a string's length. The pointers are `o`, an old object or a string; `r`,
     * where the result goes; and `t`, a tag. */
    const char *parameters;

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

/* The arguments that have one of these letters, in order; none unless `call` calls an allocator. */
std::vector<tree> allocator_arguments(const gcall *call, const char *letters);

/* Whether `call` gives an allocator a size that is a constant. The size saturates. */
bool constant_size(const gcall *call, uint64_t *size);

/* An allocator's name for people, another function's linkage name, or "" for an indirect call. */
const char *callee_name(const gcall *call);

#endif

/* Finds who defines a function, in the order of the dynamic linker. dlsym cannot do this job: it
 * may allocate, and it takes a non-PIE program's PLT stub for a definition. */
#ifndef CALLSITE_SYMBOLS_H
#define CALLSITE_SYMBOLS_H

#include <stdbool.h>

struct definition {
    void *address; /* NULL if no module but the runtime defines the name. */
    bool precedes_runtime;
    bool standard; /* Its module is the C library or a C++ library. */
};

/* The first definition of `name` outside the runtime. */
struct definition symbols_find_other(const char *name);

/* The first definition of `name` in a module loaded after the runtime, or NULL. */
void *symbols_find_next(const char *name);

#endif

/* A delegate is an allocator that the runtime hands calls to: the next one in the process when
 * the runtime steps aside, or the recorder in a training run. */
#ifndef CALLSITE_DELEGATE_H
#define CALLSITE_DELEGATE_H

#include <stddef.h>

/* Each member behaves as glibc's function of that name. `free`, `realloc` and `usable_size`
 * receive every non-null pointer that the runtime did not allocate itself. */
struct delegate {
    void *(*malloc)(size_t size);
    void *(*calloc)(size_t count, size_t size);
    void *(*realloc)(void *object, size_t size);
    void *(*memalign)(size_t alignment, size_t size);
    void (*free)(void *object);
    size_t (*usable_size)(void *object);
};

/* The allocator that the process would use without the runtime. */
const struct delegate *delegate_next(void);

#endif

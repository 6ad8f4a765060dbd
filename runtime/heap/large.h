/* Objects that are too large for a span's blocks. They come from an arena, or have a mapping. */
#ifndef CALLSITE_LARGE_H
#define CALLSITE_LARGE_H

#include "runtime/heap/heap.h"
#include "runtime/pages/evidence.h"

/* NULL if there is no memory. `alignment` is a power of two. */
void *large_allocate(size_t size, size_t alignment, enum placement placement, unsigned traits);

/* These two take any pointer outside the held spans. They return false and 0 for one that is not
 * the runtime's, and stop the program for one of its own that is not an object in use. */
bool large_free(void *object);
size_t large_usable_size(void *object);

/* The size of the object that starts in this quarter of a span without blocks, or 0. */
size_t large_size_in_quarter(const void *quarter);

/* As placement_of, for any object of the runtime's, even one with a mapping. */
enum placement large_placement(const void *object);

/* Resizes an object without copying it, or returns NULL. */
void *large_resize(void *object, size_t size);

#endif

/* Very large objects have a mapping each, which mremap resizes without copying and free returns to
 * the system at once. */
#ifndef CALLSITE_MAPPING_H
#define CALLSITE_MAPPING_H

#include <stdbool.h>
#include <stddef.h>

/* Whether an object of this size should have a mapping. */
bool mapping_suits(size_t size);

/* Zeroed and page-aligned, or NULL. */
void *mapping_allocate(size_t size, bool will_fill);

/* 0 if the object is not a mapping. */
size_t mapping_size(void *object);

/* NULL if there is no memory; the object then stays. */
void *mapping_resize(void *object, size_t size);

/* False if the object is not a mapping. */
bool mapping_free(void *object);

struct mapping_usage {
    size_t count;
    size_t live; /* Bytes. */
    size_t peak;
};

struct mapping_usage mapping_usage(void);

#endif

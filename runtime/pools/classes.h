/* Size classes. Class 0 serves requests for no bytes. */
#ifndef CALLSITE_CLASSES_H
#define CALLSITE_CLASSES_H

#include "runtime/pools/types.h"

/* For sizes up to ABI_ROW_MAX_SIZE. */
static inline size_t row_class(size_t size)
{
    ASSERT(size <= ABI_ROW_MAX_SIZE);
    return (size + ABI_GRANULE - 1) / ABI_GRANULE;
}

/* For sizes up to LARGEST_SMALL_SIZE. */
size_t class_of(size_t size);

size_t class_size(size_t size_class);

#endif

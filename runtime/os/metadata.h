/* Memory for the runtime's own records. They are reused but never freed, so a stale pointer
 * to one is always safe to read. */
#ifndef CALLSITE_METADATA_H
#define CALLSITE_METADATA_H

#include <stddef.h>

/* Zeroed memory in cache lines of its own, or NULL. */
void *metadata_allocate(size_t size);

#endif

/* Fresh pages, of whatever colours they happen to have. */
#ifndef CALLSITE_BATCH_H
#define CALLSITE_BATCH_H

#include "runtime/colours/cache.h"

/* Resident and zero, but for each page's first byte; or NULL. `size` is of whole huge pages. */
char *batch_map(size_t size);

#endif

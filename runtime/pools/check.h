/* The checked build's tests of the invariants in types.h. Only the thread that holds a heap calls
 * them, and only under `if (CHECKED)`. */
#ifndef CALLSITE_CHECK_H
#define CALLSITE_CHECK_H

#include "runtime/pools/types.h"

/* One span that a pool holds, with its lists. */
void check_span(const struct span *span);

/* Every span, pool and list of a heap. */
void check_heap(struct heap *heap);

/* Whether the thread has done enough since its last walk to pay for another. */
bool check_is_due(void);

#endif

/* The few large objects that a thread has freed and keeps, so that threads seldom meet at the
 * arenas' lock. Only a heap's holder calls these. */
#ifndef CALLSITE_KEPT_H
#define CALLSITE_KEPT_H

#include "runtime/pools/spans.h"

#define MOST_KEPT (128 * KIB)

/* False in a heap that has not asked for any lately. */
bool kept_add(struct heap *heap, struct extent freed);

/* Little more than `size` bytes, or none. */
struct extent kept_take(struct heap *heap, size_t size, size_t alignment);

void kept_give_up(struct heap *heap);

#endif

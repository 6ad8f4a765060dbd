/* Taking the lists from a thread that may be using one at this very moment. */
#ifndef CALLSITE_PARK_H
#define CALLSITE_PARK_H

#include "runtime/sharing/returns.h"

/* For a visitor. Afterwards no span of the heap is current, unless it fails. */
bool park_lists(struct heap *heap);

/* For the heap's own thread, before it uses a pool in any other way than to pop. */
void unpark_lists(struct heap *heap);

#endif

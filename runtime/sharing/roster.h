/* All heaps of the process. None is ever destroyed. */
#ifndef CALLSITE_ROSTER_H
#define CALLSITE_ROSTER_H

#include "runtime/sharing/returns.h"

/* An orphan, or else a new heap. NULL if there is no memory. */
struct heap *roster_adopt(void);

/* Offers an orphan to the next thread. */
void roster_list_orphan(struct heap *heap);

/* The newest; `next_heap` leads to the rest. */
struct heap *roster_first(void);
size_t roster_count(void);

/* The orphan that is never adopted. NULL until there have been two threads. */
struct heap *roster_common(void);

#endif

/* Returning the free pages of a span that still has blocks in use. Only its heap's holder calls
 * these, and the span is not current. */
#ifndef CALLSITE_HOLLOW_H
#define CALLSITE_HOLLOW_H

#include "runtime/pools/lists.h"

/* Tells whether it returned any. */
bool span_hollow(struct span *span);

/* Puts the blocks of the missing slices back on the span's list. */
void span_restore(struct span *span);

/* How many those are. */
uint32_t span_missing_blocks(const struct span *span);

#endif

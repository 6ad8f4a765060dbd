/* Page colouring: holding polluting data to a slice of the cache. Nothing here changes errno. */
#ifndef CALLSITE_COLOURING_H
#define CALLSITE_COLOURING_H

#include "runtime/colours/cache.h"
#include "runtime/mailbox.h"

/* Whether polluting objects should be placed apart now. The first call with the setting on searches
 * for the slice, and tries it. */
bool colouring_is_ready(void);

/* Colours whole pages that are private and anonymous, and leaves them zero. Memory that is
 * `streamed` is only passed through in order. Returns how much was coloured, from the start on. */
size_t colouring_fill(void *memory, size_t size, bool streamed);

struct colouring_figures colouring_figures(void);

#endif

/* Turns a private mapping of a file into anonymous memory. */
#ifndef CALLSITE_ANONYMOUS_H
#define CALLSITE_ANONYMOUS_H

#include "runtime/os/maps.h"

/* `part` has details, and may be cut from a larger mapping. Its contents, protection, locking and
 * advice stay, and pages that were never written still take no memory. On failure nothing changes.
 */
bool anonymous_replace(const struct maps_entry *part);

/* The same, but it then holds zeros. */
bool anonymous_clear(const struct maps_entry *part);

#endif

/* Finds the contexts that two profiles have in common, although the source has been edited. */
#ifndef CALLSITE_TOOL_DIFF_PAIRING_H
#define CALLSITE_TOOL_DIFF_PAIRING_H

#include "profile/model/profile.h"

/* For each context of `after`, the index of the same one in `before`, or NO_CONTEXT. No index
 * occurs twice. Release the array with free. */
size_t *pair_contexts(const struct profile *before, const struct profile *after);

#endif

/* Finds the contexts that two profiles have in common, although the source has been edited. */
#ifndef CALLSITE_TOOL_DIFF_PAIRING_H
#define CALLSITE_TOOL_DIFF_PAIRING_H

#include "profile/model/profile.h"

/* For each context of `after`, the index of the same one in `before`, or NO_CONTEXT. No index
 * occurs twice. Release the array with free. */
size_t *pair_contexts(const struct profile *before, const struct profile *after);

/* The prefetches of `profile` for which `other` has none in the same function, for the same member
 * and in the same direction. */
size_t count_unpaired_prefetches(const struct profile *profile, const struct profile *other);

#endif

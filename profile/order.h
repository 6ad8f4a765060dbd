/* The order in which a profile is written. It depends on what the profile holds, never on the
 * order in which that was added. Each array is released with free. */
#ifndef CALLSITE_ORDER_H
#define CALLSITE_ORDER_H

#include "profile/profile.h"

/* By name, then by unit, as strcmp orders them. */
int compare_functions(const struct function *a, const struct function *b);

/* The frames that lie on a context: by function, and then as they stand in its source. */
uint32_t *order_frames(const struct profile *profile, size_t *count);

/* All contexts, by their frames from the innermost on. `frames` is the result of order_frames. */
uint32_t *order_contexts(const struct profile *profile, const uint32_t *frames, size_t count);

#endif

/* Polluters: contexts that are read much, but whose lines are not used again while a cache would
 * still hold them. */
#ifndef CALLSITE_PROFILE_MODEL_POLLUTION_H
#define CALLSITE_PROFILE_MODEL_POLLUTION_H

#include "profile/model/counts.h"

/* By how little of the cache each gets: all, a slice, and one colour at a time. */
enum pollution { POLLUTION_NONE, POLLUTION_SCATTERED, POLLUTION_STREAMED };

/* `counts` are the sums of so many runs. */
enum pollution earned_pollution(const struct context_counts *counts, uint64_t runs);

#endif

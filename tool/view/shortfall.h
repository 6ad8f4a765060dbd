/* Why a context is not cold: the rules that it missed, and by how much. */
#ifndef CALLSITE_TOOL_VIEW_SHORTFALL_H
#define CALLSITE_TOOL_VIEW_SHORTFALL_H

#include "profile/model/payoff.h"

/* Each is one of the two thresholds, in thousandths. */
bool lives_for(const struct context_counts *counts, uint32_t lifetime);
bool idles_for(const struct context_counts *counts, uint32_t idle);

/* Whether the goal memory, with the default lifetime, asks for no lifetime at all. */
bool is_large_store(const struct profile *profile, const struct context_counts *counts);

/* Sentences, to be released with free. `estimate` is the context's, at the profile's goal. */
char *describe_shortfall(const struct profile *profile, const struct context *context,
                         const struct estimate *estimate);

#endif

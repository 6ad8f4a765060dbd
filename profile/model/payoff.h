/* What making a context cold costs, and what it wins. */
#ifndef CALLSITE_PROFILE_MODEL_PAYOFF_H
#define CALLSITE_PROFILE_MODEL_PAYOFF_H

#include "profile/model/profile.h"

/* Sets the payoff of each context that meets the profile's thresholds. `ram_price` is what a byte
 * of RAM is worth, in processor cores: from 0 to infinity. A higher price never makes less cold. */
void weigh_contexts(struct profile *profile, double ram_price);

#endif

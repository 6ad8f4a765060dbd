/* What making a context cold costs, and what it wins. */
#ifndef CALLSITE_PROFILE_MODEL_PAYOFF_H
#define CALLSITE_PROFILE_MODEL_PAYOFF_H

#include "profile/model/profile.h"

/* Sets the payoff of each context that meets the profile's thresholds. `ram_price` is what a byte
 * of RAM is worth, in processor cores: from 0 to infinity. A higher price never makes less cold. */
void weigh_contexts(struct profile *profile, double ram_price);

/* The terms that are weighed, in nanoseconds of a mean run. */
struct estimate {
    double cost;
    double time_won;
    double ram_won;
};

/* By context; all 0 for one that misses the thresholds. Release them with free. */
struct estimate *estimate_contexts(const struct profile *profile, double ram_price);
enum payoff payoff_of(const struct estimate *estimate);

/* The RAM that a cold context can give up in a mean run. RAM is freed by the page, and a page is
 * idle only while all of its objects are. */
double idle_page_bytes(const struct context_counts *counts, double runs);

#endif

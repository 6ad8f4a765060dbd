/* What `callsite merge` would make of a profile with another goal or other thresholds. */
#ifndef CALLSITE_TOOL_VIEW_OUTCOME_H
#define CALLSITE_TOOL_VIEW_OUTCOME_H

#include "profile/model/profile.h"

/* Some contexts, and their live bytes in a mean run. */
struct tally {
    size_t contexts;
    uint64_t live;
};

struct outcome {
    struct tally cold;
    struct tally gained; /* Cold, but not in the profile as it is. */
    struct tally lost;
    uint64_t saved; /* The RAM that the cold contexts can give up in a mean run. */
};

/* `cold`, unless NULL, receives whether each context would be cold. */
struct outcome outcome_of_rule(const struct profile *profile, enum goal goal,
                               struct thresholds thresholds, bool *cold);

/* With the profile's own thresholds. */
struct outcome outcome_of_goal(const struct profile *profile, enum goal goal);

/* What `saved` means. */
extern const char saving_sentence[];

#endif

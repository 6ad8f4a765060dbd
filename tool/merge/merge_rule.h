/* The rule by which a merge derives its hints, when no option gives one.
 *
 * If all inputs have one rule, that stays; otherwise it is the balance. An input that states no
 * rule, such as a raw profile, counts as having the balance. So grouping makes no difference. */
#ifndef CALLSITE_TOOL_MERGE_MERGE_RULE_H
#define CALLSITE_TOOL_MERGE_MERGE_RULE_H

#include "profile/model/profile.h"

/* The thresholds say what may be cold, and the goal, if there is one, chooses among that. */
struct rule {
    enum goal goal;
    struct thresholds thresholds;
};

/* It starts zeroed. */
struct input_rules {
    size_t count;
    struct rule shared;
    bool weighed; /* The sum is just one stored profile, so its payoffs still hold. */
    /* The first input whose rule is not the balance, for a warning if that rule is lost. */
    const char *other_path;
    struct rule other;
};

void input_rules_add_raw(struct input_rules *rules);

/* Keeps `path`. */
void input_rules_add_profile(struct input_rules *rules, const struct profile *input,
                             const char *path, uint64_t weight);

/* These derive the hints of a complete sum. */
void apply_rule(struct profile *sum, struct rule rule);
void apply_input_rules(struct profile *sum, const struct input_rules *rules);

/* For a merge that names a goal alone, and so has the default thresholds. */
void warn_of_lost_thresholds(const struct input_rules *rules);

#endif

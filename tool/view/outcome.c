#include "tool/view/outcome.h"

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "profile/model/payoff.h"
#include "tool/view/view.h"

const char saving_sentence[] =
    "These are estimates for one run. The RAM saved is the cold pages on which every object is "
    "idle, once they have gone to swap or to cold files.";

static void count_in(struct tally *tally, const struct context *context)
{
    tally->contexts++;
    tally->live = saturating_add(tally->live, context->counts.live);
}

/* Judges as `merge` does, in a copy that shares all but the contexts. Release those with free. */
static struct context *judge_again(const struct profile *profile, enum goal goal,
                                   struct thresholds thresholds)
{
    struct profile copy = *profile;
    copy.contexts = allocate(copy.context_count, sizeof *copy.contexts);
    for (size_t i = 0; i < copy.context_count; i++)
        copy.contexts[i] = profile->contexts[i];
    profile_set_thresholds(&copy, thresholds);
    if (goal != GOAL_NONE)
        profile_set_goal(&copy, goal);
    return copy.contexts;
}

struct outcome outcome_of_rule(const struct profile *profile, enum goal goal,
                               struct thresholds thresholds, bool *cold)
{
    AUTO_FREE struct context *judged = judge_again(profile, goal, thresholds);
    struct outcome outcome = {0};
    double saved = 0;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &judged[i];
        const bool is_cold = context->hint == HINT_COLD;
        if (is_cold) {
            count_in(&outcome.cold, context);
            saved += idle_page_bytes(&context->counts, profile->runs ? (double)profile->runs : 1);
        }
        if (context->hint != profile->contexts[i].hint)
            count_in(is_cold ? &outcome.gained : &outcome.lost, context);
        if (cold)
            cold[i] = is_cold;
    }
    outcome.cold.live = per_run(profile, outcome.cold.live);
    outcome.gained.live = per_run(profile, outcome.gained.live);
    outcome.lost.live = per_run(profile, outcome.lost.live);
    outcome.saved = saved < (double)outcome.cold.live ? (uint64_t)saved : outcome.cold.live;
    return outcome;
}

struct outcome outcome_of_goal(const struct profile *profile, enum goal goal)
{
    return outcome_of_rule(profile, goal, profile->thresholds, NULL);
}

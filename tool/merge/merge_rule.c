#include "tool/merge/merge_rule.h"

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/command.h"
#include "tool/view/view.h"

static const struct rule balance = {GOAL_BALANCE, {DEFAULT_COLD_LIFETIME, DEFAULT_COLD_IDLE}};

static bool same_thresholds(struct thresholds a, struct thresholds b)
{
    return a.lifetime == b.lifetime && a.idle == b.idle;
}

static bool same_rule(struct rule a, struct rule b)
{
    return a.goal == b.goal && same_thresholds(a.thresholds, b.thresholds);
}

static void add_rule(struct input_rules *rules, struct rule rule, bool weighed)
{
    const bool first = rules->count++ == 0;
    rules->shared = first || same_rule(rules->shared, rule) ? rule : balance;
    rules->weighed = first && weighed;
}

void input_rules_add_raw(struct input_rules *rules)
{
    add_rule(rules, balance, false);
}

void input_rules_add_profile(struct input_rules *rules, const struct profile *input,
                             const char *path, uint64_t weight)
{
    const struct rule rule =
        input->states_rule ? (struct rule){input->goal, input->thresholds} : balance;
    add_rule(rules, rule, input->states_rule && weight == 1);
    if (!rules->other_path && !same_rule(rule, balance)) {
        rules->other_path = path;
        rules->other = rule;
    }
}

void warn_of_lost_thresholds(const struct input_rules *rules)
{
    if (!rules->other_path || same_thresholds(rules->other.thresholds, balance.thresholds))
        return;
    AUTO_FREE char *options = rule_options(GOAL_NONE, rules->other.thresholds);
    report_warning("%s was merged with %s; give those beside --goal to keep them",
                   rules->other_path, options);
}

void apply_rule(struct profile *sum, struct rule rule)
{
    profile_set_thresholds(sum, rule.thresholds);
    if (rule.goal != GOAL_NONE)
        profile_set_goal(sum, rule.goal);
}

/* Weighing again would change hints if lines were deleted, or if the costs have been revised. */
static void keep_hints(struct profile *sum, struct rule rule)
{
    sum->goal = rule.goal;
    sum->thresholds = rule.thresholds;
    for (size_t i = 0; i < sum->context_count; i++)
        profile_set_payoff(sum, i, sum->contexts[i].payoff);
}

void apply_input_rules(struct profile *sum, const struct input_rules *rules)
{
    if (rules->other_path && !same_rule(rules->other, rules->shared)) {
        AUTO_FREE char *options = rule_options(rules->other.goal, rules->other.thresholds);
        report_warning("%s was merged with %s, unlike other inputs, so the goal is now balance; "
                       "repeat that to keep its hints",
                       rules->other_path, options);
    }
    if (rules->weighed)
        keep_hints(sum, rules->shared);
    else
        apply_rule(sum, rules->shared);
}

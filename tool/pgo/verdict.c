#include "tool/pgo/verdict.h"

#include <math.h>

#include "profile/model/goal.h"

const char *const step_names[STEP_COUNT] = {"plain", "allocator", "runtime", "plugin", "profile"};

/* Cold memory leaves RAM only with swap or cold files, so only this goal counts on that. */
static enum measure memory_measure(enum goal goal)
{
    return goal == GOAL_MEMORY ? MEASURE_WARM : MEASURE_PEAK;
}

double goal_cost(const struct trial *trial, enum goal goal)
{
    const double wall = trial_median(trial, MEASURE_WALL);
    const double memory = trial_median(trial, memory_measure(goal));
    if (goal == GOAL_BALANCE)
        return trial_median(trial, MEASURE_CPU) + wall * memory * ram_prices[goal];
    return goal == GOAL_SPEED ? wall : memory;
}

/* CPU time is the steadier, but a gain in it is none if the user then waits longer. */
static struct comparison compare_time(const struct trial *before, const struct trial *after)
{
    const struct comparison wall = compare_trials(before, after, MEASURE_WALL);
    const struct comparison cpu = compare_trials(before, after, MEASURE_CPU);
    return wall.trend == TREND_SAME || wall.trend == cpu.trend ? cpu : wall;
}

struct judgement judge(const struct trial *before, const struct trial *after, enum goal goal)
{
    const struct comparison time = compare_time(before, after);
    const struct comparison memory = compare_trials(before, after, memory_measure(goal));
    const bool faster = time.trend == TREND_BETTER;
    const bool smaller = memory.trend == TREND_BETTER;
    if (goal != GOAL_BALANCE)
        return (struct judgement){time, memory, goal == GOAL_SPEED ? faster : smaller};
    const bool loses_nothing = time.trend != TREND_WORSE && memory.trend != TREND_WORSE;
    const bool is_worth_it = goal_cost(after, goal) < (1 - time.margin) * goal_cost(before, goal);
    return (struct judgement){time, memory, (faster || smaller) && (loses_nothing || is_worth_it)};
}

enum step best_before(const struct trial trials[STEP_COUNT], enum step step, enum goal goal)
{
    enum step best = STEP_PLAIN;
    for (enum step other = STEP_PLAIN + 1; other < step; other++)
        if (trials[other].runs > 0 &&
            goal_cost(&trials[other], goal) < goal_cost(&trials[best], goal))
            best = other;
    return best;
}

static bool wins(const struct trial *trials, enum step step, enum step against, enum goal goal)
{
    return trials[step].runs > 0 && judge(&trials[against], &trials[step], goal).wins;
}

enum step recommend(const struct trial trials[STEP_COUNT], enum goal goal)
{
    for (enum step step = STEP_PLAIN + 1; step < STEP_COUNT; step++) {
        bool stands = wins(trials, step, STEP_PLAIN, goal);
        for (enum step dearer = step + 1; dearer < STEP_COUNT && stands; dearer++)
            stands = !wins(trials, dearer, step, goal) || !wins(trials, dearer, STEP_PLAIN, goal);
        if (stands)
            return step;
    }
    return STEP_PLAIN;
}

bool is_settled(const struct trial trials[STEP_COUNT], enum goal goal)
{
    const struct trial *chosen = &trials[recommend(trials, goal)];
    for (const struct trial *other = trials; other < trials + STEP_COUNT; other++) {
        if (other->runs == 0)
            continue;
        const struct comparison found =
            compare_trials(chosen, other, goal == GOAL_MEMORY ? MEASURE_WARM : MEASURE_CPU);
        /* A dearer step need only be shown not to win. A cheaper one must be shown to lose. */
        const double room = found.change + (other > chosen ? found.margin : -found.margin);
        if (found.noise > fmax(room, found.margin))
            return false;
    }
    return true;
}

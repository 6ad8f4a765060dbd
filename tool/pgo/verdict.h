/* Which step to recommend. Only what exceeds the noise is claimed. */
#ifndef CALLSITE_TOOL_PGO_VERDICT_H
#define CALLSITE_TOOL_PGO_VERDICT_H

#include "tool/pgo/trial.h"

/* By rising cost to the user. */
enum step { STEP_PLAIN, STEP_ALLOCATOR, STEP_RUNTIME, STEP_PLUGIN, STEP_PROFILE, STEP_COUNT };

/* With gcc_pgo every step has GCC's counts, and one more trial is of the build without them. */
enum { WITHOUT_COUNTS = STEP_COUNT, TRIAL_COUNT };

extern const char *const step_names[STEP_COUNT];

/* What going from one trial to another does, by the measures that count for a goal. */
struct judgement {
    struct comparison time, memory;
    bool wins;
};

struct judgement judge(const struct trial *before, const struct trial *after, enum goal goal);

/* What a run costs for that goal, in a unit of its own. */
double goal_cost(const struct trial *trial, enum goal goal);

/* The step that another must beat to have any credit. */
enum step best_before(const struct trial trials[STEP_COUNT], enum step step, enum goal goal);

/* The cheapest step that wins against the plain build, and against which no dearer one does. */
enum step recommend(const struct trial trials[STEP_COUNT], enum goal goal);

/* Whether the noise is too small to hide a step that should be recommended instead. */
bool is_settled(const struct trial trials[STEP_COUNT], enum goal goal);

#endif

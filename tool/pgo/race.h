/* The stages of `callsite pgo` that measure: every step runs once in each round. */
#ifndef CALLSITE_TOOL_PGO_RACE_H
#define CALLSITE_TOOL_PGO_RACE_H

#include "tool/pgo/binaries.h"
#include "tool/pgo/progress.h"
#include "tool/pgo/verdict.h"

enum { RACE_STAGES = 2 };

struct track {
    const struct recipe *recipe;
    struct progress *progress;
    struct binaries *binaries;
    struct trial *trials; /* TRIAL_COUNT of them. */
};

/* Names the trials, which start zeroed, and gives each its build. */
void race_prepare(const struct track *track);

/* Fills the trials. The final build is in place again afterwards, even after a failure, which it
 * reports itself. */
bool race_run(const struct track *track);

/* For builds that cannot take turns: fills the trials of the one that has just been made. */
bool race_run_alone(const struct track *track, enum build build);

#endif

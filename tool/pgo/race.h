/* The stages of `callsite pgo` that measure: every step runs once in each round. */
#ifndef CALLSITE_TOOL_PGO_RACE_H
#define CALLSITE_TOOL_PGO_RACE_H

#include "tool/pgo/binaries.h"
#include "tool/pgo/progress.h"
#include "tool/pgo/verdict.h"

enum { RACE_STAGES = 2 };

/* Fills the trials, which start zeroed. The final build is in place again afterwards, even after a
 * failure, which it reports itself. */
bool race_run(const struct recipe *recipe, struct progress *progress, struct binaries *binaries,
              struct trial trials[TRIAL_COUNT]);

#endif

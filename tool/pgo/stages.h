/* The stages of `callsite pgo` that build and train. */
#ifndef CALLSITE_TOOL_PGO_STAGES_H
#define CALLSITE_TOOL_PGO_STAGES_H

#include "tool/pgo/race.h"

unsigned stages_count(const struct recipe *recipe);

/* Keeps each build's binaries, or measures it at once if the benchmark remakes one, and leaves the
 * last in place. `cleaning` receives the clean step, or NULL if none worked; release it with free.
 * Reports a failure itself. */
bool stages_run(const struct track *track, char **cleaning);

#endif

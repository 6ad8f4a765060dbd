/* The stages of `callsite pgo` that build and train. */
#ifndef CALLSITE_TOOL_PGO_STAGES_H
#define CALLSITE_TOOL_PGO_STAGES_H

#include "tool/pgo/binaries.h"
#include "tool/pgo/progress.h"

unsigned stages_count(const struct recipe *recipe);

/* Keeps each build's binaries, and leaves the last in place. `cleaning` receives the clean step,
 * or NULL if none worked; release it with free. Reports a failure itself. */
bool stages_run(const struct recipe *recipe, struct progress *progress, struct binaries *binaries,
                char **cleaning);

#endif

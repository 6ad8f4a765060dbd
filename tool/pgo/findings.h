/* What a cycle found, as the user is told it: the step to take, its commands, and the caveats. */
#ifndef CALLSITE_TOOL_PGO_FINDINGS_H
#define CALLSITE_TOOL_PGO_FINDINGS_H

#include "tool/pgo/verdict.h"

struct findings {
    const struct recipe *recipe;
    const struct trial *trials;
    enum step recommended;
    const struct trial *shipped; /* That step's, or the one without GCC's counts. */
    char *build, *run;           /* The shell commands that ship that step. */
    struct string_list notes;
};

/* There are TRIAL_COUNT trials. `cleaning` is the clean step, or NULL if none works. */
struct findings findings_create(const struct recipe *recipe, const struct trial *trials,
                                const char *cleaning);
void findings_release(struct findings *findings);

#endif

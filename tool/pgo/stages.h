/* The stages of `callsite pgo`, from the plain build to the measured final one. */
#ifndef CALLSITE_TOOL_PGO_STAGES_H
#define CALLSITE_TOOL_PGO_STAGES_H

#include "tool/pgo/verdict.h"

struct recipe {
    const char *build;
    const char *train;
    const char *clean; /* NULL for the default. */
    const char *profile;
    const char *goal; /* NULL for merge's default. */
    unsigned runs;    /* 0 for as many as fit in a few seconds. */
    bool gcc_pgo;
};

struct trials {
    struct trial plain;
    struct trial gcc_only; /* Only with gcc_pgo. */
    struct trial final;
};

/* Reports a failure itself, and then keeps the logs. Does not return if it is told to stop. */
bool stages_run(const struct recipe *recipe, struct trials *trials);

#endif

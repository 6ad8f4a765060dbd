/* Compares the final build with the plain one, and claims only what exceeds the noise. */
#ifndef CALLSITE_TOOL_PGO_VERDICT_H
#define CALLSITE_TOOL_PGO_VERDICT_H

#include <stdio.h>

#include "tool/pgo/job.h"

enum { FEWEST_RUNS = 2, MOST_RUNS = 100 };

/* The measured runs of one build. All builds have the same number. */
struct trial {
    unsigned runs;
    double values[MEASURE_COUNT][MOST_RUNS];
    struct memory_sample sample;
};

void print_verdict(FILE *stream, const struct trial *plain, const struct trial *final);

/* For a final build that has GCC's PGO too: each is credited with its own step. */
void print_shared_verdict(FILE *stream, const struct trial *plain, const struct trial *gcc_only,
                          const struct trial *final);

#endif

/* The measured runs of one way to ship the program, and how two such ways compare. */
#ifndef CALLSITE_TOOL_PGO_TRIAL_H
#define CALLSITE_TOOL_PGO_TRIAL_H

#include "tool/pgo/recipe.h"
#include "tool/pgo/watch.h"

enum { FEWEST_RUNS = 2, MOST_RUNS = 100 };

/* MEASURE_WARM is the peak without its cold share. */
enum measure { MEASURE_WALL, MEASURE_CPU, MEASURE_PEAK, MEASURE_WARM, MEASURE_COUNT };

struct trial {
    const char *name;
    enum build build;
    char *settings; /* Assignments for the shell, or NULL. Owned. */
    struct watch watch;
    bool apart;                              /* Its build took no turns with the others. */
    unsigned runs;                           /* 0 if it took no part. */
    double values[MEASURE_COUNT][MOST_RUNS]; /* Seconds and bytes, by round. */
};

double trial_median(const struct trial *trial, enum measure measure);

enum trend { TREND_SAME, TREND_BETTER, TREND_WORSE };

/* The numbers are shares of the earlier value. */
struct comparison {
    enum measure measure;
    double change;
    double noise;  /* How far off that may be. */
    double margin; /* A smaller change is not worth a step. */
    enum trend trend;
};

/* The trials ran in the same rounds. */
struct comparison compare_trials(const struct trial *before, const struct trial *after,
                                 enum measure measure);

#endif

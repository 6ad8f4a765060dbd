/* Runs one command with its output in a log, and measures it. */
#ifndef CALLSITE_TOOL_PGO_JOB_H
#define CALLSITE_TOOL_PGO_JOB_H

#include <stdbool.h>
#include <stdint.h>

enum measure { MEASURE_WALL, MEASURE_CPU, MEASURE_PEAK, MEASURE_COUNT };

/* The job's processes that have the runtime, together, when they were seen at their largest. */
struct memory_sample {
    uint64_t resident;
    uint64_t cold;
};

struct job {
    const char *const *arguments; /* Ends with NULL; the first is the program's path. */
    const char *log;              /* Output is added at its end. */
    struct memory_sample *sample; /* Unless NULL, the job is watched, which slows it. */
};

struct job_result {
    char failure[128];              /* How it failed, as "exit status 2"; "" if it did not. */
    double measures[MEASURE_COUNT]; /* Seconds, and the peak bytes of its largest process. */
};

/* After a request to stop, a job fails at once, and its processes are left to children_end. */
struct job_result job_run(const struct job *job);

#endif

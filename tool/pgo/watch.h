/* Looking into a run's processes while it lasts. */
#ifndef CALLSITE_TOOL_PGO_WATCH_H
#define CALLSITE_TOOL_PGO_WATCH_H

#include <stdint.h>

#include "tool/process/family.h"

/* The most that was seen of each at one moment. It starts zeroed. */
struct watch {
    uint64_t resident; /* In all processes that have the runtime, */
    uint64_t warm;     /* and without their cold memory. */
    double other_cpu;  /* Seconds that the processes without the runtime had used. */
    bool uncounted;    /* One was the child of a process that will not wait for it. */
};

void watch_look(struct watch *watch, const struct family *processes);

/* By how much of the peak the program would shrink if all cold memory left RAM. */
double cold_share(const struct watch *watch);

#endif

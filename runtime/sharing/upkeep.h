/* Upkeep finds the memory that heaps hold and do not use, with no help from their threads. The
 * caller is inside no gate, and `own` is its heap or NULL. */
#ifndef CALLSITE_UPKEEP_H
#define CALLSITE_UPKEEP_H

#include "runtime/sharing/gate.h"

/* What a thread has done since its last report. */
struct report {
    size_t stirred, sent; /* As in a heap. */
    bool reads_clock;
};

/* Does a little of whatever is due, unless another thread is at it. */
void upkeep_report(struct heap *own, struct report report);

/* In how many milliseconds a report will find something due; or NO_UPKEEP if only the program's
 * next steps can bring that about, which then ring the doorbell. */
#define NO_UPKEEP (-1)
long upkeep_next(void);

/* Returns every free page of every heap to the system, and tells whether there were any. */
bool upkeep_trim(struct heap *own);

/* For when memory has run out: makes what any heap has free available to all. */
void upkeep_reclaim(struct heap *own);

/* For a heap's holder. The first completes the frees that the heap has made or been sent. The
 * second also gives up all but so many spares. */
void upkeep_settle(struct heap *heap);
void upkeep_tidy(struct heap *heap, size_t spares);

#endif

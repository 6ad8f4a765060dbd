/* Wakes the background thread, which otherwise sleeps for good once it has nothing to do. */
#ifndef CALLSITE_DOORBELL_H
#define CALLSITE_DOORBELL_H

#include <stdint.h>

/* A sleeper reads the count, listens, looks for work, and only then waits. Work that it did not see
 * is followed by a ring that it hears. */
uint32_t doorbell_count(void);
void doorbell_listen(void);

/* Returns once the count has changed, after so many milliseconds unless that is 0, or for no
 * reason. Unless `asked` is NULL, a change of that word from `seen` ends the wait too. */
void doorbell_wait(uint32_t count, long milliseconds, _Atomic uint32_t *asked, uint32_t seen);

/* The first costs one load unless someone listens. The second also ends a wait that does not. */
void doorbell_ring(void);
void doorbell_ring_loudly(void);

#endif

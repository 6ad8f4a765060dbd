/* Whether the lines of large objects are used again while a cache would still hold them. */
#ifndef CALLSITE_RECORDER_REUSE_H
#define CALLSITE_RECORDER_REUSE_H

#include <stdbool.h>

/* Tells of a watched load of a recorded address. Neither of these takes a lock. */
void reuse_note_load(const void *address, bool missed);

/* Follows each grant of the clock. */
void reuse_step(void);

#endif

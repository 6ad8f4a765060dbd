/* How much free memory the arenas keep, and for how long. The caller of all but the last two
 * holds LOCK_PAGES. */
#ifndef CALLSITE_RETENTION_H
#define CALLSITE_RETENTION_H

#include <stdbool.h>
#include <stddef.h>

/* `dirty` of the `size` bytes had been used before. */
void retention_note_take(size_t size, size_t dirty);
void retention_note_give(size_t size);

enum purge_cause { PURGE_EXCESS, PURGE_IDLE, PURGE_REQUEST };
void retention_note_purge(enum purge_cause cause);

/* Whether more is kept than a program with so many bytes in use may have. */
bool retention_is_exceeded(size_t live);

/* Whether a purge is due because much of what is kept has been idle since the last call. The
 * allowance shrinks only after a `timed` period. */
bool retention_end_period(bool timed);

/* Whether a period in which nothing happens would end with a purge. */
bool retention_is_pending(void);

/* M_TRIM_THRESHOLD: from then on exactly so much is kept, for any length of time. */
#define NO_THRESHOLD ((size_t)-2)
void retention_set_threshold(size_t bytes);
size_t retention_threshold(void);

#endif

/* How much free memory the arenas keep, and for how long. The caller of all but the last two
 * holds LOCK_PAGES. */
#ifndef CALLSITE_RETENTION_H
#define CALLSITE_RETENTION_H

#include <stdbool.h>
#include <stddef.h>

enum purge {
    PURGE_NOTHING,
    PURGE_CHEAP_EXCESS, /* It breaks up only huge pages that are mostly free. */
    PURGE_EXCESS,       /* These two spare those that are nearly full. */
    PURGE_IDLE,
    PURGE_OVER_THRESHOLD,
    PURGE_ALL,
};

/* `dirty` of the `size` bytes had been used before. */
void retention_note_take(size_t size, size_t dirty);

/* These two return the purge that is due. `live` is the memory in use. */
enum purge retention_note_give(size_t size, size_t live);
enum purge retention_end_period(void);

void retention_begin_purge(enum purge purge);
void retention_note_purged(enum purge purge, size_t bytes, bool may_be_regretted);

/* Whether a period in which nothing happens would end with a purge. */
bool retention_is_pending(void);

/* M_TRIM_THRESHOLD: so much is kept for any length of time, and no more once all is free. */
#define NO_THRESHOLD ((size_t)-2)
void retention_set_threshold(size_t bytes);
size_t retention_threshold(void);

#endif

/* The colours that have been found. Each is known by its *set*: pages of that colour, enough to
 * displace any other page of it. The caller of these holds LOCK_COLOURS. */
#ifndef CALLSITE_PALETTE_H
#define CALLSITE_PALETTE_H

#include "runtime/colours/cache.h"
#include "runtime/mailbox.h"

#define MOST_COLOURS 64

/* Precedes the rest. Returns COLOURING_WORKS, or what is in the way. */
enum colouring_state palette_start(void);

/* Frees its memory, for good. */
void palette_end(void);

struct cache_shape palette_shape(void);

/* Searches until it has so many colours, or for at most so many milliseconds. Returns how many it
 * has, which are numbered from 0. */
size_t palette_search(size_t wanted, long milliseconds);

/* Whether a line that misses the cache has ever been seen to take longer. */
bool palette_has_contrast(void);

/* Moves the pages of this colour to the front, and returns how many there are. */
size_t palette_sift(size_t colour, char **pages, size_t count);

bool palette_matches(size_t colour, char *page);

#endif

/* The online profiler learns whether a site's objects are short-lived or long-lived. */
#ifndef CALLSITE_PROFILER_H
#define CALLSITE_PROFILER_H

#include "runtime/heap/heap.h"
#include "runtime/sites/sites.h"

/* Steers the site by its advice, or else by the hint that its calls give, and watches it if that
 * leaves its lifetime open. */
void profiler_restart(struct site *site);

static inline bool profiler_is_marking(struct site *site)
{
    return relaxed_load(&site->marks_left) > 0;
}

/* Allocates one of the site's marks. NULL if they are used up, or there is no memory. */
void *profiler_mark(struct heap *heap, struct site *site, size_t size_class);

/* Call before a mark is freed. */
void profiler_note_free(struct span *span, void *object);

/* Tells of bytes that the site has allocated, which is its clock. */
void profiler_credit(struct site *site, size_t bytes);

#endif

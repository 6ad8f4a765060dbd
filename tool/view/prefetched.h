/* The loads that get a prefetch, as people see them. */
#ifndef CALLSITE_TOOL_VIEW_PREFETCHED_H
#define CALLSITE_TOOL_VIEW_PREFETCHED_H

#include "tool/view/view.h"

/* A profile knows where a function lies only if it is on some context's stack. */
struct prefetched_load {
    const struct watched_load *load;
    const char *file; /* Or "". */
    uint32_t line;    /* Or 0. */
};

/* All of the view's `prefetches`, those that missed the cache most often first. Release them with
 * free. */
struct prefetched_load *list_prefetched_loads(const struct view *view);

/* Printable text, to be released with free: "->next in sum at list.c:19", and "2 cache lines at
 * +1,536 bytes, as 44.4% of its loads missed". */
char *describe_load(const struct prefetched_load *entry);
char *describe_prefetch(const struct watched_load *load);

#endif

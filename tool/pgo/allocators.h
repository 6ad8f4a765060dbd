/* The allocators that a plain build can preload. */
#ifndef CALLSITE_TOOL_PGO_ALLOCATORS_H
#define CALLSITE_TOOL_PGO_ALLOCATORS_H

#include "tool/pgo/trial.h"

enum { MOST_ALLOCATORS = 8 };

/* Gives a trial its name and settings for each drop-in allocator that is installed, and one more
 * if it can use huge pages. Returns how many. Writes to `log`, which must be empty. */
size_t find_allocators(struct trial trials[MOST_ALLOCATORS], const char *log);

/* The settings that preload the runtime. Release them with free. */
char *runtime_settings(void);

#endif

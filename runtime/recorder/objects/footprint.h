/* The memory that the recorded objects take, as mallinfo2 and malloc_trim see it. The calling
 * thread holds no lock. */
#ifndef CALLSITE_RECORDER_FOOTPRINT_H
#define CALLSITE_RECORDER_FOOTPRINT_H

#include <malloc.h>
#include <stdbool.h>

void footprint_add(struct mallinfo2 *info);

/* Returns the free pages to the system, and says whether there were any. */
bool footprint_trim(void);

#endif

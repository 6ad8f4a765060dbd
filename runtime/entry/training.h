/* The recorder's part in glibc's functions for asking and trimming. Outside a training run it has
 * none. */
#ifndef CALLSITE_TRAINING_H
#define CALLSITE_TRAINING_H

#include <malloc.h>
#include <stdbool.h>

void training_add_footprint(struct mallinfo2 *info);

/* Returns whether any memory went back to the system. */
bool training_trim(void);

#endif

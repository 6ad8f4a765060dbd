/* The recorder's part in asking about the heap, trimming it and answering requests. Outside a
 * training run it has none. */
#ifndef CALLSITE_TRAINING_H
#define CALLSITE_TRAINING_H

#include <malloc.h>
#include <stdbool.h>

void training_add_footprint(struct mallinfo2 *info);

/* Returns whether any memory went back to the system. */
bool training_trim(void);

/* As the recorder's functions, or ENOTSUP if there is none. */
int training_open_window(void);
int training_close_window(char *path, size_t room);

#endif

/* A training window: a part of a run that is recorded as if it were the whole. Both functions
 * return 0 or an error number. */
#ifndef CALLSITE_RECORDER_WINDOW_H
#define CALLSITE_RECORDER_WINDOW_H

#include <stddef.h>

/* Forgets all counts. The objects that are alive count as allocated now. */
int window_open(void);

/* Writes the raw profile, gives its path, and writes nothing more until a window opens, which then
 * has a new file. EALREADY if that has been done. After any other error the window stays open. */
int window_close(char *path, size_t room);

#endif

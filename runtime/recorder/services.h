/* When the profile is written: at each end of the process, on request, and at an interval. */
#ifndef CALLSITE_RECORDER_SERVICES_H
#define CALLSITE_RECORDER_SERVICES_H

#include "runtime/os/settings.h"

void services_start(const struct settings *settings);

/* A child of fork has lost the thread that serves `interval` and `signal`. */
void services_restart(void);

/* Returns 0 or an error number, and keeps errno. Safe in a signal handler and after vfork. */
int services_snapshot(void);

#endif

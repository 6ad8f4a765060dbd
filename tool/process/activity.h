/* What running processes are doing. */
#ifndef CALLSITE_TOOL_PROCESS_ACTIVITY_H
#define CALLSITE_TOOL_PROCESS_ACTIVITY_H

#include "tool/process/family.h"

/* Whether any of their threads is computing or waiting for a disk at this moment. */
bool family_is_busy(const struct family *family);

/* Whether any of them has a TCP or Unix socket that accepts connections. */
bool family_listens(const struct family *family);

/* Whether it ignores SIGCHLD. The kernel then tells nobody what its children have used. */
bool process_ignores_children(pid_t process);

/* Seconds so far, or 0 if it has gone. */
double process_cpu_time(pid_t process);

#endif

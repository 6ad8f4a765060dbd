/* The processes of one run other than its command's own: a server, and whatever the command leaves
 * behind. One crowd exists at a time. What was running before, such as a build's daemon, is none
 * of it. */
#ifndef CALLSITE_TOOL_PGO_CROWD_H
#define CALLSITE_TOOL_PGO_CROWD_H

#include "tool/process/children.h"
#include "tool/process/family.h"

struct consumption {
    double cpu;  /* Seconds. */
    double peak; /* The bytes of the largest process. */
};

void consumption_add(struct consumption *sum, const struct child *ended);

/* `server` is kept current until crowd_end, once it is started. */
void crowd_begin(struct child *server);

/* All that were started since, without `except` and its descendants. Release them with free. */
struct family crowd_members(pid_t except);

/* Waits until a client may start, or the server has failed. */
void crowd_await_server(void);

/* Lets them finish what they are busy with, ends them, and returns what they all used. */
struct consumption crowd_end(void);

#endif

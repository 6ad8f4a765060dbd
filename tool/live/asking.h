/* Asking a running process through its mailbox. Every failure ends the command with a message that
 * says what to do. */
#ifndef CALLSITE_TOOL_LIVE_ASKING_H
#define CALLSITE_TOOL_LIVE_ASKING_H

#include <argp.h>
#include <sys/types.h>

#include "runtime/mailbox.h"

struct contact {
    pid_t process;
    pid_t thread; /* The background thread. Its /proc files last even if the main thread ends. */
    struct mailbox *mailbox;
};

/* The rest of a parser for a command whose last operand, number `place` from 0, is a PID. */
error_t parse_process(int key, const char *argument, const struct argp_state *state, unsigned place,
                      pid_t *process);

/* Other askers wait until this command has ended. */
struct contact contact_process(pid_t process);

/* The answer's counts are within their bounds, and its text is ended. */
struct answer ask(const struct contact *contact, enum request_kind request);

#endif

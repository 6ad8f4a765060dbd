/* Runs commands so that none of their processes outlives a request to stop: SIGHUP, SIGINT, SIGQUIT
 * or SIGTERM.
 *
 * Commands stay in this process group, so the terminal's input, Ctrl-C and Ctrl-Z reach them as
 * they would otherwise. Their processes are found by descent instead, and orphans are adopted.
 */
#ifndef CALLSITE_TOOL_PROCESS_CHILDREN_H
#define CALLSITE_TOOL_PROCESS_CHILDREN_H

#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>

struct child {
    pid_t process;
    bool ended;
    int status; /* As from wait, once it has ended. */
    struct rusage usage;
};

/* From now on a request to stop waits to be asked for, so the caller can clean up. A signal that
 * the process was started to ignore, as by nohup, stays ignored. */
void children_prepare(void);

/* Searches PATH. With a `log` of -1 the command shares this process's streams; otherwise it writes
 * to that descriptor and has no input. Sets errno on failure. */
bool child_start(struct child *child, const char *const *command, int log);

/* Waits for some event, and passes signals on. `child` may be NULL, and `seconds` INFINITY. */
void child_wait(struct child *child, double seconds);

/* Is told of each child or adopted orphan that ends while it is not being waited for. */
typedef void child_observer(const struct child *ended);
void children_observe(child_observer *observer);

/* Runs a command to its end, which is its own to choose even after a request to stop; what it then
 * leaves running is ended. Returns its wait status, or -1 and sets errno. */
int child_run(const char *const *command);

/* The signal that has asked this process to stop, or 0. */
int stop_requested(void);

/* After a request to stop: gives every process that is left a few seconds, then kills it. */
void children_end(void);

/* Ends this process by a signal, so that a shell's loop or make stops too. */
_Noreturn void die_by(int signal_number);

/* The exit code in a wait status. If that tells of a signal, this process dies by it. */
int pass_on_status(int status);

/* Seconds on a clock that never goes back. */
double steady_time(void);

#endif

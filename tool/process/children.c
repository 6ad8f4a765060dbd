#include "tool/process/children.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/string_list.h"
#include "tool/process/family.h"

/* Seconds from the start of children_end. What even SIGKILL has not ended belongs to another user,
 * or is stuck in the kernel. */
enum { TERMINATE_AFTER = 1, KILL_AFTER = 3, GIVE_UP_AFTER = 6 };

static sigset_t watched, original_mask;
static int stop_signal;
static child_observer *observer;

/* Children from before exec, such as the reader in `callsite build -- make > >(tee log)`. */
static struct family inherited;

double steady_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void children_prepare(void)
{
    static const int signals[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    /* A caller that ignores this signal would hide the commands' exit statuses. */
    signal(SIGCHLD, SIG_DFL);
    sigemptyset(&watched);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&watched, signals[i]);
    }
    sigprocmask(SIG_BLOCK, &watched, &original_mask);

    siginfo_t any;
    if (waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0)
        inherited = family_of(getpid(), NULL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool child_start(struct child *child, const char *const *command, int log)
{
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &original_mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    if (log >= 0) {
        posix_spawn_file_actions_adddup2(&streams, log, STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&streams, log, STDERR_FILENO);
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    }
    *child = (struct child){0};
    int error = posix_spawnp(&child->process, command[0], &streams, &attributes,
                             (char *const *)command, environ);
    /* Unlike execvp, that does not run a script that has no #! line. */
    if (error == ENOEXEC) {
        AUTO_RELEASE struct string_list shell = {0};
        strings_add_all(&shell, (char *[]){"sh", "-c", "exec \"$0\" \"$@\"", NULL});
        strings_add_all(&shell, (char *const *)command);
        error =
            posix_spawn(&child->process, "/bin/sh", &streams, &attributes, shell.items, environ);
    }
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&attributes);
    errno = error;
    return !error;
}

static bool is_started_here(pid_t process)
{
    return process != getpid() && !family_includes(&inherited, process);
}

static bool is_callsite(pid_t process)
{
    AUTO_FREE char *path = format_text("/proc/%d/exe", process);
    struct stat own, other;
    return stat("/proc/self/exe", &own) == 0 && stat(path, &other) == 0 &&
           own.st_dev == other.st_dev && own.st_ino == other.st_ino;
}

/* Another callsite passes a signal on by itself, and a second one could cut a clean-up short. */
static bool needs_passing_on(pid_t process)
{
    return is_started_here(process) && !is_callsite(process);
}

/* Returns how many processes there were; a `number` of 0 only counts them. Parents come first, so
 * that none replaces a child that has died. SIGKILL spares another callsite, which has files to
 * remove and ends with its command. */
static size_t signal_all(int number)
{
    struct family family =
        family_of(getpid(), number == SIGKILL ? is_started_here : needs_passing_on);
    size_t count = 0;
    for (size_t i = 0; i < family.count; i++) {
        const pid_t process = family.members[i];
        if (!is_started_here(process))
            continue;
        count++;
        if (number != SIGKILL || !is_callsite(process))
            kill(process, number);
    }
    free(family.members);
    return count;
}

/* A process that is suspended acts on no signal until it continues. */
static void ask_all_to_stop(int number)
{
    signal_all(number);
    signal_all(SIGCONT);
}

/* Returns whether a signal came in time. `child` may be NULL. */
static bool take_signal(const struct child *child, double seconds)
{
    siginfo_t signal;
    const bool limited = !isinf(seconds);
    const struct timespec limit = {limited ? (time_t)seconds : 0,
                                   limited ? (long)(fmod(seconds, 1) * 1e9) : 0};
    const int number = sigtimedwait(&watched, &signal, limited ? &limit : NULL);
    if (number == SIGUSR1 || number == SIGUSR2) {
        if (child && !child->ended)
            kill(child->process, number);
    } else if (number > 0 && number != SIGCHLD) {
        stop_signal = number;
        /* A terminal's keys reach the whole process group, but its hang-up only the leader. */
        if (signal.si_code != SI_KERNEL || (number == SIGHUP && getsid(0) == getpid()))
            ask_all_to_stop(number);
    }
    return number > 0;
}

/* Adopted orphans must be reaped too. `child` may be NULL. */
static void reap(struct child *child)
{
    struct child found = {.ended = true};
    while ((found.process = wait4(-1, &found.status, WNOHANG, &found.usage)) > 0)
        if (child && found.process == child->process)
            *child = found;
        else if (observer)
            observer(&found);
}

void children_observe(child_observer *new_observer)
{
    observer = new_observer;
}

void child_wait(struct child *child, double seconds)
{
    /* stop_requested may have taken the child's SIGCHLD. */
    reap(child);
    if (child && child->ended)
        return;
    take_signal(child, seconds);
    reap(child);
}

int child_run(const char *const *command)
{
    if (stop_requested())
        return W_EXITCODE(0, stop_signal);
    struct child child;
    if (!child_start(&child, command, -1))
        return -1;
    while (!child.ended)
        child_wait(&child, INFINITY);
    if (stop_requested())
        children_end();
    return child.status;
}

int stop_requested(void)
{
    while (take_signal(NULL, 0))
        continue;
    return stop_signal;
}

void children_end(void)
{
    /* A shell's background jobs ignore SIGINT and SIGQUIT, and a daemon outlives SIGHUP. */
    bool terminated = stop_signal == SIGTERM;
    const double started = steady_time();
    for (;;) {
        const double waited = steady_time() - started;
        reap(NULL);
        if (signal_all(waited < KILL_AFTER ? 0 : SIGKILL) == 0 || waited >= GIVE_UP_AFTER)
            return;
        if (!terminated && waited >= TERMINATE_AFTER) {
            ask_all_to_stop(SIGTERM);
            terminated = true;
        }
        take_signal(NULL, 0.05);
    }
}

void die_by(int signal_number)
{
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, signal_number);
    prctl(PR_SET_DUMPABLE, 0);
    signal(signal_number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &fatal, NULL);
    raise(signal_number);
    /* A container's first process cannot die by its own signal. */
    _exit(128 + signal_number);
}

int pass_on_status(int status)
{
    if (WIFSIGNALED(status))
        die_by(WTERMSIG(status));
    return WEXITSTATUS(status);
}

#include "runtime/recorder/endings.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "runtime/os/system_call.h"
#include "runtime/recorder/process.h"
#include "runtime/recorder/redirect.h"

enum { NAP_NANOSECONDS = 1000000 };

/* A handler as the kernel calls it, with or without SA_SIGINFO. */
typedef void full_handler(int number, siginfo_t *info, void *context);

static void (*write_profile)(void);
static sigset_t watched;
static bool parent_was_init;
static _Atomic pid_t ending_process;

/* What the program set, for each signal that has on_ending or on_one_shot in its place. */
static struct sigaction defaults[NSIG];
static full_handler *_Atomic one_shots[NSIG];

static sighandler_t redirected_signal(int number, sighandler_t handler);
static sighandler_t redirected_sysv_signal(int number, sighandler_t handler);
static sighandler_t redirected_sigset(int number, sighandler_t handler);
static __typeof__(sigaction) redirected_sigaction;
static __typeof__(kill) redirected_kill;

enum { SIGACTION, SIGNAL, SYSV_SIGNAL, SIGSET, KILL };
static struct redirection functions[] = {
    [SIGACTION] = {"sigaction", redirected_sigaction, NULL},
    [SIGNAL] = {"signal", redirected_signal, NULL},
    [SYSV_SIGNAL] = {"sysv_signal", redirected_sysv_signal, NULL},
    [SIGSET] = {"sigset", redirected_sigset, NULL},
    [KILL] = {"kill", redirected_kill, NULL},
    {"__sigaction", redirected_sigaction, NULL},
    {"bsd_signal", redirected_signal, NULL},
    {"ssignal", redirected_signal, NULL},
    {"__sysv_signal", redirected_sysv_signal, NULL},
};

static void on_ending(int number);

static bool is_caught(int number)
{
    struct sigaction current;
    return sigaction(number, NULL, &current) == 0 && current.sa_handler == on_ending;
}

static void die_of(int number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    sigaction(number, &defaults[number], NULL);
    pthread_sigmask(SIG_UNBLOCK, &set, NULL);
    (void)raise(number);
}

void endings_wait(void)
{
    while (ending_process && ending_process == kernel_process())
        kernel_pause(NAP_NANOSECONDS);
}

static void on_ending(int number)
{
    if (!is_caught(number)) {
        /* Another thread is dying of it, or a handler set by a raw call has passed it on. */
        endings_wait();
        write_profile();
    } else if (!process_owns_recorder()) {
        die_of(number);
    } else if (atomic_exchange(&ending_process, kernel_process()) != kernel_process()) {
        write_profile();
        die_of(number);
        /* A debugger may withhold the signal. */
        ending_process = 0;
    } else if (!this_thread.inside) {
        /* The first signal decides. A thread in the recorder goes on, to release its lock. */
        endings_wait();
    }
}

static void watch(int number);

/* With SA_RESETHAND the kernel has just restored the default, and the handler may well raise it. */
static void on_one_shot(int number, siginfo_t *info, void *context)
{
    full_handler *handler = one_shots[number];
    watch(number);
    handler(number, info, context);
}

/* Turns an action of the program's into the recorder's, or returns false if it needs none. */
static bool take_over(int number, struct sigaction *action)
{
    if (action->sa_handler == SIG_DFL) {
        defaults[number] = *action;
        *action = (struct sigaction){.sa_handler = on_ending, .sa_flags = SA_RESTART};
        sigfillset(&action->sa_mask);
        return true;
    }
    if (!(action->sa_flags & SA_RESETHAND) || action->sa_handler == SIG_IGN ||
        action->sa_sigaction == on_one_shot)
        return false;
    one_shots[number] = action->sa_sigaction;
    action->sa_sigaction = on_one_shot;
    return true;
}

static void show_as_set(int number, struct sigaction *action)
{
    if (action->sa_handler == on_ending)
        *action = defaults[number];
    else if (action->sa_sigaction == on_one_shot)
        action->sa_sigaction = one_shots[number];
}

/* Follows each change of a signal's action. */
static void watch(int number)
{
    /* No default action ends process 1, and a child of vfork must not change its parent's tables.
     */
    struct sigaction expected;
    if (sigismember(&watched, number) != 1 || kernel_process() == 1 || !process_owns_recorder() ||
        sigaction(number, NULL, &expected) != 0)
        return;
    struct sigaction next = expected;
    if (!take_over(number, &next))
        return;
    /* What another thread or a handler has set meanwhile must stay. */
    for (struct sigaction found;
         sigaction(number, &next, &found) == 0 && found.sa_handler != expected.sa_handler;) {
        expected = next;
        next = found;
        take_over(number, &next);
    }
}

static int redirected_sigaction(int number, const struct sigaction *action, struct sigaction *old)
{
    __typeof__(sigaction) *original = functions[SIGACTION].original;
    const int result = original(number, action, old);
    if (result == 0 && old)
        show_as_set(number, old);
    if (result == 0 && action)
        watch(number);
    return result;
}

static sighandler_t set_handler(int function, int number, sighandler_t handler)
{
    __typeof__(signal) *original = functions[function].original;
    struct sigaction old = {.sa_handler = original(number, handler)};
    if (old.sa_handler != SIG_ERR) {
        show_as_set(number, &old);
        watch(number);
    }
    return old.sa_handler;
}

static sighandler_t redirected_signal(int number, sighandler_t handler)
{
    return set_handler(SIGNAL, number, handler);
}

static sighandler_t redirected_sysv_signal(int number, sighandler_t handler)
{
    return set_handler(SYSV_SIGNAL, number, handler);
}

static sighandler_t redirected_sigset(int number, sighandler_t handler)
{
    return set_handler(SIGSET, number, handler);
}

/* A thread that kills its own process gets no further, though the handler may run in another. */
static int redirected_kill(pid_t target, int number)
{
    __typeof__(kill) *original = functions[KILL].original;
    const int result = original(target, number);
    const bool own_group = !target || (target < -1 && target == -system_call(SYS_getpgid, 0));
    if (result != 0 || !number || (!own_group && target != kernel_process()))
        return result;
    const int saved_errno = errno;
    sigset_t mask;
    signals_block(&mask);
    if (!sigismember(&mask, number) && is_caught(number))
        on_ending(number);
    endings_wait();
    signals_restore(&mask);
    errno = saved_errno;
    return result;
}

static void watch_all(void)
{
    parent_was_init = kernel_process() == 1;
    for (int number = 1; number < NSIG; number++)
        watch(number);
}

void endings_restart(void)
{
    if (parent_was_init)
        watch_all();
}

void endings_start(void (*last_words)(void))
{
    /* After a crash the recorder's data cannot be trusted. The rest end nothing, or cannot be
     * caught. */
    static const int others[] = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV, SIGSYS,
                                 SIGTRAP, SIGCHLD, SIGCONT, SIGURG,  SIGTSTP, SIGTTIN,
                                 SIGTTOU, SIGSTOP, SIGKILL, SIGWINCH};
    write_profile = last_words;
    /* A wrapper of sigaction has the original's address already, and would show the handlers. */
    if (!redirect_has_rival("sigaction") &&
        redirect_calls(functions, sizeof functions / sizeof *functions)) {
        sigfillset(&watched);
        for (size_t i = 0; i < sizeof others / sizeof *others; i++)
            sigdelset(&watched, others[i]);
    } else {
        sigaddset(&watched, SIGTERM);
    }
    watch_all();
}

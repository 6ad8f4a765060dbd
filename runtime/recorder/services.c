#include "runtime/recorder/services.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "runtime/os/system_call.h"
#include "runtime/recorder/endings.h"
#include "runtime/recorder/output/snapshot.h"
#include "runtime/recorder/process.h"

enum { WATCH_MILLISECONDS = 250, THREAD_STACK = 256 << 10 };

static bool started;
static unsigned long interval_ms;
static int request_signal;
static pthread_t server;
static _Atomic pid_t served_process;
static _Atomic bool main_thread_ended;

static sigset_t only(int number)
{
    sigset_t set;
    sigemptyset(&set);
    if (number)
        sigaddset(&set, number);
    return set;
}

/* Takes back a signal that a failed write has raised. */
static void discard_if_new(int number, const sigset_t *pending_before)
{
    const sigset_t set = only(number);
    if (!sigismember(pending_before, number))
        sigtimedwait(&set, NULL, &(struct timespec){0});
}

static int take_snapshot(void)
{
    if (!process_owns_recorder())
        return ENOTSUP;
    const int saved_errno = errno;
    sigset_t mask;
    sigset_t pending;
    int cancel_state = 0;
    signals_block(&mask);
    sigpending(&pending);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    const int error = snapshot_write();
    if (error) {
        snapshot_complain(error);
        discard_if_new(SIGXFSZ, &pending);
        discard_if_new(SIGPIPE, &pending);
    }
    pthread_setcancelstate(cancel_state, NULL);
    signals_restore(&mask);
    errno = saved_errno;
    return error;
}

int services_snapshot(void)
{
    /* Without the recorder, a process that a signal is ending would not have got here. */
    endings_wait();
    const int error = take_snapshot();
    endings_wait();
    return error;
}

/* The signal must end the process even if a lock's holder never runs again. A thread that is
 * `inside` does not wait for long. */
static void last_snapshot(void)
{
    const bool entered = process_enter();
    take_snapshot();
    if (entered)
        process_leave();
}

/* The loader runs this after the destructors of the program and of the libraries it links. */
__attribute__((destructor)) static void at_exit(void)
{
    if (started)
        services_snapshot();
}

/* With descriptors of its own, this thread cannot take a number that the program expects to get,
 * nor write to one that the program has closed and opened again. */
static void *write_apart(void *error)
{
    system_call(SYS_close_range, 0, ~0U, CLOSE_RANGE_UNSHARE);
    *(int *)error = snapshot_write();
    return NULL;
}

/* The new thread takes no signal, and what libc allocates for it is not recorded. */
static int start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    const bool was_inside = this_thread.inside;
    sigset_t mask;
    pthread_attr_t attributes;
    this_thread.inside = true;
    signals_block(&mask);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    int error = pthread_create(thread, &attributes, run, argument);
    /* The program's thread-local variables come out of the stack, and may not fit. */
    if (error == EINVAL)
        error = pthread_create(thread, NULL, run, argument);
    pthread_attr_destroy(&attributes);
    signals_restore(&mask);
    this_thread.inside = was_inside;
    return error;
}

static void snapshot_in_background(void)
{
    pthread_t writer;
    int error = 0;
    if (start_thread(&writer, write_apart, &error) == 0)
        pthread_join(writer, NULL);
    else
        error = snapshot_write();
    if (error)
        snapshot_complain(error);
}

/* Whether this thread alone keeps the process alive. The folder has two links, and one for each
 * thread, among which a main thread that has ended still counts. */
static bool is_last_thread(void)
{
    struct stat tasks = {0};
    return main_thread_ended &&
           (system_call(SYS_newfstatat, AT_FDCWD, "/proc/self/task", &tasks) != 0 ||
            tasks.st_nlink <= 4);
}

static uint64_t milliseconds(void)
{
    struct timespec now = {0};
    system_call(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void *serve(void *unused)
{
    const sigset_t request = only(request_signal);
    uint64_t last = milliseconds();
    while (!is_last_thread()) {
        const uint64_t waited = milliseconds() - last;
        const bool due = interval_ms && waited >= interval_ms;
        uint64_t wait = WATCH_MILLISECONDS;
        if (interval_ms && interval_ms - waited < wait)
            wait = interval_ms - waited;
        if (due || sigtimedwait(&request, NULL, &(struct timespec){0, (long)wait * 1000000}) > 0) {
            snapshot_in_background();
            last = milliseconds();
        }
    }
    return unused;
}

/* Reached only in a thread that has unblocked the signal. */
static void on_request(int number)
{
    const int saved_errno = errno;
    if (served_process == kernel_process())
        pthread_kill(server, number);
    else
        services_snapshot();
    errno = saved_errno;
}

static void note_main_thread_ended(void *unused)
{
    (void)unused;
    main_thread_ended = true;
}

void services_restart(void)
{
    static pthread_key_t key;
    static bool have_key;
    endings_restart();
    if (!interval_ms && !request_signal)
        return;
    main_thread_ended = false;
    have_key = have_key || pthread_key_create(&key, note_main_thread_ended) == 0;
    if (have_key && system_call(SYS_gettid) == kernel_process())
        pthread_setspecific(key, &key);
    if (start_thread(&server, serve, NULL) != 0)
        return;
    served_process = kernel_process();
    /* The server waits for the signal, so no system call of the program is interrupted. */
    const sigset_t request = only(request_signal);
    pthread_sigmask(SIG_BLOCK, &request, NULL);
}

void services_start(const struct settings *settings)
{
    interval_ms = settings->snapshot_interval_ms;
    request_signal = settings->snapshot_signal;
    if (request_signal) {
        struct sigaction action = {.sa_handler = on_request, .sa_flags = SA_RESTART};
        sigfillset(&action.sa_mask);
        sigaction(request_signal, &action, NULL);
    }
    endings_start(last_snapshot);
    started = true;
    (void)at_quick_exit(at_exit);
    services_restart();
}

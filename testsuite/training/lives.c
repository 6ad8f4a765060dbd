/* Ways for a process to live and end. Each kind of object has a size of its own. */
#include <callsite.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scenarios.h"

enum { OBJECTS = 100, WORKERS = 3 };

static volatile long *objects[OBJECTS];

static void allocate(size_t size)
{
    for (int i = 0; i < OBJECTS; i++)
        objects[i] = keep(calloc(1, size));
}

static void say_ready(void)
{
    REQUIRE(write(STDOUT_FILENO, "ready\n", 6) == 6);
}

/* Returns when stdin is closed. poll is never restarted, so this shows any interruption. */
static void block(void)
{
    say_ready();
    REQUIRE(poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1) == 1);
}

static void reap(pid_t child)
{
    int status = 1;
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

static void allocate_at_exit(void)
{
    allocate(48);
}

static void ending(void)
{
    allocate(40);
    REQUIRE(atexit(allocate_at_exit) == 0 && at_quick_exit(allocate_at_exit) == 0);
    REQUIRE(chdir("/") == 0);
    if (strcmp(detail, "_exit") == 0)
        _exit(0);
    if (strcmp(detail, "_Exit") == 0)
        _Exit(0);
    if (strcmp(detail, "quick_exit") == 0)
        quick_exit(0);
    if (strcmp(detail, "exec") == 0)
        execlp("true", "true", (char *)NULL);
    if (strcmp(detail, "failed_exec") == 0)
        REQUIRE(execl("/", "/", (char *)NULL) == -1);
}

static void workers(void)
{
    allocate(56);
    allocate(40);
    objects[0][0] = 1;
    for (int i = 0; i < WORKERS; i++) {
        const pid_t child = strcmp(detail, "_Fork") == 0 ? _Fork() : fork();
        if (child) {
            reap(child);
            continue;
        }
        for (int use = 0; use < 100 * OBJECTS; use++)
            objects[use % OBJECTS][0] = use;
        allocate(48);
        _exit(0);
    }
    allocate(72);
}

static void spawner(void)
{
    allocate(40);
    /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork): it is what is tested. */
    const pid_t child = vfork();
    if (!child) {
        execlp("true", "true", (char *)NULL);
        _exit(1);
    }
    reap(child);
    block();
}

static void *churn(void *unused)
{
    for (;;)
        free(keep(malloc(48)));
    return unused;
}

static void start_churning(void)
{
    pthread_t thread;
    for (int i = 0; i < 2; i++)
        REQUIRE(pthread_create(&thread, NULL, churn, NULL) == 0);
}

static void idle(void)
{
    allocate(40);
    block();
}

static void idle_child(void)
{
    const pid_t child = fork();
    if (child)
        reap(child);
    else
        idle();
}

static void exit_at_once(int number)
{
    _exit(number);
}

static void die_after_cleaning_up(int number)
{
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

static void busy(void)
{
    if (strcmp(detail, "raising") == 0)
        REQUIRE(signal(SIGTERM, die_after_cleaning_up) != SIG_ERR);
    if (strcmp(detail, "handler") == 0)
        REQUIRE(signal(SIGTERM, exit_at_once) != SIG_ERR);
    if (strcmp(detail, "threads") == 0)
        start_churning();
    allocate(40);
    say_ready();
    churn(NULL);
}

static void *finish_late(void *unused)
{
    usleep(10000);
    allocate(40);
    return unused;
}

static void main_thread_ends_first(void)
{
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, finish_late, NULL) == 0);
    pthread_exit(NULL);
}

static void *take_snapshot(void *result)
{
    *(int *)result = callsite_snapshot() ? errno : 0;
    return NULL;
}

static void on_request(void)
{
    const int first_free = dup(STDIN_FILENO);
    int error = 0;
    pthread_t thread;
    pthread_attr_t small;
    close(first_free);
    allocate(40);
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, PTHREAD_STACK_MIN);
    REQUIRE(pthread_create(&thread, &small, take_snapshot, &error) == 0);
    pthread_join(thread, NULL);
    REQUIRE(dup(STDIN_FILENO) == first_free);
    allocate(48);
    dprintf(STDOUT_FILENO, "%s\n", strerrorname_np(error));
    if (detail)
        REQUIRE(raise(SIGKILL) == 0);
}

static sigjmp_buf timed_out;

static void leave_loop(int number)
{
    siglongjmp(timed_out, number);
}

static void loops_left_by_handlers(void)
{
    allocate(48);
    REQUIRE(signal(SIGALRM, leave_loop) != SIG_ERR);
    for (volatile int i = 0; i < 300; i++) {
        if (!sigsetjmp(timed_out, 1))
            for (ualarm(20, 0);;)
                objects[0][0]++;
    }
    allocate(40);
}

static void reuses_stderr(void)
{
    close(STDERR_FILENO);
    REQUIRE(open("data", O_WRONLY | O_CREAT, 0666) == STDERR_FILENO);
}

RUN_SCENARIO(SCENARIO(ending), SCENARIO(workers), SCENARIO(spawner), SCENARIO(idle),
             SCENARIO(idle_child), SCENARIO(busy), SCENARIO(main_thread_ends_first),
             SCENARIO(on_request), SCENARIO(loops_left_by_handlers), SCENARIO(reuses_stderr))

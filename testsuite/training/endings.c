/* Ways to set a signal's action, to ask for it, and to die of it. The detail is its number. */
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scenarios.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#ifdef WRAP_SIGACTION
int sigaction(int number, const struct sigaction *action, struct sigaction *old)
{
    static __typeof__(sigaction) *next;
    next = next ? next : dlsym(RTLD_NEXT, "sigaction");
    return next(number, action, old);
}
#endif

static int prepare(void)
{
    keep(malloc(40));
    return (int)strtol(detail, NULL, 10);
}

static void by_default(void)
{
    (void)raise(prepare());
}

static void raise_again(int number)
{
    (void)raise(number);
}

static void after_one_shot(void)
{
    const int number = prepare();
    sysv_signal(number, raise_again);
    (void)raise(number);
}

static void after_restoring(void)
{
    const int number = prepare();
    struct sigaction before;
    sigaction(number, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
    (void)raise(number);
    sigaction(number, &before, NULL);
    (void)raise(number);
}

static void *kill_process(void *unused)
{
    kill(getpid(), prepare());
    REQUIRE(!"the thread went on");
    return unused;
}

static void from_a_thread(void)
{
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, kill_process, NULL) == 0);
    pthread_join(thread, NULL);
}

static void while_suspended(void)
{
    const int number = prepare();
    sigset_t none;
    sigemptyset(&none);
    sighold(number);
    kill(getpid(), number);
    keep(malloc(48));
    sigsuspend(&none);
}

static void handle(int number)
{
    printf("handled %d\n", number);
}

static void handle_with_info(int number, siginfo_t *info, void *context)
{
    printf("handled %d %d %d\n", number, info->si_signo, context != NULL);
}

static const char *name_of(sighandler_t handler)
{
    const struct sigaction known[] = {
        {.sa_handler = SIG_DFL},  {.sa_handler = SIG_IGN}, {.sa_handler = SIG_ERR},
        {.sa_handler = SIG_HOLD}, {.sa_handler = handle},  {.sa_sigaction = handle_with_info},
    };
    const char *names[] = {"default", "ignore", "error", "hold", "handle", "handle_with_info"};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (handler == known[i].sa_handler)
            return names[i];
    return "unknown";
}

static void show(__typeof__(sigaction) *ask, int number)
{
    struct sigaction action = {0};
    const int result = ask(number, NULL, &action);
    printf("%d: %d %s %x %d\n", number, result, name_of(action.sa_handler), action.sa_flags,
           sigismember(&action.sa_mask, SIGUSR1));
}

/* Prints all that it can see, through references that are bound early, lazily and by name. */
static void views(void)
{
    static __typeof__(sigaction) *volatile stored = sigaction;
    for (int number = 0; number <= NSIG; number++)
        show(number % 2 ? stored : dlsym(RTLD_NEXT, "sigaction"), number);
    const char *setters[] = {"signal", "bsd_signal", "ssignal", "sysv_signal", "sigset"};
    for (size_t i = 0; i < sizeof setters / sizeof *setters; i++) {
        __typeof__(signal) *set = dlsym(RTLD_DEFAULT, setters[i]);
        puts(name_of(set(SIGINT, handle)));
        show(stored, SIGINT);
        (void)raise(SIGINT);
        show(stored, SIGINT);
        puts(name_of(set(SIGINT, SIG_DFL)));
        puts(name_of(set(SIGKILL, handle)));
    }
    puts(name_of(signal(SIGHUP, SIG_IGN)));
    struct sigaction once = {.sa_sigaction = handle_with_info,
                             .sa_flags = SA_SIGINFO | SA_RESETHAND};
    sigaddset(&once.sa_mask, SIGUSR1);
    sigaction(SIGTERM, &once, NULL);
    /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.vfork): it is what is tested. */
    if (!vfork()) {
        sysv_signal(SIGTERM, handle); /* NOLINT(clang-analyzer-unix.Vfork) */
        _exit(0);
    }
    wait(NULL);
    show(stored, SIGTERM);
    (void)raise(SIGTERM);
    show(stored, SIGTERM);
}

RUN_SCENARIO(SCENARIO(by_default), SCENARIO(after_one_shot), SCENARIO(after_restoring),
             SCENARIO(from_a_thread), SCENARIO(while_suspended), SCENARIO(views))

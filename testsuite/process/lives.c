/* The ends of life: start-up, fork, thread exit and process exit, and a hostile environment. */
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "runtime/callsite.h"
#include "testsuite/allocator/expect.h"

#pragma weak malloc_with_data

static void *cold_malloc(size_t size)
{
    return malloc_with_data ? CALLSITE_MALLOC(size, CALLSITE_COLD) : malloc(size);
}

static void *churn(void *rounds)
{
    static const size_t sizes[] = {24, 24, 100, 700, 5000, 20000, 200000, 2 * MIB};
    char *volatile objects[64] = {0};
    for (uintptr_t i = 0; i < (uintptr_t)rounds; i++) {
        size_t size = sizes[i * 7 / 3 % 8];
        free(objects[i % 64]);
        EXPECT(objects[i % 64] = i % 5 ? malloc(size) : cold_malloc(size));
        objects[i % 64][size - 1] = 1;
    }
    for (int i = 0; i < 64; i++)
        free(objects[i]);
    return NULL;
}

static void in_thread(void *(*work)(void *), void *argument)
{
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, work, argument) == 0);
    EXPECT(pthread_join(thread, NULL) == 0);
}

static void expect_success(pid_t child)
{
    int status;
    EXPECT(child > 0 && waitpid(child, &status, 0) == child && status == 0);
}

static void *volatile early_object;

static void allocate_in_handler(void)
{
    churn((void *)20);
    free(early_object);
    early_object = malloc(50000);
}

/* Runs before any constructor and any allocation. */
static void before_constructors(void)
{
    pthread_atfork(allocate_in_handler, allocate_in_handler, allocate_in_handler);
    early_object = malloc(10);
}
__attribute__((section(".preinit_array"),
               used)) static void (*const preinit)(void) = before_constructors;

static atomic_bool stop;

static void *churn_until_stopped(void *unused)
{
    while (!stop)
        in_thread(churn, (void *)200);
    return unused;
}

static void fork_while_threads_allocate(void)
{
    pthread_t threads[3];
    for (int i = 0; i < 3; i++)
        EXPECT(pthread_create(&threads[i], NULL, churn_until_stopped, NULL) == 0);
    volatile int *old[] = {malloc(sizeof(int)), cold_malloc(sizeof(int)), cold_malloc(MIB)};
    for (int round = 0; round < 60; round++) {
        *old[0] = *old[1] = *old[2] = round;
        free(early_object);
        early_object = malloc(50000);
        pid_t child = fork();
        if (child == 0) {
            in_thread(churn, (void *)100);
            churn((void *)100);
            EXPECT(*old[0] == round && *old[1] == round && *old[2] == round);
            *old[0] = *old[1] = *old[2] = -1;
            _exit(0);
        }
        *old[1] = -2;
        expect_success(child);
        EXPECT(*old[0] == round && *old[1] == -2 && *old[2] == round);
    }
    stop = true;
    for (int i = 0; i < 3; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
}

static void forks_that_run_no_handler(void)
{
    volatile int *cold = cold_malloc(sizeof *cold);
    *cold = 1;
    for (int raw = 0; raw < 2; raw++) {
        pid_t child = raw ? (pid_t)syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0) : _Fork();
        if (child == 0) {
            *cold = 2;
            churn((void *)500);
            _exit(0);
        }
        expect_success(child);
    }
    pid_t child;
    EXPECT(posix_spawnp(&child, "true", NULL, NULL, (char *[]){"true", NULL}, environ) == 0);
    expect_success(child);
    churn((void *)500);
    EXPECT(*cold == 1);
}

static void a_daemon_reuses_every_descriptor(void)
{
    EXPECT(close_range(3, ~0U, 0) == 0);
    churn((void *)500);
    for (int expected = 3; expected < 20; expected++)
        EXPECT(open("reused", O_RDWR | O_CREAT | O_TRUNC, 0600) == expected);
    for (int i = 0; i < 100; i++)
        *(volatile char *)cold_malloc(MIB) = 1;
    for (int descriptor = 3; descriptor < 20; descriptor++)
        EXPECT(lseek(descriptor, 0, SEEK_END) == 0);
    EXPECT(dup(0) == 20);
}

static pthread_key_t key;

/* It asks to be run again, and so runs after the runtime's own destructor too. */
static void allocate_in_destructor(void *object)
{
    free(object);
    pthread_setspecific(key, malloc(40));
}

static void *short_life(void *result)
{
    free(*(void **)result);
    *(void **)result = malloc(200);
    return NULL;
}

static void *leave_a_destructor(void *unused)
{
    pthread_setspecific(key, malloc(40));
    return unused;
}

static void churn_at_exit(void)
{
    churn((void *)200);
}

static void allocation_in_destructors_and_after_exit(void)
{
    /* Keys from the 33rd on make pthread_setspecific allocate. */
    for (int i = 0; i < 40; i++)
        EXPECT(pthread_key_create(&key, allocate_in_destructor) == 0);
    for (int i = 0; i < 50; i++)
        in_thread(leave_a_destructor, NULL);
    EXPECT(atexit(churn_at_exit) == 0);
}

static void short_threads_leave_nothing(void)
{
    const char *count = getenv("SHORT_THREADS");
    void *passed_on = NULL;
    in_thread(short_life, &passed_on);
    size_t before = memory_figure("Anonymous:");
    for (long left = count ? strtol(count, NULL, 10) : 2000; left > 0; left--)
        in_thread(short_life, &passed_on);
    EXPECT(memory_figure("Anonymous:") < before + MIB);
}

#define HANDED_OVER 400000
static void *handed_over[HANDED_OVER];

static void *produce(void *unused)
{
    for (int i = 0; i < HANDED_OVER; i++)
        handed_over[i] = memset(malloc(150), 1, 150);
    return unused;
}

static void *consume(void *unused)
{
    for (int i = 0; i < HANDED_OVER; i++)
        free(handed_over[i]);
    return unused;
}

static void memory_freed_elsewhere_comes_back(void)
{
    size_t before = memory_figure("Anonymous:");
    for (int round = 0; round < 3; round++) {
        in_thread(produce, NULL);
        consume(NULL);
        produce(NULL);
        EXPECT(memory_figure("Anonymous:") < before + 140 * MIB);
        in_thread(consume, NULL);
    }
    malloc_trim(0);
    EXPECT(memory_figure("Anonymous:") < before + 16 * MIB);
}

/* The runtime's thread-local data comes out of the stack, and must leave the program room. */
static void *churn_with_room(void *rounds)
{
    pthread_attr_t attributes;
    void *lowest;
    size_t size;
    EXPECT(pthread_getattr_np(pthread_self(), &attributes) == 0);
    EXPECT(pthread_attr_getstack(&attributes, &lowest, &size) == 0);
    EXPECT((uintptr_t)__builtin_frame_address(0) - (uintptr_t)lowest >= 8192);
    return churn(rounds);
}

static void threads_with_small_stacks_start(void)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    EXPECT(pthread_attr_setstacksize(&attributes, (size_t)sysconf(_SC_THREAD_STACK_MIN)) == 0);
    pthread_t thread;
    EXPECT(pthread_create(&thread, &attributes, churn_with_room, (void *)500) == 0);
    EXPECT(pthread_join(thread, NULL) == 0);
}

static ucontext_t coroutine, scheduler;
static void *volatile last_object;

static void allocate_and_yield(void)
{
    for (;;) {
        free(last_object);
        last_object = malloc(48);
        swapcontext(&coroutine, &scheduler);
    }
}

static void *resume(void *unused)
{
    for (int i = 0; i < 100; i++) {
        swapcontext(&scheduler, &coroutine);
        void *volatile other = malloc(48);
        EXPECT(other != last_object);
        free(other);
    }
    return unused;
}

static void a_coroutine_moves_between_threads(void)
{
    static char stack[256 * 1024];
    getcontext(&coroutine);
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    makecontext(&coroutine, allocate_and_yield, 0);
    for (int round = 0; round < 20; round++) {
        resume(NULL);
        in_thread(resume, NULL);
    }
}

static void limit(int resource, rlim_t value)
{
    EXPECT(setrlimit(resource, &(struct rlimit){value, value}) == 0);
}

static size_t exhaust(size_t size)
{
    void *chain = NULL;
    size_t total = 0;
    for (void **link; (link = malloc(size)); total += size) {
        *link = chain;
        chain = link;
    }
    EXPECT(errno == ENOMEM);
    while (chain) {
        void *next = *(void **)chain;
        free(chain);
        chain = next;
    }
    return total;
}

/* Each size must find at least half of the space, after the one before has had it all. */
static void an_address_space_limit_gives_null(void)
{
    limit(RLIMIT_AS, 128 * MIB);
    static const size_t sizes[] = {4 * MIB, 400, 30000, 4 * MIB, 400};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        EXPECT(exhaust(sizes[i]) > 64 * MIB);
}

/* Mixed sizes leave the arenas interleaved, with no long run in either. */
static void freed_address_space_serves_any_size(void)
{
    limit(RLIMIT_AS, 600 * MIB);
    for (int round = 0; round < 3; round++) {
        void *chain = NULL;
        for (size_t total = 0, size; total < 400 * MIB; total += size) {
            size = total / MIB % 2 ? 30000 : 100000;
            void **link = malloc(size);
            EXPECT(link);
            *link = chain;
            chain = link;
        }
        for (void *next; chain; chain = next) {
            next = *(void **)chain;
            free(chain);
        }
        if (round < 2) {
            EXPECT(last_object = malloc(450 * MIB));
            free(last_object);
        } else {
            EXPECT(mmap(NULL, 450 * MIB, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) !=
                   MAP_FAILED);
        }
    }
}

static void no_files_may_grow(void)
{
    limit(RLIMIT_FSIZE, 0);
    churn((void *)500);
}

static void no_files_may_open(void)
{
    limit(RLIMIT_NOFILE, 0);
    churn((void *)500);
}

static void memfd_and_huge_pages_are_refused(void)
{
    struct sock_filter filter[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_memfd_create, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    EXPECT(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    EXPECT(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, filter}) == 0);
    EXPECT(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) == 0);
    churn((void *)500);
    EXPECT(!is_cold(cold_malloc(10)));
}

RUN_SCENARIO(SCENARIO(fork_while_threads_allocate), SCENARIO(forks_that_run_no_handler),
             SCENARIO(a_daemon_reuses_every_descriptor),
             SCENARIO(allocation_in_destructors_and_after_exit),
             SCENARIO(short_threads_leave_nothing), SCENARIO(memory_freed_elsewhere_comes_back),
             SCENARIO(threads_with_small_stacks_start), SCENARIO(a_coroutine_moves_between_threads),
             SCENARIO(an_address_space_limit_gives_null),
             SCENARIO(freed_address_space_serves_any_size), SCENARIO(no_files_may_grow),
             SCENARIO(no_files_may_open), SCENARIO(memfd_and_huge_pages_are_refused))

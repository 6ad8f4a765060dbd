/* Cold files under forks, other threads, and the program's own system calls. */
#include <fcntl.h>
#include <linux/futex.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

#include "cold_objects.h"

static void keep_apart(pid_t make_child(void))
{
    replace(0, COUNT, 0);
    for (int round = 1; round <= 6; round++) {
        int changed[2];
        EXPECT(pipe(changed) == 0);
        pid_t child = make_child();
        char byte = 0;
        if (child == 0) {
            EXPECT(read(changed[0], &byte, 1) == 1);
            expect_intact();
            overwrite(3, 100);
            drop(0, COUNT / 2);
            malloc_trim(0);
            replace(0, COUNT / 4, 101);
            expect_intact();
            _exit(0);
        }
        overwrite(7, round);
        size_t first = (size_t)round % 3 * (COUNT / 4);
        drop(first, first + COUNT / 3);
        malloc_trim(0);
        replace(first, first + COUNT / 3, round);
        EXPECT(write(changed[1], &byte, 1) == 1 && status_of(child) == 0);
        expect_intact();
    }
}

static void fork_keeps_both_apart(void)
{
    keep_apart(fork);
}

static void bare_fork_keeps_both_apart(void)
{
    keep_apart(_Fork);
}

static void bare_fork_through_libc_keeps_both_apart(void)
{
    keep_apart((pid_t(*)(void))dlsym(dlopen("libc.so.6", RTLD_NOW), "_Fork"));
}

static atomic_bool forked;
static _Atomic long rounds;

static void *count_in_pages(void *pages)
{
    for (; !forked; rounds++) {
        for (size_t at = 0; at < 4 * MIB; at += 16 * PAGE) {
            volatile long *counter = (long *)((char *)pages + at);
            EXPECT(*counter == rounds);
            *counter = rounds + 1;
        }
    }
    return NULL;
}

static void *await_word(void *word)
{
    while (!atomic_load((atomic_int *)word))
        syscall(SYS_futex, word, FUTEX_WAIT, 0, NULL);
    return NULL;
}

/* As std::future does. */
static void a_wait_on_cold_memory_outlasts_a_fork(void)
{
    atomic_int *word = cold(SIZE, 0);
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, await_word, word) == 0);
    usleep(100000);
    fork_and_wait();
    *word = 1;
    syscall(SYS_futex, word, FUTEX_WAKE, 1);
    EXPECT(pthread_join(thread, NULL) == 0);
}

static void *protect_in_turns(void *page)
{
    for (; !forked; rounds++) {
        EXPECT(mprotect(page, PAGE, PROT_READ) == 0 &&
               mprotect(page, PAGE, PROT_READ | PROT_WRITE) == 0);
        (*(volatile char *)page)++;
    }
    return NULL;
}

static void *write_to_stderr(void *unused)
{
    while (!forked)
        rounds += write(STDERR_FILENO, "log line", 8) != 0;
    return unused;
}

static pthread_t start_rounds(void *run(void *), void *argument)
{
    rounds = 0;
    forked = false;
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, run, argument) == 0);
    while (!rounds)
        sched_yield();
    return thread;
}

static void end_rounds(pthread_t thread)
{
    for (long seen = rounds; rounds < seen + 2;)
        sched_yield();
    forked = true;
    pthread_join(thread, NULL);
}

static void no_write_or_protection_is_lost_in_a_fork(void)
{
    for (int i = 0; i < 40; i++) {
        void *pages = cold(4 * MIB, 0);
        pthread_t thread = start_rounds(i % 2 ? count_in_pages : protect_in_turns,
                                        page_of((char *)pages + PAGE - 1));
        fork_and_wait();
        end_rounds(thread);
        free(pages);
    }
}

static void writes_to_a_closed_stream_reach_no_file(void)
{
    close(STDERR_FILENO);
    pthread_t thread = start_rounds(write_to_stderr, NULL);
    for (int i = 0; i < 40; i++) {
        unsigned char *fresh = CALLSITE_MALLOC(2 * MIB, CALLSITE_COLD);
        EXPECT(fresh && holds_only(fresh, PAGE, 0));
    }
    end_rounds(thread);
}

static void a_file_mapped_over_a_block_is_left_alone(void)
{
    int file = open(".", O_TMPFILE | O_RDWR, 0600);
    char *block = cold(MIB, 'b'), byte = 'f';
    EXPECT(write(file, &byte, 1) == 1 && page_of(block) == block);
    EXPECT(mmap(block + PAGE, PAGE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) ==
           block + PAGE);
    EXPECT(madvise(block, 3 * PAGE, MADV_DONTNEED) == 0);
    EXPECT(block[0] == 0 && block[PAGE] == 'f' && block[2 * PAGE] == 0);
    free(block);
    EXPECT(pread(file, &byte, 1, 0) == 1 && byte == 'f');
}

static volatile sig_atomic_t handler_forks;

/* NOLINTBEGIN(bugprone-signal-handler): POSIX allows all of this. */
static void fork_in_handler(int number)
{
    (void)number;
    const int saved_errno = errno;
    pid_t child = _Fork();
    if (child == 0)
        _exit(0);
    waitpid(child, NULL, 0);
    handler_forks++;
    errno = saved_errno;
}
/* NOLINTEND(bugprone-signal-handler) */

static void a_handler_may_fork_at_any_moment(void)
{
    signal(SIGVTALRM, fork_in_handler);
    EXPECT(setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, 1000}, {0, 1000}}, NULL) == 0);
    for (int round = 0; handler_forks < 20; round++) {
        replace(0, COUNT / 4, round);
        expect_intact();
        drop(0, COUNT / 4);
        malloc_trim(0);
    }
}

static void a_raw_clone_cannot_reach_the_parent(void)
{
    replace(0, COUNT, 1);
    pid_t child = (pid_t)syscall(SYS_clone, SIGCHLD, NULL, NULL, NULL, NULL);
    if (child == 0) {
        prctl(PR_SET_DUMPABLE, 0);
        overwrite(1, 2);
        _exit(0);
    }
    EXPECT(WTERMSIG(status_of(child)) == SIGSEGV);
    expect_intact();
}

static void protection_and_locks_outlast_a_fork(void)
{
    char *pages = page_of((char *)cold(8 * PAGE, 'p') + PAGE);
    EXPECT(syscall(SYS_mprotect, pages, PAGE, PROT_NONE) == 0 &&
           syscall(SYS_mprotect, pages + PAGE, PAGE, PROT_READ) == 0);
    EXPECT(mlock(pages + 3 * PAGE, PAGE) == 0);
    fork_and_wait();
    EXPECT(lies_in(pages, " ---p ") && lies_in(pages + PAGE, " r--p "));
    EXPECT(lies_in(pages + 2 * PAGE, " rw-p ") && memory_figure("Locked:") == PAGE);
    EXPECT(mprotect(pages, PAGE, PROT_READ) == 0 && holds_only((void *)pages, 6 * PAGE, 'p'));
    EXPECT(mprotect(pages, PAGE, PROT_READ | PROT_EXEC) == 0 && !lies_in(pages, IN_FOLDER));
    EXPECT(holds_only((void *)pages, 6 * PAGE, 'p'));
}

static void locking_everything_loses_nothing(void)
{
    replace(0, 100, 1);
    if (mlockall(MCL_CURRENT) != 0)
        exit(SKIPPED);
    replace(0, 100, 2);
    fork_and_wait();
    expect_intact();
}

RUN_SCENARIO(SCENARIO(fork_keeps_both_apart), SCENARIO(bare_fork_keeps_both_apart),
             SCENARIO(bare_fork_through_libc_keeps_both_apart),
             SCENARIO(a_wait_on_cold_memory_outlasts_a_fork),
             SCENARIO(no_write_or_protection_is_lost_in_a_fork),
             SCENARIO(writes_to_a_closed_stream_reach_no_file),
             SCENARIO(a_file_mapped_over_a_block_is_left_alone),
             SCENARIO(a_handler_may_fork_at_any_moment),
             SCENARIO(a_raw_clone_cannot_reach_the_parent),
             SCENARIO(protection_and_locks_outlast_a_fork),
             SCENARIO(locking_everything_loses_nothing))

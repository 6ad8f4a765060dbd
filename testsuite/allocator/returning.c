/* Free memory serves others and goes back to the system, whichever thread or site it belongs to. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "chains.h"
#include "runtime/abi.h"

static void a_burst_is_mostly_returned_at_once(void)
{
    size_t before = resident();
    void *chain = allocate_chain(200 * MIB, 96);
    EXPECT(resident() > before + 190 * MIB);
    free_chain(chain);
    EXPECT(resident() < before + 50 * MIB);
    free_chain(allocate_chain(20 * MIB, 20000));
    EXPECT(malloc_trim(0) == 1);
    EXPECT(resident() < before + 3 * MIB);
}

/* Whatever state the churn has left their lists in, all freed objects count as free. */
static void churned_objects_are_not_lost(void)
{
    malloc_trim(0);
    size_t before = mallinfo2().uordblks;
    for (int turns = 1; turns <= 200; turns++) {
        for (int turn = 0; turn < turns; turn++)
            free_chain(allocate_chain(100 * 48, 48));
        malloc_trim(0);
        EXPECT(mallinfo2().uordblks == before);
    }
}

static void die_for(unsigned call)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_KILL_PROCESS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
    EXPECT(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
    EXPECT(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0 || errno == EINVAL);
}

/* These are the calls of any program that OpenSSH's sandbox does not allow. */
static void a_small_process_returns_memory_in_a_strict_sandbox(void)
{
    const unsigned calls[] = {SYS_membarrier, SYS_msync, SYS_munlock, SYS_prlimit64,
                              SYS_sched_yield};
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
        die_for(calls[i]);
    free_chain(allocate_chain(4 * MIB, 96));
    const size_t before = resident();
    for (int turn = 0; resident() > before - MIB; turn++) {
        EXPECT(turn < 300);
        usleep(100000);
        free_chain(allocate_chain(MIB / 2, 40000));
    }
}

static void *produce(void)
{
    return allocate_chain(16 * MIB, 256);
}

static void what_is_freed_for_idle_threads_is_reused(void)
{
    size_t before = resident();
    for (int i = 0; i < 12; i++)
        free_chain(in_idle_thread(produce));
    EXPECT(resident() < before + 48 * MIB);
    EXPECT(malloc_trim(0) == 1);
    EXPECT(resident() < before + 3 * MIB);
}

static void *leave_survivors(void)
{
    return thin_chain(produce(), 50);
}

static void holes_of_idle_threads_are_reused(void)
{
    size_t before = resident();
    void *survivors[10];
    for (int i = 0; i < 10; i++)
        survivors[i] = in_idle_thread(leave_survivors);
    EXPECT(resident() < before + 48 * MIB);
    for (int i = 0; i < 10; i++)
        expect_chain_intact(survivors[i], 256);
}

static void *produce_and_exit(void *bytes)
{
    return allocate_chain((size_t)bytes, 256);
}

static void *left_by_a_thread(size_t bytes)
{
    pthread_t thread;
    void *chain;
    EXPECT(pthread_create(&thread, NULL, produce_and_exit, (void *)bytes) == 0);
    EXPECT(pthread_join(thread, &chain) == 0);
    return chain;
}

/* Too little is freed for the spans to be shared as sparse ones. */
static void an_heir_fills_the_holes_that_it_makes(void)
{
    void *own = allocate_chain(MIB, 256), *left = left_by_a_thread(4 * MIB);
    malloc_trim(0);
    size_t before = resident();
    size_t count = 0;
    for (void **link = left; *link; link = *link) {
        void **next = *link;
        if (++count % 2 == 0 && *next) {
            *link = *next;
            free(next);
            own = add_link(own, malloc(256), 256);
        }
    }
    EXPECT(resident() < before + MIB / 2);
    expect_chain_intact(left, 256);
    expect_chain_intact(own, 256);
}

static void an_heir_that_allocates_little_hoards_little(void)
{
    size_t before = resident();
    for (int round = 0; round < 60; round++) {
        allocate_chain(MIB / 64, 256);
        thin_chain(left_by_a_thread(2 * MIB), 16);
    }
    EXPECT(resident() < before + 24 * MIB);
}

static void *leave_few_survivors(void)
{
    return thin_chain(produce(), 120);
}

static void a_trim_reaches_between_the_objects_of_an_idle_thread(void)
{
    size_t before = resident();
    void *survivors = in_idle_thread(leave_few_survivors);
    EXPECT(malloc_trim(0) == 1);
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    EXPECT(resident() < before + 16 * MIB / 256 / 120 * page + 2 * MIB);
    expect_chain_intact(survivors, 256);
    expect_chain_intact(produce(), 256);
    expect_chain_intact(survivors, 256);
}

/* Blocks of these sizes straddle pages, and some have flags. */
static void hollowed_spans_are_whole_again_when_reused(void)
{
    for (size_t size = 48; size <= 8000; size = size * 3 / 2) {
        size_t before = mallinfo2().uordblks;
        void *survivors = thin_chain(allocate_chain(MIB, size), 2 + 12000 / size);
        malloc_trim(0);
        survivors = thin_chain(survivors, 2);
        malloc_trim(0);
        void *refill = allocate_chain(MIB / 2, size);
        expect_chain_intact(survivors, size);
        expect_chain_intact(refill, size);
        free_chain(refill);
        free_chain(survivors);
        EXPECT(mallinfo2().uordblks == before);
        char *zeros = calloc(1, 100000);
        EXPECT(!zeros[0] && memcmp(zeros, zeros + 1, 100000 - 1) == 0);
        free(zeros);
    }
}

static void a_second_free_in_a_returned_page_is_stopped(void)
{
    enum { COUNT = 4096 };
    static void *objects[COUNT];
    for (int i = 0; i < COUNT; i++)
        objects[i] = malloc(64);
    for (int i = 0; i < COUNT; i++) {
        if (i % 512)
            free(objects[i]);
    }
    malloc_trim(0);
    if (fork() == 0) {
        close(STDERR_FILENO);
        free(objects[COUNT / 2 + 256]);
        _exit(0);
    }
    int status;
    EXPECT(wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

static void holes_of_one_site_serve_the_next(void)
{
    static void *slots[12];
    size_t before = resident();
    for (int stage = 0; stage < 12; stage++) {
        void *chain = NULL;
        for (size_t done = 0; done < 16 * MIB; done += 64)
            chain = add_link(chain, malloc_with_data(64, &slots[stage], CALLSITE_LONG_LIVED), 64);
        thin_chain(chain, 100);
    }
    EXPECT(resident() < before + 26 * MIB);
}

static void holes_of_one_size_go_back_while_others_grow(void)
{
    size_t before = resident();
    for (size_t size = 256; size < 512; size += 16)
        thin_chain(allocate_chain(16 * MIB, size), 30000 / size);
    EXPECT(sysconf(_SC_PAGESIZE) > 4096 || resident() < before + 128 * MIB);
}

static void *use_a_little_of_everything(void)
{
    static void *slots[30];
    for (size_t size = 16; size <= 1024; size += 16)
        add_link(NULL, malloc(size), size);
    for (int i = 0; i < 30 * 40; i++)
        add_link(NULL, malloc_with_data(32, &slots[i % 30], CALLSITE_LONG_LIVED), 32);
    return NULL;
}

static void quiet_threads_cost_little(void)
{
    enum { THREADS = 100, USED = 64 * 65 * 8 + 30 * 40 * 32 };
    size_t before = resident();
    for (int i = 0; i < THREADS; i++)
        in_idle_thread(use_a_little_of_everything);
    EXPECT(resident() < before + THREADS * (USED + 12 * (size_t)sysconf(_SC_PAGESIZE)) + 2 * MIB);
}

static void *make_a_counter(void)
{
    return malloc(8);
}

static void quiet_threads_share_no_cache_line(void)
{
    uintptr_t previous = 0;
    for (int i = 0; i < 20; i++) {
        uintptr_t line = (uintptr_t)in_idle_thread(make_a_counter) / 64;
        EXPECT(line != previous);
        previous = line;
    }
}

static void a_shrinking_realloc_gives_the_rest_back(void)
{
    size_t before = resident();
    for (size_t size = 20000; size < 64 * MIB; size *= 3) {
        for (size_t done = 0; done < 64 * MIB; done += size)
            EXPECT(realloc(add_link(NULL, malloc(size), size), size / 100));
    }
    malloc_trim(0);
    EXPECT(resident() < before + 12 * MIB);
}

static void a_small_shrink_gives_the_rest_back(void)
{
    for (size_t size = 400; size < MIB; size *= 3)
        EXPECT(malloc_usable_size(realloc(malloc(size), size * 6 / 10)) < size * 3 / 4);
}

static void what_is_kept_for_a_habit_is_bounded(void)
{
    size_t before = resident();
    for (int burst = 0; burst < 8; burst++) {
        free_chain(allocate_chain(150 * MIB, 4000));
        EXPECT(resident() < before + 100 * MIB);
    }
}

static void *handed_over;

static void *consume(void)
{
    free(malloc(1));
    free_chain(handed_over);
    return NULL;
}

static void consumers_hold_little_of_what_they_free(void)
{
    size_t before = resident();
    for (int i = 0; i < 200; i++) {
        handed_over = allocate_chain(MIB / 8, i % 2 ? 6000 : 30000);
        in_idle_thread(consume);
    }
    EXPECT(resident() < before + 200 * 8 * (size_t)sysconf(_SC_PAGESIZE) + 2 * MIB);
}

static void *fill_address_space(void)
{
    void *chain = NULL;
    for (void *object; (object = malloc(200));)
        chain = add_link(chain, object, 200);
    return chain;
}

static size_t chain_length(void *chain)
{
    size_t length = 0;
    for (; chain; chain = *(void **)chain)
        length++;
    return length;
}

/* The last frees touch every span, and are too few to bring a sweep about. */
static void an_idle_heap_is_swept_before_memory_runs_out(void)
{
    EXPECT(setrlimit(RLIMIT_AS, &(struct rlimit){60 * MIB, 60 * MIB}) == 0);
    void *chain = in_idle_thread(fill_address_space);
    size_t length = chain_length(chain);
    free_chain(thin_chain(chain, 150));
    chain = fill_address_space();
    EXPECT(chain_length(chain) > length / 10 * 9);
    expect_chain_intact(chain, 200);
}

static void *fill_and_thin(void)
{
    return thin_chain(fill_address_space(), 16);
}

static void holes_of_a_trimmed_heap_are_found_before_memory_runs_out(void)
{
    EXPECT(setrlimit(RLIMIT_AS, &(struct rlimit){60 * MIB, 60 * MIB}) == 0);
    void *survivors = in_idle_thread(fill_and_thin);
    malloc_trim(0);
    void *chain = fill_address_space();
    EXPECT(chain_length(chain) > chain_length(survivors) * 13);
    free_chain(chain);
}

static void *trim_for_ever(void *unused)
{
    for (;;)
        malloc_trim(0);
    return unused;
}

static void a_fork_during_a_trim_loses_no_heap(void)
{
    size_t before = resident();
    void *chain = thin_chain(allocate_chain(16 * MIB, 64), 4);
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, trim_for_ever, NULL) == 0);
    for (int i = 0; i < 30; i++) {
        void *rest = *(void **)chain;
        free(chain);
        chain = rest;
        if (fork() == 0) {
            free_chain(chain);
            malloc_trim(0);
            _exit(resident() > before + 4 * MIB);
        }
        int status;
        EXPECT(wait(&status) > 0 && status == 0);
    }
    free_chain(chain);
}

RUN_SCENARIO(
    SCENARIO(a_burst_is_mostly_returned_at_once), SCENARIO(churned_objects_are_not_lost),
    SCENARIO(what_is_freed_for_idle_threads_is_reused), SCENARIO(holes_of_idle_threads_are_reused),
    SCENARIO(a_trim_reaches_between_the_objects_of_an_idle_thread),
    SCENARIO(hollowed_spans_are_whole_again_when_reused),
    SCENARIO(a_second_free_in_a_returned_page_is_stopped),
    SCENARIO(holes_of_one_site_serve_the_next), SCENARIO(an_heir_fills_the_holes_that_it_makes),
    SCENARIO(an_heir_that_allocates_little_hoards_little),
    SCENARIO(holes_of_one_size_go_back_while_others_grow), SCENARIO(quiet_threads_cost_little),
    SCENARIO(quiet_threads_share_no_cache_line), SCENARIO(a_shrinking_realloc_gives_the_rest_back),
    SCENARIO(a_small_shrink_gives_the_rest_back), SCENARIO(consumers_hold_little_of_what_they_free),
    SCENARIO(an_idle_heap_is_swept_before_memory_runs_out),
    SCENARIO(holes_of_a_trimmed_heap_are_found_before_memory_runs_out),
    SCENARIO(a_fork_during_a_trim_loses_no_heap), SCENARIO(what_is_kept_for_a_habit_is_bounded),
    SCENARIO(a_small_process_returns_memory_in_a_strict_sandbox))

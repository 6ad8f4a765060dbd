/* The thread of the `background` setting. */
#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>

#include "chains.h"

/* Far more than any wait here needs. */
#define MOST_SECONDS 60

/* The only thread of the process besides the caller, or 0. */
static pid_t other_thread(void)
{
    DIR *tasks = opendir("/proc/self/task");
    EXPECT(tasks);
    pid_t other = 0;
    for (const struct dirent *entry; (entry = readdir(tasks));) {
        pid_t task = (pid_t)strtol(entry->d_name, NULL, 10);
        EXPECT(!task || task == gettid() || !other);
        other = task && task != gettid() ? task : other;
    }
    closedir(tasks);
    return other;
}

static unsigned long long status_of(pid_t task, const char *name, int base)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/self/task/%d/status", task);
    FILE *file = fopen(line, "r");
    EXPECT(file);
    while (strncmp(line, name, strlen(name)) != 0)
        EXPECT(fgets(line, sizeof line, file));
    fclose(file);
    return strtoull(line + strlen(name), NULL, base);
}

static void await_resident_below(size_t bytes)
{
    for (int waited = 0; resident() >= bytes; waited++) {
        EXPECT(waited < MOST_SECONDS);
        sleep(1);
    }
}

static void there_is_a_thread_only_if_asked_for(void)
{
    free_chain(allocate_chain(50 * MIB, 100));
    EXPECT(!other_thread() == !getenv("CALLSITE_OPTIONS"));
}

static void it_blocks_all_signals(void)
{
    pid_t thread = other_thread();
    /* A new thread has all blocked for a moment anyway. */
    sleep(1);
    unsigned long long blocked = status_of(thread, "SigBlk:", 16);
    for (int number = 1; number <= SIGRTMAX; number++) {
        bool can_be = number != SIGKILL && number != SIGSTOP && (number < 32 || number >= SIGRTMIN);
        EXPECT(!can_be || (blocked >> (number - 1) & 1));
    }
    EXPECT(status_of(gettid(), "SigBlk:", 16) == 0);
}

static void *leave_survivors(void)
{
    return thin_chain(allocate_chain(20 * MIB, 256), 120);
}

static void it_returns_what_idle_threads_hold(void)
{
    size_t before = resident();
    void *survivors = in_idle_thread(leave_survivors);
    free_chain(allocate_chain(20 * MIB, 1000));
    await_resident_below(before + 20 * MIB / 256 / 120 * (size_t)sysconf(_SC_PAGESIZE) + 4 * MIB);
    expect_chain_intact(survivors, 256);
}

static void *keep_large_blocks(void)
{
    free_chain(allocate_chain(120000, 30000));
    return NULL;
}

static void it_returns_large_blocks_that_threads_keep(void)
{
    size_t before = resident();
    for (int i = 0; i < 100; i++)
        in_idle_thread(keep_large_blocks);
    await_resident_below(before + 100 * 6 * (size_t)sysconf(_SC_PAGESIZE) + MIB);
}

/* Its spans pass through the common heap on the way. */
static void it_returns_what_an_idle_main_thread_holds(void)
{
    in_idle_thread(keep_large_blocks);
    size_t before = resident();
    leave_survivors();
    sleep(8);
    await_resident_below(before + 20 * MIB / 256 / 120 * (size_t)sysconf(_SC_PAGESIZE) + 4 * MIB);
}

/* Longer than two periods of upkeep. */
static bool sleeps_on(pid_t thread)
{
    unsigned long long switches = status_of(thread, "voluntary_ctxt_switches:", 10);
    for (int second = 0; second < 7; second++) {
        sleep(1);
        if (status_of(thread, "voluntary_ctxt_switches:", 10) != switches)
            return false;
    }
    return true;
}

static void it_comes_to_rest(void)
{
    pid_t thread = other_thread();
    free_chain(allocate_chain(20 * MIB, 100));
    for (int tries = 0; !sleeps_on(thread); tries++)
        EXPECT(tries < 8);
}

static void a_child_has_its_own(void)
{
    size_t before = resident();
    void *chain = allocate_chain(20 * MIB, 100);
    if (fork() == 0) {
        EXPECT(other_thread());
        free_chain(chain);
        await_resident_below(before + 4 * MIB);
        exit(0);
    }
    int status;
    EXPECT(wait(&status) > 0 && status == 0);
}

static void *outlive_main(void *main_thread)
{
    EXPECT(pthread_join((pthread_t)main_thread, NULL) == 0);
    size_t before = resident();
    free_chain(allocate_chain(20 * MIB, 100));
    await_resident_below(before + 4 * MIB);
    return NULL;
}

static void it_keeps_no_process_alive(void)
{
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, outlive_main, (void *)pthread_self()) == 0);
    pthread_exit(NULL);
}

RUN_SCENARIO(SCENARIO(there_is_a_thread_only_if_asked_for), SCENARIO(it_blocks_all_signals),
             SCENARIO(it_returns_what_idle_threads_hold),
             SCENARIO(it_returns_large_blocks_that_threads_keep),
             SCENARIO(it_returns_what_an_idle_main_thread_holds), SCENARIO(it_comes_to_rest),
             SCENARIO(a_child_has_its_own), SCENARIO(it_keeps_no_process_alive))

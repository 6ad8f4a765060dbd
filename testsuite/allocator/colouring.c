/* Polluting objects on the machine's own cache. With $ANYWHERE they need only behave. */
#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/abi.h"
#include "testsuite/allocator/expect.h"

#define EXPECT_COLOURED(object) EXPECT(getenv("ANYWHERE") || is_coloured(object))

static bool holds(const char *object, size_t size, char value)
{
    return object && object[0] == value && memcmp(object, object + 1, size - 1) == 0;
}

static char *polluter(size_t size, char value)
{
    char *object = CALLSITE_MALLOC(size, CALLSITE_POLLUTING);
    EXPECT(object && malloc_usable_size(object) >= size);
    return memset(object, value, size);
}

static void every_size(void)
{
    for (size_t size = 24; size < 4 * MIB; size *= 5) {
        char *first = polluter(size, 'a'), *second = polluter(size, 'b'), *plain = malloc(size);
        EXPECT_COLOURED(first);
        EXPECT_COLOURED(second + size - 1);
        EXPECT(!is_coloured(plain) && holds(first, size, 'a') && holds(second, size, 'b'));
        free(first);
        free(second);
        free(plain);
        EXPECT(!is_coloured(plain = malloc(size)));
        free(plain);
    }
}

static void hints_and_advice(void)
{
    static void *slot;
    EXPECT_COLOURED(malloc_with_data(100, NULL, CALLSITE_POLLUTING));
    EXPECT(is_cold(malloc_with_data(100, NULL, CALLSITE_POLLUTING | CALLSITE_COLD)));
    EXPECT(!is_coloured(malloc_with_data(100, &slot, CALLSITE_HOT)));
    callsite_advise(&slot, CALLSITE_POLLUTING);
    for (size_t size = 100; size < 10000; size += 900)
        EXPECT_COLOURED(malloc_with_data(size, &slot, CALLSITE_HOT));
    callsite_advise(&slot, CALLSITE_UNKNOWN);
    EXPECT(!is_coloured(malloc_with_data(100, &slot, CALLSITE_HOT)));
}

static void a_context(void)
{
    unsigned long outer = callsite_context_enter(CALLSITE_POLLUTING);
    char *zeroed = calloc(1, MIB), *aligned = aligned_alloc(MIB, MIB), *small = malloc(100);
    unsigned long inner = callsite_context_enter(CALLSITE_COLD);
    char *cold = malloc(MIB);
    callsite_context_leave(inner);
    char *again = malloc(MIB);
    callsite_context_leave(outer);
    char *after = malloc(MIB);
    EXPECT_COLOURED(zeroed);
    EXPECT_COLOURED(aligned);
    EXPECT_COLOURED(again);
    EXPECT(holds(zeroed, MIB, 0) && (uintptr_t)aligned % MIB == 0);
    EXPECT(!is_coloured(small) && is_cold(cold) && !is_coloured(after) && !is_cold(after));
    char *all[] = {zeroed, aligned, small, cold, again, after};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        free(all[i]);
}

/* After the first, these come from the arena, where some pages are kept and some returned. */
static void reuse_is_zeroed(void)
{
    unsigned long token = callsite_context_enter(CALLSITE_POLLUTING);
    for (size_t i = 0; i < 12; i++) {
        size_t size = MIB - (i * 370001) % (MIB / 2);
        char *object = calloc(1, size);
        EXPECT(holds(object, size, 0));
        EXPECT_COLOURED(object + size - 1);
        free(memset(object, 'x', size));
        if (i % 5 == 4)
            malloc_trim(0);
    }
    callsite_context_leave(token);
}

static void resizing(void)
{
    char *object = polluter(40, 'r');
    size_t size = 40;
    for (; size < 2 * MIB; size *= 3) {
        EXPECT(holds(object = realloc(object, 3 * size), size, 'r'));
        memset(object, 'r', 3 * size);
        EXPECT_COLOURED(object + 3 * size - 1);
    }
    for (; size > 100; size /= 7)
        EXPECT(holds(object = realloc(object, size / 7), size / 7, 'r'));
    free(object);
}

static void await(pid_t child)
{
    int status;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);
}

/* Both go on from a batch that they now share. */
static void forking(void)
{
    char *before = polluter(MIB + 20000, 'p');
    pid_t child = fork();
    memset(before, child ? 'P' : 'C', MIB);
    char *after = polluter(MIB, child ? 'a' : 'b');
    EXPECT_COLOURED(after);
    if (child)
        await(child);
    EXPECT(holds(before, MIB, child ? 'P' : 'C') && holds(after, MIB, child ? 'a' : 'b'));
    free(before);
    free(after);
    if (!child)
        _exit(0);
}

static void *churn(void *unused)
{
    for (size_t i = 1; i < 24; i++) {
        size_t size = 20 << i % 15;
        char *object = polluter(size, (char)i);
        sched_yield();
        EXPECT(holds(object, size, (char)i));
        free(object);
    }
    return unused;
}

static void forking_while_threads_search(void)
{
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        EXPECT(pthread_create(&threads[i], NULL, churn, NULL) == 0);
    for (int i = 0; i < 6; i++) {
        usleep(2000);
        pid_t child = fork();
        if (!child)
            _exit(churn(NULL) != NULL);
        await(child);
    }
    for (int i = 0; i < 2; i++)
        pthread_join(threads[i], NULL);
}

static void advice_ends_with_the_object(void)
{
    char *object = polluter(MIB, 'a');
    EXPECT(madvise(object, 8192, MADV_DONTNEED) == 0 && holds(object, 8192, 0));
    EXPECT(mprotect(object, MIB, PROT_READ) == 0);
    free(object);
    free(polluter(MIB, 'b'));
}

static void no_huge_pages(void)
{
    EXPECT(prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) == 0);
    char *object = polluter(2 * MIB, 'h');
    EXPECT_COLOURED(object + 2 * MIB - 1);
    EXPECT(memory_figure("Rss:") < 16 * MIB);
    free(object);
}

static void no_cycle_counter(void)
{
    prctl(PR_SET_TSC, PR_TSC_SIGSEGV, 0, 0, 0);
    free(polluter(MIB, 't'));
}

static void no_cycle_counter_later(void)
{
    free(polluter(100, 't'));
    no_cycle_counter();
}

static void locked_memory(void)
{
    if (mlockall(MCL_FUTURE) != 0)
        return;
    free(polluter(100, 'l'));
    EXPECT(memory_figure("Locked:") < 2 * MIB);
}

static void *allocate_much(void *unused)
{
    free(polluter(16 * MIB, 'd'));
    return unused;
}

static void a_descriptor_is_replaced(void)
{
    free(polluter(100, 'd'));
    int lowest = dup(STDERR_FILENO);
    close(lowest);
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, allocate_much, NULL) == 0);
    for (int i = 0; i < 100 && fcntl(lowest, F_GETFD) < 0; i++)
        usleep(1000);
    EXPECT(dup2(STDERR_FILENO, lowest) == lowest);
    pthread_join(thread, NULL);
    EXPECT(fcntl(lowest, F_GETFD) == 0);
}

static void leave_addresses(size_t room)
{
    FILE *file = fopen("/proc/self/statm", "r");
    char line[128];
    EXPECT(file && fgets(line, sizeof line, file));
    fclose(file);
    rlim_t limit = strtoul(line, NULL, 10) * (size_t)getpagesize() + room;
    EXPECT(setrlimit(RLIMIT_AS, &(struct rlimit){limit, limit}) == 0);
}

static void room_among_ordinary_objects(void)
{
    static void *objects[1024];
    free(polluter(100, 'o'));
    leave_addresses(16 * MIB);
    size_t count = 0;
    while (count < 1024 && (objects[count] = malloc(20000)))
        count++;
    for (size_t i = 0; i < count; i += 2)
        free(objects[i]);
    callsite_context_enter(CALLSITE_POLLUTING);
    for (size_t i = 0; i < count / 2; i += 2)
        EXPECT((objects[i] = i % 4 ? malloc(16000) : aligned_alloc(64, 16000)));
}

static bool can_be_remapped(void *start, size_t size)
{
    /* Nothing is free behind it, so it cannot grow. The error tells why not. */
    return mremap(start, size, size + MIB, 0) == MAP_FAILED && errno == ENOMEM;
}

static void no_room_for_a_copy(void)
{
    free(polluter(100, 'c'));
    char *object = malloc(64 * MIB);
    leave_addresses(16 * MIB);
    callsite_context_enter(CALLSITE_POLLUTING);
    EXPECT(object && (!can_be_remapped(object, MIB) || (object = realloc(object, 68 * MIB))));
    free(object);
}

/* The time runs out long before the end. Pages that came by mremap can only be copied. */
static void growing_when_partly_coloured(void)
{
    if (getenv("ANYWHERE"))
        return;
    char *object = CALLSITE_MALLOC(2048 * MIB, CALLSITE_POLLUTING);
    EXPECT_COLOURED(object);
    if (can_be_remapped(object, MIB)) {
        *object = 'g';
        leave_addresses(64 * MIB);
        EXPECT((object = realloc(object, 2080 * MIB)) && *object == 'g');
        EXPECT(is_coloured(object) && !is_coloured(object + 2079 * MIB));
    }
    free(object);
}

RUN_SCENARIO(SCENARIO(every_size), SCENARIO(hints_and_advice), SCENARIO(a_context),
             SCENARIO(reuse_is_zeroed), SCENARIO(resizing), SCENARIO(forking),
             SCENARIO(forking_while_threads_search), SCENARIO(advice_ends_with_the_object),
             SCENARIO(no_huge_pages), SCENARIO(no_cycle_counter), SCENARIO(no_cycle_counter_later),
             SCENARIO(locked_memory), SCENARIO(a_descriptor_is_replaced),
             SCENARIO(room_among_ordinary_objects), SCENARIO(no_room_for_a_copy),
             SCENARIO(growing_when_partly_coloured))

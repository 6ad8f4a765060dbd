/* A DWARF reader's pattern: 535,000 small allocations, 233,000 of them 24 bytes, then one destroy.
 * Built with -DUSE_OBSTACK it uses glibc's obstack, otherwise a callsite region. -DLAPS=N makes N
 * times as many allocations.
 *
 * usage: dwarf_reader THREADS REPEATS. The threads share the allocations and the region. The first
 * pass, which starts with no memory, is reported apart from the repeats. */
#include <pthread.h>

#include "probe.h"

#ifdef USE_OBSTACK
#include <obstack.h>
#define obstack_chunk_alloc malloc
#define obstack_chunk_free free

enum { MAX_THREADS = 1 };
static struct obstack pool;

static void create(void)
{
    obstack_init(&pool);
    obstack_alignment_mask(&pool) = 7;
}

static void *allocate(size_t size)
{
    return obstack_alloc(&pool, size);
}

static void destroy(void)
{
    obstack_free(&pool, NULL);
}
#else
#include <callsite.h>

enum { MAX_THREADS = 2 };
static callsite_region *pool;

static void create(void)
{
    pool = callsite_region_create(NULL);
    require(pool != NULL, "callsite_region_create");
}

static void *allocate(size_t size)
{
    return callsite_region_alloc(pool, size, 8);
}

static void destroy(void)
{
    callsite_region_destroy(pool);
}
#endif

#ifndef LAPS
#define LAPS 1
#endif

enum { ALLOCATIONS = 535000, COMMON = 233000, COMMON_SIZE = 24 };

static unsigned char sizes[ALLOCATIONS];
static long thread_count;

static void choose_sizes(void)
{
    static const unsigned char others[] = {8, 16, 16, 32, 32, 40, 48, 56, 64, 96};
    uint64_t random = 1;
    for (uint32_t i = 0, common = COMMON; i < ALLOCATIONS; i++) {
        int is_common = next_random(&random) % (ALLOCATIONS - i) < common;
        common -= is_common;
        sizes[i] = is_common ? COMMON_SIZE : others[next_random(&random) % sizeof others];
    }
}

static void *read_units(void *thread_number)
{
    long share = ALLOCATIONS / thread_count, first = (long)thread_number * share;
    void *previous = NULL;
    for (int lap = 0; lap < LAPS; lap++) {
        for (long i = first; i < first + share; i++) {
            void **node = allocate(sizes[i]);
            require(node != NULL, "allocating");
            *node = previous;
            previous = node;
        }
    }
    return previous;
}

static double timed_pass(void)
{
    double start = clock_seconds(CLOCK_MONOTONIC);
    pthread_t second = 0;
    int has_second = thread_count == 2;
    create();
    if (has_second)
        require(pthread_create(&second, NULL, read_units, (void *)1) == 0, "pthread_create");
    ESCAPE(read_units(NULL));
    if (has_second)
        pthread_join(second, NULL);
    destroy();
    return clock_seconds(CLOCK_MONOTONIC) - start;
}

int main(int argc, char **argv)
{
    long repeats = work_argument(argc, argv);
    thread_count = atol(argv[1]);
    require(thread_count >= 1 && thread_count <= MAX_THREADS,
            "a number of threads that is supported");
    choose_sizes();
    report("first_seconds", timed_pass());
    double total = 0;
    for (long i = 0; i < repeats; i++)
        total += timed_pass();
    report("repeat_seconds", total / (double)repeats);
    return 0;
}

#include "runtime/colours/cache.h"

#include <time.h>
#include <unistd.h>

#include "runtime/os/kernel.h"

/* A cache that resists streams may drop a line that has been read only once. */
#define PASSES 2

/* With unrolled reads the search for colours fails far more often, and GCC 13 unrolls at -O2. */
#define NOT_UNROLLED _Pragma("GCC unroll 1")

/* No two are neighbours and no stride repeats, so that the processor fetches none ahead. */
static const uint8_t timed_lines[] = {5, 39, 18, 57, 28, 11, 48, 33};

struct cache_shape cache_shape(void)
{
    KEEP_ERRNO;
    long size = sysconf(_SC_LEVEL2_CACHE_SIZE), ways = sysconf(_SC_LEVEL2_CACHE_ASSOC);
    if (size <= 0 || ways <= 0 || kernel_page_size() != COLOUR_PAGE)
        return (struct cache_shape){0};
    return (struct cache_shape){(size_t)size / (size_t)ways / COLOUR_PAGE, (size_t)ways};
}

static uint64_t read_word(const char *place)
{
    return *(const volatile uint64_t *)place;
}

void cache_load(const char *page)
{
    NOT_UNROLLED
    for (size_t i = 0; i < sizeof timed_lines; i++)
        read_word(page + (size_t)timed_lines[i] * LINE_SIZE);
}

static void load_whole(const char *page)
{
    NOT_UNROLLED
    for (size_t offset = 0; offset < COLOUR_PAGE; offset += LINE_SIZE)
        read_word(page + offset);
}

void cache_sweep(char *const *pages, size_t count, enum sweep sweep)
{
    for (int pass = 0; pass < PASSES; pass++) {
        NOT_UNROLLED
        for (size_t i = 0; i < count; i++)
            (sweep == SWEEP_WHOLE ? load_whole : cache_load)(pages[i]);
    }
}

/* No read passes it in either direction. */
static uint64_t read_clock(void)
{
#ifdef __x86_64__
    __builtin_ia32_lfence();
    uint64_t cycles = __builtin_ia32_rdtsc();
    __builtin_ia32_lfence();
    return cycles;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
#endif
}

/* Each address depends on the zero that was read before, so the delays add up. */
uint64_t cache_time(const char *page)
{
    uint64_t started = read_clock(), zero = 0;
    NOT_UNROLLED
    for (size_t i = 0; i < sizeof timed_lines; i++)
        zero = read_word(page + zero + (size_t)timed_lines[i] * LINE_SIZE);
    return read_clock() - started;
}

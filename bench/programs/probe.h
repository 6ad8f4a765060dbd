/* What a benchmark program needs to measure itself. Nothing here allocates. */
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* Makes the compiler assume that the object is read, written and remembered. */
#define ESCAPE(pointer) __asm__ volatile("" : : "r"(pointer) : "memory")

static inline void require(int condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "failed: %s\n", what);
        exit(1);
    }
}

/* Figures go to stderr, because stdout must be the same under every allocator. */
static inline void report(const char *name, double value)
{
    fprintf(stderr, "%s=%.9g\n", name, value);
}

/* The harness passes the amount of work last. */
static inline long work_argument(int argc, char **argv)
{
    long amount = argc > 1 ? atol(argv[argc - 1]) : 0;
    require(amount > 0, "the last argument must be a positive number");
    return amount;
}

static inline uint32_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (uint32_t)(*state >> 32);
}

static inline double clock_seconds(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* One field of smaps, such as "Rss", summed over all mappings, in bytes. */
static inline double memory_total(const char *field)
{
    char text[4096];
    int file = open("/proc/self/smaps_rollup", O_RDONLY);
    ssize_t length = read(file, text, sizeof text - 1);
    require(length > 0, "reading /proc/self/smaps_rollup");
    close(file);
    text[length] = '\0';
    const char *line = strstr(text, field);
    require(line != NULL, field);
    return 1024.0 * (double)atol(line + strlen(field) + 1);
}

/* "1" clears the accessed bits. "4" flushes the TLB, whose hits would not set them again. */
static inline void forget_references(void)
{
    int file = open("/proc/self/clear_refs", O_WRONLY);
    require(write(file, "1", 1) == 1 && write(file, "4", 1) == 1, "writing /proc/self/clear_refs");
    close(file);
}

#endif

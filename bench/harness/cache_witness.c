/* Prints how much longer a step takes in a table that fills half of the core's second-level cache
 * than in one that fills a tenth. That is under 1.5 unless something else uses the cache. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { STEPS = 3000000 };

struct line {
    _Alignas(64) volatile size_t next;
};

static double time_steps(size_t bytes)
{
    const size_t count = bytes / sizeof(struct line);
    struct line *lines = aligned_alloc(sizeof *lines, count * sizeof *lines);
    if (!lines || count < 2)
        exit(1);
    for (size_t i = 0; i < count; i++)
        lines[i].next = i;
    for (size_t i = count - 1; i > 0; i--) {
        const size_t other = (size_t)random() % i, next = lines[i].next;
        lines[i].next = lines[other].next;
        lines[other].next = next;
    }
    const clock_t started = clock();
    for (size_t step = 0, at = 0; step < STEPS; step++)
        at = lines[at].next;
    const double taken = (double)(clock() - started);
    free(lines);
    return taken;
}

int main(void)
{
    const long cache = sysconf(_SC_LEVEL2_CACHE_SIZE);
    if (cache <= 0)
        return 1;
    printf("%.2f\n", time_steps(cache / 2) / time_steps(cache / 10));
}

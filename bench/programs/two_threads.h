#ifndef BENCH_TWO_THREADS_H
#define BENCH_TWO_THREADS_H

#include <pthread.h>

#include "probe.h"

struct job {
    void *(*run)(void *job);
    long turns;
    void *object;
    uint64_t checksum;
};

/* Runs each job on a thread of its own and prints their checksums. */
static inline void run_both(struct job first, struct job second)
{
    pthread_t threads[2];
    require(pthread_create(&threads[0], NULL, first.run, &first) == 0, "pthread_create");
    require(pthread_create(&threads[1], NULL, second.run, &second) == 0, "pthread_create");
    pthread_join(threads[0], NULL);
    pthread_join(threads[1], NULL);
    printf("%llu %llu\n", (unsigned long long)first.checksum, (unsigned long long)second.checksum);
}

#endif

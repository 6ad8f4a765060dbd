/* Heaps full of objects, and threads that hold them, for the tests of how much memory is kept. */
#ifndef CALLSITE_TESTSUITE_CHAINS_H
#define CALLSITE_TESTSUITE_CHAINS_H

#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

#include "expect.h"

static inline size_t resident(void)
{
    return memory_figure("Anonymous:");
}

/* Puts an object in front of a chain, which is linked through first words. */
static inline void *add_link(void *chain, void *object, size_t size)
{
    EXPECT(object);
    *(void **)memset(object, 1, size) = chain;
    return object;
}

static inline void *allocate_chain(size_t bytes, size_t size)
{
    void *chain = NULL;
    for (size_t done = 0; done < bytes; done += size)
        chain = add_link(chain, malloc(size), size);
    return chain;
}

/* Frees all but one in `kept_one_in`, or with 0 all, and returns the chain of the rest. */
static inline void *thin_chain(void *chain, size_t kept_one_in)
{
    void *kept = NULL;
    for (size_t count = 1; chain; count++) {
        void *object = chain;
        chain = *(void **)object;
        if (kept_one_in && count % kept_one_in == 0)
            kept = add_link(kept, object, sizeof object);
        else
            free(object);
    }
    return kept;
}

static inline void free_chain(void *chain)
{
    thin_chain(chain, 0);
}

static inline void expect_chain_intact(void *chain, size_t size)
{
    for (; chain; chain = *(void **)chain)
        EXPECT(!memchr((void **)chain + 1, 0, size - sizeof chain));
}

struct errand {
    void *(*work)(void);
    void *result;
    sem_t done;
};

static inline void *run_and_sleep(void *argument)
{
    struct errand *errand = argument;
    errand->result = errand->work();
    sem_post(&errand->done);
    for (;;)
        pause();
    return NULL;
}

/* Returns the result of some work, whose thread then sleeps for good. */
static inline void *in_idle_thread(void *(*work)(void))
{
    static struct errand errand;
    errand.work = work;
    sem_init(&errand.done, 0, 0);
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, MIB / 4);
    pthread_t thread;
    EXPECT(pthread_create(&thread, &small, run_and_sleep, &errand) == 0);
    EXPECT(sem_wait(&errand.done) == 0);
    return errand.result;
}

#endif

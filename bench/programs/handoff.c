/* One thread allocates messages and another frees them. They travel in batches through a bounded
 * queue, so that the queue costs little and the live data never grows. */
#include <sched.h>
#include <stdatomic.h>

#include "two_threads.h"

enum { BATCH = 256, DEPTH = 16 };

static uint64_t *queue[DEPTH][BATCH];
static _Alignas(128) atomic_long produced;
static _Alignas(128) atomic_long consumed;

static void wait_until(atomic_long *counter, long value)
{
    while (atomic_load_explicit(counter, memory_order_acquire) < value)
        sched_yield();
}

static void *produce(void *argument)
{
    const struct job *job = argument;
    uint64_t random = 1;
    for (long batch = 0; batch < job->turns; batch++) {
        wait_until(&consumed, batch - DEPTH + 1);
        for (int i = 0; i < BATCH; i++) {
            uint32_t draw = next_random(&random);
            uint64_t *message = malloc(32 + draw % 97);
            require(message != NULL, "malloc");
            *message = draw;
            queue[batch % DEPTH][i] = message;
        }
        atomic_store_explicit(&produced, batch + 1, memory_order_release);
    }
    return NULL;
}

static void *consume(void *argument)
{
    struct job *job = argument;
    uint64_t checksum = 0;
    for (long batch = 0; batch < job->turns; batch++) {
        wait_until(&produced, batch + 1);
        for (int i = 0; i < BATCH; i++) {
            checksum += *queue[batch % DEPTH][i];
            free(queue[batch % DEPTH][i]);
        }
        atomic_store_explicit(&consumed, batch + 1, memory_order_release);
    }
    job->checksum = checksum;
    return NULL;
}

int main(int argc, char **argv)
{
    long batches = work_argument(argc, argv) / BATCH;
    run_both((struct job){.run = produce, .turns = batches},
             (struct job){.run = consume, .turns = batches});
    return 0;
}

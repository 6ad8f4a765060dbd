/* Two chains of threads, as in a server with a thread for each session. A thread replaces random
 * members of the objects that it has inherited, starts its successor and exits. */
#include <pthread.h>
#include <semaphore.h>

#include "probe.h"

enum { CHAINS = 2, LIVE = 5000, TURNS_PER_THREAD = 25000 };

struct chain {
    _Alignas(128) uint32_t *objects[LIVE];
    uint64_t random, checksum;
    long threads_left;
};

static struct chain chains[CHAINS];
static sem_t finished;

static void replace(struct chain *chain, uint32_t **place, uint32_t draw)
{
    if (*place)
        chain->checksum += **place;
    free(*place);
    *place = malloc(8 + (draw >> 13) % 993);
    require(*place != NULL, "malloc");
    **place = draw;
}

static void start_next(struct chain *chain);

static void *serve(void *argument)
{
    struct chain *chain = argument;
    for (int turn = 0; turn < TURNS_PER_THREAD; turn++) {
        uint32_t draw = next_random(&chain->random);
        replace(chain, &chain->objects[draw % LIVE], draw);
    }
    start_next(chain);
    return NULL;
}

static void start_next(struct chain *chain)
{
    pthread_t next;
    if (chain->threads_left-- == 0)
        sem_post(&finished);
    else
        require(pthread_create(&next, NULL, serve, chain) == 0 && pthread_detach(next) == 0,
                "pthread_create");
}

int main(int argc, char **argv)
{
    long threads = work_argument(argc, argv) / TURNS_PER_THREAD;
    sem_init(&finished, 0, 0);
    for (struct chain *chain = chains; chain < chains + CHAINS; chain++) {
        chain->random = 1;
        chain->threads_left = threads;
        for (int i = 0; i < LIVE; i++)
            replace(chain, &chain->objects[i], next_random(&chain->random));
    }
    for (int i = 0; i < CHAINS; i++)
        start_next(&chains[i]);
    for (int i = 0; i < CHAINS; i++)
        sem_wait(&finished);
    printf("%llu %llu\n", (unsigned long long)chains[0].checksum,
           (unsigned long long)chains[1].checksum);
    return 0;
}

/* Forks that meet other threads inside the allocator. */
#include <pthread.h>
#include <semaphore.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scenarios.h"

enum { THREADS = 2, INHERITED = 100, PLACES = 64 };

static void *inherited[THREADS][INHERITED];
static sem_t progress;

static void reap(pid_t child)
{
    int status = 1;
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

/* Keeps slabs and extents coming and going, so that every lock is often held. */
static void churn(unsigned seed, int turns)
{
    unsigned *objects[PLACES] = {0};
    for (int turn = 0; turns < 0 || turn < turns; turn += turns >= 0) {
        const unsigned place = rand_r(&seed) % PLACES;
        REQUIRE(!objects[place] || *objects[place] == place);
        free(objects[place]);
        objects[place] = keep(malloc(place % 2 ? 48 : 20000 + 1000 * place));
        *objects[place] = place;
    }
}

static void *work(void *row)
{
    for (int i = 0; i < INHERITED; i++)
        ((void **)row)[i] = keep(malloc(48));
    sem_post(&progress);
    churn(1, -1);
    return NULL;
}

static void among_threads(void)
{
    sem_init(&progress, 0, 0);
    for (int i = 0; i < THREADS; i++) {
        REQUIRE(pthread_create(&(pthread_t){0}, NULL, work, inherited[i]) == 0);
        sem_wait(&progress);
    }
    for (unsigned round = 0; round < strtoul(detail, NULL, 10); round++) {
        const pid_t child = round % 2 ? _Fork() : fork();
        if (child) {
            reap(child);
            continue;
        }
        alarm(60);
        for (int i = 0; i < THREADS * INHERITED; i++) {
            void *object = inherited[i % THREADS][i / THREADS];
            free(i % 3 ? object : keep(realloc(object, 40000)));
        }
        churn(round, 200);
        keep(malloc(40));
        _exit(0);
    }
}

static sem_t asked;

static void *answer(void *unused)
{
    for (;;) {
        sem_wait(&asked);
        keep(malloc(56));
        sem_post(&progress);
    }
    return unused;
}

static void wait_for_allocation(void)
{
    sem_post(&asked);
    sem_wait(&progress);
}

static void allocate_in_child(void)
{
    keep(malloc(40));
}

/* Handlers that are registered before the recorder starts run closest to the fork itself. */
static void register_early(int count, char **arguments)
{
    if (count > 1 && strcmp(arguments[1], "with_handlers") == 0)
        pthread_atfork(wait_for_allocation, wait_for_allocation, allocate_in_child);
}
__attribute__((section(".preinit_array"),
               used)) static void (*const early)(int, char **) = register_early;

static void with_handlers(void)
{
    alarm(60);
    sem_init(&progress, 0, 0);
    sem_init(&asked, 0, 0);
    REQUIRE(pthread_create(&(pthread_t){0}, NULL, answer, NULL) == 0);
    const pid_t child = fork();
    if (child)
        reap(child);
}

RUN_SCENARIO(SCENARIO(among_threads), SCENARIO(with_handlers))

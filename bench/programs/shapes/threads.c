/* Many threads that each do one job and then wait. Only one job runs at a time, which keeps the
 * scheduler out of the figures. */
#include <malloc.h>
#include <pthread.h>
#include <semaphore.h>

#include "shapes.h"

/* A stack of this size cannot be given a huge page. */
enum { MOST_THREADS = 4096, STACK_BYTES = 256 * KIB };

typedef void job_function(struct link **objects);

static struct worker {
    pthread_t thread;
    struct link *objects; /* What its job left. It frees them if it is told to exit. */
} workers[MOST_THREADS];
static long worker_count;
static job_function *current_job;
static sem_t job_done, may_exit;

static void *work(void *argument)
{
    struct worker *self = argument;
    current_job(&self->objects);
    sem_post(&job_done);
    sem_wait(&may_exit);
    chain_free(&self->objects);
    return NULL;
}

static void add_workers(long count, job_function *job)
{
    require(worker_count + count <= MOST_THREADS, "too many threads");
    if (worker_count == 0)
        require(sem_init(&job_done, 0, 0) == 0 && sem_init(&may_exit, 0, 0) == 0, "sem_init");
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, STACK_BYTES);
    current_job = job;
    while (count-- > 0) {
        struct worker *worker = &workers[worker_count++];
        require(pthread_create(&worker->thread, &small_stack, work, worker) == 0, "pthread_create");
        sem_wait(&job_done);
    }
    pthread_attr_destroy(&small_stack);
}

static void hold_two_of_each_size(struct link **objects)
{
    for (size_t size = 16; size <= 4 * KIB; size = size * 5 / 4)
        for (int i = 0; i < 2; i++)
            chain_add(objects, malloc(size), size);
}

static double many_threads(long threads)
{
    add_workers(threads, hold_two_of_each_size);
    return held_bytes();
}

static double exited_threads(long threads)
{
    add_workers(threads, hold_two_of_each_size);
    for (long i = 0; i < threads; i++)
        sem_post(&may_exit);
    for (long i = 0; i < threads; i++)
        pthread_join(workers[i].thread, NULL);
    return held_bytes();
}

static void use_every_size(struct link **objects)
{
    for (size_t size = 16; size <= 32 * KIB; size = size * 5 / 4)
        for (long left = 32 * KIB; left > 0; left -= (long)size)
            chain_add(objects, malloc(size), size);
    chain_free(objects);
}

static double idle_threads(long threads)
{
    add_workers(threads, use_every_size);
    return held_bytes();
}

static void use_200_sites(struct link **objects)
{
    for (int i = 0; i < 250; i++) {
        AT_200_SITES(chain_add(objects, malloc(64), 64);)
    }
    chain_free(objects);
}

static double emptied_sites(long threads)
{
    add_workers(threads, use_200_sites);
    return held_bytes();
}

static void hold_from_40_sites(struct link **objects)
{
    for (int i = 0; i < 36; i++) {
        AT_40_SITES(chain_add(objects, malloc(64), 64);)
    }
}

/* The objects stay in use, so that a profile has no reason to move them to the cold region. */
static double threads_with_sites(long threads)
{
    add_workers(threads, hold_from_40_sites);
    for (int pass = 0; pass < 20; pass++)
        for (long i = 0; i < threads; i++)
            for (struct link *object = workers[i].objects; object; object = object->next) {
                object->uses++;
                ESCAPE(object);
            }
    return held_bytes();
}

static void build_result(struct link **rows)
{
    for (int i = 0; i < 32 * MIB / 256; i++)
        chain_add(rows, malloc(256), 256);
}

/* Each result is freed by the main thread, while the thread that built it sleeps. */
static double idle_producers(long threads)
{
    for (long i = 0; i < threads; i++) {
        add_workers(1, build_result);
        chain_free(&workers[i].objects);
    }
    malloc_trim(0);
    return held_bytes();
}

const struct shape thread_shapes[] = {
    {"many-threads", many_threads},
    {"exited-threads", exited_threads},
    {"idle-threads", idle_threads},
    {"emptied-sites", emptied_sites},
    {"threads-with-sites", threads_with_sites},
    {"idle-producers", idle_producers},
    {NULL, NULL},
};

/* Churn at a steady pace, with steady live bytes, while sizes and threads keep changing. Reports
 * the mean resident memory of each fifth of the run.
 *
 * Every fifth goes through the same kinds of phase equally often, so an allocator that has settled
 * holds as much in one as in the next. The work follows ticks and not the clock, and threads take
 * turns, so every allocator gets the same calls.
 *
 * usage: drift SECONDS */
#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>

#include "status.h"

enum {
    FIFTHS = 5,
    TICKS_PER_SECOND = 60,
    TICKS_PER_SAMPLE = 12, /* A fifth is a whole number of these. */
    TICKS_PER_NEW_THREAD = 6,
    PHASE_TICKS = 5 * TICKS_PER_SECOND, /* Roughly; shorter where a fifth has no room for all. */
    BYTES_PER_TICK = 256 << 10,
    SURVIVOR_ONE_IN = 200,
    QUEUES = 4096,
    MOST_THREADS = 24,
};

static const struct phase {
    size_t least, most; /* Stretched by up to a half, anew each time that the phase comes. */
    int threads;
} phases[] = {
    {16, 128, 4},   {2000, 16000, 16},  {200, 700, 2},
    {16, 4000, 24}, {30000, 300000, 8}, {900, 1000, 12},
};
enum { PHASES = sizeof phases / sizeof *phases };

struct object {
    struct object *next;
    size_t size;
};

/* Objects join a random queue and leave from another, so they die in no order of their addresses.
 * The survivors' limit makes them last about a minute, through many phases. */
static struct population {
    size_t limit, bytes;
    struct queue {
        struct object *first, *last;
    } queues[QUEUES];
} transients, survivors;

static struct worker {
    pthread_t thread;
    sem_t turn;
    bool running;
} workers[MOST_THREADS];

static struct phase phase;
static sem_t turn_over;
static uint64_t seed, checksum;

static size_t random_below(size_t limit)
{
    return next_random(&seed) % limit;
}

static struct object *new_object(size_t size)
{
    struct object *object;
    switch (random_below(8)) {
    case 0:
        object = calloc(1, size);
        break;
    case 1: {
        void *half = malloc(size / 2);
        ESCAPE(half);
        object = realloc(half, size);
        break;
    }
    default:
        object = malloc(size);
    }
    require(object != NULL, "allocating");
    memset(object, 1, size);
    *object = (struct object){NULL, size};
    return object;
}

static void free_one(struct population *population)
{
    size_t index = random_below(QUEUES);
    while (!population->queues[index].first)
        index = (index + 1) % QUEUES;
    struct object *object = population->queues[index].first;
    population->queues[index].first = object->next;
    population->bytes -= object->size;
    checksum = checksum * 31 + object->size;
    free(object);
}

/* One in four jumps its queue, and so dies young. */
static void admit(struct population *population, struct object *object)
{
    struct queue *queue = &population->queues[random_below(QUEUES)];
    if (!queue->first) {
        queue->first = queue->last = object;
    } else if (random_below(4) == 0) {
        object->next = queue->first;
        queue->first = object;
    } else {
        queue->last->next = object;
        queue->last = object;
    }
    population->bytes += object->size;
    while (population->bytes > population->limit)
        free_one(population);
}

static size_t add_object(struct population *population)
{
    size_t size = phase.least + random_below(phase.most - phase.least + 1);
    admit(population, new_object(size));
    return size;
}

/* Survivors come from the same sites as the rest, so nothing tells them apart in advance. */
static void *work(void *argument)
{
    struct worker *self = argument;
    while (sem_wait(&self->turn) == 0 && self->running) {
        for (size_t bytes = 0; bytes < BYTES_PER_TICK;)
            bytes += add_object(random_below(SURVIVOR_ONE_IN) ? &transients : &survivors);
        sem_post(&turn_over);
    }
    return NULL;
}

static void retire(struct worker *worker)
{
    if (!worker->running)
        return;
    worker->running = false;
    sem_post(&worker->turn);
    pthread_join(worker->thread, NULL);
    sem_destroy(&worker->turn);
}

static void give_turn(struct worker *worker)
{
    if (!worker->running) {
        worker->running = true;
        sem_init(&worker->turn, 0, 0);
        require(pthread_create(&worker->thread, NULL, work, worker) == 0, "pthread_create");
    }
    sem_post(&worker->turn);
    sem_wait(&turn_over);
}

static void begin_phase(long number)
{
    size_t percent = 100 + random_below(51);
    phase = phases[number % PHASES];
    phase.least = phase.least * percent / 100;
    phase.most = phase.most * percent / 100;
    for (int i = phase.threads; i < MOST_THREADS; i++)
        retire(&workers[i]);
}

static void await_tick(void)
{
    static double due;
    double now = clock_seconds(CLOCK_MONOTONIC);
    due = (due > 0 ? due : now) + 1.0 / TICKS_PER_SECOND;
    if (due > now)
        usleep((useconds_t)((due - now) * 1e6));
}

static void run_fifth(int number, long ticks)
{
    long cycles = ticks / (PHASES * PHASE_TICKS);
    long phase_count = PHASES * (cycles ? cycles : 1), begun = 0, samples = 0;
    double resident = 0, live = 0;
    for (long tick = 1; tick <= ticks; tick++) {
        if (begun * ticks < tick * phase_count && begun < phase_count)
            begin_phase(begun++);
        if (tick % TICKS_PER_NEW_THREAD == 0)
            retire(&workers[random_below(phase.threads)]);
        give_turn(&workers[random_below(phase.threads)]);
        if (tick % TICKS_PER_SAMPLE == 0) {
            resident += 1024 * status_field(getpid(), "VmRSS:");
            live += (double)(transients.bytes + survivors.bytes);
            samples++;
        }
        await_tick();
    }
    char name[32];
    snprintf(name, sizeof name, "resident_%d", number);
    report(name, resident / (double)samples);
    snprintf(name, sizeof name, "live_%d", number);
    report(name, live / (double)samples);
}

static void fill(struct population *population, size_t limit)
{
    population->limit = limit;
    for (size_t bytes = 0; bytes < limit;)
        bytes += add_object(population);
}

int main(int argc, char **argv)
{
    long seconds = work_argument(argc, argv);
    seed = seconds;
    sem_init(&turn_over, 0, 0);
    begin_phase(PHASES - 1);
    fill(&survivors, 4 << 20);
    fill(&transients, 60 << 20);
    for (int number = 1; number <= FIFTHS; number++)
        run_fifth(number, seconds * TICKS_PER_SECOND / FIFTHS);
    for (int i = 0; i < MOST_THREADS; i++)
        retire(&workers[i]);
    printf("%llu\n", (unsigned long long)checksum);
    return 0;
}

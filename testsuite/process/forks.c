/* usage: forks fork|_Fork COUNT
 *
 * Threads keep every lock of the runtime busy, some while they hold a lock that fork needs too.
 * Each child uses the whole heap, and checks that no memory is handed out twice. */
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime/callsite.h"
#include "testsuite/allocator/expect.h"

#pragma weak malloc_with_data

enum { LIVE = 24, SECONDS_FOR_A_HANG = 20 };

static pthread_mutex_t table_mutex = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool stop;
static void *volatile table;

static void *allocate(size_t size, bool cold)
{
    return cold && malloc_with_data ? CALLSITE_MALLOC(size, CALLSITE_COLD) : calloc(1, size);
}

static void churn(unsigned seed, int rounds)
{
    static const size_t sizes[] = {24, 100, 5000, 8000, 20000, 150000, 600000, 33 * MIB};
    struct {
        volatile unsigned *words;
        size_t last;
    } live[LIVE] = {0};
    for (int round = 0; round < rounds + LIVE; round++) {
        unsigned index = round % LIVE;
        if (live[index].words)
            EXPECT(live[index].words[0] == index && live[index].words[live[index].last] == index);
        free((void *)live[index].words);
        live[index].words = NULL;
        if (round >= rounds)
            continue;
        size_t size = sizes[rand_r(&seed) % 8];
        EXPECT(live[index].words = allocate(size, size < 100000 && rand_r(&seed) % 4 == 0));
        live[index].last = size / sizeof(unsigned) - 1;
        live[index].words[0] = live[index].words[live[index].last] = index;
    }
}

static void before_fork(void)
{
    pthread_mutex_lock(&table_mutex);
    churn(1, 4);
}

static void after_fork(void)
{
    churn(2, 4);
    pthread_mutex_unlock(&table_mutex);
}

static void *allocate_under_the_mutex(void *unused)
{
    for (unsigned seed = 0; !stop; seed++) {
        pthread_mutex_lock(&table_mutex);
        churn(seed, 4);
        pthread_mutex_unlock(&table_mutex);
        usleep(50);
    }
    return unused;
}

/* getline allocates while it holds its stream, which fflush waits for while it holds the list of
 * streams, which fork needs. */
static void *read_lines(void *stream)
{
    for (; !stop; usleep(50)) {
        char *line = NULL;
        rewind(stream);
        EXPECT(getline(&line, &(size_t){0}, stream) > 0);
        free(line);
    }
    return NULL;
}

static void *flush_streams(void *unused)
{
    for (; !stop; usleep(50))
        fflush(NULL);
    return unused;
}

static void *live_briefly(void *unused)
{
    churn((unsigned)(uintptr_t)table, 30);
    return unused;
}

static void in_thread(void *(*work)(void *))
{
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

static void *start_threads_and_trim(void *unused)
{
    while (!stop) {
        in_thread(live_briefly);
        malloc_trim(0);
        mallinfo2();
    }
    return unused;
}

/* Spends most of its time in the arenas' lock. */
static void *use_the_arenas(void *unused)
{
    while (!stop)
        free(table = malloc(200000));
    return unused;
}

int main(int argc, char **argv)
{
    EXPECT(argc == 3 && pthread_atfork(before_fork, after_fork, after_fork) == 0);
    bool runs_handlers = strcmp(argv[1], "fork") == 0;
    free(table = malloc(MIB));
    FILE *stream = tmpfile();
    EXPECT(stream && fprintf(stream, "%30000d\n", 0) > 0);
    void *(*const jobs[])(void *) = {allocate_under_the_mutex, read_lines, flush_streams,
                                     use_the_arenas, start_threads_and_trim};
    size_t count = sizeof jobs / sizeof *jobs;
    pthread_t threads[sizeof jobs / sizeof *jobs];
    for (size_t i = 0; i < count; i++)
        EXPECT(pthread_create(&threads[i], NULL, jobs[i], stream) == 0);

    for (long left = strtol(argv[2], NULL, 10); left > 0; left--) {
        alarm(SECONDS_FOR_A_HANG);
        pid_t child = runs_handlers ? fork() : _Fork();
        if (child == 0) {
            alarm(SECONDS_FOR_A_HANG / 2);
            churn((unsigned)left, 50);
            /* After _Fork, the C library's own locks may be held, and these need them. */
            if (runs_handlers) {
                in_thread(live_briefly);
                malloc_trim(0);
            }
            _exit(0);
        }
        int status = 0;
        EXPECT(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    }
    stop = true;
    for (size_t i = 0; i < count; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
    return 0;
}

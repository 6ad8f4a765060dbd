/* Every thread keeps 3 objects from each of 10,000 sites, whose sizes run from 16 to 128 bytes.
 * Reports resident memory while all are alive. The argument is the number of threads. */
#include <pthread.h>

#include "probe.h"

enum { OBJECTS_PER_SITE = 3, MAX_THREADS = 64 };

static pthread_barrier_t barrier;

__attribute__((noinline)) static void keep(void **list, void **object)
{
    require(object != NULL, "malloc");
    *object = *list;
    *list = object;
}

#define TEN(m, n) m(n##0) m(n##1) m(n##2) m(n##3) m(n##4) m(n##5) m(n##6) m(n##7) m(n##8) m(n##9)
/* A macro is not expanded inside itself, so each level of nesting needs its own. */
#define TEN2(m, n) m(n##0) m(n##1) m(n##2) m(n##3) m(n##4) m(n##5) m(n##6) m(n##7) m(n##8) m(n##9)
#define TEN3(m, n) m(n##0) m(n##1) m(n##2) m(n##3) m(n##4) m(n##5) m(n##6) m(n##7) m(n##8) m(n##9)

#define SITE(n) keep(list, malloc(16 + 8 * ((n) % 15)));
#define TEN_SITES(n) TEN(SITE, n)
#define DEFINE_HUNDRED_SITES(n)                                                                    \
    static void sites_##n(void **list)                                                             \
    {                                                                                              \
        TEN2(TEN_SITES, n)                                                                         \
    }
#define NAME_HUNDRED_SITES(n) sites_##n,
#define DEFINE_THOUSAND_SITES(n) TEN3(DEFINE_HUNDRED_SITES, n)
#define NAME_THOUSAND_SITES(n) TEN3(NAME_HUNDRED_SITES, n)

/* The thousands are all alike, and static analysis of all ten is slow. */
#ifdef __clang_analyzer__
#define TEN4(m, n) m(n##0)
#else
#define TEN4(m, n) m(n##0) m(n##1) m(n##2) m(n##3) m(n##4) m(n##5) m(n##6) m(n##7) m(n##8) m(n##9)
#endif

TEN4(DEFINE_THOUSAND_SITES, 1)
static void (*const groups[])(void **) = {TEN4(NAME_THOUSAND_SITES, 1)};

static void *work(void *list)
{
    for (int pass = 0; pass < OBJECTS_PER_SITE; pass++)
        for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
            groups[i](&list);
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
    uintptr_t count = 0;
    for (void *next; list; list = next, count++) {
        next = *(void **)list;
        free(list);
    }
    return (void *)count;
}

int main(int argc, char **argv)
{
    long count = work_argument(argc, argv);
    require(count <= MAX_THREADS, "at most 64 threads");
    pthread_t threads[MAX_THREADS];
    pthread_barrier_init(&barrier, NULL, count + 1);
    for (long i = 0; i < count; i++)
        require(pthread_create(&threads[i], NULL, work, NULL) == 0, "pthread_create");
    pthread_barrier_wait(&barrier);
    report("resident_bytes", memory_total("Rss"));
    pthread_barrier_wait(&barrier);
    uintptr_t objects = 0;
    for (long i = 0; i < count; i++) {
        void *result;
        pthread_join(threads[i], &result);
        objects += (uintptr_t)result;
    }
    printf("%zu\n", (size_t)objects);
    return 0;
}

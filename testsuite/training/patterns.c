/* Ways to use the heap. Each kind of object has a size of its own. */
#include <errno.h>
#include <fenv.h>
#include <malloc.h>
#include <pthread.h>
#include <stdint.h>
#include <time.h>
#include <ucontext.h>

#include "scenarios.h"

enum { OBJECTS = 2000, THREADS = 20, DEPTH = 10000 };

static volatile long *first[OBJECTS];
static volatile long *second[OBJECTS];
static volatile long sink;

static void pass_time(long turns)
{
    for (long i = 0; i < turns; i++)
        sink++;
}

static void fill(volatile long **objects, size_t size)
{
    for (int i = 0; i < OBJECTS; i++)
        objects[i] = keep(calloc(1, size));
}

static void touch(volatile long **objects)
{
    for (int i = 0; i < OBJECTS; i++)
        sink += objects[i][0];
}

static void random_use(void)
{
    fill(first, 40);
    fill(second, 48);
    for (uint32_t i = 0, state = 1; i < 50 * OBJECTS; i++) {
        state = state * 1664525 + 1013904223;
        sink += first[(state >> 8) % OBJECTS][0];
        if (i % 1000 == 0)
            sink += second[(state >> 8) % OBJECTS][0];
        free(keep(malloc(56)));
    }
}

/* Marks and sweeps a growing heap each time that it has grown by a fifth. */
static void collector(void)
{
    for (int count = 0, due = 10; count < OBJECTS; count++) {
        first[count] = keep(malloc(40));
        pass_time(100);
        for (int phase = 0; count == due && phase < 2; phase++) {
            for (int i = 0; i < count; i++)
                first[i][0] = phase;
            pass_time(count);
        }
        due += count == due ? due / 5 : 0;
    }
}

static void startup_use(void)
{
    fill(first, 40);
    for (int round = 0; round < 20; round++)
        touch(first);
    pass_time(500L * OBJECTS);
    touch(first);
}

static void large_buffers(void)
{
    enum { SIZE = 2 << 20 };
    volatile char *read_once = keep(malloc(SIZE));
    volatile char *polled = keep(malloc(SIZE + 1));
    volatile char *table = keep(calloc(1, SIZE + 2));
    keep(malloc(256 << 20));
    for (int i = 0; i < SIZE; i += 8)
        read_once[i] = 1;
    for (int i = 0; i < SIZE; i += 8) {
        polled[100] = read_once[i];
        if (i % 256 == 0)
            table[(i * 2654435761U) >> 11]++;
        pass_time(4);
    }
}

static void sparse_scans(void)
{
    enum { SIZE = 2 << 20 };
    volatile char *often = keep(calloc(1, SIZE));
    volatile char *once = keep(calloc(1, SIZE + 1));
    for (int pass = 0; pass < 12; pass++) {
        for (int i = 0; i < SIZE; i += 256)
            sink += often[i] + (pass == 6 ? once[i] : 0);
    }
}

static void string_calls(void)
{
    volatile size_t length = 40;
    volatile size_t nothing = 0;
    char copy[64];
    char *copied = keep(calloc(1, 40));
    char *measured = keep(calloc(1, 41));
    char *compared = keep(calloc(1, 42));
    char *untouched = keep(calloc(1, 43));
    for (int i = 0; i < 1000; i++) {
        keep(memcpy(copy, copied, length));
        sink += (long)strlen(measured) + (memcmp(compared, copy, length) == 0);
        keep(memmove(copy, untouched, nothing));
    }
}

static void growth(void)
{
    for (int i = 0; i < 10; i++) {
        volatile char *text = keep(malloc(17));
        text[16] = 'x';
        for (size_t size = 34; i % 2 && size <= 17 << 16; size *= 2) {
            text = keep(realloc((void *)text, size));
            REQUIRE(text[16] == 'x');
        }
        free((void *)text);
    }
}

static void steady_growth(void)
{
    enum { STEP = 4096, STEPS = 6000 };
    int *buffer = NULL;
    int moves = 0;
    for (int i = 0; i < STEPS; i++) {
        const uintptr_t before = (uintptr_t)buffer;
        buffer = keep(realloc(buffer, (size_t)(i + 1) * STEP));
        buffer[i * (STEP / sizeof(int))] = i;
        moves += (uintptr_t)buffer != before;
        keep(malloc(STEP + 1));
    }
    for (int i = 0; i < STEPS; i++)
        REQUIRE(buffer[i * (STEP / sizeof(int))] == i);
    REQUIRE(moves < 40);
}

static clock_t time_to_append(size_t size)
{
    void *buffer = keep(malloc(size));
    const clock_t started = clock();
    for (size_t i = 0; i < 1000000; i++)
        buffer = keep(realloc(buffer, size + i));
    const clock_t spent = clock() - started;
    free(buffer);
    return spent;
}

static void appending(void)
{
    const clock_t to_small = time_to_append(100000);
    REQUIRE(time_to_append(256 << 20) < 10 * to_small + CLOCKS_PER_SEC / 2);
}

static void *work(void *handed_over)
{
    free(handed_over);
    for (int i = 0; i < OBJECTS; i++) {
        volatile long *object = keep(malloc(48));
        object[0] = i;
        free((void *)object);
    }
    for (int round = 0; round < 20; round++)
        touch(first);
    return NULL;
}

static void threads(void)
{
    pthread_t workers[THREADS];
    fill(first, 40);
    fill(second, 56);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&workers[i], NULL, work, keep(malloc(72))) == 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(workers[i], NULL);
}

__attribute__((noinline)) static void descend(int depth);

__attribute__((noinline)) static void allocate_and_descend(int depth)
{
    void *object = keep(malloc(40));
    descend(depth - 1);
    free(object);
}

__attribute__((noinline)) static void descend(int depth)
{
    if (depth > 0)
        allocate_and_descend(depth - 1);
    sink++;
}

static void recursion(void)
{
    descend(DEPTH);
}

static int compare_and_allocate(const void *left, const void *right)
{
    free(keep(malloc(40)));
    return *(const int *)left - *(const int *)right;
}

static void through_libc(void)
{
    int numbers[] = {2, 1};
    char *text = NULL;
    qsort(numbers, 2, sizeof *numbers, compare_and_allocate);
    REQUIRE(asprintf(&text, "%300d", 1) == 300);
    free(text);
}

static ucontext_t main_context;

static void in_coroutine(void)
{
    keep(malloc(40));
}

static void coroutine(void)
{
    static ucontext_t context;
    static char stack[1 << 16];
    REQUIRE(getcontext(&context) == 0);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    context.uc_link = &main_context;
    makecontext(&context, in_coroutine, 0);
    REQUIRE(swapcontext(&main_context, &context) == 0);
    keep(malloc(48));
}

static void c_interface(void)
{
    volatile size_t too_much = SIZE_MAX - 100;
    REQUIRE(!keep(malloc(too_much)) && errno == ENOMEM);
    REQUIRE(!keep(calloc(too_much, 2)));
    REQUIRE(keep(malloc(0)) != keep(malloc(0))); /* NOLINT(clang-analyzer-optin.*): the point. */
    for (size_t size = 1; size < 8 << 20; size *= 3) {
        char *object = keep(aligned_alloc(size & 2 ? 64 : 4096, size));
        REQUIRE((uintptr_t)object % (size & 2 ? 64 : 4096) == 0);
        REQUIRE(malloc_usable_size(object) >= size);
        memset(object, 1, malloc_usable_size(object));
        REQUIRE(!keep(realloc(keep(object), too_much)));
        errno = EDOM;
        free(keep(object));
        REQUIRE(errno == EDOM);
        object = keep(calloc(1, size));
        REQUIRE(!memchr(object, 1, size));
        free(object);
    }
}

static void floating_point_flags(void)
{
    feclearexcept(FE_ALL_EXCEPT);
    growth();
    random_use();
    REQUIRE(!fetestexcept(FE_ALL_EXCEPT));
}

/* Takes 150 MiB, which is more than the recorder may have under a limit of 400. */
static void much_memory(void)
{
    void *grown = keep(malloc(40));
    for (int i = 0; i < 1500; i++)
        REQUIRE(keep(malloc(100 << 10)));
    REQUIRE(keep(realloc(grown, 1 << 20)));
}

RUN_SCENARIO(SCENARIO(random_use), SCENARIO(collector), SCENARIO(startup_use),
             SCENARIO(large_buffers), SCENARIO(sparse_scans), SCENARIO(string_calls),
             SCENARIO(growth), SCENARIO(steady_growth), SCENARIO(appending), SCENARIO(threads),
             SCENARIO(recursion), SCENARIO(through_libc), SCENARIO(coroutine),
             SCENARIO(c_interface), SCENARIO(floating_point_flags), SCENARIO(much_memory))

/* What a program may ask of its heap, and do to it. */
#include <malloc.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scenarios.h"

enum { MANY = 4000 };

static char *objects[MANY];

static size_t held(void)
{
    const struct mallinfo2 info = mallinfo2();
    REQUIRE(info.arena == info.uordblks + info.fordblks);
    return info.uordblks + info.hblkhd;
}

static void figures(void)
{
    const size_t size = strtoul(detail, NULL, 10);
    const size_t count = size < 1000 ? MANY : 20;
    const size_t start = held();
    for (size_t i = 0; i < count; i++)
        objects[i] = keep(malloc(size));
    REQUIRE(held() - start >= count * size && held() - start < count * size * 3 / 2);
    for (size_t i = 0; i < count; i++)
        objects[i] = keep(realloc(objects[i], 3 * size));
    REQUIRE(held() - start >= 3 * count * size);
    const struct mallinfo narrow = mallinfo();
    REQUIRE((size_t)(narrow.uordblks + narrow.hblkhd) == held());
    for (size_t i = 0; i < count; i++)
        free(objects[i]);
    REQUIRE(held() == start);
}

static size_t count_resident(void)
{
    size_t count = 0;
    for (size_t i = 0; i < MANY; i++) {
        unsigned char state = 0;
        mincore(objects[i] - (size_t)objects[i] % getpagesize(), 1, &state);
        count += state & 1;
    }
    return count;
}

static void trimming(void)
{
    enum { SIZE = 2000 };
    const size_t gap = strtoul(detail, NULL, 10);
    for (size_t i = 0; i < MANY; i++)
        objects[i] = keep(memset(malloc(SIZE), 'k', SIZE));
    for (size_t i = 0; i < MANY; i++)
        if (i % gap)
            free(objects[i]);
    REQUIRE(malloc_trim(0) == 1);
    REQUIRE(count_resident() <= MANY / gap * (getpagesize() / SIZE + 1) * 2);
    for (size_t i = 0; i < MANY; i++) {
        if (i % gap)
            keep(memset(malloc(SIZE), 'n', SIZE));
        else
            REQUIRE(objects[i][0] == 'k' && objects[i][SIZE - 1] == 'k');
    }
}

/* The detail is a letter for the mistake, and the object's size. */
static void misuse(void)
{
    const size_t size = strtoul(detail + 1, NULL, 10);
    for (size_t i = 0; i < 3; i++)
        objects[i] = keep(calloc(1, size));
    free(objects[0]);
    free(objects[1]);
    /* NOLINTBEGIN(clang-analyzer-unix.Malloc): these are the mistakes. */
    if (*detail == 'd')
        free(keep(objects[0]));
    if (*detail == 'r')
        keep(realloc(keep(objects[0]), 2 * size));
    if (*detail == 'i')
        free(keep(objects[2] + size / 2));
    if (*detail == 'm')
        free(keep(objects[2] + 3));
    if (*detail == 'f') {
        char *gone = keep(malloc(1 << 20));
        free(gone);
        free(keep(gone + size / 2));
    }
    if (*detail == 'w') {
        *(char **)keep(objects[1]) = objects[2];
        keep(malloc(size));
        keep(malloc(size));
    }
    /* NOLINTEND(clang-analyzer-unix.Malloc) */
}

static void advise(char *block, size_t size, int kind)
{
    if (kind == 0)
        REQUIRE(mprotect(block, size, PROT_READ) == 0);
    else if (kind == 1)
        REQUIRE(mlock(block, 1) == 0);
    else
        REQUIRE(madvise(block, size, kind == 2 ? MADV_DONTFORK : MADV_WIPEONFORK) == 0);
}

/* A size that is freed again and again keeps its pages, so every kind is tried first and later. */
static void advice(void)
{
    enum { KINDS = 4 };
    for (int turn = 0; turn < 2 * KINDS; turn++) {
        const size_t size = strtoul(detail, NULL, 10) << (turn < KINDS ? turn : 0);
        char *advised = keep(valloc(size));
        advise(advised, size, turn % KINDS);
        free(advised);
        char *later = keep(memset(valloc(size), 'a', size));
        const pid_t child = fork();
        if (!child)
            _exit(later[0] != 'a' || later[size - 1] != 'a');
        int status = 1;
        REQUIRE(waitpid(child, &status, 0) == child && status == 0);
        /* Locked pages refuse this. */
        REQUIRE(madvise(later, size, MADV_DONTNEED) == 0);
        free(later);
    }
}

/* As an ordinary user, under the default limit. */
static void locking(void)
{
    enum { LIMIT = 8 << 20, NOBODY = 65534, SIZE = 400 << 10 };
    REQUIRE(setrlimit(RLIMIT_MEMLOCK, &(struct rlimit){LIMIT, LIMIT}) == 0);
    const bool privileged = geteuid() == 0 && seteuid(NOBODY) == 0;
    /* All that is mapped counts against the limit, and a small heap has little behind it. */
    char *beyond = (char *)keep(valloc(40)) + (1 << 20);
    REQUIRE(msync(beyond, 1, MS_ASYNC) != 0);
    REQUIRE(mlockall(MCL_CURRENT | MCL_FUTURE) == 0);
    /* The first free of so large a block maps it anew, and later ones would keep its pages. */
    free(keep(valloc(SIZE)));
    for (int turn = 0; turn < 100; turn++) {
        char *block = keep(valloc(SIZE));
        REQUIRE(block && madvise(block, SIZE, MADV_DONTNEED) != 0);
        free(block);
    }
    REQUIRE(!privileged || seteuid(0) == 0);
}

static sem_t stopped, resumed;

static void wait_for_the_collector(int number)
{
    (void)number;
    sem_post(&stopped);
    sem_wait(&resumed); /* NOLINT(bugprone-signal-handler): collectors wait in their handlers. */
}

static void *resize_for_ever(void *object)
{
    for (size_t i = 0;; i++)
        object = keep(realloc(object, 40 + i % 2 * 400));
    return NULL;
}

/* Each use is a load that the recorder has not met. */
#define READ_WHILE_STOPPED(thread)                                                                 \
    do {                                                                                           \
        usleep(2000);                                                                              \
        pthread_kill(thread, SIGUSR1);                                                             \
        sem_wait(&stopped);                                                                        \
        for (size_t i = 0; i < 4 * (size_t)MANY; i++)                                              \
            REQUIRE(!*(volatile char *)objects[i % MANY]);                                         \
        sem_post(&resumed);                                                                        \
    } while (0)

/* A collector reads the heap while the other threads are stopped, wherever they were. */
static void collecting(void)
{
    for (size_t i = 0; i < MANY; i++)
        objects[i] = calloc(1, 16);
    signal(SIGUSR1, wait_for_the_collector);
    sem_init(&stopped, 0, 0);
    sem_init(&resumed, 0, 0);
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, resize_for_ever, malloc(40)) == 0);
    READ_WHILE_STOPPED(thread);
    READ_WHILE_STOPPED(thread);
    READ_WHILE_STOPPED(thread);
    READ_WHILE_STOPPED(thread);
}

RUN_SCENARIO(SCENARIO(locking), SCENARIO(collecting), SCENARIO(figures), SCENARIO(trimming),
             SCENARIO(misuse), SCENARIO(advice))

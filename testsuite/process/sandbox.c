/* Leads the runtime to its system calls. Each scenario belongs to the row of the same number in the
 * table of docs/runtime.md. */
#include <callsite.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "testsuite/allocator/expect.h"

#define COUNT 48

static unsigned long hint;

static void *allocate_many(void *objects)
{
    for (size_t i = 0; i < COUNT; i++) {
        size_t size = (size_t)24 << i % 16;
        char *object = CALLSITE_MALLOC(size, hint);
        EXPECT(object);
        ((void **)objects)[i] = memset(object, 1, size);
    }
    return NULL;
}

static void free_many(void **objects)
{
    for (size_t i = 0; i < COUNT; i++)
        free(objects[i]);
}

static void resize_large_object(void)
{
    char *volatile object = CALLSITE_MALLOC(40 * MIB, hint);
    EXPECT(object);
    object[0] = 'o';
    EXPECT((object = realloc(object, 90 * MIB)) && (object = realloc(object, 35 * MIB)));
    EXPECT(object[0] == 'o');
    free(object);
    EXPECT((object = calloc(5, MIB)) && object[MIB] == 0);
    free(object);
    EXPECT((object = aligned_alloc(4 * MIB, 4 * MIB)));
    free(object);
}

static void use_heap_and_region(const char *region_name)
{
    static void *own[COUNT], *foreign[COUNT];
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, allocate_many, foreign) == 0);
    allocate_many(own);
    EXPECT(pthread_join(thread, NULL) == 0);
    pid_t child = fork();
    free_many(own);
    free_many(foreign);
    resize_large_object();
    malloc_trim(0);
    mallinfo2();
    if (child == 0)
        _exit(0);
    int status;
    EXPECT(waitpid(child, &status, 0) == child && status == 0);

    callsite_region *region = callsite_region_create(region_name);
    for (int i = 0; i < COUNT; i++)
        EXPECT(callsite_region_alloc(region, 80000, 0));
    callsite_region_destroy(region);
}

static void ordinary_memory(void)
{
    use_heap_and_region(NULL);
}

static void named_memory(void)
{
    hint = CALLSITE_COLD;
    use_heap_and_region("named");
}

static void *do_nothing(void *unused)
{
    return unused;
}

/* The results are advised.c's business. */
static void advice_on_cold_memory(void)
{
    pthread_t thread;
    EXPECT(pthread_create(&thread, NULL, do_nothing, NULL) == 0 && pthread_join(thread, NULL) == 0);
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *block = memset(CALLSITE_MALLOC(5 * page, CALLSITE_COLD), 'b', 5 * page);
    char *pages = block + -(uintptr_t)block % page;
    mlock(pages, page);
    mlock2(pages + page, page, MLOCK_ONFAULT);
    madvise(pages, 3 * page, MADV_WIPEONFORK);
    madvise(pages + 3 * page, page, MADV_FREE);
    EXPECT(pages[0] == 'b' && pages[3 * page - 1] == 'b');
}

/* The script gives each of these its setting. */
static void cold_dir(void)
{
    named_memory();
    advice_on_cold_memory();
}

static void background(void)
{
    ordinary_memory();
}

static void colouring(void)
{
    hint = CALLSITE_POLLUTING;
    EXPECT(memset(CALLSITE_MALLOC(MIB / 4, hint), 1, MIB / 4) && CALLSITE_MALLOC(100, hint));
}

RUN_SCENARIO(SCENARIO(ordinary_memory), SCENARIO(named_memory), SCENARIO(advice_on_cold_memory),
             SCENARIO(cold_dir), SCENARIO(background), SCENARIO(colouring))

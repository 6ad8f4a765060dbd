#include <callsite.h>
#include <errno.h>
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

#define THREADS 4
#define REGIONS 5000
#define OBJECTS 30000

static callsite_region *regions[REGIONS];

static bool shows_as(const char *name, const char *expected)
{
    callsite_region *region = callsite_region_create(name);
    void *object = callsite_region_alloc(region, 10, 0);
    EXPECT(object);
    memset(object, 1, 10);
    bool shown = lies_in(object, expected);
    callsite_region_destroy(region);
    EXPECT(!lies_in(object, "/memfd:callsite"));
    return shown;
}

static void names_are_cleaned(void)
{
    EXPECT(shows_as("dwarf-5.x", "/memfd:callsite:dwarf-5.x (deleted)"));
    EXPECT(shows_as("a b\n../%s\xff", "/memfd:callsite:a_b_.._%s_ (deleted)"));
    EXPECT(shows_as("cold", "/memfd:callsite:cold_ "));
    EXPECT(!shows_as(NULL, "memfd") && !shows_as("", "memfd"));
    char name[1000] = "";
    memset(name, 'x', sizeof name - 1);
    char expected[300];
    snprintf(expected, sizeof expected, "callsite:%.200s ", name);
    EXPECT(shows_as(name, expected));
}

static void bad_requests_are_refused(void)
{
    callsite_region *region = callsite_region_create("bad");
    EXPECT(!callsite_region_alloc(region, 8, 24) && errno == EINVAL);
    EXPECT(!callsite_region_alloc(NULL, 8, 8) && errno == EINVAL);
    EXPECT(!callsite_region_alloc(region, SIZE_MAX, 8) && errno == ENOMEM);
    EXPECT(!callsite_region_alloc(region, 8, (size_t)1 << 63) && errno == ENOMEM);
    EXPECT(!callsite_region_alloc(region, (size_t)1 << 50, 8) && errno == ENOMEM);
    EXPECT(callsite_region_alloc(region, 0, 1) != callsite_region_alloc(region, 0, 1));
    callsite_region_destroy(region);
    callsite_region_destroy(NULL);
}

static void in_threads(void *(*work)(void *))
{
    pthread_t threads[THREADS];
    for (uintptr_t i = 0; i < THREADS; i++)
        EXPECT(pthread_create(&threads[i], NULL, work, (void *)(i + 1)) == 0);
    for (int i = 0; i < THREADS; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
}

static size_t size_of(size_t i)
{
    return i % 9973 == 0 ? 3 * MIB : i % 1009 == 0 ? 70000 : 1 + i * 7 % 150;
}

static void *fill_one_region(void *argument)
{
    static _Thread_local unsigned char *objects[OBJECTS];
    size_t mark = (uintptr_t)argument;
    for (size_t i = 0; i < OBJECTS; i++) {
        size_t alignment = (size_t)1 << (i % 4999 ? i % 7 : 17);
        objects[i] = callsite_region_alloc(regions[0], size_of(i), alignment);
        EXPECT(objects[i] && (uintptr_t)objects[i] % alignment == 0);
        memset(objects[i], (unsigned char)(mark + i), size_of(i));
    }
    for (size_t i = 0; i < OBJECTS; i++) {
        for (size_t byte = 0; byte < size_of(i); byte++)
            EXPECT(objects[i][byte] == (unsigned char)(mark + i));
    }
    return NULL;
}

static void threads_share_a_region(void)
{
    size_t before = memory_figure("Anonymous:");
    for (int named = 0; named < 2; named++) {
        regions[0] = callsite_region_create(named ? "shared" : NULL);
        in_threads(fill_one_region);
        EXPECT(memory_figure("Anonymous:") > before + 50 * MIB);
        callsite_region_destroy(regions[0]);
        EXPECT(memory_figure("Anonymous:") < before + 12 * MIB);
    }
}

static void *use_every_region(void *argument)
{
    static _Thread_local void **objects[REGIONS];
    for (int i = 0; i < REGIONS; i++) {
        EXPECT(objects[i] = callsite_region_alloc(regions[i], 24, 8));
        *objects[i] = argument;
    }
    for (int i = 0; i < REGIONS; i++)
        EXPECT(*objects[i] == argument);
    EXPECT(lies_in(objects[REGIONS - 1], "/memfd:callsite:many "));
    return NULL;
}

static void many_regions_need_few_descriptors(void)
{
    EXPECT(setrlimit(RLIMIT_NOFILE, &(struct rlimit){64, 64}) == 0);
    for (int i = 0; i < REGIONS; i++)
        EXPECT(regions[i] = callsite_region_create("many"));
    in_threads(use_every_region);
    for (int i = 0; i < REGIONS; i++)
        callsite_region_destroy(regions[i]);
}

static void a_child_has_its_own_copy(void)
{
    callsite_region *region = callsite_region_create("forked");
    volatile int *number = callsite_region_alloc(region, sizeof *number, 0);
    *number = 1;
    if (fork() == 0) {
        *number += 1;
        _exit(callsite_region_alloc(region, MIB, 0) ? *number : 0);
    }
    int status;
    EXPECT(wait(&status) > 0 && WEXITSTATUS(status) == 2 && *number == 1);
}

static void a_file_size_limit_costs_only_the_name(void)
{
    EXPECT(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, 4096}) == 0);
    EXPECT(!shows_as("limited", "memfd"));
}

RUN_SCENARIO(SCENARIO(names_are_cleaned), SCENARIO(bad_requests_are_refused),
             SCENARIO(threads_share_a_region), SCENARIO(many_regions_need_few_descriptors),
             SCENARIO(a_child_has_its_own_copy), SCENARIO(a_file_size_limit_costs_only_the_name))

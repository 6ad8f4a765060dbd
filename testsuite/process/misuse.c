/* Each scenario must abort with a message. */
#include <pthread.h>

#include "testsuite/allocator/expect.h"

static void *volatile object;

static void free_twice(size_t size)
{
    for (int i = 0; i < 100; i++)
        free(object = malloc(size));
    free(object);
}

static void small_object_twice(void)
{
    free_twice(24);
}

static void wide_object_twice(void)
{
    free_twice(3000);
}

static void large_object_twice(void)
{
    free_twice(100000);
}

static void *free_twice_here(void *unused)
{
    free(object);
    free(object);
    return unused;
}

static void twice_on_another_thread(void)
{
    pthread_t thread;
    object = malloc(24);
    pthread_create(&thread, NULL, free_twice_here, NULL);
    pthread_join(thread, NULL);
}

static void inside_a_large_object(void)
{
    object = (char *)malloc(100000) + 4096;
    free(object);
}

static void a_static_variable(void)
{
    static _Alignas(16) char bytes[64];
    object = bytes + 32;
    free(object);
}

RUN_SCENARIO(SCENARIO(small_object_twice), SCENARIO(wide_object_twice),
             SCENARIO(large_object_twice), SCENARIO(twice_on_another_thread),
             SCENARIO(inside_a_large_object), SCENARIO(a_static_variable))

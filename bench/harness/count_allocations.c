/* Preloaded, this counts the calls of malloc, calloc and realloc, and so of operator new. */
#include <stdatomic.h>
#include <stddef.h>
#include <stdio.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *object, size_t size);

static atomic_ulong calls;

void *malloc(size_t size)
{
    calls++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    calls++;
    return __libc_calloc(count, size);
}

void *realloc(void *object, size_t size)
{
    calls++;
    return __libc_realloc(object, size);
}

__attribute__((destructor)) static void report(void)
{
    fprintf(stderr, "allocations=%lu\n", atomic_load(&calls));
}

/* Only a function that does nothing but allocate may be skipped. */
// flags: -O1
// flags: -O2 -fPIC -g -fcompare-debug
// remark-count: 4 is a plain wrapper
// remark: plain_checked is a plain wrapper
// remark: plain_zeros is a plain wrapper
// remark: plain_resize is a plain wrapper
// remark: plain_int is a plain wrapper
#include <stdlib.h>
#include <string.h>

long total;

static void *plain_checked(size_t size)
{
    void *object = malloc(size);
    if (!object)
        abort();
    return object;
}

static void *plain_zeros(size_t count, size_t size)
{
    void *object = calloc(count, size);
    if (!object)
        total++;
    return object;
}

static void *plain_resize(void *state, void *old, size_t old_size, size_t size)
{
    (void)state, (void)old_size;
    if (size)
        return realloc(old, size);
    free(old);
    return NULL;
}

static void *plain_int(void *state, void *old, int size)
{
    (void)state;
    return size > 0 ? realloc(old, size) : NULL;
}

static void *counts(size_t size)
{
    total += (long)size;
    return malloc(size);
}

static void *fills(size_t size)
{
    void *object = malloc(size);
    return object ? memset(object, 1, size) : NULL;
}

static void *pads(size_t size)
{
    return malloc(size + 8);
}

static void *offsets(size_t size)
{
    char *header = malloc(size);
    return header + 8;
}

static void *limits(size_t size)
{
    return size > 100 ? NULL : malloc(size);
}

static void *asks(size_t size)
{
    return total ? NULL : malloc(size);
}

static void *truncates(size_t size)
{
    return malloc((unsigned)size);
}

static void *ignores_count(size_t count, size_t size)
{
    (void)count;
    return calloc(1, size);
}

static void *heeds_state(void *state, void *old, size_t size)
{
    return state ? realloc(old, size) : NULL;
}

static void *resizes_state(void *state, void *old, size_t size)
{
    (void)old;
    return realloc(state, size);
}

__attribute__((weak)) void *replaceable(size_t size)
{
    return malloc(size);
}

void *const hooks[] = {plain_checked, plain_zeros,   plain_resize, plain_int,     counts,
                       fills,         pads,          offsets,      limits,        asks,
                       truncates,     ignores_count, heeds_state,  resizes_state, replaceable};

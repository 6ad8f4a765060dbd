// flags: -O0
// flags: -Og -g
// flags: -O1 -fno-builtin
// flags: -O2 -g -fcompare-debug
// flags: -O2 -fno-pie -no-pie
// flags: -O3 -fPIC -ffunction-sections -fdata-sections
// flags: -Os
// flags: -O2 -flto -g
// remark-count: 10 rewrote \w+ (inline|as a call),
// run:
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define SITE __attribute__((noipa)) static void *

SITE by_malloc(size_t size)
{
    return malloc(size);
}
SITE by_calloc(size_t count, size_t size)
{
    return calloc(count, size);
}
SITE by_realloc(void *old, size_t size)
{
    return realloc(old, size);
}
SITE by_reallocarray(void *old, size_t count, size_t size)
{
    return reallocarray(old, count, size);
}
SITE by_aligned_alloc(size_t alignment, size_t size)
{
    return aligned_alloc(alignment, size);
}
SITE by_memalign(size_t alignment, size_t size)
{
    return memalign(alignment, size);
}
SITE by_valloc(size_t size)
{
    return valloc(size);
}
SITE by_strdup(const char *text)
{
    return strdup(text);
}
SITE by_strndup(const char *text, size_t limit)
{
    return strndup(text, limit);
}

__attribute__((noipa)) static int by_posix_memalign(void **object, size_t alignment, size_t size)
{
    return posix_memalign(object, alignment, size);
}

/* Through a pointer, so that none of these is taken for a wrapper. */
#define CALL(function, ...) ((__typeof__(function) *volatile){function})(__VA_ARGS__)

static void use(void *object, size_t alignment, size_t size)
{
    assert(object && (uintptr_t)object % alignment == 0 && malloc_usable_size(object) >= size);
    memset(object, 0xff, size);
    free(object);
}

static void *zeroed(char *object, size_t size)
{
    for (size_t i = 0; i < size; i++)
        assert(object[i] == 0);
    return object;
}

static void *holding(char *object, const char *text)
{
    assert(strcmp(object, text) == 0);
    return object;
}

static void try_size(size_t size)
{
    use(CALL(by_malloc, size), 16, size);
    use(zeroed(CALL(by_calloc, size, 3), size * 3), 16, size * 3);
    use(CALL(by_realloc, NULL, size), 16, size);
    use(holding(CALL(by_realloc, CALL(by_strdup, "kept"), size + 5), "kept"), 16, size + 5);
    use(CALL(by_reallocarray, NULL, 2, size), 16, size * 2);
    use(CALL(by_aligned_alloc, 64, size), 64, size);
    use(CALL(by_memalign, 256, size), 256, size);
    use(CALL(by_valloc, size), 4096, size);
    use(holding(CALL(by_strndup, "cut here", 3), "cut"), 16, 4);
    void *object = NULL;
    assert(by_posix_memalign(&object, 32, size) == 0);
    use(object, 32, size);
}

static void try_failures(void)
{
    void *untouched = &untouched;
    assert(by_posix_memalign(&untouched, 24, 8) == EINVAL && untouched == &untouched);
    assert(!CALL(by_malloc, SIZE_MAX) && errno == ENOMEM);
    assert(!CALL(by_calloc, SIZE_MAX / 2 + 2, 2));
    assert(!CALL(by_reallocarray, NULL, 2, SIZE_MAX / 2 + 2));
    assert(!CALL(by_realloc, CALL(by_malloc, 1), 0));
}

int main(void)
{
    for (size_t round = 0; round < 3000; round++)
        try_size(1 + round % 600);
    try_failures();
    return 0;
}

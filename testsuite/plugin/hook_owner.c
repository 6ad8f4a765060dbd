/* A library's allocation functions, for hook_user.c. */
#include <stdlib.h>

static void *resize(void *state, void *old, size_t old_size, size_t size)
{
    (void)state, (void)old_size;
    if (size)
        return realloc(old, size);
    free(old);
    return NULL;
}

void *(*volatile hook)(void *, void *, size_t, size_t) = resize;

void *checked_malloc(size_t size)
{
    void *object = malloc(size);
    if (!object)
        abort();
    return object;
}

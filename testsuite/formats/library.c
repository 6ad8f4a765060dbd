/* Built twice: with -DMAKE=rebuilt_make and the plugin, and with -DMAKE=plain_make alone. */
#include <stdlib.h>

#ifndef MAKE
#define MAKE plain_make
#endif

__attribute__((always_inline)) static inline char *inlined_step(size_t size)
{
    char *object = malloc(size);
    if (object)
        *object = 1;
    return object;
}

__attribute__((noipa)) static char *private_step(size_t size)
{
    size += 8;
    return inlined_step(size);
}

void *MAKE(size_t size)
{
    char *object = private_step(size);
    if (object)
        object[1] = 2;
    return object;
}

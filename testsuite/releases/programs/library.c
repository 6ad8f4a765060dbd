/* A shared library with sites of its own, and one that its callers decide for. */
#include <stdlib.h>

#include "keeper.h"

void *library_create(size_t size)
{
    return malloc(size);
}

void library_keep(size_t size)
{
    keep("idle-in-library", malloc(size), size, free);
    keep("busy-in-library", malloc(56), 56, free);
}

unsigned long library_read(unsigned char **objects, size_t count)
{
    unsigned long sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += *objects[i];
    return sum;
}

#include <stdlib.h>

#include "wrappers.h"

void *library_allocate(size_t size)
{
    void *object = malloc(size);
    if (!object)
        abort();
    return object;
}

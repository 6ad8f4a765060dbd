// flags: -O2
// flags: -O2 -fno-checking
// remark: realloc
/* Asking whether a site lies on a loop walks the function's other loops, which needs dominators. */
#include <stdlib.h>

void *enlarge(void *buffer, size_t *capacity, size_t wanted)
{
    size_t size = *capacity ? *capacity : 8;
    while (size < wanted)
        size *= 2;
    if (size == *capacity)
        return buffer;
    *capacity = size;
    return buffer ? realloc(buffer, size) : malloc(size);
}

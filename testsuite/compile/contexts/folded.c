/* A call keeps its decision when GCC turns it into a call of another allocator. */
// plugin: use=%S/folded.profile
// remark: rewrote calloc .*hint cold
// remark: rewrote malloc .*hint cold
#include <stdlib.h>
#include <string.h>

void *zeroed(size_t size)
{
    void *object = malloc(size);
    return object ? memset(object, 0, size) : NULL;
}

void *fresh(size_t size)
{
    void *none = NULL;
    return realloc(none, size);
}

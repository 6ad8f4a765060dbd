// remark: left malloc alone: this code defines malloc_with_data
#include <callsite.h>
#include <stdlib.h>

void *malloc_with_data(size_t size, void **slot, unsigned long hint)
{
    (void)slot, (void)hint;
    return malloc(size);
}

/* GCC's own declaration of the builtin is the program's function too. */
// flags: -O0
// flags: -O2 -fPIC
// remark-count: 2 left malloc alone: the program defines it
// no-asm: malloc_with_data
#include <stddef.h>

void *take(size_t size);
void keep(void *object);

__attribute__((noinline)) void *malloc(size_t size)
{
    return take(size);
}

void use(void)
{
    keep(malloc(8));
    keep(__builtin_malloc(16));
}

// remark: left inner alone: the site is the outer wrapper's caller
// remark-count: 1 as a wrapper call
// remark: rewrote outer as a wrapper call
// asm: call\s+outer
#include <stddef.h>

void *inner(size_t size) __attribute__((malloc));

__attribute__((malloc, noipa)) void *outer(size_t size)
{
    return (char *)inner(size + 16) + 16;
}

void use(size_t size)
{
    outer(size);
}

// requires: x86_64
// flags: -O1
// flags: -O2 -masm=att -fPIC
// flags: -O2 -mgeneral-regs-only -mcmodel=large
// remark-count: 5 rewrote \w+ inline
// remark: :27:.*no inline path for malloc: no list holds that size
// remark: no inline path for strdup: this function has none
// asm-count: 5 %fs:
// asm-count: 1 memset
#include <stdlib.h>
#include <string.h>

void keep(void *object);

void inlined(void *old, size_t size)
{
    keep(malloc(24));
    keep(malloc(size));
    keep(calloc(3, 24));
    keep(calloc(size, 8));
    keep(realloc(old, size));
}

void called(const char *text)
{
    keep(strdup(text));
    keep(malloc(513));
}

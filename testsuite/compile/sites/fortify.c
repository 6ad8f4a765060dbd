// requires: gcc 12
// flags: -O2 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3
// remark: rewrote malloc inline
// asm: __memcpy_chk
#include <stdlib.h>
#include <string.h>

void *copy(const void *source, size_t size, size_t length)
{
    return memcpy(malloc(size), source, length);
}

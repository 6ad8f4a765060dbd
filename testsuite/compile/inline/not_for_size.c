// flags: -O0
// flags: -Og
// flags: -Os
// flags: -O2 -fplugin-arg-callsite-no-inline
// remark: rewrote malloc as a call
// no-asm: %fs:
#include <stdlib.h>

void *allocate(void)
{
    return malloc(24);
}

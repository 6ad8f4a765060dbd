// remark-count: 2 rewrote malloc as a call, hint constant-size,rare
// no-asm: %fs:
#include <stdlib.h>

void keep(void *object);
__attribute__((cold)) void complain(void *message);

__attribute__((cold)) void cold_function(void)
{
    keep(malloc(24));
}

void cold_path(int failed)
{
    if (failed)
        complain(malloc(24));
    keep(NULL);
}

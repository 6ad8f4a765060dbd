/* What GCC knows of malloc still applies: a pair is elided, and malloc with memset is calloc. */
// remark-count: 1 rewrote
// remark: rewrote calloc
#include <stdlib.h>
#include <string.h>

void elided(void)
{
    free(malloc(8));
}

void *folded(size_t size)
{
    return memset(malloc(size), 0, size);
}

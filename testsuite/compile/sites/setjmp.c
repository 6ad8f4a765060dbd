/* No -Wclobbered for a result that now arrives by several paths. */
// flags: -O0 -Wall -Wextra
// flags: -O2 -Wall -Wextra -g -fcompare-debug
// remark-count: 2 rewrote (malloc|reallocarray)
// remark: rewrote wrapped as a wrapper call
// run:
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <setjmp.h>
#include <stdlib.h>

static jmp_buf back;

__attribute__((noipa, malloc)) static void *wrapped(int *object)
{
    ++*object;
    longjmp(back, 1);
}

__attribute__((noipa)) static int attempt(void)
{
    int *object = malloc(sizeof *object);
    if (!object)
        abort();
    *object = 0;
    if (!setjmp(back))
        free(wrapped(object));
    int *moved = reallocarray(object, 2, sizeof *object);
    if (!moved)
        abort();
    int jumps = *moved;
    free(moved);
    return jumps;
}

int main(void)
{
    for (int i = 0; i < 200; i++) {
        if (attempt() != 1)
            return 1;
    }
    return 0;
}

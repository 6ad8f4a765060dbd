/* A site for each of C's allocation functions. With an argument it ends by _exit. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "keeper.h"

static void *volatile null;
static const char *volatile text = "some text";

OPAQUE __attribute__((malloc)) static void *wrapper(size_t size)
{
    return malloc(size);
}

static void allocate(size_t size)
{
    void *temporary = malloc(40);
    scribble(temporary, 40);
    keep("idle-constant", malloc(40), 40, free);
    free(temporary);
    keep("idle-varying", malloc(size), size, free);
    keep("idle-calloc", zeroed(calloc(5, 8), 40), 40, free);
    keep("idle-realloc", realloc(null, size), size, free);
    keep("idle-reallocarray", reallocarray(null, size, 2), 2 * size, free);
    keep("idle-aligned", aligned(aligned_alloc(64, 128), 64), 128, free);
    keep("idle-strdup", holding(strdup(text), "some text"), 10, free);
    keep("idle-strndup", holding(strndup(text, 4), "some"), 5, free);
    keep("idle-wrapper", wrapper(size), size, free);
    keep("idle-from-library", library_create(size), size, free);

    keep("busy-constant", malloc(40), 40, free);
    keep("busy-resized", holding(realloc(strdup(text), 10 + size), "some text"), 10 + size, free);
    keep("busy-wrapper", wrapper(size), size, free);
    keep("busy-from-library", library_create(size), size, free);
    library_keep(size);
}

int main(int argc, char **argv)
{
    (void)argv;
    signal(SIGTERM, SIG_DFL);
    repeat(allocate);
    unsigned char **busy;
    const size_t count = busy_objects(&busy);
    unsigned long sum = 0;
    for (int round = 0; round < 200; round++)
        for (size_t i = 0; i < count; i++)
            sum += *(volatile unsigned char *)busy[i];
    printf("sum %lu\n", sum);
    finish();
    if (argc > 1)
        _exit(0);
    return 0;
}

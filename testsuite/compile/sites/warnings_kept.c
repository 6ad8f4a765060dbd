// requires: gcc 12
// flags: -O2 -Wall -Wextra
// warning-count: 4 warning:
// warning: -Walloc-size-larger-than
// warning: -Wmismatched-dealloc
// warning: -Wuse-after-free
// warning: -Wstringop-overflow|-Warray-bounds
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void keep(void *object);

void too_large(void)
{
    keep(malloc(-1));
}

void mismatched(void)
{
    fclose(malloc(1000));
} // NOLINT(clang-analyzer-unix.Malloc): the fault under test

void used_after_free(void)
{
    void *object = malloc(16);
    free(object);
    keep(object); // NOLINT(clang-analyzer-unix.Malloc): the fault under test
}

void overflowed(const char *source)
{
    keep(memcpy(malloc(4), source, 100));
}

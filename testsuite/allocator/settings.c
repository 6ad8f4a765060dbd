/* Fills 4 MiB of cold memory, and allocates at a busy short-lived site and a long-lived one.
 * With an argument, it prints where its cold objects and some ordinary ones lie. */
#include <callsite.h>

#include "expect.h"

static void *volatile kept;

int main(int argc, char **argv)
{
    (void)argv;
    for (int i = 0; i < 4096; i++) {
        kept = memset(CALLSITE_MALLOC(1024, CALLSITE_COLD), 1, 1024);
        if (argc > 1)
            printf("cold at %p\nordinary at %p\n", kept, malloc(1024));
    }
    puts(is_cold(kept) ? "cold" : "not cold");
    for (int i = 0; i < 9000; i++)
        free(kept = CALLSITE_MALLOC(10, CALLSITE_UNKNOWN)); /* the busiest site */
    for (int i = 0; i < 100; i++)
        kept = CALLSITE_MALLOC(20, CALLSITE_UNKNOWN);
    for (int i = 0; i < 100000; i++)
        kept = malloc(100);
    return 0;
}

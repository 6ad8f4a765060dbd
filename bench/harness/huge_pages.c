/* Fills 64 MiB with small objects, and reports how much of it the allocator put in huge pages. */
#include "../programs/probe.h"

enum { OBJECTS = 1 << 20, SIZE = 64 };

int main(void)
{
    for (int i = 0; i < OBJECTS; i++) {
        char *object = malloc(SIZE);
        require(object != NULL, "malloc");
        memset(object, 1, SIZE);
        ESCAPE(object);
    }
    double reserved = memory_total("Private_Hugetlb"); /* These pages are not part of Rss. */
    report("huge_share",
           (memory_total("AnonHugePages") + reserved) / (memory_total("Rss") + reserved));
    return 0;
}

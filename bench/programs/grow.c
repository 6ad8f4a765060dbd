/* Grows one buffer by realloc, filling each new part.
 * usage: grow double|step MEBIBYTES, where `step` adds 1 MiB at a time. */
#include "probe.h"

enum { MEBIBYTE = 1 << 20, PAGE = 4096 };

int main(int argc, char **argv)
{
    size_t limit = (size_t)work_argument(argc, argv) * MEBIBYTE, filled = 0;
    int doubling = strcmp(argv[1], "double") == 0;
    unsigned char *buffer = NULL;
    for (unsigned turn = 1; filled < limit; turn++) {
        size_t size = !doubling ? filled + MEBIBYTE : filled ? 2 * filled : 16;
        unsigned char *larger = realloc(buffer, size);
        require(larger != NULL, "realloc");
        buffer = larger;
        memset(buffer + filled, (int)turn, size - filled);
        filled = size;
    }
    unsigned long checksum = 0;
    for (size_t i = 0; i < filled; i += PAGE)
        checksum += buffer[i];
    free(buffer);
    printf("%lu\n", checksum);
    return 0;
}

/* Keeps 16 MiB that it never reads, and works on a small table from the same site. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RECORDS = 65536, ENTRIES = 256, SIZE = 256, STEPS = 4000000 };

unsigned char *records[RECORDS];
unsigned char *entries[ENTRIES];

static __attribute__((noinline)) unsigned char *make_block(int filling)
{
    unsigned char *block = malloc(SIZE);
    if (!block)
        abort();
    return memset(block, filling, SIZE);
}

static __attribute__((noinline)) void load_archive(void)
{
    for (int i = 0; i < RECORDS; i++)
        records[i] = make_block(i);
}

int main(void)
{
    load_archive();
    for (int i = 0; i < ENTRIES; i++)
        entries[i] = make_block(i);
    unsigned sum = 0;
    for (unsigned step = 0; step < STEPS; step++)
        sum += entries[step % ENTRIES][sum % SIZE]++;
    printf("%u\n", sum);
    /* On a busy machine, this gives a watcher time to see the memory. */
    return usleep(30000);
}

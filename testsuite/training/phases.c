/* usage: phases IDLE BUSY ROUNDS READS exit|destroy [apart]
 *
 * Builds IDLE objects of 64 bytes and BUSY ones of 56, loops over the busy ones without
 * allocating, and reads the idle ones READS times on the way. With `apart` the busy ones are
 * built last. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { IDLE_WORDS = 8, BUSY_WORDS = 7 };

static volatile long *idle[1 << 20];
static volatile long *busy[1 << 20];

static void fill(volatile long *object, int words)
{
    for (int i = 0; i < words; i++)
        object[i] = i;
}

static long sum(volatile long *object, int words)
{
    long total = 0;
    for (int i = 0; i < words; i++)
        total += object[i];
    return total;
}

static long destroy(volatile long **objects, long count, int words)
{
    long total = 0;
    for (long i = 0; i < count; i++) {
        total += sum(objects[i], words);
        free((void *)objects[i]);
    }
    return total;
}

int main(int argc, char **argv)
{
    if (argc < 6)
        return 2;
    const long idle_count = atol(argv[1]);
    const long busy_count = atol(argv[2]);
    const long rounds = atol(argv[3]);
    const long reads = atol(argv[4]);
    long total = 0;

    for (long i = 0, built = 0; i < idle_count; i++) {
        fill(idle[i] = malloc(IDLE_WORDS * sizeof(long)), IDLE_WORDS);
        while (built * idle_count < busy_count * (i + 1) && (argc == 6 || i == idle_count - 1))
            fill(busy[built++] = malloc(BUSY_WORDS * sizeof(long)), BUSY_WORDS);
    }
    for (long round = 0, read = 0; round < rounds; round++) {
        for (long i = 0; i < busy_count; i++)
            busy[i][0]++;
        for (; read * rounds < reads * round; read++)
            for (long i = 0; i < idle_count; i++)
                total += sum(idle[i], IDLE_WORDS);
    }
    if (strcmp(argv[5], "destroy") == 0)
        total += destroy(idle, idle_count, IDLE_WORDS) + destroy(busy, busy_count, BUSY_WORDS);
    printf("%ld\n", total);
    return 0;
}

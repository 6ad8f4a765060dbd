/* Pairs of threads come and go. Each fills and replaces objects of 16 bytes to 128 KiB, most of
 * them small, and swaps some with a table that all share. So objects outlive their thread. */
#include <stdatomic.h>

#include "two_threads.h"

enum { OWN = 2048, SHARED = 1024, TURNS_PER_THREAD = 20000 };

static uint32_t *_Atomic shared[SHARED];

/* Each doubling of the size is 0.6 times as likely as the one before. */
static uint32_t *make(uint64_t *random)
{
    size_t size = 16;
    while (size < 65536 && next_random(random) % 5 < 3)
        size *= 2;
    size += next_random(random) % size;
    uint32_t *object = malloc(size);
    require(object != NULL, "malloc");
    for (size_t line = 0; line + sizeof *object <= size; line += 64)
        object[line / sizeof *object] = (uint32_t)size;
    return object;
}

static void *work(void *argument)
{
    struct job *job = argument;
    uint32_t *own[OWN] = {NULL};
    uint64_t random = (uint64_t)job->turns;
    for (int turn = 0; turn < TURNS_PER_THREAD; turn++) {
        uint32_t draw = next_random(&random), **place = &own[draw % OWN];
        if (draw / OWN % 4 == 0)
            *place = atomic_exchange(&shared[next_random(&random) % SHARED], *place);
        require(!*place || **place >= 16, "an object that is intact");
        free(*place);
        *place = make(&random);
        job->checksum += **place;
    }
    for (int i = 0; i < OWN; i++)
        free(own[i]);
    return NULL;
}

int main(int argc, char **argv)
{
    for (long pair = work_argument(argc, argv) / TURNS_PER_THREAD; pair > 0; pair--)
        run_both((struct job){.run = work, .turns = 2 * pair},
                 (struct job){.run = work, .turns = 2 * pair + 1});
    return 0;
}

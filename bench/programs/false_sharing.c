/* The main thread gives two neighbouring objects to two threads. Each frees its gift, then keeps
 * allocating an object of that size and writing to it. An allocator that hands the gifts out
 * again, or cuts both threads' objects from one line, makes the cores fight over that line. */
#include "two_threads.h"

enum { SIZE = 16, WRITES = 4 };

static void *scribble(void *argument)
{
    struct job *job = argument;
    uint64_t checksum = 0;
    free(job->object);
    for (long turn = job->turns; turn > 0; turn--) {
        volatile unsigned char *object = malloc(SIZE);
        require(object != NULL, "malloc");
        for (int i = 0; i < WRITES * SIZE; i++)
            object[i % SIZE] = (unsigned char)(turn + i);
        checksum += object[0];
        free((void *)object);
    }
    job->checksum = checksum;
    return NULL;
}

int main(int argc, char **argv)
{
    struct job jobs[2];
    for (int i = 0; i < 2; i++)
        jobs[i] = (struct job){scribble, work_argument(argc, argv), malloc(SIZE), 0};
    run_both(jobs[0], jobs[1]);
    return 0;
}

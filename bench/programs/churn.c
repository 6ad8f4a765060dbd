/* Two threads each replace random members of their own set of objects, 16 to 512 bytes long. */
#include "two_threads.h"

enum { LIVE = 4096 };

static void *churn(void *argument)
{
    struct job *job = argument;
    uint32_t *objects[LIVE] = {NULL};
    uint64_t random = 1, checksum = 0;
    for (long turn = job->turns; turn > 0; turn--) {
        uint32_t draw = next_random(&random), **place = &objects[draw % LIVE];
        if (*place)
            checksum += **place;
        free(*place);
        *place = malloc(16 + (draw >> 12) % 497);
        require(*place != NULL, "malloc");
        **place = draw;
    }
    for (int i = 0; i < LIVE; i++)
        free(objects[i]);
    job->checksum = checksum;
    return NULL;
}

int main(int argc, char **argv)
{
    struct job job = {.run = churn, .turns = work_argument(argc, argv)};
    run_both(job, job);
    return 0;
}

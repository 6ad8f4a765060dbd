/* The main function of the test programs. With the argument `fork`, a child overwrites every
 * object and reports its own placement first. */
#include "batch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SCENARIOS = 32, MOST_RANGES = 256, ROUNDS = 300 };

bool untrained;

static struct batch batches[MOST_SCENARIOS];
static int batch_count;
static uintptr_t cold_ranges[MOST_RANGES][2];
static int range_count;

void note_temporary(struct batch *batch, int i, void *object)
{
    *(volatile char *)object = 1;
    batch->temporary[i] = (uintptr_t)object;
}

static void find_cold_ranges(void)
{
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps)
        exit(1);
    for (char line[512]; range_count < MOST_RANGES && fgets(line, sizeof line, maps);) {
        uintptr_t *range = cold_ranges[range_count];
        range_count += strstr(line, "/memfd:callsite:cold") &&
                       sscanf(line, "%" SCNxPTR "-%" SCNxPTR, &range[0], &range[1]) == 2;
    }
    fclose(maps);
}

static bool is_cold(uintptr_t address)
{
    for (int i = 0; i < range_count; i++)
        if (cold_ranges[i][0] <= address && address < cold_ranges[i][1])
            return true;
    return false;
}

static void report(void)
{
    find_cold_ranges();
    for (int s = 0; s < batch_count; s++) {
        int idle = 0;
        int busy = 0;
        int temporary = 0;
        for (int i = 0; i < BATCH; i++) {
            idle += is_cold((uintptr_t)batches[s].idle[i]);
            busy += is_cold((uintptr_t)batches[s].busy[i]);
            temporary += is_cold(batches[s].temporary[i]);
        }
        const int others = busy > temporary ? busy : temporary;
        printf("%s %d %d\n", scenarios[s].name, idle * 100 / BATCH,
               (others * 100 + BATCH - 1) / BATCH);
    }
    fflush(stdout);
}

static void stamp(int s, int i, int value)
{
    memset(batches[s].idle[i], value, OBJECT_SIZE);
    memset(batches[s].busy[i], value, OBJECT_SIZE);
}

static void use_busy_objects(void)
{
    for (int round = 0; round < ROUNDS; round++)
        for (int s = 0; s < batch_count; s++)
            for (int i = 0; i < BATCH; i++)
                ++*(volatile unsigned char *)batches[s].busy[i];
}

static void check_objects(void)
{
    for (int s = 0; s < batch_count; s++)
        for (int i = 0; i < BATCH; i++) {
            const unsigned char *idle = batches[s].idle[i];
            const unsigned char *busy = batches[s].busy[i];
            if (idle[0] != (s + i) % 256 || idle[OBJECT_SIZE - 1] != idle[0] ||
                busy[0] != (s + i + ROUNDS) % 256 || busy[OBJECT_SIZE - 1] != idle[0]) {
                fprintf(stderr, "%s: object %d is damaged\n", scenarios[s].name, i);
                exit(1);
            }
        }
}

static void overwrite_in_child(void)
{
    const pid_t child = fork();
    if (child == 0) {
        check_objects();
        for (int s = 0; s < batch_count; s++)
            for (int i = 0; i < BATCH; i++) {
                stamp(s, i, ~(s + i));
                scenarios[s].fill(&batches[s], i);
                stamp(s, i, ~(s + i));
            }
        report();
        _exit(0);
    }
    int status = 1;
    if (waitpid(child, &status, 0) != child || status != 0)
        exit(1);
}

int main(int argc, char **argv)
{
    untrained = argc > 1 && strcmp(argv[1], "untrained") == 0;
    for (; scenarios[batch_count].name; batch_count++)
        for (int i = 0; i < BATCH; i++) {
            scenarios[batch_count].fill(&batches[batch_count], i);
            stamp(batch_count, i, batch_count + i);
        }
    use_busy_objects();
    if (argc > 1 && strcmp(argv[1], "fork") == 0)
        overwrite_in_child();
    check_objects();
    report();
    return 0;
}

/* A state machine whose table takes half of the core's cache is driven by records that it does not
 * need again soon. With `stream` it replays a log of 32 times that cache. With `probe` it picks
 * records at random from four times as many.
 *
 * usage: classifier stream|probe MILLIONS-OF-STEPS */
#include "probe.h"

struct state {
    _Alignas(64) uint32_t next;
    uint32_t weight;
};

struct record {
    uint64_t fields[16];
};

/* Both come from here, so only their callers tell them apart. */
static __attribute__((noinline)) void *allocate(size_t count, size_t size)
{
    void *memory = aligned_alloc(64, count * size);
    require(memory != NULL, "out of memory");
    return memory;
}

/* One cycle through all states, in a random order. */
static struct state *make_machine(uint32_t count, uint64_t *random)
{
    struct state *states = allocate(count, sizeof *states);
    for (uint32_t i = 0; i < count; i++)
        states[i] = (struct state){i, next_random(random)};
    for (uint32_t i = count - 1; i > 0; i--) {
        const uint32_t other = next_random(random) % i, next = states[i].next;
        states[i].next = states[other].next;
        states[other].next = next;
    }
    return states;
}

static struct record *make_records(size_t count)
{
    struct record *records = allocate(count, sizeof *records);
    for (size_t i = 0; i < count; i++)
        records[i] = (struct record){{i, [8] = 3 * i}};
    return records;
}

int main(int argc, char **argv)
{
    const long steps = work_argument(argc, argv) * 1000000, cache = sysconf(_SC_LEVEL2_CACHE_SIZE);
    require(argc == 3 && cache > 0, "usage: classifier stream|probe N, with a known cache");
    const int probes = strcmp(argv[1], "probe") == 0;
    const size_t count = (size_t)cache * (probes ? 128 : 32) / sizeof(struct record);
    uint64_t random = 1, total = 0;
    const struct state *states = make_machine(cache / 2 / sizeof *states, &random);
    const struct record *records = make_records(count);

    uint32_t state = 0;
    for (size_t step = 0, at = 0; step < (size_t)steps; step++) {
        at = probes ? next_random(&random) * count >> 32 : at + 1 < count ? at + 1 : 0;
        total += (records[at].fields[0] + records[at].fields[8]) * states[state].weight;
        state = states[state].next;
    }
    printf("%llu\n", (unsigned long long)total);
}

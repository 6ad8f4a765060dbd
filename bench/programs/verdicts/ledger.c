/* Keeps a list of entries that is larger than any cache, and sums it again and again. */
#include "../probe.h"

enum { AUDITS = 40 };

struct entry {
    struct entry *previous;
    uint64_t amount;
    char remark[];
};

int main(int argc, char **argv)
{
    const long count = work_argument(argc, argv);
    uint64_t random = 1;
    struct entry *latest = NULL;
    for (long i = 0; i < count; i++) {
        struct entry *entry = calloc(1, sizeof *entry + 16 * (next_random(&random) % 16));
        require(entry != NULL, "out of memory");
        entry->previous = latest;
        entry->amount = next_random(&random);
        latest = entry;
    }
    uint64_t total = 0;
    for (unsigned audit = 0; audit < AUDITS; audit++)
        for (const struct entry *entry = latest; entry; entry = entry->previous)
            total += entry->amount >> audit;
    printf("%llu\n", (unsigned long long)total);
}

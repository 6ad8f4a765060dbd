/* One thread's small objects, of which most or all die. */
#include <malloc.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "shapes.h"

enum { HUGE_PAGE = 2 * MIB, SMALLEST_PAGE = 4 * KIB };

static struct link *bulk, *survivors;

/* Empties `bulk`. */
static void keep_one_in(long period, size_t size)
{
    for (long seen = 0; bulk; seen++) {
        struct link *object = bulk;
        bulk = object->next;
        if (seen % period)
            free(object);
        else
            chain_add(&survivors, object, size);
    }
}

/* Twenty stages, each with a site of its own, leave a hundredth of their objects. */
static double pipeline_stages(long objects)
{
    AT_20_SITES({
        for (long i = 0; i < objects; i++)
            chain_add(&bulk, malloc(64), 64);
        keep_one_in(100, 64);
    })
    return held_bytes();
}

/* An allocator may take a second burst as a reason to keep the memory for a third. */
static double second_burst(long mebibytes)
{
    for (int burst = 0; burst < 2; burst++) {
        for (long i = 0; i < mebibytes * MIB / 1000; i++)
            chain_add(&bulk, malloc(1000), 1000);
        chain_free(&bulk);
    }
    sleep(2);
    return held_bytes();
}

/* The absent bytes of a huge page's range, unless all are absent. */
static size_t gaps_in(uintptr_t range)
{
    unsigned char states[HUGE_PAGE / SMALLEST_PAGE];
    require(mincore((void *)range, HUGE_PAGE, states) == 0, "mincore");
    size_t page = getpagesize(), present = 0;
    for (size_t i = 0; i < HUGE_PAGE / page; i++)
        present += states[i] & 1 ? page : 0;
    return present ? HUGE_PAGE - present : 0;
}

/* Where a mapping has MADV_HUGEPAGE, one present page is enough for khugepaged to bring back the
 * rest of its range. That takes minutes, so it is worked out and not waited for. */
static double bytes_to_be_collapsed(void)
{
    FILE *smaps = fopen("/proc/self/smaps", "r");
    require(smaps != NULL, "opening /proc/self/smaps");
    size_t total = 0;
    uintptr_t first = 0, limit = 0;
    for (char line[4096], *rest; fgets(line, sizeof line, smaps);) {
        uintptr_t address = strtoul(line, &rest, 16);
        if (*rest == '-') {
            first = (address + HUGE_PAGE - 1) / HUGE_PAGE;
            limit = strtoul(rest + 1, NULL, 16) / HUGE_PAGE;
        } else if (strstr(line, "VmFlags:") == line && strstr(line, " hg")) {
            for (uintptr_t range = first; range < limit; range++)
                total += gaps_in(range * HUGE_PAGE);
        }
    }
    fclose(smaps);
    return (double)total;
}

static double trimmed_survivors(long objects)
{
    for (long i = 0; i < objects; i++)
        chain_add(&bulk, malloc(256), 256);
    keep_one_in(2000, 256);
    malloc_trim(0);
    double held = held_bytes(); /* First, because fopen allocates. */
    return held + bytes_to_be_collapsed();
}

/* Sizes go round the powers of two from 32 to 512. */
static void add_mixed(struct link **chain, long bytes)
{
    for (size_t size = 32; bytes > 0; size = size < 512 ? 2 * size : 32) {
        chain_add(chain, malloc(size), size);
        bytes -= (long)size;
    }
}

/* What forked workers do not share with their parent, in sum, after ten requests each. */
static double prefork_workers(long workers)
{
    double *sum =
        mmap(NULL, sizeof *sum, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(sum != MAP_FAILED, "mmap");
    add_mixed(&survivors, 32 * MIB);
    for (long i = 0; i < workers; i++) {
        pid_t worker = fork();
        if (worker == 0) {
            for (int request = 0; request < 10; request++) {
                chain_free(&bulk);
                add_mixed(&bulk, 400 * KIB);
            }
            double unshared = memory_total("Private_Dirty");
            *sum += unshared;
            _exit(0);
        }
        int status;
        require(worker > 0 && waitpid(worker, &status, 0) == worker && status == 0, "a worker");
    }
    return *sum;
}

const struct shape lifetime_shapes[] = {
    {"pipeline-stages", pipeline_stages},
    {"second-burst", second_burst},
    {"trimmed-survivors", trimmed_survivors},
    {"prefork-workers", prefork_workers},
    {NULL, NULL},
};

/* Two sites of one size, interleaved 50 to 1. The bulk is freed, then the allocator is asked to
 * give memory back. Reports how many survivors shared a cache line with the bulk, and the
 * resident memory that is left. */
#include <dlfcn.h>
#include <malloc.h>
#include <stdbool.h>
#include <sys/mman.h>

#include "probe.h"

enum { RATIO = 50, LINE = 64 };

struct object {
    struct object *next;
    long payload[5];
};

static struct object *push(struct object *list, struct object *object, long value)
{
    require(object != NULL, "malloc");
    *object = (struct object){list, {value}};
    return object;
}

static uintptr_t first_line(const struct object *object)
{
    return (uintptr_t)object / LINE;
}

static uintptr_t last_line(const struct object *object)
{
    return ((uintptr_t)(object + 1) - 1) / LINE;
}

/* Where `line` is, or belongs, in an open hash table whose empty places hold 0. */
static uintptr_t *place_of(uintptr_t *table, size_t capacity, uintptr_t line)
{
    size_t index = line * 40503 % capacity;
    while (table[index] != 0 && table[index] != line)
        index = (index + 1) % capacity;
    return &table[index];
}

/* The table is mapped directly, so that it leaves no trace in the allocator. */
static long count_sharing(const struct object *survivors, const struct object *bulk,
                          long bulk_count)
{
    size_t capacity = 3 * bulk_count + 1, bytes = capacity * sizeof(uintptr_t);
    uintptr_t *table =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(table != MAP_FAILED, "mmap");
    for (; bulk; bulk = bulk->next) {
        *place_of(table, capacity, first_line(bulk)) = first_line(bulk);
        *place_of(table, capacity, last_line(bulk)) = last_line(bulk);
    }
    long sharing = 0;
    for (; survivors; survivors = survivors->next)
        sharing += *place_of(table, capacity, first_line(survivors)) ||
                   *place_of(table, capacity, last_line(survivors));
    munmap(table, bytes);
    return sharing;
}

/* Not every allocator acts on malloc_trim, so each also gets its own call. */
static void release_memory(void)
{
    int (*jemalloc)(const char *, void *, size_t *, void *, size_t) =
        dlsym(RTLD_DEFAULT, "mallctl");
    void (*mimalloc)(bool) = dlsym(RTLD_DEFAULT, "mi_collect");
    void (*tcmalloc)(void) = dlsym(RTLD_DEFAULT, "MallocExtension_ReleaseFreeMemory");
    if (jemalloc) {
        jemalloc("thread.tcache.flush", NULL, NULL, NULL, 0);
        /* 4096 is MALLCTL_ARENAS_ALL. */
        require(jemalloc("arena.4096.purge", NULL, NULL, NULL, 0) == 0, "mallctl");
    }
    if (mimalloc)
        mimalloc(true);
    if (tcmalloc)
        tcmalloc();
    malloc_trim(0);
}

static long free_all(struct object *list)
{
    long sum = 0;
    for (struct object *next; list; list = next) {
        next = list->next;
        sum += list->payload[0];
        free(list);
    }
    return sum;
}

int main(int argc, char **argv)
{
    long count = work_argument(argc, argv);
    struct object *survivors = NULL, *bulk = NULL;
    for (long i = 0; i < count; i++) {
        for (int j = 0; j < RATIO; j++)
            bulk = push(bulk, malloc(sizeof *bulk), j);
        survivors = push(survivors, malloc(sizeof *survivors), i);
    }
    report("sharing", (double)count_sharing(survivors, bulk, count * RATIO) / (double)count);
    long checksum = free_all(bulk);
    release_memory();
    report("resident_bytes", memory_total("Rss"));
    printf("%ld\n", checksum + free_all(survivors));
    return 0;
}

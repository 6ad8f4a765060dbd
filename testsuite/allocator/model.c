/* Threads allocate, resize, swap and free objects at random, through every way in. The model is
 * that each object keeps the bytes written over its whole usable size, which any overlap would
 * break. usage: model SEED STEPS */
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>

#include "expect.h"
#include "runtime/abi.h"

#define THREADS 4
#define GENERATIONS 3
#define OWN_OBJECTS 3000
#define SHARED_OBJECTS 512
#define SITES 300

/* Every object starts with this, and repeats `filler` to the end of its block. */
struct header {
    uint32_t size;
    uint8_t filler;
};

static struct header *_Atomic shared[SHARED_OBJECTS];
static void *hand_slots[SITES], *constant_slots[SITES], *varying_slots[SITES],
    *wrapper_slots[SITES];
static long steps;

static _Thread_local uint64_t state;

static size_t below(size_t limit)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % limit;
}

static size_t any_size(void)
{
    static const size_t limits[] = {48, 48, 200, 200, 200, 600, 600, 3000};
    size_t limit = below(200) ? limits[below(8)] : below(60) ? 40000 : 3 * MIB;
    return sizeof(struct header) + below(limit);
}

static struct header *fill(void *memory, size_t size)
{
    EXPECT(memory && (uintptr_t)memory % 16 == 0);
    size_t usable = malloc_usable_size(memory);
    EXPECT(usable >= size);
    struct header header = {(uint32_t)size, (uint8_t)(1 + below(255))};
    memset(memory, header.filler, usable);
    *(struct header *)memory = header;
    return memory;
}

static void expect_all(const void *memory, size_t from, size_t to, uint8_t value)
{
    const uint8_t *bytes = memory;
    EXPECT(from >= to ||
           (bytes[from] == value && !memcmp(bytes + from, bytes + from + 1, to - from - 1)));
}

static void check_and_free(struct header *object)
{
    if (!object)
        return;
    expect_all(object, sizeof *object, malloc_usable_size(object), object->filler);
    free(object);
}

static unsigned long hint_of(size_t site)
{
    static const unsigned long hints[] = {0,
                                          0,
                                          0,
                                          CALLSITE_COLD,
                                          CALLSITE_NOTCOLD,
                                          CALLSITE_HOT,
                                          CALLSITE_SHORT_LIVED,
                                          CALLSITE_LONG_LIVED,
                                          CALLSITE_LONG_LIVED | 22UL << HINT_VOLUME_SHIFT,
                                          HINT_RARE,
                                          HINT_FOLLOWS_CONTEXT,
                                          CALLSITE_LONG_LIVED | HINT_GUESSED,
                                          HINT_GROWS};
    return hints[site % (sizeof hints / sizeof *hints)];
}

/* Low numbers come up most, so that some sites are busy and others quiet. */
static size_t any_site(void)
{
    return below(below(SITES) + 1);
}

static struct header *create_zeroed(size_t size, size_t site)
{
    void *memory = NULL;
    if (below(2)) {
        unsigned long hint = hint_of(site) | HINT_REWRITTEN;
        size = below(2) ? size : 16 + site * 3;
        if (size == 16 + site * 3)
            memory =
                calloc_with_data(1, size, &constant_slots[site], hint | HINT_CONSTANT_SIZE, calloc);
    }
    memory = memory ? memory : calloc(size, 1);
    EXPECT(memory);
    expect_all(memory, 0, size, 0);
    return fill(memory, size);
}

static struct header *create_in_context(size_t size, size_t site)
{
    unsigned long token = below(2) ? callsite_context_enter(hint_of(site))
                                   : callsite_wrapper_enter(&wrapper_slots[site], hint_of(site));
    void *memory = malloc(size);
    callsite_context_leave(token);
    return fill(memory, size);
}

static struct header *create(void)
{
    size_t size = any_size();
    size_t site = any_site();
    size_t alignment = (size_t)8 << below(below(50) ? 6 : 16);
    void *memory = NULL;
    switch (below(8)) {
    case 0:
        return fill(malloc(size), size);
    case 1:
        EXPECT(posix_memalign(&memory, alignment, size) == 0 && (uintptr_t)memory % alignment == 0);
        return fill(memory, size);
    case 2:
        return fill(malloc_with_data(size, &hand_slots[site], hint_of(site) & 0x3ff), size);
    case 3:
    case 4:
        return create_in_context(size, site);
    default:
        return create_zeroed(size, site);
    }
}

static struct header *resize(struct header *object)
{
    struct header before = object ? *object : (struct header){0};
    size_t size = below(2) ? any_size() : before.size + sizeof before + below(40);
    size_t site = any_site();
    void *moved = NULL;
    if (below(2))
        moved = realloc_with_data(object, size, &varying_slots[site],
                                  hint_of(site) | HINT_REWRITTEN, realloc);
    moved = moved ? moved : realloc(object, size);
    EXPECT(moved);
    expect_all(moved, sizeof before, size < before.size ? size : before.size, before.filler);
    return fill(moved, size);
}

static void step(struct header **object)
{
    size_t choice = below(10000);
    if (choice < 4000) {
        check_and_free(*object);
        *object = create();
    } else if (choice < 6000) {
        *object = resize(*object);
    } else if (choice < 8000) {
        *object = atomic_exchange(&shared[below(SHARED_OBJECTS)], *object);
    } else if (choice < 9990) {
        check_and_free(*object);
        *object = NULL;
    } else if (choice < 9999) {
        callsite_advise(&(below(2) ? constant_slots : varying_slots)[any_site()],
                        hint_of(below(8)));
    } else {
        malloc_trim(0);
    }
}

struct worker {
    pthread_t thread;
    uint64_t seed;
    struct header *objects[OWN_OBJECTS];
};

/* A worker leaves its objects to the next generation, so they outlive their thread. */
static void *work(void *argument)
{
    struct worker *worker = argument;
    state = worker->seed;
    for (long i = 0; i < steps; i++)
        step(&worker->objects[below(below(4) ? 40 : OWN_OBJECTS)]);
    worker->seed = state;
    return NULL;
}

static size_t bytes_in_use(void)
{
    malloc_trim(0);
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

int main(int argc, char **argv)
{
    EXPECT(argc == 3);
    steps = strtol(argv[2], NULL, 10);
    static struct worker workers[THREADS];
    for (int i = 0; i < THREADS; i++)
        workers[i].seed = strtoull(argv[1], NULL, 10) * THREADS + (uint64_t)i;
    size_t before = bytes_in_use();

    for (int generation = 0; generation < GENERATIONS; generation++) {
        for (int i = 0; i < THREADS; i++)
            EXPECT(pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0);
        for (int i = 0; i < THREADS; i++)
            EXPECT(pthread_join(workers[i].thread, NULL) == 0);
    }
    EXPECT(bytes_in_use() > before + MIB);

    for (int i = 0; i < THREADS * OWN_OBJECTS; i++)
        check_and_free(workers[i % THREADS].objects[i / THREADS]);
    for (int i = 0; i < SHARED_OBJECTS; i++)
        check_and_free(shared[i]);
    /* The C library keeps a little for the threads' stacks. */
    EXPECT(bytes_in_use() < before + 16384);
    return 0;
}

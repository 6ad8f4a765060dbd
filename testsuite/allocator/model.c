/* Threads allocate, resize, swap and free objects at random, at every kind of site. The model is
 * that each object keeps the bytes written over its whole usable size, which any overlap would
 * break. It prints how much of its archive is cold and, when linked with model_calls.c, how often
 * each kind of site made no call.
 *
 * usage: model SEED STEPS [training|no-contexts]
 * With `no-contexts` it sets no context word by hand: once a cold one has been set, the runtime
 * serves no site inline whose hotness is unknown. */
#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>

#include "expect.h"
#include "model.h"
#include "runtime/abi.h"

#pragma weak malloc_with_data
#pragma weak calloc_with_data
#pragma weak realloc_with_data
#pragma weak callsite_advise
#pragma weak callsite_context_enter
#pragma weak callsite_context_leave
#pragma weak callsite_wrapper_enter

/* Keeps GCC from removing an allocation, or merging sites, by what it knows of the function. */
#define OPAQUE __attribute__((noipa))

#define THREADS 4
#define GENERATIONS 3
#define OWN_OBJECTS 3000
#define SHARED_OBJECTS 512
#define SITES 300
#define ARCHIVED_OBJECTS 4000

static struct header *_Atomic shared[SHARED_OBJECTS];
static void *hand_slots[SITES], *constant_slots[SITES], *varying_slots[SITES],
    *wrapper_slots[SITES];
static long steps;
static bool has_runtime, training, sets_contexts;

__thread volatile unsigned long allocator_calls;
__thread unsigned long runs_without_a_call[PATH_COUNT];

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

OPAQUE struct header *fill(void *memory, size_t size, enum family family)
{
    EXPECT(memory && (uintptr_t)memory % 16 == 0);
    size_t usable = malloc_usable_size(memory);
    EXPECT(usable >= size);
    struct header header = {(uint32_t)size, (uint8_t)(1 + below(255)), (uint8_t)family};
    memset(memory, header.filler, usable);
    *(struct header *)memory = header;
    return memory;
}

OPAQUE static void expect_all(const void *memory, size_t from, size_t to, uint8_t value)
{
    const uint8_t *bytes = memory;
    EXPECT(from >= to ||
           (bytes[from] == value && !memcmp(bytes + from, bytes + from + 1, to - from - 1)));
}

OPAQUE static void check(struct header *object)
{
    expect_all(object, sizeof *object, malloc_usable_size(object), object->filler);
}

static void check_and_free(struct header *object)
{
    if (!object)
        return;
    check(object);
    if (object->family == FROM_MALLOC)
        free(object);
    else
        release_with_delete(object);
}

/* Calls to the runtime written by hand, which give it far more sites and hints than a compiler
 * would find here. */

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
                                          CALLSITE_POLLUTING,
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
    return fill(memory, size, FROM_MALLOC);
}

static struct header *create_in_context(size_t size, size_t site)
{
    unsigned long token = below(2) ? callsite_context_enter(hint_of(site))
                                   : callsite_wrapper_enter(&wrapper_slots[site], hint_of(site));
    void *memory = malloc(size);
    callsite_context_leave(token);
    return fill(memory, size, FROM_MALLOC);
}

static struct header *create_by_hand(size_t size)
{
    size_t site = any_site();
    switch (below(6)) {
    case 0:
        return fill(malloc_with_data(size, &hand_slots[site], hint_of(site) & 0x3ff), size,
                    FROM_MALLOC);
    case 1:
    case 2:
        return sets_contexts ? create_in_context(size, site) : create_zeroed(size, site);
    default:
        return create_zeroed(size, site);
    }
}

/* Ordinary calls, for the plugin to rewrite. */

#define RETURN_FILLED(path, call, size)                                                            \
    do {                                                                                           \
        void *allocated;                                                                           \
        TALLY(path, allocated = (call));                                                           \
        EXPECT(allocated);                                                                         \
        if ((path) == CONSTANT_CALLOC || (path) == VARYING_CALLOC)                                 \
            expect_all(allocated, 0, size, 0);                                                     \
        return fill(allocated, size, FROM_MALLOC);                                                 \
    } while (0)

/* A profile reaches the first by the context word, and may clone the second. */
OPAQUE __attribute__((malloc)) static void *opaque_wrapper(size_t size)
{
    return malloc(size);
}

__attribute__((noinline)) static void *visible_wrapper(size_t size)
{
    return malloc(size);
}

OPAQUE static struct header *create_at_site(size_t choice, size_t size, void *null)
{
    switch (choice) {
    case 0:
        RETURN_FILLED(CONSTANT_MALLOC, malloc(24), 24);
    case 1:
        RETURN_FILLED(CONSTANT_MALLOC, malloc(512), 512);
    case 2:
        RETURN_FILLED(VARYING_MALLOC, malloc(size), size);
    case 3:
        RETURN_FILLED(CONSTANT_CALLOC, calloc(1, 72), 72);
    case 4:
        RETURN_FILLED(CONSTANT_CALLOC, calloc(10, 30), 300);
    case 5:
        RETURN_FILLED(VARYING_CALLOC, calloc(size, 1), size);
    case 6:
        RETURN_FILLED(REALLOC_OF_NULL, realloc(null, size), size);
    case 7:
        RETURN_FILLED(IN_WRAPPER, opaque_wrapper(size), size);
    default:
        RETURN_FILLED(IN_WRAPPER, visible_wrapper(size), size);
    }
}
#define ORDINARY_SITES 9

/* In training only the archive uses these, so a profile makes them cold. In other runs the threads
 * use them too. */
OPAQUE static struct header *create_at_idle_site(size_t choice, size_t size)
{
    switch (choice) {
    case 0:
        RETURN_FILLED(COLD_MALLOC, malloc(200), 200);
    case 1:
        RETURN_FILLED(COLD_MALLOC, malloc(size), size);
    case 2:
        RETURN_FILLED(IN_WRAPPER, opaque_wrapper(size), size);
    default:
        RETURN_FILLED(IN_WRAPPER, visible_wrapper(size), size);
    }
}
#define IDLE_SITES 4

static struct header *create_aligned(size_t size)
{
    size_t alignment = (size_t)8 << below(below(50) ? 6 : 16);
    void *memory = NULL;
    EXPECT(posix_memalign(&memory, alignment, size) == 0 && (uintptr_t)memory % alignment == 0);
    return fill(memory, size, FROM_MALLOC);
}

static struct header *create(void)
{
    size_t size = any_size();
    size_t choice = below(16);
    if (choice < 6 && has_runtime)
        return create_by_hand(size);
    if (choice == 6)
        return create_aligned(size);
    if (choice == 7 && !training)
        return create_at_idle_site(below(IDLE_SITES), size);
    if (choice > 12 && create_with_new)
        return create_with_new(FROM_NEW_SMALL + below(NEW_SITES), size);
    return create_at_site(below(ORDINARY_SITES), size, NULL);
}

/* In C, a release is inline only in the function that allocated. */
OPAQUE static struct header *create_beside_a_temporary(void)
{
    void *temporary = malloc(40);
    fill(temporary, 40, FROM_MALLOC);
    struct header *object = create();
    check(temporary);
    TALLY(FREE, free(temporary));
    return object;
}

static struct header *resize(struct header *object)
{
    struct header before = object ? *object : (struct header){0};
    size_t size = below(2) ? any_size() : before.size + sizeof before + below(40);
    size_t site = any_site();
    void *moved = NULL;
    if (has_runtime && below(2))
        moved = realloc_with_data(object, size, &varying_slots[site],
                                  hint_of(site) | HINT_REWRITTEN, realloc);
    moved = moved ? moved : realloc(object, size);
    EXPECT(moved);
    expect_all(moved, sizeof before, size < before.size ? size : before.size, before.filler);
    return fill(moved, size, FROM_MALLOC);
}

static void step(struct header **object)
{
    size_t choice = below(10000);
    if (choice < 4000 || (choice < 6000 && *object && (*object)->family != FROM_MALLOC)) {
        check_and_free(*object);
        *object = below(4) ? create() : create_beside_a_temporary();
    } else if (choice < 6000) {
        *object = resize(*object);
    } else if (choice < 8000) {
        *object = atomic_exchange(&shared[below(SHARED_OBJECTS)], *object);
    } else if (choice < 9990) {
        check_and_free(*object);
        *object = NULL;
    } else if (choice == 9999) {
        malloc_trim(0);
    } else if (has_runtime) {
        callsite_advise(&(below(2) ? constant_slots : varying_slots)[any_site()],
                        hint_of(below(8)));
    }
}

struct worker {
    pthread_t thread;
    uint64_t seed;
    struct header *objects[OWN_OBJECTS];
    unsigned long runs_without_a_call[PATH_COUNT];
};

static struct worker workers[THREADS];

/* A worker leaves its objects to the next generation, so they outlive their thread. */
static void *work(void *argument)
{
    struct worker *worker = argument;
    state = worker->seed;
    for (long i = 0; i < steps; i++)
        step(&worker->objects[below(below(4) ? 40 : OWN_OBJECTS)]);
    worker->seed = state;
    for (int path = 0; path < PATH_COUNT; path++)
        worker->runs_without_a_call[path] += runs_without_a_call[path];
    return NULL;
}

static size_t bytes_in_use(void)
{
    malloc_trim(0);
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

static void print_tallies(void)
{
#define NAMED(path) [path] = #path
    static const char *const names[PATH_COUNT] = {NAMED(CONSTANT_MALLOC),
                                                  NAMED(VARYING_MALLOC),
                                                  NAMED(CONSTANT_CALLOC),
                                                  NAMED(VARYING_CALLOC),
                                                  NAMED(REALLOC_OF_NULL),
                                                  NAMED(IN_WRAPPER),
                                                  NAMED(COLD_MALLOC),
                                                  NAMED(FREE),
                                                  NAMED(NEW),
                                                  NAMED(NEW_ARRAY),
                                                  NAMED(SIZED_DELETE)};
    for (int path = 0; path < PATH_COUNT; path++) {
        unsigned long runs = 0;
        for (int i = 0; i < THREADS; i++)
            runs += workers[i].runs_without_a_call[path];
        printf("no-call %s %lu\n", names[path], runs);
    }
}

/* Only so many long-lived sites get an inline path, and the first to be busy win. Without a head
 * start, the ordinary sites would race for one with those written by hand. */
static void give_ordinary_sites_a_head_start(void)
{
    static struct header *objects[NEW_SITES + ORDINARY_SITES][OWN_OBJECTS];
    for (int site = 0; site < NEW_SITES + ORDINARY_SITES; site++) {
        for (int i = 0; i < OWN_OBJECTS; i++) {
            if (site >= NEW_SITES)
                objects[site][i] = create_at_site(site - NEW_SITES, 100, NULL);
            else if (create_with_new)
                objects[site][i] = create_with_new(FROM_NEW_SMALL + site, 100);
        }
        for (int i = 0; i < OWN_OBJECTS; i++)
            check_and_free(objects[site][i]);
    }
}

/* Objects that lie unused while the threads work. */
static struct header *archive[ARCHIVED_OBJECTS];

static int cold_percent_of_archive(void)
{
    int cold = 0;
    for (int i = 0; i < 100; i++)
        cold += is_cold(archive[i * (ARCHIVED_OBJECTS / 100) + i % IDLE_SITES]);
    return cold;
}

static void run_generations(uint64_t seed)
{
    for (int i = 0; i < THREADS; i++)
        workers[i].seed = seed * THREADS + (uint64_t)i;
    for (int generation = 0; generation < GENERATIONS; generation++) {
        for (int i = 0; i < THREADS; i++)
            EXPECT(pthread_create(&workers[i].thread, NULL, work, &workers[i]) == 0);
        for (int i = 0; i < THREADS; i++)
            EXPECT(pthread_join(workers[i].thread, NULL) == 0);
    }
}

int main(int argc, char **argv)
{
    EXPECT(argc == 3 || argc == 4);
    steps = strtol(argv[2], NULL, 10);
    training = argc == 4 && strcmp(argv[3], "training") == 0;
    sets_contexts = argc == 3 || strcmp(argv[3], "no-contexts") != 0;
    has_runtime = malloc_with_data != NULL;
    /* Neither glibc's figures nor the recorder's are under test. */
    bool counts_bytes = has_runtime && !training;
    size_t before = bytes_in_use();

    if (!training)
        give_ordinary_sites_a_head_start();
    for (size_t i = 0; i < ARCHIVED_OBJECTS; i++)
        archive[i] = create_at_idle_site(i % IDLE_SITES, 100 + below(400));
    size_t with_archive = bytes_in_use();
    run_generations(strtoull(argv[1], NULL, 10));
    EXPECT(!counts_bytes || bytes_in_use() > with_archive + MIB);
    int cold_percent = cold_percent_of_archive();

    for (int i = 0; i < THREADS * OWN_OBJECTS; i++)
        check_and_free(workers[i % THREADS].objects[i / THREADS]);
    for (int i = 0; i < SHARED_OBJECTS; i++)
        check_and_free(shared[i]);
    for (int i = 0; i < ARCHIVED_OBJECTS; i++)
        check_and_free(archive[i]);
    /* The C library keeps a little for the threads' stacks. */
    EXPECT(!counts_bytes || bytes_in_use() < before + 16384);

    printf("runtime %s\ncold %d%%\n", has_runtime ? "present" : "absent", cold_percent);
    if (allocator_calls)
        print_tallies();
    return 0;
}

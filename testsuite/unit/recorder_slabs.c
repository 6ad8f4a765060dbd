#include <stdlib.h>

#include "runtime/recorder/objects/slabs.h"
#include "testsuite/unit/suite.h"

enum { PLACES = 500 };

static struct slabs slabs;
static char *addresses[PLACES];
static size_t sizes[PLACES];

/* Changes the mark on each of an object's cells. Returns false if one had another mark. */
static bool remark(struct object object, cell before, cell after)
{
    bool alone = true;
    for (size_t i = 0; i < cell_count(object.size); i++) {
        alone &= object.cells[i] == before;
        object.cells[i] = after;
    }
    return alone;
}

static void count_object(struct object object, void *count)
{
    CU_ASSERT_EQUAL(object.size, sizes[object.record->tally - 1]);
    ++*(size_t *)count;
}

static void create(unsigned place, size_t size, size_t alignment)
{
    struct object object;
    addresses[place] = slabs_allocate(&slabs, sizes[place] = size, alignment, &object);
    CU_ASSERT_PTR_NOT_NULL_FATAL(addresses[place]);
    CU_ASSERT_EQUAL((uintptr_t)addresses[place] % alignment, 0);
    CU_ASSERT(remark(object, 0, place + 1));
    object.record->tally = place + 1;
}

static void resize_or_free(unsigned place, size_t size)
{
    struct object object;
    CU_ASSERT_FATAL(slabs_find(addresses[place], &object));
    CU_ASSERT_FALSE(slabs_find(addresses[place] + 16, &(struct object){0}));
    CU_ASSERT_EQUAL(object.size, sizes[place]);
    CU_ASSERT(remark(object, place + 1, 0));
    if (size && slabs_resize(addresses[place], size, &object)) {
        sizes[place] = size;
        CU_ASSERT(remark(object, 0, place + 1));
    } else {
        slabs_free(addresses[place], object);
        addresses[place] = NULL;
    }
}

static void objects_never_share_a_cell(void)
{
    unsigned seed = 1;
    CU_ASSERT_FATAL(slices_start());
    for (int turn = 0; turn < 30000; turn++) {
        const unsigned place = rand_r(&seed) % PLACES;
        const size_t size = rand_r(&seed) % (1 << (rand_r(&seed) % 20));
        if (addresses[place])
            resize_or_free(place, turn % 2 ? size : 0);
        else
            create(place, size, turn % 8 ? 16 : 1 << (rand_r(&seed) % 18));
    }
    size_t visited = 0;
    size_t touched = 0;
    slabs_visit(&slabs, VISIT_ALL, count_object, &visited);
    slabs_visit(&slabs, VISIT_TOUCHED, count_object, &touched);
    CU_ASSERT_EQUAL(touched, visited);
    for (unsigned place = 0; place < PLACES; place++) {
        if (addresses[place]) {
            resize_or_free(place, 0);
            visited--;
        }
    }
    CU_ASSERT_EQUAL(visited, 0);
    CU_ASSERT(recorded.size < (size_t)64 << 20);
}

static void free_runs_join(void)
{
    enum { LENGTH = 1000 };
    struct slice *runs[3];
    for (int i = 0; i < 3; i++)
        runs[i] = slices_take(LENGTH);
    const size_t size = recorded.size;
    slices_give(runs[0]);
    slices_give(runs[2]);
    slices_give(runs[1]);
    struct slice *whole = slices_take(3 * LENGTH);
    CU_ASSERT_EQUAL(recorded.size, size);
    CU_ASSERT(slices_extend(whole, 4 * LENGTH));
    CU_ASSERT_EQUAL(whole->length, 4 * LENGTH);
    CU_ASSERT_PTR_NULL(slabs_allocate(&slabs, SIZE_MAX, 1, &(struct object){0}));
}

RUN_SUITE(TEST(objects_never_share_a_cell), TEST(free_runs_join))

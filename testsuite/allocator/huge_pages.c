/* Memory asks for huge pages only where it fills, and not where it has been released. */
#include <malloc.h>

#include "chains.h"

static bool asks_for_huge_pages(const void *object)
{
    return has_flag(object, " hg");
}

/* How many of so many new blocks do, when only their first `used` bytes are written. */
static size_t count_huge(size_t count, size_t size, size_t used)
{
    size_t huge = 0;
    while (count--)
        huge += asks_for_huge_pages(add_link(NULL, malloc(size), used));
    return huge;
}

static void filled_blocks_earn_them(void)
{
    EXPECT(asks_for_huge_pages(allocate_chain(4 * MIB, 96)));
    EXPECT(count_huge(400, 8000, 8000) > 250);
    EXPECT(count_huge(200, 60000, 60000) > 150);
    EXPECT(count_huge(12, 5 * MIB, 5 * MIB) > 10);
}

static void sparse_blocks_get_none(void)
{
    allocate_chain(4 * MIB, 96);
    EXPECT(count_huge(200, 8192, 100) == 0);
    EXPECT(count_huge(200, 60000, 100) == 0);
    EXPECT(count_huge(200, MIB / 4, 100) == 0);
    EXPECT(count_huge(10, 8 * MIB, 5 * MIB) == 0);
    void *vast = calloc(256, MIB);
    EXPECT(vast && !asks_for_huge_pages(vast));
    free(vast);
}

static void a_change_of_ways_is_noticed(void)
{
    free_chain(allocate_chain(200 * MIB, 40 * MIB));
    EXPECT(count_huge(10, 40 * MIB, 100) == 1);
    allocate_chain(100 * MIB, 60000);
    EXPECT(count_huge(1000, 60000, 100) * 60000 < 5 * MIB);
}

static void blocks_that_take_turns_are_both_seen(void)
{
    allocate_chain(4 * MIB, 96);
    for (int i = 0; i < 100; i++)
        EXPECT(count_huge(1, 40000, 40000) + count_huge(1, 40000, 100) == 0);
}

static void a_growing_buffer_earns_them_by_filling(void)
{
    char *filled = NULL, *sparse = NULL;
    for (size_t size = MIB; size <= 32 * MIB; size *= 2) {
        filled = add_link(NULL, realloc(filled, size), size);
        sparse = add_link(NULL, realloc(sparse, size), 100);
    }
    EXPECT(asks_for_huge_pages(filled) && !asks_for_huge_pages(sparse));
}

static void released_parts_are_not_refilled(void)
{
    void *survivors = thin_chain(allocate_chain(32 * MIB, 256), 2000);
    malloc_trim(0);
    for (void *object = survivors; object; object = *(void **)object)
        EXPECT(!asks_for_huge_pages(object));

    allocate_chain(40 * MIB, 256);
    size_t count = 0, huge = 0;
    for (void *object = survivors; object; object = *(void **)object, count++)
        huge += asks_for_huge_pages(object);
    EXPECT(huge > count * 3 / 4);
}

RUN_SCENARIO(SCENARIO(filled_blocks_earn_them), SCENARIO(sparse_blocks_get_none),
             SCENARIO(a_change_of_ways_is_noticed), SCENARIO(blocks_that_take_turns_are_both_seen),
             SCENARIO(a_growing_buffer_earns_them_by_filling),
             SCENARIO(released_parts_are_not_refilled))

/* The arenas against a model: what is taken never overlaps, zeroed memory is zero, a search finds
 * the lowest fit, and a purge leaves no dirty page. */
#include <stdlib.h>
#include <string.h>

#include "runtime/pages/arena.h"
#include "testsuite/unit/suite.h"

enum { SLOTS = 300, STEPS = 6000, GRAINS = 1024 * MIB / GRAIN };

static struct extent taken[SLOTS];
static bool in_use[GRAINS];
static unsigned seed = 11;

static size_t below(size_t limit)
{
    return (size_t)rand_r(&seed) % limit;
}

static size_t grain_at(const char *address)
{
    return ((uintptr_t)address - range_base()) / GRAIN;
}

static void mark(struct extent run, bool used)
{
    CU_ASSERT_FATAL(grain_at(run.start + run.size) <= GRAINS);
    bool *first = &in_use[grain_at(run.start)];
    CU_ASSERT_FATAL(!memchr(first, used, run.size / GRAIN));
    memset(first, used, run.size / GRAIN);
}

static char *lowest_fit(enum arena arena, size_t size, size_t alignment)
{
    char *start = NULL;
    for (size_t offset = 0; offset < range_size(); offset += GRAIN) {
        char *address = (char *)range_base() + offset;
        if (in_use[offset / GRAIN] || range_arena_of(address) != arena)
            start = NULL;
        else if (!start && (uintptr_t)address % alignment == 0)
            start = address;
        if (start && address + GRAIN == start + size)
            return start;
    }
    return NULL;
}

static struct extent take_one(bool compare)
{
    enum arena arena = ARENA_SMALL_PAGES + (below(4) ? 0 : 2);
    size_t kind = below(100);
    size_t size = kind < 40 ? SPAN_SIZE : GRAIN * (1 + below(kind < 97 ? 200 : 6000));
    size_t alignment = kind < 40 ? SPAN_SIZE : below(8) ? 16 : GRAIN << below(13);
    char *expected = compare ? lowest_fit(arena, size, alignment) : NULL;
    bool zeroed = below(2);
    struct extent run = {arena_take(arena, size, alignment, zeroed), size};
    if (!run.start)
        abort();
    CU_ASSERT_FATAL((uintptr_t)run.start % alignment == 0);
    CU_ASSERT_FATAL(!expected || run.start == expected);
    CU_ASSERT_FATAL(range_arena_of(run.start) == arena &&
                    range_arena_of(run.start + size - 1) == arena);
    mark(run, true);
    for (size_t offset = 0; offset < size; offset += GRAIN * (1 + size / MIB * 50)) {
        CU_ASSERT_FATAL(!zeroed || run.start[offset] == 0);
        run.start[offset] = 1;
    }
    return run;
}

static void give_end(struct extent *run, size_t size)
{
    run->size -= size;
    mark((struct extent){run->start + run->size, size}, false);
    arena_give(run->start + run->size, size);
}

static void try_to_grow(struct extent *run)
{
    struct extent more = {run->start + run->size, GRAIN * (1 + below(40))};
    bool is_free = !memchr(&in_use[grain_at(more.start)], true, more.size / GRAIN) &&
                   range_arena_of(more.start + more.size - 1) == range_arena_of(run->start);
    CU_ASSERT_FATAL(arena_take_at(more.start, more.size) == is_free);
    if (is_free) {
        mark(more, true);
        run->size += more.size;
    }
}

static void expect_free_pages_gone(void)
{
    size_t page = kernel_page_size();
    for (size_t offset = 0; offset < range_size(); offset += page) {
        char *address = (char *)range_base() + offset;
        if (range_arena_of(address) == ARENA_SMALL_PAGES &&
            !memchr(&in_use[offset / GRAIN], true, page / GRAIN)) {
            unsigned char resident = 1;
            CU_ASSERT_FATAL(mincore(address, page, &resident) == 0 && !(resident & 1));
        }
    }
}

static void random_use_matches_the_model(void)
{
    CU_ASSERT_FATAL(arena_start());
    for (int step = 1; step <= STEPS; step++) {
        struct extent *run = &taken[below(SLOTS)];
        if (!run->size)
            *run = take_one(step % 4 == 0);
        else if (below(6) == 0)
            try_to_grow(run);
        else
            give_end(run, below(6) ? run->size : GRAIN * (1 + below(run->size / GRAIN)));
        if (step % 1000 == 0) {
            CU_ASSERT(arena_purge());
            expect_free_pages_gone();
        }
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        if (taken[slot].size)
            give_end(&taken[slot], taken[slot].size);
    }
    CU_ASSERT(arena_usage(ORDINARY).live == 0 && arena_usage(COLD).live == 0);
}

static void a_run_may_cross_claims(void)
{
    for (int round = 0; round < 2; round++) {
        char *expected = lowest_fit(ARENA_SMALL_PAGES, 3 * CLAIM_SIZE, GRAIN);
        char *memory = arena_take(ARENA_SMALL_PAGES, 3 * CLAIM_SIZE, GRAIN, false);
        CU_ASSERT_FATAL(memory && (round == 0 || memory == expected));
        arena_give(memory, 3 * CLAIM_SIZE);
    }
}

RUN_SUITE(TEST(random_use_matches_the_model), TEST(a_run_may_cross_claims))

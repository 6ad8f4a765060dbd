/* The recorder's walk must find the frames that libgcc's unwinder finds. */
#include <alloca.h>
#include <execinfo.h>
#include <stdlib.h>

#include "runtime/recorder/unwind/stack.h"
#include "testsuite/unit/suite.h"

#define OPAQUE __attribute__((noinline))

enum { DEEPEST = 400 };

static struct walker walker;
static struct contexts contexts;
static unsigned seed = 1;
static unsigned kinds; /* How many kinds of frame `wander` chooses from. */
static volatile int sink;

OPAQUE static void compare_stacks(void)
{
    static void *expected[DEEPEST];
    const size_t depth = backtrace(expected, DEEPEST) - 1;
    const uint32_t node = stack_context(&walker, &contexts, THIS_FRAME);
    uint32_t expected_node = 0;
    for (size_t i = depth; i > 0; i--) {
        const uint32_t call = table_find(&walker.by_address, (uintptr_t)expected[i]);
        CU_ASSERT_NOT_EQUAL_FATAL(call, 0);
        expected_node = contexts_step(&contexts, expected_node, call);
    }
    CU_ASSERT_EQUAL(node, expected_node);
}

static void wander(int depth);

OPAQUE static void large_frame(int depth)
{
    volatile char frame[70000];
    frame[0] = 1;
    wander(depth);
    sink += frame[0];
}

OPAQUE static void variable_frame(int depth)
{
    volatile char *frame = alloca(16 + 16 * depth);
    frame[0] = 1;
    wander(depth);
    sink += frame[0];
}

OPAQUE static void realigned_frame(int depth)
{
    _Alignas(128) volatile char aligned[128];
    volatile char *frame = alloca(16 + 16 * depth);
    frame[0] = aligned[0] = 1;
    wander(depth);
    sink += frame[0] + aligned[0];
}

static int wander_from_libc(const void *depth, const void *unused)
{
    (void)unused;
    wander(*(const int *)depth);
    return sink & 0;
}

OPAQUE static void libc_frame(int depth)
{
    qsort((int[]){depth, depth}, 2, sizeof(int), wander_from_libc);
}

OPAQUE static void wander(int depth)
{
    static void (*const ways[])(int) = {wander, large_frame, variable_frame, realigned_frame,
                                        libc_frame};
    for (int i = 0; depth && i < 2; i++)
        ways[rand_r(&seed) % kinds](depth - 1);
    if (rand_r(&seed) % 2)
        compare_stacks();
    sink++;
}

static void every_kind_of_frame(void)
{
    kinds = 5;
    wander(11);
}

static void frames_of_fixed_size(void)
{
    kinds = 2;
    wander(9);
    wander(9);
}

static void an_address_without_unwind_data_has_no_rule(void)
{
    CU_ASSERT_EQUAL(frame_rule_find(NULL, (uintptr_t)wander + 1).base, BASE_NONE);
    const uintptr_t frame[] = {0, (uintptr_t)&seed};
    CU_ASSERT_NOT_EQUAL(stack_context(&walker, &contexts, (struct first_frame){frame, 0}), 0);
    CU_ASSERT_EQUAL(walker.last.count, 1);
    const uintptr_t wild[] = {0, 12345};
    CU_ASSERT_EQUAL(stack_context(&walker, &contexts, (struct first_frame){wild, 0}), 0);
}

RUN_SUITE(TEST(every_kind_of_frame), TEST(frames_of_fixed_size),
          TEST(an_address_without_unwind_data_has_no_rule))

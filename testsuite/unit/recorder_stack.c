/* The recorder's walk must find the frames that libgcc's unwinder finds. */
#include <alloca.h>
#include <execinfo.h>
#include <stdlib.h>
#include <ucontext.h>

#include "runtime/recorder/unwind/stack.h"
#include "testsuite/unit/suite.h"

#define OPAQUE __attribute__((noinline))

enum { DEEPEST = 4000 };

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

OPAQUE static void dive(int depth, void (*at_bottom)(void))
{
    if (depth)
        dive(depth - 1, at_bottom);
    else
        at_bottom();
    sink++;
}

OPAQUE static void dive_from_two_calls(void)
{
    dive(1000, compare_stacks);
    dive(1000, compare_stacks);
    sink++;
}

static void one_call_differs_amid_deep_recursions(void)
{
    dive(1000, dive_from_two_calls);
    dive(1000, dive_from_two_calls);
}

/* A level that is spoilt shows whether the next walk reads it. */
OPAQUE static void walk_spoilt_levels(void)
{
    for (volatile int round = 0; round < 3; round++) {
        compare_stacks();
        struct level *levels = walker.last.items;
        const size_t middle = walker.last.count / 2;
        /* Damage in the middle stays. An unreadable landmark makes the walk go all the way. */
        CU_ASSERT_EQUAL(levels[middle].address == 0, round == 1);
        if (round == 0)
            levels[middle].address = 0;
        if (round == 1)
            levels[0].return_at = (const uintptr_t *)-(uintptr_t)8;
    }
}

static void only_landmarks_are_read_in_a_deep_stack(void)
{
    dive(3000, walk_spoilt_levels);
}

static ucontext_t turns[2];

OPAQUE static void take_turns(void)
{
    static bool in_coroutine;
    for (volatile int round = 0; round < 3; round++) {
        compare_stacks();
        struct level *middle = &walker.last.items[walker.last.count / 2];
        CU_ASSERT_EQUAL(middle->address == 0, round > 0);
        middle->address = 0;
        in_coroutine = !in_coroutine;
        swapcontext(&turns[!in_coroutine], &turns[in_coroutine]);
    }
}

static void dive_and_take_turns(void)
{
    dive(2000, take_turns);
}

static void coroutines_keep_their_levels(void)
{
    static char stack[1 << 20];
    getcontext(&turns[1]);
    turns[1].uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    makecontext(&turns[1], dive_and_take_turns, 0);
    dive_and_take_turns();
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
          TEST(one_call_differs_amid_deep_recursions),
          TEST(only_landmarks_are_read_in_a_deep_stack), TEST(coroutines_keep_their_levels),
          TEST(an_address_without_unwind_data_has_no_rule))

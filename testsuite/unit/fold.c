#include "profile/model/fold.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/suite.h"

static bool folds_to(const char *stack, const char *expected)
{
    struct profile *profile = profile_create();
    uint32_t frames[SKETCH_DEPTH];
    uint32_t wanted[SKETCH_DEPTH];
    const uint32_t depth = fold_cycles(profile, frames, sketch_stack(profile, stack, frames));
    const bool same = depth == sketch_stack(profile, expected, wanted) &&
                      memcmp(frames, wanted, depth * sizeof *frames) == 0;
    profile_destroy(profile);
    return same;
}

static void leaves_plain_stacks_alone(void)
{
    CU_ASSERT(folds_to("", ""));
    CU_ASSERT(folds_to("a1", "a1"));
    CU_ASSERT(folds_to("main1 c1 a1 b2", "main1 c1 a1 b2"));
}

static void flattens_direct_recursion(void)
{
    CU_ASSERT(folds_to("main1 a1 a2", "main1 a1 a2"));
    CU_ASSERT(folds_to("main1 a1 a1 a1 a1 a2 w1", "main1 a1 a2 w1"));
}

static void keeps_every_call_of_mutual_recursion(void)
{
    CU_ASSERT(folds_to("main1 a1 b1 a1 b2", "main1 a1 b1 a1 b2"));
    CU_ASSERT(folds_to("main1 a1 b1 a1 b1 a1 b1 a1 b2", "main1 a1 b1 a1 b2"));
    CU_ASSERT(folds_to("main1 b1 a1 b1 a1 b2", "main1 b1 a1 b2"));
}

static void keeps_separate_cycles_in_order(void)
{
    CU_ASSERT(folds_to("z1 z1 z2 m1 a1 a1 a2", "z1 z2 m1 a1 a2"));
    CU_ASSERT(folds_to("z1 z1 z2 a1 a1 a2", "z1 z2 a1 a2"));
}

static void nameless_frames_are_not_one_function(void)
{
    CU_ASSERT(folds_to("1 main1 z1 a1 2", "1 main1 z1 a1 2"));
    CU_ASSERT(folds_to("main1 1 1 1 1 2", "main1 1 1 2"));
}

static void merges_all_walks_of_a_tree(void)
{
    struct profile *profile = profile_create();
    const struct context_counts one = {.count = 1};
    uint64_t seed = 1;
    for (int walk = 0; walk < 2000; walk++) {
        uint32_t frames[SKETCH_DEPTH] = {numbered_frame(profile, 0, 9, true)};
        const uint32_t depth = 1 + random_below(&seed, 40);
        for (uint32_t i = 1; i < depth; i++)
            frames[i] = numbered_frame(profile, 0, random_below(&seed, 3), false);
        profile_add_context(profile, frames, fold_cycles(profile, frames, depth), &one);
    }
    CU_ASSERT_EQUAL(profile->context_count, 8); /* One for each set of the three calls. */
    profile_destroy(profile);
}

static void folds_a_million_frames(void)
{
    enum { DEPTH = 1000000 };
    struct profile *profile = profile_create();
    const uint32_t cycle[] = {sketch_frame(profile, "b1"), sketch_frame(profile, "a1")};
    uint32_t *frames = malloc(DEPTH * sizeof *frames);
    for (uint32_t i = 0; i < DEPTH; i++)
        frames[i] = cycle[i % 2];
    frames[0] = sketch_frame(profile, "b2!");
    CU_ASSERT_EQUAL(fold_cycles(profile, frames, DEPTH), 4);
    free(frames);
    profile_destroy(profile);
}

static uint64_t set_of(const uint32_t *frames, uint32_t depth)
{
    uint64_t set = 0;
    for (uint32_t i = 0; i < depth; i++)
        set |= 1ULL << frames[i];
    return set;
}

/* The second profile numbers the same frames backwards. */
static void random_stacks_fold_losslessly_and_once(void)
{
    enum { FUNCTIONS = 20, LINES = 3, FRAMES = FUNCTIONS * LINES };
    struct profile *profile = profile_create();
    struct profile *mirror = profile_create();
    for (uint32_t i = 0, j = FRAMES - 1; i < FRAMES; i++, j--) {
        numbered_frame(profile, i / LINES, i % LINES, false);
        numbered_frame(mirror, j / LINES, j % LINES, false);
    }
    uint64_t seed = 2;
    size_t faults = 0;
    for (int round = 0; round < 20000; round++) {
        uint32_t frames[SKETCH_DEPTH];
        uint32_t other[SKETCH_DEPTH];
        const uint32_t depth = 1 + random_below(&seed, round % 10 ? 12 : 100);
        const uint32_t choices = 1 + random_below(&seed, FRAMES);
        for (uint32_t i = 0; i < depth; i++) {
            frames[i] = random_below(&seed, choices);
            other[i] = FRAMES - 1 - frames[i];
        }
        const uint64_t calls = set_of(frames, depth);
        const uint32_t innermost = frames[0];
        const uint32_t folded = fold_cycles(profile, frames, depth);
        faults += folded > depth || frames[0] != innermost || set_of(frames, folded) != calls;

        faults += fold_cycles(mirror, other, depth) != folded;
        for (uint32_t i = 0; i < folded; i++)
            other[i] = FRAMES - 1 - other[i];
        faults += fold_cycles(profile, frames, folded) != folded;
        faults += memcmp(frames, other, folded * sizeof *frames) != 0;
    }
    CU_ASSERT_EQUAL(faults, 0);
    profile_destroy(profile);
    profile_destroy(mirror);
}

RUN_SUITE(TEST(leaves_plain_stacks_alone), TEST(flattens_direct_recursion),
          TEST(keeps_every_call_of_mutual_recursion), TEST(keeps_separate_cycles_in_order),
          TEST(nameless_frames_are_not_one_function), TEST(merges_all_walks_of_a_tree),
          TEST(folds_a_million_frames), TEST(random_stacks_fold_losslessly_and_once))

/* Which loads earn a prefetch, and their lines in a profile. */
#include "testsuite/unit/profile_text.h"
#include "testsuite/unit/suite.h"

static struct failure failure;

/* Every load misses, and lies `stride` bytes above the one before. */
static struct load_counts walk(uint64_t steps, uint64_t stride)
{
    return (struct load_counts){steps, steps, steps, steps * stride, 0};
}

static struct prefetch earned(struct load_counts counts)
{
    return earned_prefetch(&counts, 1);
}

static void a_steady_walk_earns_one_in_its_direction(void)
{
    struct load_counts counts = walk(10000, 32);
    const struct prefetch up = earned(counts);
    CU_ASSERT(up.distance > 0 && up.lines == 1);
    counts.down = counts.up;
    counts.up = 0;
    CU_ASSERT_EQUAL(earned(counts).distance, -up.distance);

    const struct prefetch wide = earned(walk(10000, 400));
    CU_ASSERT(wide.distance > up.distance && wide.lines * 64 >= 400);
}

static void other_loads_earn_none(void)
{
    const struct load_counts steady = walk(10000, 64);
    struct load_counts aimless = steady, scattered = steady, cached = steady;
    aimless.down = aimless.up;
    scattered.seen = scattered.misses = 100 * steady.steps;
    cached.seen = 1000 * steady.steps;
    CU_ASSERT_EQUAL(earned(aimless).lines, 0);
    CU_ASSERT_EQUAL(earned(scattered).lines, 0);
    CU_ASSERT_EQUAL(earned(cached).lines, 0);
    CU_ASSERT_EQUAL(earned(walk(10, 64)).lines, 0);
    struct load_counts small_set = walk(1000, 64);
    small_set.seen *= 25;
    CU_ASSERT_EQUAL(earned(small_set).lines, 0);
    CU_ASSERT_EQUAL(earned_prefetch(&steady, 1000).lines, 0);
}

static void any_counts_give_what_the_format_holds(void)
{
    static const uint64_t values[] = {0, 1, 300, 1 << 20, UINT64_MAX};
    enum { N = sizeof values / sizeof *values };
    for (size_t i = 0; i < (size_t)N * N * N * N * N; i++) {
        const struct prefetch prefetch =
            earned((struct load_counts){values[i % N], values[i / N % N], values[i / N / N % N],
                                        values[i / N / N / N % N], values[i / N / N / N / N]});
        CU_ASSERT(prefetch.lines <= PREFETCH_MAX_LINES && !prefetch.lines == !prefetch.distance &&
                  abs(prefetch.distance) <= PREFETCH_MAX_DISTANCE);
    }
}

/* NULL if the lines are refused. */
static struct profile *with_lines(const char *lines)
{
    AUTO_FREE char *text = format_text("callsite-profile 2\n%s\nend\n", lines);
    return parse_bytes(text, strlen(text), &failure);
}

static void expect_only_load(const char *lines, bool pinned, int distance, int count)
{
    struct profile *profile = with_lines(lines);
    REQUIRE(profile);
    CU_ASSERT_EQUAL_FATAL(profile->load_count, 1);
    CU_ASSERT_EQUAL(profile->loads[0].pinned, pinned);
    CU_ASSERT(same_prefetch(prefetch_of(&profile->loads[0]), (struct prefetch){distance, count}));
    profile_destroy(profile);
}

static void an_edit_pins_a_load(void)
{
#define COUNTS " seen=9000 misses=9000 steps=9000 up=288000"
    expect_only_load("prefetch f+1>next distance=1536" COUNTS, false, 1536, 1);
    expect_only_load("prefetch f+1>next distance=512" COUNTS, true, 512, 1);
    expect_only_load("load f+1>next" COUNTS, true, 0, 0);
    expect_only_load("prefetch f>next direction=down lines=3", true, -1024, 3);
    expect_only_load("prefetch f>next lines=3\nprefetch f>next lines=2", true, 1024, 2);
}

static void bad_lines_are_refused(void)
{
    static const char *const lines[] = {"prefetch",
                                        "prefetch f",
                                        "prefetch f+1 lines=0",
                                        "prefetch f+1 lines=17",
                                        "load f+1 seen=-1",
                                        "prefetch f+1 speed=3",
                                        "prefetch f+1 direction=left"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        CU_ASSERT_PTR_NULL(with_lines(lines[i]));
}

RUN_SUITE(TEST(a_steady_walk_earns_one_in_its_direction), TEST(other_loads_earn_none),
          TEST(any_counts_give_what_the_format_holds), TEST(an_edit_pins_a_load),
          TEST(bad_lines_are_refused))

/* Which idle contexts each goal makes cold. */
#include "profile/model/payoff.h"

#include <math.h>

#include "profile/model/goal.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/suite.h"

enum { MIB = 1 << 20, ROUNDS = 200, CONTEXTS = 40, SITES = 3 };

/* Objects of one size, alive for `life` of the run and idle for `idle` of that. */
static struct context_counts objects(uint64_t bytes, uint64_t size, double life, double idle,
                                     uint64_t accesses)
{
    const uint64_t live = (uint64_t)((double)bytes * life);
    return (struct context_counts){.count = bytes / size,
                                   .bytes = bytes,
                                   .live = live,
                                   .idle = (uint64_t)((double)live * idle),
                                   .accesses = accesses};
}

static void add(struct profile *profile, const char *stack, struct context_counts counts)
{
    uint32_t frames[SKETCH_DEPTH];
    profile_add_context(profile, frames, sketch_stack(profile, stack, frames), &counts);
}

/* The first goal, by rising price, that makes `idle` cold beside `other`, or GOAL_NONE. */
static enum goal cold_from(struct context_counts idle, const char *other_stack,
                           struct context_counts other)
{
    struct profile *profile = profile_create();
    add(profile, "load1 make1!", idle);
    add(profile, other_stack, other);
    enum goal first = GOAL_NONE;
    for (enum goal goal = GOAL_MEMORY; goal >= GOAL_SPEED; goal--) {
        profile_set_goal(profile, goal);
        if (profile->contexts[0].hint == HINT_COLD)
            first = goal;
    }
    profile_destroy(profile);
    return first;
}

static enum goal alone_cold_from(struct context_counts counts)
{
    return cold_from(counts, "other1!", (struct context_counts){0});
}

static void speed_wants_busy_neighbours_that_outgrow_the_cache(void)
{
    const struct context_counts archive = objects(16 * MIB, 64, 0.9, 1, 0);
    const struct context_counts sessions = objects(MIB / 4, 64, 0.9, 0, 50000000);
    CU_ASSERT_EQUAL(cold_from(archive, "serve1 make1!", sessions), GOAL_SPEED);
    CU_ASSERT_EQUAL(cold_from(archive, "serve1 make2!", sessions), GOAL_BALANCE);
    CU_ASSERT_EQUAL(cold_from(objects(MIB / 2, 64, 0.9, 1, 0), "serve1 make1!", sessions),
                    GOAL_BALANCE);

    const struct context_counts no_help[] = {
        objects(MIB / 4, 16, 0.9, 0, 50000000),  /* Of another size. */
        objects(640, 64, 0.9, 0, 50000000),      /* A handful. */
        objects(MIB / 4, 64, 0.9, 0, 50000),     /* Seldom used. */
        objects(MIB / 4, 64, 0.01, 0, 50000000), /* Short-lived. */
    };
    for (size_t i = 0; i < sizeof no_help / sizeof *no_help; i++)
        CU_ASSERT_EQUAL(cold_from(archive, "serve1 make1!", no_help[i]), GOAL_BALANCE);
}

static void the_balance_wants_whole_pages_idle_for_long(void)
{
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 64, 0.9, 1, 0)), GOAL_BALANCE);
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 64, 0.9, 0.99, 0)), GOAL_MEMORY);
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 4096, 0.9, 0.99, 0)), GOAL_BALANCE);
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 4096, 0.9, 0.9, 99000000)), GOAL_MEMORY);

    const struct context_counts growing = objects(64 * MIB, 64, 0.5, 0.999, 0);
    CU_ASSERT_EQUAL(alone_cold_from(growing), GOAL_MEMORY);
    CU_ASSERT_EQUAL(cold_from(growing, "work1!", objects(64, 64, 1, 0, 9000000000)), GOAL_BALANCE);
}

static void a_little_cold_data_costs_nothing(void)
{
    CU_ASSERT_EQUAL(alone_cold_from(objects(2 * MIB, 1, 0.06, 0.81, 99000000)), GOAL_BALANCE);
}

static void memory_takes_all_that_meets_the_thresholds(void)
{
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 1, 0.06, 0.81, UINT64_MAX)), GOAL_MEMORY);
    CU_ASSERT_EQUAL(alone_cold_from(objects(32 * MIB, 64, 0.04, 1, 0)), GOAL_NONE);
    CU_ASSERT_EQUAL(alone_cold_from(objects(64 * MIB, 64, 1, 0.79, 0)), GOAL_NONE);
}

static struct context_counts random_counts(uint64_t *state)
{
    static const double idle_shares[] = {0, 0.5, 0.9, 0.99, 0.999, 1};
    if (!random_below(state, 500))
        return (struct context_counts){1,          UINT64_MAX, 0, 0,  UINT64_MAX,
                                       UINT64_MAX, UINT64_MAX, 0, {0}};
    const uint64_t bytes = (uint64_t)random_below(state, 1000) << random_below(state, 14);
    const uint64_t size = 32 << random_below(state, 3);
    const double life = random_below(state, 101) / 100.0;
    const double idle = idle_shares[random_below(state, 6)];
    return objects(bytes, size, life, idle, bytes << random_below(state, 6) >> 2);
}

static struct profile *profile_of(const struct context_counts *counts, bool backwards)
{
    struct profile *profile = profile_create();
    for (uint32_t n = 0; n < CONTEXTS; n++) {
        const uint32_t i = backwards ? CONTEXTS - 1 - n : n;
        const uint32_t frames[] = {numbered_frame(profile, 0, i % SITES, true),
                                   numbered_frame(profile, 1, i, false)};
        profile_add_context(profile, frames, 2, &counts[i]);
    }
    profile->runs = 1;
    return profile;
}

static void for_random_counts(void (*check)(const struct context_counts *counts))
{
    uint64_t state = 1;
    for (int round = 0; round < ROUNDS; round++) {
        struct context_counts counts[CONTEXTS];
        for (size_t i = 0; i < CONTEXTS; i++)
            counts[i] = random_counts(&state);
        check(counts);
    }
}

static size_t payoffs_seen[PAYOFF_NONE + 1];

static void check_rising_prices(const struct context_counts *counts)
{
    static const double prices[] = {0, 1e-12, 1e-11, 1e-10, 3e-10, 1e-9, 1e-6, INFINITY};
    struct profile *profile = profile_of(counts, false);
    bool was_cold[CONTEXTS] = {0};
    for (size_t step = 0; step < sizeof prices / sizeof *prices; step++) {
        weigh_contexts(profile, prices[step]);
        for (size_t i = 0; i < CONTEXTS; i++) {
            CU_ASSERT(!was_cold[i] || profile->contexts[i].hint == HINT_COLD);
            was_cold[i] = profile->contexts[i].hint == HINT_COLD;
            payoffs_seen[profile->contexts[i].payoff] += step == 0;
        }
    }
    for (size_t i = 0; i < CONTEXTS; i++)
        CU_ASSERT_EQUAL(profile->contexts[i].hint,
                        classify(&counts[i], &profile->thresholds, NULL));
    profile_destroy(profile);
}

static void a_higher_price_never_makes_less_cold(void)
{
    for_random_counts(check_rising_prices);
    CU_ASSERT(payoffs_seen[PAYOFF_TIME] > ROUNDS && payoffs_seen[PAYOFF_NONE] > ROUNDS);
}

static void check_order_and_pins(const struct context_counts *counts)
{
    struct profile *plain = profile_of(counts, false), *other = profile_of(counts, true);
    for (size_t i = 0; i < CONTEXTS; i += 3)
        profile_pin(other, i, i % 2 ? HINT_COLD : HINT_NOTCOLD);
    for (enum goal goal = GOAL_SPEED; goal < GOAL_COUNT; goal++) {
        profile_set_goal(plain, goal);
        profile_set_goal(other, goal);
        for (size_t i = 0; i < CONTEXTS; i++)
            CU_ASSERT_EQUAL(plain->contexts[i].payoff, other->contexts[CONTEXTS - 1 - i].payoff);
    }
    profile_destroy(plain);
    profile_destroy(other);
}

static void neither_order_nor_pins_change_a_payoff(void)
{
    for_random_counts(check_order_and_pins);
}

static void memory_takes_an_idle_store_whose_busy_entries_come_and_go(void)
{
    CU_ASSERT_EQUAL(alone_cold_from(objects(1000ULL * MIB, 500, 0.01, 0.95, 0)), GOAL_MEMORY);
    CU_ASSERT_EQUAL(alone_cold_from(objects(1000ULL * MIB, 500, 0.01, 0.5, 0)), GOAL_NONE);
    CU_ASSERT_EQUAL(alone_cold_from(objects(100ULL * MIB, 500, 0.01, 0.95, 0)), GOAL_NONE);
}

RUN_SUITE(TEST(memory_takes_an_idle_store_whose_busy_entries_come_and_go),
          TEST(speed_wants_busy_neighbours_that_outgrow_the_cache),
          TEST(the_balance_wants_whole_pages_idle_for_long), TEST(a_little_cold_data_costs_nothing),
          TEST(memory_takes_all_that_meets_the_thresholds),
          TEST(a_higher_price_never_makes_less_cold), TEST(neither_order_nor_pins_change_a_payoff))

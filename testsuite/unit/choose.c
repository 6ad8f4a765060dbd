/* plan_choose on small profiles, one for each rule. */
#include "profile/planner/choose.h"
#include "profile/planner/path.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/suite.h"

static struct profile *profile;
static struct decision *decisions;

static void start(void)
{
    if (profile)
        profile_destroy(profile);
    free(decisions);
    decisions = NULL;
    profile = profile_create();
    profile->runs = 1;
}

static size_t add(const char *stack, struct context_counts counts)
{
    uint32_t frames[SKETCH_DEPTH];
    return profile_add_context(profile, frames, sketch_stack(profile, stack, frames), &counts);
}

static size_t cold(const char *stack, uint64_t count)
{
    return add(stack, (struct context_counts){
                          count, count * 64, 64, 64, count * 64, count * 64, count * 8, 0, {0}});
}

static size_t hot(const char *stack, uint64_t count)
{
    return add(stack, (struct context_counts){
                          count, count * 64, 64, 64, count * 64, 0, count * 8000, 0, {0}});
}

static size_t temporary(const char *stack, uint64_t count)
{
    return add(stack, (struct context_counts){count, count * 64, 64, 64, 0, 0, count * 8, 0, {0}});
}

static const struct decision *at(const char *call)
{
    if (!decisions)
        decisions = plan_choose(profile);
    return &decisions[sketch_frame(profile, call)];
}

static bool goes_cold(size_t context)
{
    if (!decisions)
        decisions = plan_choose(profile);
    return plan_fate(profile, decisions, &profile->contexts[context]) != FATE_NOTCOLD;
}

/* The chosen calls that are not sites. */
static size_t context_calls(void)
{
    if (!decisions)
        decisions = plan_choose(profile);
    size_t count = 0;
    for (size_t i = 0; i < profile->frame_count; i++)
        count += decisions[i].choice != CHOICE_NONE && !profile->frames[i].call.callee[0];
    return count;
}

static void plans_an_empty_profile(void)
{
    start();
    CU_ASSERT_EQUAL(context_calls(), 0);
}

static void fixes_sites_that_agree(void)
{
    start();
    cold("main1 a1 w1!", 300);
    cold("main2 b1 w1!", 300);
    hot("main3 c1!", 300);
    CU_ASSERT_EQUAL(at("w1!")->choice, CHOICE_COLD);
    CU_ASSERT_EQUAL(at("c1!")->choice, CHOICE_NOTCOLD);
    CU_ASSERT_EQUAL(context_calls(), 0);
}

static void chooses_the_innermost_call_that_separates(void)
{
    start();
    cold("main1 load1 make1 w1!", 300);
    hot("main2 serve1 make1 w1!", 300);
    CU_ASSERT_EQUAL(at("load1")->choice, CHOICE_COLD);
    CU_ASSERT_EQUAL(context_calls(), 1);
    CU_ASSERT_EQUAL(at("w1!")->choice, CHOICE_NONE);
    CU_ASSERT(at("w1!")->carries_cold && at("make1")->carries_cold);
    CU_ASSERT(!at("load1")->carries_cold && !at("main1")->carries_cold);
}

static void prefers_one_call_to_many(void)
{
    start();
    cold("main1 load1 w1!", 300);
    cold("main1 load2 w1!", 300);
    cold("main1 load3 w1!", 300);
    hot("main2 w1!", 300);
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_COLD);
    CU_ASSERT_EQUAL(context_calls(), 1);
}

static void avoids_the_call_of_everything(void)
{
    start();
    cold("main1 run1 New1", 3000);
    cold("main1 run2 New1", 3000);
    hot("main1 run3!", 300);
    CU_ASSERT(at("run1")->choice == CHOICE_COLD && at("run2")->choice == CHOICE_COLD);
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_NONE);
}

static void shields_temporaries(void)
{
    start();
    const size_t kept = cold("main1 parse1 keep1 New1", 300);
    const size_t scratch = temporary("main1 parse2 scan1 New1", 300);
    const size_t counted = temporary("main1 parse3!", 300);
    hot("main2 parse1 keep1 New1", 300);
    CU_ASSERT(goes_cold(kept) && !goes_cold(scratch) && !goes_cold(counted));
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_COLD);
    CU_ASSERT_EQUAL(at("scan1")->choice, CHOICE_NOTCOLD);
    CU_ASSERT_EQUAL(context_calls(), 2);
}

static void puts_shields_off_the_busy_path(void)
{
    start();
    cold("main1 parse1 w1!", 300);
    temporary("main1 parse2 scan1 w1!", 300);
    hot("main2 parse1 w1!", 300);
    temporary("main3 scan1 w1!", 5000);
    CU_ASSERT_EQUAL(at("parse2")->choice, CHOICE_NOTCOLD);
    CU_ASSERT_EQUAL(context_calls(), 2);
}

static void chooses_only_what_was_rebuilt(void)
{
    start();
    const size_t inseparable = cold("main1 Lib1 w1!", 300);
    hot("main1 Lib2 w1!", 300);
    const size_t outside = cold("Start1 Lib3!", 300);
    CU_ASSERT(!goes_cold(inseparable) && !goes_cold(outside));
    CU_ASSERT_EQUAL(at("Lib1")->choice, CHOICE_NONE);
}

static void never_chooses_a_call_of_the_programs_own_allocator(void)
{
    start();
    cold("main1 load1! own1!", 300);
    hot("main2 serve1! own1!", 300);
    CU_ASSERT_EQUAL(at("load1!")->choice, CHOICE_NONE);
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_COLD);
}

static void sacrifices_only_the_negligible(void)
{
    start();
    size_t kept = cold("main1 Lib1 w1!", 100000);
    temporary("main1 Lib2 w1!", 3);
    CU_ASSERT(goes_cold(kept));

    start();
    kept = cold("main1 Lib1 w1!", 100000);
    temporary("main1 Lib2 w1!", 3000);
    CU_ASSERT(!goes_cold(kept));

    start();
    kept = cold("main1 Lib1 w1!", 100000);
    hot("main1 Lib2 w1!", 30);
    CU_ASSERT(!goes_cold(kept));
}

static void gives_up_a_little_to_rescue_much(void)
{
    start();
    const size_t much = cold("main1 parse1 w1!", 10000);
    const size_t little = cold("main1 parse2 Lib1 w1!", 10);
    const size_t scratch = temporary("main1 parse2 Lib2 w1!", 10000);
    hot("main2 parse1 w1!", 10000);
    CU_ASSERT(goes_cold(much) && !goes_cold(little) && !goes_cold(scratch));
}

static void pays_nothing_for_negligible_bytes(void)
{
    start();
    size_t kept = cold("main1 w1!", 10);
    hot("main2!", 1000000);
    CU_ASSERT(!goes_cold(kept));

    start();
    kept = cold("main1 w1!", 200);
    hot("main2 w1!", 1000000);
    CU_ASSERT(goes_cold(kept));
}

static void pays_for_a_busy_shield_only_with_much_cold_data(void)
{
    for (uint64_t count = 1000; count <= 1000000; count *= 1000) {
        start();
        const size_t kept = cold("main1 parse1 w1!", count);
        const size_t scratch = temporary("main1 parse2 w1!", 200000);
        hot("main2 parse1 w1!", 1000000);
        temporary("main2 parse2 w1!", 10000000);
        CU_ASSERT_EQUAL(goes_cold(kept), count > 1000);
        CU_ASSERT_EQUAL(context_calls(), count > 1000 ? 2 : 0);
        CU_ASSERT(!goes_cold(scratch));
    }
}

static void spends_no_crowd_of_shields_on_a_little(void)
{
    start();
    const size_t kept = cold("main1 parse1 w1!", 100);
    hot("main2 parse1 w1!", 1000000);
    for (int line = 2; line < 6; line++) {
        char stack[32];
        snprintf(stack, sizeof stack, "main1 parse%d w1!", line);
        temporary(stack, 100);
    }
    CU_ASSERT(!goes_cold(kept));
    CU_ASSERT_EQUAL(context_calls(), 0);
}

static void chooses_the_outer_call_for_a_growing_buffer(void)
{
    start();
    add("main1 render1 put1 grow1!",
        (struct context_counts){1, 90000, 90000, 90000, 90000, 90000, 9000, 1, {0}});
    hot("main2 serve1 put1 grow1!", 300);
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_COLD);
    CU_ASSERT_EQUAL(context_calls(), 1);
}

static void carries_through_every_call_of_a_cycle(void)
{
    start();
    cold("main1 a1 b1 a1 b2!", 300);
    hot("main2 a1 b1 a1 b2!", 300);
    CU_ASSERT_EQUAL(at("main1")->choice, CHOICE_COLD);
    CU_ASSERT(at("a1")->carries_cold && at("b1")->carries_cold && at("b2!")->carries_cold);
}

/* Under a2 a1, a real stack may well end with a2, so a shield at a1 would not protect it. */
static void trusts_no_order_within_a_cycle(void)
{
    start();
    const size_t kept = cold("main1 a2 a3!", 300);
    const size_t mixed = hot("main1 a2 a1 a3!", 300);
    hot("main1 a3!", 300);
    CU_ASSERT(!goes_cold(kept) && !goes_cold(mixed));
}

static void follows_hints_without_counts(void)
{
    start();
    hot("main3 w1!", 1000000);
    profile_pin(profile, add("main1 w1!", (struct context_counts){0}), HINT_COLD);
    profile_pin(profile, add("main1 Lib1 v1!", (struct context_counts){0}), HINT_COLD);
    profile_pin(profile, add("main1 Lib2 v1!", (struct context_counts){0}), HINT_NOTCOLD);
    CU_ASSERT(goes_cold(1) && !goes_cold(2) && !goes_cold(3));
}

static void a_site_that_was_not_matched_ignores_the_word(void)
{
    start();
    const size_t kept = cold("main1 w1!", 300);
    hot("main2 w1!", 300);
    CU_ASSERT(goes_cold(kept));
    decisions[sketch_frame(profile, "w1!")] = (struct decision){0};
    CU_ASSERT(!goes_cold(kept));
}

static void derives_presets(void)
{
    start();
    cold("main1 w1!", 1024);
    hot("main2 w1!", 1024);
    temporary("main3 t1!", 1000);
    hot("main3 h1!", 1000);
    add("main4 g1!", (struct context_counts){10, 1000, 1, 200, 50, 0, 10, 9, {0}});
    const struct preset shared = at("w1!")->preset;
    CU_ASSERT(shared.lifetime == LIFETIME_LONG && shared.hot && !shared.grows);
    CU_ASSERT_EQUAL(shared.volume, 17);
    CU_ASSERT(at("t1!")->preset.lifetime == LIFETIME_SHORT && !at("t1!")->preset.hot);
    CU_ASSERT_EQUAL(at("main3")->preset.lifetime, LIFETIME_MIXED);
    CU_ASSERT(at("g1!")->preset.grows && at("g1!")->preset.lifetime == LIFETIME_MIXED);
}

static void pollute(const char *stack, enum pollution pollution)
{
    profile_pin_pollution(profile, hot(stack, 1), pollution);
}

static void large(const char *stack)
{
    add(stack, (struct context_counts){.count = 1, .bytes = 100000, .max_size = 100000});
}

static void a_polluter_takes_no_bystander_along(void)
{
    start();
    pollute("main1 log1 buffer1 x1!", POLLUTION_STREAMED);
    large("main2 table1 buffer1 x1!");
    hot("main1 log1 buffer2 x1!", 1);
    CU_ASSERT_EQUAL(at("log1")->pollutes, POLLUTION_STREAMED);
    CU_ASSERT(at("buffer1")->carries_pollution && at("x1!")->carries_pollution);
    CU_ASSERT(!at("buffer1")->pollutes && !at("main1")->pollutes &&
              !at("main1")->carries_pollution);
    CU_ASSERT(!at("buffer2")->carries_pollution && !at("table1")->pollutes);

    /* A small object is reached only by the same calls. */
    start();
    pollute("main1 x1!", POLLUTION_STREAMED);
    hot("main2 x1!", 1);
    CU_ASSERT(at("main1")->pollutes && !at("x1!")->pollutes);

    start();
    pollute("main1 x1!", POLLUTION_STREAMED);
    large("main1 other1 x1!");
    CU_ASSERT(!at("main1")->pollutes && !at("x1!")->pollutes && !at("x1!")->carries_pollution);

    start();
    pollute("main1 x1!", POLLUTION_SCATTERED);
    pollute("main2 x1!", POLLUTION_STREAMED);
    cold("main3 x1!", 1000);
    CU_ASSERT_EQUAL(at("x1!")->pollutes, POLLUTION_SCATTERED);
}

RUN_SUITE(TEST(plans_an_empty_profile), TEST(fixes_sites_that_agree),
          TEST(chooses_the_innermost_call_that_separates), TEST(prefers_one_call_to_many),
          TEST(avoids_the_call_of_everything), TEST(shields_temporaries),
          TEST(puts_shields_off_the_busy_path), TEST(chooses_only_what_was_rebuilt),
          TEST(never_chooses_a_call_of_the_programs_own_allocator),
          TEST(sacrifices_only_the_negligible), TEST(gives_up_a_little_to_rescue_much),
          TEST(pays_nothing_for_negligible_bytes),
          TEST(pays_for_a_busy_shield_only_with_much_cold_data),
          TEST(spends_no_crowd_of_shields_on_a_little),
          TEST(chooses_the_outer_call_for_a_growing_buffer),
          TEST(carries_through_every_call_of_a_cycle), TEST(trusts_no_order_within_a_cycle),
          TEST(follows_hints_without_counts), TEST(a_site_that_was_not_matched_ignores_the_word),
          TEST(derives_presets), TEST(a_polluter_takes_no_bystander_along))

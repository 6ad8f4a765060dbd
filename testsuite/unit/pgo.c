#include <math.h>
#include <stdlib.h>

#include "testsuite/unit/suite.h"
#include "tool/pgo/clean.h"
#include "tool/pgo/telling.h"

static void the_clean_step_follows_the_build(void)
{
    static const char *const cases[][2] = {
        {"make", "make clean"},
        {"make -j$(nproc) all install >log 2>&1", "make clean"},
        {"make -j 4 -C 'my dir' -fother.mk CFLAGS=\"-O2; -g\" app",
         "make -C 'my dir' -fother.mk CFLAGS=\"-O2; -g\" clean"},
        {"cd src && ./configure && V=1 /usr/bin/make; cd ..", "cd src && V=1 /usr/bin/make clean"},
        {"make -C a && make --directory=b | tee log",
         "make -C a clean && make --directory=b clean"},
        {"ninja -C out app", "ninja -C out -t clean"},
        {"cmake -B out && cmake --build out --target app", "cmake --build out --target clean"},
        {"meson compile -C out", "meson compile -C out --clean"},
        {"gcc -O2 make.c -o make", "none"},
        {"echo 'a; make'", "none"},
        {"./build.sh", "none"},
        {"(cd a && make) && make", "none"},
        {"for d in a b; do make -C $d; done", "none"},
        {"make && if true; then cd a; fi; make", "none"},
        {"  ; ", "none"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct clean_step step = clean_step_for(cases[i][0]);
        const char *actual = step.command ? step.command : "none";
        if (strcmp(actual, cases[i][1]) != 0)
            printf("\n'%s' gave '%s'\n", cases[i][0], actual);
        CU_ASSERT_STRING_EQUAL(actual, cases[i][1]);
        free(step.command);
    }
}

enum { MIB = 1 << 20 };

static struct trial trials[TRIAL_COUNT];

static void set_run(struct trial *trial, unsigned round, double seconds, double peak)
{
    trial->runs = round + 1;
    trial->values[MEASURE_WALL][round] = trial->values[MEASURE_CPU][round] = seconds;
    trial->values[MEASURE_PEAK][round] = trial->values[MEASURE_WARM][round] = peak;
}

/* A step with 0 seconds takes no part. */
static void set_steady(const double seconds[TRIAL_COUNT], const double mebibytes[TRIAL_COUNT])
{
    for (int step = 0; step < TRIAL_COUNT; step++) {
        trials[step] = (struct trial){.name = step < STEP_COUNT ? step_names[step] : "without"};
        for (unsigned round = 0; round < 5 && seconds[step] > 0; round++)
            set_run(&trials[step], round, seconds[step], (mebibytes ? mebibytes[step] : 100) * MIB);
    }
}

#define EACH(...) ((const double[TRIAL_COUNT]){__VA_ARGS__})

static enum step choice(enum goal goal, const double *seconds, const double *mebibytes)
{
    set_steady(seconds, mebibytes);
    return recommend(trials, goal);
}

static void the_cheapest_step_that_wins_is_recommended(void)
{
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 0.99, 0.98, 0.98, 0.98), NULL), STEP_PLAIN);
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 0.7, 0.69, 0.7, 0.69), NULL), STEP_ALLOCATOR);
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 0, 0.7, 0.7, 0.69), NULL), STEP_RUNTIME);
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 2, 2, 0.9, 1.5), NULL), STEP_PLUGIN);
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 0.8, 0.7, 0.7, 0.6), NULL), STEP_PROFILE);
    /* Small steps that add up are not all credited to the last. */
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, EACH(1, 0.8, 0.78, 0.77, 0.77), NULL), STEP_RUNTIME);
}

static void the_goal_decides_a_trade_off(void)
{
    const double *seconds = EACH(1, 0.5, 1, 1, 1.2);
    const double *mebibytes = EACH(100, 200, 100, 100, 50);
    CU_ASSERT_EQUAL(choice(GOAL_SPEED, seconds, mebibytes), STEP_ALLOCATOR);
    CU_ASSERT_EQUAL(choice(GOAL_MEMORY, seconds, mebibytes), STEP_PROFILE);
    CU_ASSERT_EQUAL(choice(GOAL_BALANCE, seconds, mebibytes), STEP_ALLOCATOR);
    CU_ASSERT_EQUAL(choice(GOAL_BALANCE, seconds, EACH(1e4, 1e5, 1e4, 1e4, 1e3)), STEP_PROFILE);
    CU_ASSERT_EQUAL(choice(GOAL_BALANCE, EACH(1, 1, 1, 1, 1), EACH(99, 99, 60, 60, 60)),
                    STEP_RUNTIME);
    CU_ASSERT_EQUAL(choice(GOAL_MEMORY, EACH(1, 1, 1, 1, 1), EACH(8, 8, 6, 6, 6)), STEP_PLAIN);
}

static double uniform(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11) * 0x1p-53;
}

/* The machine drifts from round to round, runs differ by up to 10%, and one in twenty stalls. */
static int right_of_200(const double *seconds, enum step right)
{
    uint64_t state = 1;
    int count = 0;
    for (int cycle = 0; cycle < 200; cycle++) {
        for (unsigned round = 0; round < 8 || (round < 40 && !is_settled(trials, GOAL_SPEED));
             round++) {
            const double drift = 1 + uniform(&state) / 2;
            for (int step = 0; step < STEP_COUNT; step++) {
                const double stall = uniform(&state) < 0.05 ? 2 : 1;
                set_run(&trials[step], round,
                        seconds[step] * drift * stall * (0.9 + uniform(&state) / 5), MIB);
            }
        }
        count += recommend(trials, GOAL_SPEED) == right;
    }
    return count;
}

static void noise_seldom_misleads(void)
{
    CU_ASSERT(right_of_200(EACH(1, 1, 1, 1, 1), STEP_PLAIN) >= 190);
    CU_ASSERT(right_of_200(EACH(1, 0.9, 0.8, 0.8, 0.8), STEP_RUNTIME) >= 190);
    CU_ASSERT(right_of_200(EACH(1, 0.9, 0.9, 0.9, 0.8), STEP_PROFILE) >= 190);
}

static void the_noise_is_a_99_percent_interval(void)
{
    set_steady(EACH(1, 1), NULL);
    for (unsigned round = 0; round < 5; round++)
        set_run(&trials[1], round, 0.8 * exp(0.1 * ((double)round - 2)), MIB);
    /* The standard error is 0.1 / sqrt(2), and t is 4.60 for five runs. */
    const struct comparison found = compare_trials(&trials[0], &trials[1], MEASURE_CPU);
    CU_ASSERT_DOUBLE_EQUAL(found.change, -0.2, 1e-9);
    CU_ASSERT_DOUBLE_EQUAL(found.noise, 0.8 * 0.46 / sqrt(2), 1e-9);
    CU_ASSERT_EQUAL(found.trend, TREND_SAME);
    CU_ASSERT_FALSE(is_settled(trials, GOAL_SPEED));
}

static const char *told(const struct recipe *recipe)
{
    static char text[4096];
    struct findings findings = findings_create(recipe, trials, "make clean");
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    print_findings(stream, &findings);
    fclose(stream);
    findings_release(&findings);
    return text;
}

static void the_commands_can_be_pasted(void)
{
    set_steady(EACH(1, 1, 1, 0.5, 1, 0), EACH(100, 100, 100, 100, 100, 0));
    trials[STEP_PLUGIN].build = BUILD_PLUGIN;
    static const char *const builds[] = {". ./build", "exec\tmake", ">log A=1 make",
                                         "make\nmake b"};
    for (size_t i = 0; i < sizeof builds / sizeof *builds; i++) {
        const struct recipe recipe = {builds[i], "", "./a\n./b", .profile = "p", GOAL_SPEED};
        char expected[100];
        snprintf(expected, sizeof expected, "build -- sh -c '%s'\n  Run it:    ./a\n./b\n",
                 builds[i]);
        CU_ASSERT_PTR_NOT_NULL(strstr(told(&recipe), expected));
    }
}

static void gcc_pgo_alone_must_win_too(void)
{
    const struct recipe recipe = {"make",         "./app",    "./app",
                                  .profile = "p", GOAL_SPEED, .gcc_pgo = true};
    set_steady(EACH(0.8, 0.8, 0.8, 0.8, 0.8, 1), EACH(100, 100, 100, 100, 100, 100));
    trials[STEP_PLAIN].build = BUILD_GCC_ONLY;
    CU_ASSERT_PTR_NOT_NULL(strstr(told(&recipe), "Verdict: use GCC's PGO alone."));
    CU_ASSERT_PTR_NOT_NULL(strstr(told(&recipe), "--gcc-only"));
    set_steady(EACH(1.2, 1.2, 1.2, 1.2, 1.2, 1), EACH(100, 100, 100, 100, 100, 100));
    trials[STEP_PLAIN].build = BUILD_GCC_ONLY;
    CU_ASSERT_PTR_NOT_NULL(strstr(told(&recipe), "Verdict: keep the plain build."));
    CU_ASSERT_PTR_NOT_NULL(strstr(told(&recipe), "make clean && make\n"));
}

static void each_step_gets_its_own_credit(void)
{
    set_steady(EACH(0.8, 0.6, 0.6, 0.9, 0.6, 1), EACH(100, 100, 100, 100, 50, 100));
    trials[STEP_PROFILE].build = BUILD_PROFILE;
    const struct recipe recipe = {"./configure && make", "./app",      "./app big",
                                  .profile = "my app",   GOAL_BALANCE, .gcc_pgo = true};
    const char *text = told(&recipe);
    CU_ASSERT_PTR_NOT_NULL(strstr(
        text,
        "  GCC's PGO alone: a gain: 20.0% less CPU time, about the same peak memory.\n"
        "  allocator, against plain: a gain: 25.0% less CPU time, about the same peak memory.\n"
        "  runtime, against allocator: no gain: about the same CPU time, about the same peak "
        "memory.\n"
        "  plugin, against allocator: no gain: 50.0% more CPU time, about the same peak memory.\n"
        "  profile, against allocator: a gain: about the same CPU time, 50.0% less peak "
        "memory.\n"));
    CU_ASSERT_PTR_NOT_NULL(
        strstr(text, "make clean && callsite build --use=my\\ app --gcc-pgo=my\\ app.counts -- sh "
                     "-c './configure && make'\n"));
}

RUN_SUITE(TEST(the_clean_step_follows_the_build), TEST(the_cheapest_step_that_wins_is_recommended),
          TEST(the_goal_decides_a_trade_off), TEST(noise_seldom_misleads),
          TEST(the_noise_is_a_99_percent_interval), TEST(each_step_gets_its_own_credit),
          TEST(the_commands_can_be_pasted), TEST(gcc_pgo_alone_must_win_too))

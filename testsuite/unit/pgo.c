#include <stdlib.h>

#include "testsuite/unit/suite.h"
#include "tool/pgo/clean.h"
#include "tool/pgo/verdict.h"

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

static struct trial trial_of(double seconds, double spread, double peak)
{
    struct trial trial = {.runs = 5};
    for (unsigned i = 0; i < trial.runs; i++) {
        trial.values[MEASURE_CPU][i] = seconds + spread * ((double)i - 2);
        trial.values[MEASURE_WALL][i] = trial.values[MEASURE_CPU][i];
        trial.values[MEASURE_PEAK][i] = peak;
    }
    return trial;
}

static bool verdict_has(struct trial plain, struct trial final, const char *wanted)
{
    char text[4096] = "";
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    print_verdict(stream, &plain, &final);
    fclose(stream);
    return strstr(text, wanted) != NULL;
}

static void only_what_exceeds_the_noise_is_claimed(void)
{
    struct trial steady = trial_of(1, 0, 1e6);
    CU_ASSERT(verdict_has(steady, trial_of(0.8, 0.01, 1e6),
                          "Verdict: a gain: 20.0% less CPU time, peak memory within the noise."));
    CU_ASSERT(verdict_has(steady, trial_of(0.99, 0, 1e6), "Verdict: no gain: CPU time within"));
    CU_ASSERT(verdict_has(steady, trial_of(1.5, 0, 1e6), "Verdict: no gain: 50.0% more CPU"));
    CU_ASSERT(verdict_has(steady, trial_of(0.5, 0, 2e6), "Verdict: a trade-off"));

    /* The standard error is 0.2 / sqrt(2), and t is 2.78 for five runs. */
    CU_ASSERT(verdict_has(steady, trial_of(0.8, 0.2, 1e6), "-20.0%    39.3%  within the noise"));
    CU_ASSERT(verdict_has(steady, trial_of(0.8, 0.2, 1e6), "or more --runs.\n\nVerdict: no gain"));
}

static void each_profile_gets_its_own_credit(void)
{
    struct trial plain = trial_of(1, 0, 1e6);
    struct trial gcc_only = trial_of(0.8, 0, 1e6);
    struct trial final = trial_of(0.8, 0, 0.5e6);
    char text[4096] = "";
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    print_shared_verdict(stream, &plain, &gcc_only, &final);
    fclose(stream);
    CU_ASSERT_PTR_NOT_NULL(strstr(
        text, "Verdict: a gain: 20.0% less CPU time, 50.0% less peak memory.\n"
              "  GCC's PGO alone: a gain: 20.0% less CPU time, peak memory within the noise.\n"
              "  callsite on top of it: a gain: CPU time within the noise, 50.0% less peak"));
}

RUN_SUITE(TEST(the_clean_step_follows_the_build), TEST(only_what_exceeds_the_noise_is_claimed),
          TEST(each_profile_gets_its_own_credit))

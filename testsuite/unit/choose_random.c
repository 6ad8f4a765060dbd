/* plan_choose on seeded random programs, against a model that runs their real, unfolded stacks and
 * a search through every possible plan. */
#include "profile/model/counts.h"
#include "profile/model/fold.h"
#include "profile/planner/choose.h"
#include "profile/planner/path.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/suite.h"

enum { MOST_STACKS = 40, MOST_DEPTH = 12, LINES = 2, SITES = 2 };

/* A call is a number: the first SITES are sites, and the others belong to function call / LINES. */
struct program {
    uint32_t stacks[MOST_STACKS][MOST_DEPTH];
    uint32_t depths[MOST_STACKS];
    struct context_counts counts[MOST_STACKS];
    uint32_t stack_count;
    uint32_t call_count;
};

/* All stacks weigh about the same, so that none is negligible. */
static struct program invent(uint64_t *seed, uint32_t functions, uint32_t stacks, bool recursive)
{
    struct program program = {.stack_count = 2 + random_below(seed, stacks - 1),
                              .call_count = (functions + 1) * LINES};
    for (uint32_t i = 0; i < program.stack_count; i++) {
        uint32_t depth = 0;
        program.stacks[i][depth++] = random_below(seed, SITES);
        for (uint32_t function = 1; function <= functions && depth < MOST_DEPTH; function++) {
            if (random_below(seed, 3))
                program.stacks[i][depth++] = function * LINES + random_below(seed, LINES);
            if (recursive && random_below(seed, 4) == 0)
                function = random_below(seed, function);
        }
        program.depths[i] = depth;
        const uint64_t count = 100 + random_below(seed, 3);
        const uint64_t idle = random_below(seed, 2) ? count * 64 : 0;
        program.counts[i] =
            (struct context_counts){count, count * 64, 64, 64, count * 64, idle, 0, 0, {0}};
    }
    return program;
}

struct trial {
    struct profile *profile;
    struct decision *decisions;
    uint32_t frames[64];          /* Of each call. */
    size_t contexts[MOST_STACKS]; /* Of each stack. */
};

static struct trial plan(const struct program *program, bool backwards)
{
    struct trial trial = {.profile = profile_create()};
    for (uint32_t n = 0; n < program->call_count; n++) {
        const uint32_t call = backwards ? program->call_count - 1 - n : n;
        trial.frames[call] =
            numbered_frame(trial.profile, call / LINES, call % LINES, call < SITES);
    }
    for (uint32_t n = 0; n < program->stack_count; n++) {
        const uint32_t i = backwards ? program->stack_count - 1 - n : n;
        uint32_t frames[MOST_DEPTH];
        for (uint32_t j = 0; j < program->depths[i]; j++)
            frames[j] = trial.frames[program->stacks[i][j]];
        const uint32_t depth = fold_cycles(trial.profile, frames, program->depths[i]);
        trial.contexts[i] = profile_add_context(trial.profile, frames, depth, &program->counts[i]);
    }
    trial.decisions = plan_choose(trial.profile);
    return trial;
}

static void finish(struct trial *trial)
{
    free(trial->decisions);
    profile_destroy(trial->profile);
}

/* What the compiled program does. */
static bool runs_cold(const struct program *program, const struct trial *trial, uint32_t stack)
{
    for (uint32_t j = 0; j < program->depths[stack]; j++) {
        const struct decision *at = &trial->decisions[trial->frames[program->stacks[stack][j]]];
        if (at->choice != CHOICE_NONE || !at->carries_cold)
            return at->choice == CHOICE_COLD;
    }
    return false;
}

/* The same without the flags: the innermost chosen call wins. */
static bool word_is_cold(const struct program *program, const struct trial *trial, uint32_t stack)
{
    for (uint32_t j = 0; j < program->depths[stack]; j++) {
        const enum choice choice =
            trial->decisions[trial->frames[program->stacks[stack][j]]].choice;
        if (choice != CHOICE_NONE)
            return choice == CHOICE_COLD;
    }
    return false;
}

static bool is_cold(const struct trial *trial, uint32_t stack)
{
    return trial->profile->contexts[trial->contexts[stack]].hint == HINT_COLD;
}

static bool is_perfect(const struct program *program, const struct trial *trial)
{
    for (uint32_t i = 0; i < program->stack_count; i++)
        if (word_is_cold(program, trial, i) != is_cold(trial, i))
            return false;
    return true;
}

static uint32_t context_calls(const struct program *program, const struct trial *trial)
{
    uint32_t count = 0;
    for (uint32_t call = SITES; call < program->call_count; call++)
        count += trial->decisions[trial->frames[call]].choice != CHOICE_NONE;
    return count;
}

/* Overwrites the decisions. Returns UINT32_MAX if no plan is perfect. */
static uint32_t fewest_context_calls(const struct program *program, struct trial *trial)
{
    uint32_t plans = 1;
    for (uint32_t call = 0; call < program->call_count; call++)
        plans *= 3;
    uint32_t fewest = UINT32_MAX;
    while (plans-- > 0) {
        for (uint32_t call = 0, digits = plans; call < program->call_count; call++, digits /= 3)
            trial->decisions[call].choice = digits % 3;
        if (is_perfect(program, trial) && context_calls(program, trial) < fewest)
            fewest = context_calls(program, trial);
    }
    return fewest;
}

static void comes_close_to_the_best_plan(void)
{
    uint64_t seed = 1;
    uint32_t separable = 0;
    uint32_t separated = 0;
    uint32_t used = 0;
    uint32_t needed = 0;
    for (int round = 0; round < 400; round++) {
        const struct program program = invent(&seed, 3, 8, false);
        struct trial trial = plan(&program, false);
        bool perfect = true;
        for (uint32_t i = 0; i < program.stack_count; i++)
            perfect = perfect && runs_cold(&program, &trial, i) == is_cold(&trial, i);
        const uint32_t count = context_calls(&program, &trial);
        const uint32_t fewest = fewest_context_calls(&program, &trial);
        separable += fewest != UINT32_MAX;
        separated += perfect;
        used += perfect ? count : 0;
        needed += perfect ? fewest : 0;
        finish(&trial);
    }
    printf("%u of %u separated, with %u context calls for %u ", separated, separable, used, needed);
    CU_ASSERT(separated >= separable - separable / 100);
    CU_ASSERT(separable > 100 && separable < 400);
    CU_ASSERT(used <= needed + needed / 50);
}

static void no_real_stack_of_a_notcold_context_goes_cold(void)
{
    uint64_t seed = 2;
    uint32_t rescued = 0;
    uint32_t faults = 0;
    for (int round = 0; round < 5000; round++) {
        const struct program program = invent(&seed, 2 + round % 7, MOST_STACKS, round % 3);
        struct trial trial = plan(&program, false);
        for (uint32_t i = 0; i < program.stack_count; i++) {
            const struct context *context = &trial.profile->contexts[trial.contexts[i]];
            const enum fate fate = plan_fate(trial.profile, trial.decisions, context);
            faults +=
                !is_cold(&trial, i) && (fate != FATE_NOTCOLD || word_is_cold(&program, &trial, i));
            faults += fate == FATE_COLD && !word_is_cold(&program, &trial, i);
            rescued += fate == FATE_COLD;
        }
        finish(&trial);
    }
    CU_ASSERT_EQUAL(faults, 0);
    CU_ASSERT(rescued > 5000);
}

static void insertion_order_never_shows(void)
{
    uint64_t seed = 3;
    uint32_t faults = 0;
    for (int round = 0; round < 5000; round++) {
        struct program program = invent(&seed, 2 + round % 7, MOST_STACKS, round % 3);
        /* Counts of all magnitudes bring in sacrifices and costs. */
        for (uint32_t i = 0; round % 2 && i < program.stack_count; i++)
            program.counts[i] = counts_times(&program.counts[i], 1 << random_below(&seed, 14));
        struct trial forwards = plan(&program, false);
        struct trial backwards = plan(&program, true);
        for (uint32_t call = 0; call < program.call_count; call++) {
            const struct decision *a = &forwards.decisions[forwards.frames[call]];
            const struct decision *b = &backwards.decisions[backwards.frames[call]];
            faults += a->choice != b->choice || a->carries_cold != b->carries_cold ||
                      a->carries_notcold != b->carries_notcold;
        }
        finish(&forwards);
        finish(&backwards);
    }
    CU_ASSERT_EQUAL(faults, 0);
}

static void sacrifices_stay_within_their_budget(void)
{
    uint64_t seed = 4;
    uint32_t sacrifices = 0;
    uint32_t faults = 0;
    for (int round = 0; round < 5000; round++) {
        struct program program = invent(&seed, 2 + round % 7, MOST_STACKS, round % 3);
        for (uint32_t i = 0; i < program.stack_count; i++)
            program.counts[i] = counts_times(&program.counts[i], 1 << random_below(&seed, 14));
        struct trial trial = plan(&program, false);
        uint64_t total = 0;
        uint64_t harmed = 0;
        for (uint32_t i = 0; i < program.stack_count; i++) {
            total += program.counts[i].count;
            if (!is_cold(&trial, i) && word_is_cold(&program, &trial, i))
                harmed += program.counts[i].count;
        }
        sacrifices += harmed > 0;
        faults += harmed > total / 200;
        finish(&trial);
    }
    CU_ASSERT_EQUAL(faults, 0);
    CU_ASSERT(sacrifices > 0);
}

RUN_SUITE(TEST(comes_close_to_the_best_plan), TEST(no_real_stack_of_a_notcold_context_goes_cold),
          TEST(insertion_order_never_shows), TEST(sacrifices_stay_within_their_budget))

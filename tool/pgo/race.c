#include "tool/pgo/race.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/pgo/allocators.h"
#include "tool/pgo/job.h"
#include "tool/process/children.h"

/* A few rounds can agree by chance, so more are run if there is time, whatever they show. */
enum { FEWEST_ROUNDS = 5, TRUSTED_ROUNDS = 8, RACE_SECONDS = 60 };
enum { MOST_HEATS = 5, HEAT_SECONDS = 10 };
enum { LONGEST_SHORT_RUN_SECONDS = 2, MOST_WATCHES = 8 };

/* A set of builds has a bit for each. */
enum { ALL_BUILDS = (1 << BUILD_COUNT) - 1 };

static bool is_among(const struct trial *trial, unsigned builds)
{
    return trial->name && builds & 1U << trial->build;
}

/* The settings reach the server alone, if there is one. The log holds only the latest run. */
static struct job_result run_once(const struct track *track, const struct trial *trial,
                                  struct watch *watch)
{
    const struct recipe *recipe = track->recipe;
    const char *program = recipe->server ? recipe->server : recipe->bench;
    AUTO_FREE char *command = trial->settings
                                  ? format_text("export %s; %s", trial->settings, program)
                                  : copy_text(program);
    unlink(track->progress->log);
    return job_measure(&(struct job){ARGUMENTS(SHELL(recipe->server ? recipe->bench : command)),
                                     track->progress->log, recipe->server ? command : NULL, watch});
}

static void record(struct trial *trial, const struct job_result *result)
{
    const double values[MEASURE_COUNT] = {result->wall, result->cpu, result->peak,
                                          result->peak * (1 - cold_share(&trial->watch))};
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
        trial->values[measure][trial->runs] = values[measure];
    trial->runs++;
}

static bool place(const struct track *track, enum build build)
{
    struct failure failure;
    return binaries_place(track->binaries, build, &failure) ||
           fail_stage(track->progress, failure.message);
}

/* An allocator on which the program fails drops out. */
static void run_heat(const struct track *track, struct trial *trial)
{
    const struct job_result result = run_once(track, trial, NULL);
    record(trial, &result);
    if (*result.failure && !stop_requested())
        remark_on_stage("%s is left out: %s", trial->name, result.failure);
    if (*result.failure)
        trial->runs = 0;
}

/* The winner's runs are not kept, since it may have won by luck. */
static bool choose_allocator(const struct track *track, struct trial *winner)
{
    if (!place(track, winner->build))
        return false;
    AUTO_FREE struct trial *trials = allocate(MOST_ALLOCATORS, sizeof *trials);
    const size_t count = find_allocators(trials, track->progress->log);
    const unsigned runs = track->recipe->runs;
    const unsigned most = runs && runs < MOST_HEATS ? runs : MOST_HEATS;
    const double deadline = steady_time() + HEAT_SECONDS;
    for (unsigned heat = 0; heat < most && steady_time() < deadline; heat++)
        for (size_t i = 0; i < count; i++)
            if (trials[i].runs == heat)
                run_heat(track, &trials[i]);

    const enum goal goal = track->recipe->goal;
    const struct trial *best = NULL;
    for (size_t i = 0; i < count; i++)
        if (trials[i].runs > 0 && (!best || goal_cost(&trials[i], goal) < goal_cost(best, goal)))
            best = &trials[i];
    if (best) {
        winner->name = best->name;
        winner->settings = copy_text(best->settings);
    }
    for (size_t i = 0; i < count; i++)
        free(trials[i].settings);
    return !stop_requested();
}

static bool run_trial(const struct track *track, struct trial *trial, struct watch *watch,
                      struct job_result *result)
{
    if (!place(track, trial->build))
        return false;
    *result = run_once(track, trial, watch);
    if (*result->failure) {
        AUTO_FREE char *cause =
            format_text("%s, in the run for '%s'", result->failure, trial->name);
        return fail_stage(track->progress, cause);
    }
    const char *written = binaries_written(track->binaries);
    if (!written)
        return true;
    AUTO_FREE char *cause =
        format_text("%s: the command writes it on some runs; make it in --build", written);
    return fail_stage(track->progress, cause);
}

/* These runs are not timed. A short one can reach its peak between two looks. */
static bool watch_trial(const struct track *track, struct trial *trial, bool has_runtime)
{
    struct job_result result;
    for (int watches = 1;; watches++) {
        if (!run_trial(track, trial, &trial->watch, &result))
            return false;
        if (!has_runtime || watches == MOST_WATCHES || result.wall > LONGEST_SHORT_RUN_SECONDS ||
            (double)trial->watch.resident >= 0.8 * result.peak)
            return true;
    }
}

/* With a stride that changes and a count that is prime, no trial always follows the same one. */
static bool run_round(const struct track *track, unsigned builds, unsigned round)
{
    struct trial *trials = track->trials;
    enum { PLACES = 7 };
    _Static_assert(PLACES >= (int)TRIAL_COUNT, "every trial has a place");
    for (unsigned i = 0; i < PLACES; i++) {
        const unsigned index = (round + i * (1 + round % (PLACES - 1))) % PLACES;
        struct job_result result;
        if (index >= TRIAL_COUNT || !is_among(&trials[index], builds))
            continue;
        if (!run_trial(track, &trials[index], NULL, &result))
            return false;
        record(&trials[index], &result);
    }
    return true;
}

static bool has_enough(const struct recipe *recipe, const struct trial *trials, double deadline)
{
    const unsigned rounds = trials[STEP_PLAIN].runs;
    if (recipe->runs)
        return rounds == recipe->runs;
    return rounds == MOST_RUNS || (rounds >= FEWEST_ROUNDS && steady_time() >= deadline) ||
           (rounds >= TRUSTED_ROUNDS && is_settled(trials, recipe->goal));
}

static bool watch_all(const struct track *track, unsigned builds)
{
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++) {
        struct trial *trial = &track->trials[step];
        if (step != STEP_ALLOCATOR && is_among(trial, builds) &&
            !watch_trial(track, trial, step >= STEP_RUNTIME))
            return false;
    }
    return true;
}

static bool measure(const struct track *track)
{
    begin_stage(track->progress, "measuring");
    if (!watch_all(track, ALL_BUILDS))
        return false;
    const double deadline = steady_time() + RACE_SECONDS;
    for (unsigned round = 0; !has_enough(track->recipe, track->trials, deadline); round++)
        if (!run_round(track, ALL_BUILDS, round))
            return false;
    return true;
}

void race_prepare(const struct track *track)
{
    struct trial *trials = track->trials;
    const bool gcc_pgo = track->recipe->gcc_pgo;
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++) {
        trials[step].name = step == STEP_ALLOCATOR ? NULL : step_names[step];
        trials[step].build = gcc_pgo ? BUILD_GCC_ONLY : BUILD_PLAIN;
    }
    trials[STEP_RUNTIME].settings = runtime_settings();
    trials[STEP_PLUGIN].build = BUILD_PLUGIN;
    trials[STEP_PROFILE].build = BUILD_PROFILE;
    trials[WITHOUT_COUNTS].name = gcc_pgo ? "no GCC PGO" : NULL;
    trials[WITHOUT_COUNTS].build = BUILD_PLAIN;
}

bool race_run(const struct track *track)
{
    begin_stage(track->progress, "choice of an allocator");
    const bool measured = choose_allocator(track, &track->trials[STEP_ALLOCATOR]) && measure(track);
    return place(track, BUILD_PROFILE) && measured;
}

bool race_run_alone(const struct track *track, enum build build)
{
    for (size_t i = 0; i < TRIAL_COUNT; i++)
        track->trials[i].apart = true;
    struct trial *allocator = &track->trials[STEP_ALLOCATOR];
    if ((build == allocator->build && !choose_allocator(track, allocator)) ||
        !watch_all(track, 1U << build))
        return false;
    const unsigned rounds = track->recipe->runs ? track->recipe->runs : TRUSTED_ROUNDS;
    for (unsigned round = 0; round < rounds; round++)
        if (!run_round(track, 1U << build, round))
            return false;
    return true;
}

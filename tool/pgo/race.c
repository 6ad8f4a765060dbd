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

struct track {
    const struct recipe *recipe;
    struct progress *progress;
    struct binaries *binaries;
};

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
    begin_stage(track->progress, "choice of an allocator");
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
    struct failure failure;
    return binaries_check(track->binaries, &failure) ||
           fail_stage(track->progress, failure.message);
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
static bool run_round(const struct track *track, struct trial *trials, unsigned round)
{
    enum { PLACES = 7 };
    _Static_assert(PLACES >= (int)TRIAL_COUNT, "every trial has a place");
    for (unsigned i = 0; i < PLACES; i++) {
        const unsigned index = (round + i * (1 + round % (PLACES - 1))) % PLACES;
        struct job_result result;
        if (index >= TRIAL_COUNT || !trials[index].name)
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

static bool measure(const struct track *track, struct trial *trials)
{
    begin_stage(track->progress, "measuring");
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++)
        if (step != STEP_ALLOCATOR && !watch_trial(track, &trials[step], step >= STEP_RUNTIME))
            return false;
    const double deadline = steady_time() + RACE_SECONDS;
    for (unsigned round = 0; !has_enough(track->recipe, trials, deadline); round++)
        if (!run_round(track, trials, round))
            return false;
    return true;
}

bool race_run(const struct recipe *recipe, struct progress *progress, struct binaries *binaries,
              struct trial trials[TRIAL_COUNT])
{
    for (enum step step = STEP_PLAIN; step < STEP_COUNT; step++) {
        trials[step].name = step == STEP_ALLOCATOR ? NULL : step_names[step];
        trials[step].build = recipe->gcc_pgo ? BUILD_GCC_ONLY : BUILD_PLAIN;
    }
    trials[STEP_RUNTIME].settings = runtime_settings();
    trials[STEP_PLUGIN].build = BUILD_PLUGIN;
    trials[STEP_PROFILE].build = BUILD_PROFILE;
    trials[WITHOUT_COUNTS].name = recipe->gcc_pgo ? "no GCC PGO" : NULL;
    trials[WITHOUT_COUNTS].build = BUILD_PLAIN;

    const struct track track = {recipe, progress, binaries};
    const bool measured =
        choose_allocator(&track, &trials[STEP_ALLOCATOR]) && measure(&track, trials);
    return place(&track, BUILD_PROFILE) && measured;
}

/* `callsite pgo`: all the stages in one command. */
#include <stdlib.h>

#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/model/goal.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/pgo/race.h"
#include "tool/pgo/stages.h"
#include "tool/pgo/telling.h"
#include "tool/toolchain/gcc_counts.h"

enum {
    OPTION_BUILD = 256,
    OPTION_TRAIN,
    OPTION_BENCH,
    OPTION_SERVER,
    OPTION_CLEAN,
    OPTION_RUNS,
    OPTION_GOAL,
    OPTION_GCC_PGO,
    OPTION_JSON
};

struct request {
    struct recipe recipe;
    bool json;
};

static void check_recipe(const struct recipe *recipe, const struct argp_state *state)
{
    if (!recipe->build || !*recipe->build || !recipe->train || !*recipe->train)
        argp_error(state, "both --build and --train are needed");
    if ((recipe->bench && !*recipe->bench) || (recipe->server && !*recipe->server))
        argp_error(state, "--bench and --server each take a command");
}

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    struct recipe *recipe = &request->recipe;
    switch (key) {
    case OPTION_BUILD:
        recipe->build = argument;
        return 0;
    case OPTION_TRAIN:
        recipe->train = argument;
        return 0;
    case OPTION_BENCH:
        recipe->bench = argument;
        return 0;
    case OPTION_SERVER:
        recipe->server = argument;
        return 0;
    case OPTION_CLEAN:
        recipe->clean = argument;
        return 0;
    case OPTION_RUNS:
        recipe->runs = parse_count(state, "--runs", argument, FEWEST_RUNS, MOST_RUNS);
        return 0;
    case OPTION_GOAL:
        recipe->goal = goal_named(argument);
        if (recipe->goal == GOAL_NONE)
            argp_error(state, "--goal takes speed, memory or balance, not '%s'", argument);
        return 0;
    case OPTION_GCC_PGO:
        recipe->gcc_pgo = true;
        return 0;
    case OPTION_JSON:
        request->json = true;
        return 0;
    case 'o':
        recipe->profile = argument;
        return 0;
    case ARGP_KEY_ARG:
        argp_error(state, "unexpected '%s': put each command in quotes", argument);
        return 0;
    case ARGP_KEY_END:
        check_recipe(recipe, state);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"build", OPTION_BUILD, "COMMAND", 0, "The shell command that builds the program", 0},
            {"train", OPTION_TRAIN, "COMMAND", 0, "The shell command that runs it on typical input",
             0},
            {"bench", OPTION_BENCH, "COMMAND", 0,
             "The shell command to measure, many times (default the training one)", 0},
            {"server", OPTION_SERVER, "COMMAND", 0,
             "The shell command that starts the program, if those two are only its clients", 0},
            {"clean", OPTION_CLEAN, "COMMAND", 0, "The shell command to run before each build", 0},
            {"output", 'o', "PROFILE", 0, "Where to keep the profile (default callsite.profile)",
             0},
            {"runs", OPTION_RUNS, "N", 0,
             "Time N runs of each step (default 5 to 100, until the verdict is clear or a minute "
             "is over)",
             0},
            {"goal", OPTION_GOAL, "GOAL", 0,
             "What the hints and the verdict are for: speed, memory or balance (default)", 0},
            {"gcc-pgo", OPTION_GCC_PGO, NULL, 0,
             "Take GCC's own profile from the same training run, keep it in PROFILE.counts, "
             "and measure the share of each",
             0},
            {"json", OPTION_JSON, NULL, 0, "Print the verdict as JSON", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "--build COMMAND --train COMMAND",
    .doc = "Train a program, and measure it plain, on another allocator, on the runtime, with the "
           "plugin and with its profile. Then recommend the cheapest of those steps that wins.\v"
           "The default clean step is that of the make, ninja, cmake or meson in the build "
           "command. Without one, nothing is deleted, and make is told to remake every target.",
};

static bool run_cycle(const struct recipe *recipe, struct trial *trials, char **cleaning)
{
    struct progress progress = progress_start(stages_count(recipe) + RACE_STAGES, recipe->gcc_pgo);
    struct binaries binaries = {.folder = progress.folder};
    const struct track track = {recipe, &progress, &binaries, trials};
    race_prepare(&track);
    const bool done = stages_run(&track, cleaning) && (binaries.remade || race_run(&track));
    binaries_release(&binaries);
    progress_end(&progress, done);
    return done;
}

static void tell(const struct request *request, const struct trial *trials, const char *cleaning)
{
    struct findings findings = findings_create(&request->recipe, trials, cleaning);
    if (request->json)
        print_json(findings_json(&findings));
    else
        print_findings(stdout, &findings);
    findings_release(&findings);
}

static int pgo_main(int argc, char **argv)
{
    struct request request = {.recipe = {.profile = "callsite.profile", .goal = GOAL_BALANCE}};
    parse_arguments(&argp, 0, argc, argv, &request);
    struct recipe *recipe = &request.recipe;
    recipe->bench = recipe->bench ? recipe->bench : recipe->train;

    /* Find out now, and not after several builds, whether the profile can be written. */
    struct output output;
    struct failure failure;
    if (!output_open(&output, recipe->profile, &failure))
        return report_error("%s", failure.message);
    output_discard(&output);
    AUTO_FREE char *counts = counts_beside(recipe->profile);
    if (recipe->gcc_pgo && !counts_check_writable(counts, &failure))
        return report_error("%s", failure.message);

    AUTO_FREE struct trial *trials = allocate(TRIAL_COUNT, sizeof *trials);
    AUTO_FREE char *cleaning = NULL;
    const bool done = run_cycle(recipe, trials, &cleaning);
    if (done)
        tell(&request, trials, cleaning);
    for (size_t i = 0; i < TRIAL_COUNT; i++)
        free(trials[i].settings);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const struct command pgo_command = {"pgo", "Train, measure each step, and recommend one", pgo_main};

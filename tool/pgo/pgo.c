/* `callsite pgo`: all the stages in one command. */
#include <string.h>

#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/model/goal.h"
#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/pgo/stages.h"
#include "tool/toolchain/gcc_counts.h"

enum { OPTION_BUILD = 256, OPTION_TRAIN, OPTION_CLEAN, OPTION_RUNS, OPTION_GOAL, OPTION_GCC_PGO };

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct recipe *recipe = state->input;
    switch (key) {
    case OPTION_BUILD:
        recipe->build = argument;
        return 0;
    case OPTION_TRAIN:
        recipe->train = argument;
        return 0;
    case OPTION_CLEAN:
        recipe->clean = argument;
        return 0;
    case OPTION_RUNS:
        recipe->runs = parse_count(state, "--runs", argument, FEWEST_RUNS, MOST_RUNS);
        return 0;
    case OPTION_GOAL:
        if (goal_named(argument) == GOAL_NONE)
            argp_error(state, "--goal takes speed, memory or balance, not '%s'", argument);
        recipe->goal = argument;
        return 0;
    case OPTION_GCC_PGO:
        recipe->gcc_pgo = true;
        return 0;
    case 'o':
        recipe->profile = argument;
        return 0;
    case ARGP_KEY_ARG:
        argp_error(state, "unexpected '%s': put each command in quotes", argument);
        return 0;
    case ARGP_KEY_END:
        if (!recipe->build || !*recipe->build || !recipe->train || !*recipe->train)
            argp_error(state, "both --build and --train are needed");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"build", OPTION_BUILD, "COMMAND", 0, "The shell command that builds the program", 0},
            {"train", OPTION_TRAIN, "COMMAND", 0,
             "The shell command that runs it on typical input; it is run many times", 0},
            {"clean", OPTION_CLEAN, "COMMAND", 0, "The shell command to run before each build", 0},
            {"output", 'o', "PROFILE", 0, "Where to keep the profile (default callsite.profile)",
             0},
            {"runs", OPTION_RUNS, "N", 0,
             "Time N runs of each build (default 5 to 20, as fit in 10 seconds)", 0},
            {"goal", OPTION_GOAL, "GOAL", 0,
             "What the hints are for: speed, memory or balance (default)", 0},
            {"gcc-pgo", OPTION_GCC_PGO, NULL, 0,
             "Take GCC's own profile from the same training run, keep it in PROFILE.counts, "
             "and measure the share of each",
             0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "--build COMMAND --train COMMAND",
    .doc = "Build a program plainly, for training, and with its profile; then compare the first "
           "build with the last, which is left in place.\v"
           "The default clean step is that of the make, ninja, cmake or meson in the build "
           "command. Without one, nothing is deleted, and make is told to remake every target.",
};

static int pgo_main(int argc, char **argv)
{
    struct recipe recipe = {.profile = "callsite.profile"};
    parse_arguments(&argp, 0, argc, argv, &recipe);

    /* Find out now, and not after two builds, whether the profile can be written. */
    struct output output;
    struct failure failure;
    if (!output_open(&output, recipe.profile, &failure))
        return report_error("%s", failure.message);
    output_discard(&output);
    AUTO_FREE char *counts = counts_beside(recipe.profile);
    if (recipe.gcc_pgo && !counts_check_writable(counts, &failure))
        return report_error("%s", failure.message);

    struct trials trials = {0};
    if (!stages_run(&recipe, &trials))
        return STATUS_FAILED;

    fputs("\nThe final build is in place, and its profile is in ", stdout);
    print_text(stdout, recipe.profile);
    if (recipe.gcc_pgo) {
        fputs("\nGCC's counts are in ", stdout);
        print_text(stdout, counts);
    }
    fputs("\n\n", stdout);
    if (recipe.gcc_pgo)
        print_shared_verdict(stdout, &trials.plain, &trials.gcc_only, &trials.final);
    else
        print_verdict(stdout, &trials.plain, &trials.final);
    return STATUS_DONE;
}

const struct command pgo_command = {"pgo", "Build, train, rebuild and measure the gain", pgo_main};

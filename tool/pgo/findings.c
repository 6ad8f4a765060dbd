#include "tool/pgo/findings.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/quantity.h"
#include "tool/toolchain/gcc_counts.h"

/* Below this many seconds, a run is mostly the start of a shell and a process. */
static const double shortest_run = 0.02;

/* Shares from which a note is worth reading. */
static const double notable_cold = 0.1;
static const double notable_other_cpu = 0.25;

/* An assignment, a redirection or one of the shell's own words is no program. */
static bool starts_with_program(const char *command)
{
    AUTO_FREE char *word = format_text("%.*s", (int)strcspn(command, " \t"), command);
    return *word && !strpbrk(word, "=<>") &&
           fnmatch("@(.|:|command|eval|exec|source|time)", word, FNM_EXTMATCH) != 0;
}

/* The user's command in a form that can follow an assignment, `--` or `&&`. */
static char *as_one_command(const char *command)
{
    if (!strpbrk(command, ";&|()`$#!{\n") && starts_with_program(command))
        return copy_text(command);
    AUTO_FREE char *quoted =
        strchr(command, '\'') ? shell_quote(command) : format_text("'%s'", command);
    return format_text("sh -c %s", quoted);
}

static void add_command(struct string_list *words, const char *command)
{
    AUTO_FREE char *one = as_one_command(command);
    strings_add(words, "%s", one);
}

static bool calls_compiler(const char *command)
{
    AUTO_FREE char *program = format_text("%.*s", (int)strcspn(command, " "), command);
    return !strpbrk(command, ";&|\n") && fnmatch("*@(cc|++)?(-[0-9]*)", program, FNM_EXTMATCH) == 0;
}

static char *build_command(const struct recipe *recipe, enum build build, const char *cleaning)
{
    AUTO_RELEASE struct string_list words = {0};
    if (cleaning) {
        add_command(&words, cleaning);
        strings_add(&words, "&&");
    } else if (!calls_compiler(recipe->build)) {
        strings_add(&words, "GNUMAKEFLAGS=-B");
    }
    if (build != BUILD_PLAIN) {
        AUTO_FREE char *counts = counts_beside(recipe->profile);
        AUTO_RELEASE struct string_list options = build_options(recipe, build, counts);
        strings_add(&words, "callsite build");
        for (size_t i = 0; i < options.count; i++) {
            AUTO_FREE char *quoted = shell_quote(options.items[i]);
            strings_add(&words, "%s", quoted);
        }
        strings_add(&words, "--");
    }
    add_command(&words, recipe->build);
    return strings_join(&words, ' ');
}

static char *run_command(const struct recipe *recipe, const struct trial *trial)
{
    const char *program = recipe->server ? recipe->server : recipe->bench;
    AUTO_FREE char *one = as_one_command(program);
    return trial->settings ? format_text("%s %s", trial->settings, one) : copy_text(program);
}

static void note_doubts(struct findings *findings)
{
    const struct recipe *recipe = findings->recipe;
    const struct trial *trials = findings->trials;
    const struct trial *final = &trials[STEP_PROFILE];
    struct string_list *notes = &findings->notes;
    if (trials[STEP_PLAIN].watch.resident > 0)
        strings_add(notes, "The plain build loads libcallsite too, so it is not plain.");
    if (trials[STEP_PLAIN].watch.uncounted || final->watch.uncounted)
        strings_add(notes, "The CPU time and memory leave out the children of a process that "
                           "ignores SIGCHLD, so trust only the wall time. Make it wait for them.");
    else if (trial_median(&trials[STEP_PLAIN], MEASURE_WALL) < shortest_run)
        strings_add(notes, "These runs measure little but start-up: use a larger input.");
    else if (final->watch.resident == 0)
        strings_add(notes, "No process of the final build was seen with libcallsite loaded.");
    else if (final->watch.other_cpu > notable_other_cpu * trial_median(final, MEASURE_CPU))
        strings_add(notes, "Other programs than yours took much of the CPU time, and were measured "
                           "too. To measure a server without its client, start it with --server.");
    if (final->apart)
        strings_add(notes,
                    "The builds could not take turns, so a change in the machine's load can "
                    "pass for a gain. Make the program in --build, and only run it in --bench.");
    if (!is_settled(trials, recipe->goal))
        strings_add(notes,
                    "The noise can hide a better step: use a quiet machine, or more --runs.");
    if (trials[STEP_ALLOCATOR].runs == 0)
        strings_add(notes, "No other allocator was measured: install jemalloc or mimalloc.");
    if (findings->recommended == STEP_PROFILE && recipe->bench == recipe->train)
        strings_add(notes, "This was measured on the training input: confirm it with --bench.");
}

static void note_cold_memory(struct findings *findings)
{
    const bool counted = findings->recipe->goal == GOAL_MEMORY;
    const enum step step = counted ? findings->recommended : STEP_PROFILE;
    const double share = cold_share(&findings->trials[step].watch);
    if (share >= notable_cold || (counted && share > 0))
        strings_add(&findings->notes,
                    "With the %s, %s of the peak is cold. That leaves RAM only with swap, or with "
                    "CALLSITE_OPTIONS=cold_dir=FOLDER; %s.",
                    step_names[step], format_share(share, 1).text,
                    counted ? "the verdict counts on it" : "--goal=memory counts on it");
}

/* GCC's counts cost a training too, so alone they must win like any step. */
static const struct trial *trial_to_ship(const struct recipe *recipe, const struct trial *trials,
                                         enum step step)
{
    const struct trial *bare = &trials[WITHOUT_COUNTS];
    return step == STEP_PLAIN && recipe->gcc_pgo && !judge(bare, &trials[step], recipe->goal).wins
               ? bare
               : &trials[step];
}

struct findings findings_create(const struct recipe *recipe, const struct trial *trials,
                                const char *cleaning)
{
    const enum step step = recommend(trials, recipe->goal);
    const struct trial *shipped = trial_to_ship(recipe, trials, step);
    struct findings findings = {recipe,
                                trials,
                                step,
                                shipped,
                                .build = build_command(recipe, shipped->build, cleaning),
                                .run = run_command(recipe, shipped)};
    note_doubts(&findings);
    note_cold_memory(&findings);
    return findings;
}

void findings_release(struct findings *findings)
{
    free(findings->build);
    free(findings->run);
    strings_release(&findings->notes);
}

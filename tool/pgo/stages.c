/* Training precedes the builds that are kept: its raw profiles tell which files those are. */
#include "tool/pgo/stages.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/pgo/clean.h"
#include "tool/pgo/job.h"
#include "tool/shims/redirect.h"
#include "tool/toolchain/gcc_counts.h"
#include "tool/toolchain/installation.h"

#define WORDS(list) ((const char *const *)(list).items)
#define CLEAN_ADVICE "If the build kept old files, give a --clean command that removes them"

struct workshop {
    const struct recipe *recipe;
    struct progress *progress;
    const struct track *track;
    const char *clean;
    bool configures;
    bool remakes_all;   /* The last build had no clean step that worked. */
    const char *merged; /* The profile, until the last clean step is over. */
    const char *counts; /* GCC's, where they are now. */
    const char *make_flags;
};

static bool succeeded(const struct progress *progress, struct job_result result)
{
    if (*result.failure)
        return fail_stage(progress, result.failure);
    show_warnings(progress);
    return true;
}

/* Never deletes anything itself. Where the build system cannot clean, make is told to remake
 * every target; a compiler that is called directly needs no telling. */
static bool clean(struct workshop *shop)
{
    const bool first = shop->progress->stage_number == 1;
    struct job_result result = {0};
    if (shop->clean) {
        remark_on_stage("cleaning with: %s", shop->clean);
        result = job_run(ARGUMENTS(SHELL(shop->clean)), shop->progress->log);
    }
    /* Before the first build there may be nothing to clean, and no rules to do it with. */
    if (shop->recipe->clean && *result.failure && !first) {
        shop->progress->stage = "clean step";
        return fail_stage(shop->progress, result.failure);
    }
    shop->remakes_all =
        !shop->recipe->clean && (!shop->clean || (*result.failure && !(first && shop->configures)));
    return true;
}

/* A shell command, under `callsite build` unless the build is plain. */
static struct string_list in_mode(const struct workshop *shop, enum build build,
                                  const char *command)
{
    struct string_list words = {0};
    if (build != BUILD_PLAIN) {
        AUTO_RELEASE struct string_list options = build_options(shop->recipe, build, shop->counts);
        strings_add_all(&words, (char *const *)ARGUMENTS(installation()->executable, "build"));
        strings_add_all(&words, options.items);
        strings_add(&words, "--");
    }
    strings_add_all(&words, (char *const *)ARGUMENTS(SHELL(command)));
    return words;
}

static bool compile(const struct workshop *shop, enum build build)
{
    AUTO_RELEASE struct string_list words = in_mode(shop, build, shop->recipe->build);
    if (shop->remakes_all)
        setenv("GNUMAKEFLAGS", shop->make_flags, 1);
    const struct job_result result = job_run(WORDS(words), shop->progress->log);
    /* A training command such as `make check` must not rebuild. */
    setenv("GNUMAKEFLAGS", shop->make_flags + strlen("-B "), 1);
    return succeeded(shop->progress, result);
}

/* Whatever the command compiles, as `make check` does, is built as the rest was. */
static bool run_in_mode(const struct workshop *shop, enum build build, const char *command)
{
    AUTO_RELEASE struct string_list words = in_mode(shop, build, command);
    const struct job job = {WORDS(words), shop->progress->log, shop->recipe->server, NULL};
    return succeeded(shop->progress, job_measure(&job));
}

static bool merge(const struct workshop *shop, const char *input, const char *output)
{
    const char *const *words = ARGUMENTS(installation()->executable, "merge", "--goal",
                                         goal_names[shop->recipe->goal], "-o", output, input);
    return succeeded(shop->progress, job_run(words, shop->progress->log));
}

static bool move_counts(const struct workshop *shop, const char *from, const char *to)
{
    struct failure failure;
    return !shop->recipe->gcc_pgo || counts_move(from, to, &failure) ||
           fail_stage(shop->progress, failure.message);
}

/* What no clean step removes, such as a bundled library, stays as it was first built, and so must
 * hold no training code. CMake and Meson remember the compiler that they find first. That must be
 * a shim, which outside `callsite build` runs the compiler unchanged. */
static bool build_first(struct workshop *shop)
{
    begin_stage(shop->progress, "first build");
    AUTO_RELEASE struct string_list shell = strings_split("sh", ' ');
    struct failure failure;
    if (!redirect_compilers(&shell, &failure))
        return fail_stage(shop->progress, failure.message);
    return clean(shop) && compile(shop, BUILD_PLAIN);
}

static bool run_training_build(const struct workshop *shop, const char *stage, const char *command)
{
    struct progress *progress = shop->progress;
    begin_stage(progress, stage);
    if (!run_in_mode(shop, BUILD_TRAINING, command))
        return false;
    if (!holds_raw_profile(progress->raw_folder))
        return fail_stage(
            progress,
            "it wrote no raw profile, so it ran nothing that the training "
            "build compiled with a GCC found on PATH, or killed that with SIGKILL. " CLEAN_ADVICE);
    struct failure failure;
    return command != shop->recipe->bench ||
           binaries_learn(shop->track->binaries, progress->raw_folder, &failure) ||
           fail_stage(progress, failure.message);
}

static bool train(struct workshop *shop)
{
    const struct recipe *recipe = shop->recipe;
    struct progress *progress = shop->progress;
    begin_stage(progress, "training build");
    if (!clean(shop) || !compile(shop, BUILD_TRAINING) ||
        !run_training_build(shop, "training run", recipe->train))
        return false;
    AUTO_FREE char *counts = format_text("%s%s", progress->raw_folder, shop->counts);
    if (recipe->gcc_pgo && !counts_exist(counts))
        return fail_stage(progress, "it wrote none of GCC's counts. The program must end by exit "
                                    "or by returning from main, and the build must not pass "
                                    "-fprofile-generate, -fprofile-use or the like itself");

    AUTO_FREE char *raw_folder = copy_text(progress->raw_folder);
    begin_stage(progress, "merge");
    /* The benchmark may run other files than training did. Its raw profiles are not merged. */
    return merge(shop, raw_folder, shop->merged) &&
           (recipe->bench == recipe->train ||
            run_training_build(shop, "trial of the benchmark", recipe->bench)) &&
           move_counts(shop, counts, shop->counts);
}

/* It takes a second run to tell, since the first may build what is missing, as `make check` does.
 */
static bool check_that_copies_stay(const struct workshop *shop)
{
    struct binaries *binaries = shop->track->binaries;
    if (!binaries->remade && !run_in_mode(shop, BUILD_PLAIN, shop->recipe->bench))
        return false;
    const char *written = binaries_written(binaries);
    if (written)
        binaries_give_up(binaries, written);
    if (binaries->remade) {
        remark_on_stage("every run makes %s anew, so each build is measured as it is made",
                        binaries->remade);
        shop->progress->stage_count -= RACE_STAGES;
    }
    return true;
}

static bool build_and_keep(const struct workshop *shop, enum build build, const char *run_stage)
{
    struct progress *progress = shop->progress;
    if (!compile(shop, build))
        return false;
    begin_stage(progress, run_stage);
    if (!run_in_mode(shop, build, shop->recipe->bench))
        return false;
    if (holds_raw_profile(progress->raw_folder))
        return fail_stage(progress, "the program still holds training code. " CLEAN_ADVICE);
    struct binaries *binaries = shop->track->binaries;
    struct failure failure;
    if (!binaries_keep(binaries, build, &failure))
        return fail_stage(progress, failure.message);
    if (build == BUILD_PLAIN && !check_that_copies_stay(shop))
        return false;
    return !binaries->remade || race_run_alone(shop->track, build);
}

static bool try_build(struct workshop *shop, enum build build, const char *stage,
                      const char *run_stage)
{
    begin_stage(shop->progress, stage);
    return clean(shop) && build_and_keep(shop, build, run_stage);
}

static bool try_final(struct workshop *shop, const char *kept_counts)
{
    begin_stage(shop->progress, "final build");
    if (!clean(shop) || !merge(shop, shop->merged, shop->recipe->profile) ||
        !move_counts(shop, shop->counts, kept_counts))
        return false;
    shop->counts = kept_counts;
    return build_and_keep(shop, BUILD_PROFILE, "final run");
}

unsigned stages_count(const struct recipe *recipe)
{
    enum { OPENING_STAGES = 4, STAGES_OF_A_BUILD = 2 };
    return OPENING_STAGES + (recipe->bench != recipe->train) +
           STAGES_OF_A_BUILD * (BUILD_COUNT - !recipe->gcc_pgo);
}

bool stages_run(const struct track *track, char **cleaning)
{
    const struct recipe *recipe = track->recipe;
    const char *given_flags = getenv("GNUMAKEFLAGS");
    AUTO_FREE char *make_flags = format_text("-B %s", given_flags ? given_flags : "");
    AUTO_FREE char *merged = format_text("%s/merged.profile", track->progress->folder);
    AUTO_FREE char *counts = format_text("%s/counts", track->progress->folder);
    AUTO_FREE char *kept_counts = counts_beside(recipe->profile);
    const struct clean_step usual = clean_step_for(recipe->build);
    struct workshop shop = {recipe,
                            track->progress,
                            track,
                            recipe->clean ? recipe->clean : usual.command,
                            usual.configures,
                            .merged = merged,
                            .counts = counts,
                            .make_flags = make_flags};

    const bool done =
        build_first(&shop) && train(&shop) &&
        try_build(&shop, BUILD_PLAIN, "plain build", "plain run") &&
        (!recipe->gcc_pgo || try_build(&shop, BUILD_GCC_ONLY, "GCC-only build", "GCC-only run")) &&
        try_build(&shop, BUILD_PLUGIN, "plugin build", "plugin run") &&
        try_final(&shop, kept_counts);
    *cleaning = shop.remakes_all ? NULL : copy_text(shop.clean);
    free(usual.command);
    return done;
}

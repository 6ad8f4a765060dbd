#include "tool/pgo/stages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "runtime/raw_format.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/printable.h"
#include "tool/pgo/clean.h"
#include "tool/process/children.h"
#include "tool/shims/redirect.h"
#include "tool/shims/summary.h"
#include "tool/toolchain/gcc_counts.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHELL(command) "/bin/sh", "-c", command
#define WORDS(list) ((const char *const *)(list).items)
#define CLEAN_ADVICE "If the build kept old files, give a --clean command that removes them"

enum { STAGE_COUNT = 7, GCC_ONLY_STAGES = 2, LOG_TAIL_BYTES = 1500 };
enum { FEWEST_DEFAULT_RUNS = 5, MOST_DEFAULT_RUNS = 20, MEASURING_SECONDS = 10 };
enum { LONGEST_SHORT_RUN_SECONDS = 2, MOST_EXTRA_WATCHES = 8 };

struct progress {
    const struct recipe *recipe;
    struct clean_step clean;
    char *self;
    char *folder; /* Holds the logs and what follows, and nothing of the user's. */
    char *merged; /* The profile, until the last clean step is over. */
    char *counts; /* The same, for GCC's counts. */
    char *make_flags;

    unsigned stage_number;
    const char *stage;
    char *log;
    char *raw_folder; /* Each stage has its own, so that programs run by a build do not train. */
};

static void begin_stage(struct progress *progress, const char *stage)
{
    const bool gcc_pgo = progress->recipe->gcc_pgo;
    progress->stage = stage;
    fprintf(stderr, "[%u/%d] %s\n", ++progress->stage_number,
            STAGE_COUNT + (gcc_pgo ? GCC_ONLY_STAGES : 0), stage);
    free(progress->raw_folder);
    free(progress->log);
    progress->raw_folder = format_text("%s/%u-%s", progress->folder, progress->stage_number, stage);
    for (char *space = strrchr(progress->raw_folder, '/'); (space = strchr(space, ' '));)
        *space = '-';
    progress->log = format_text("%s.log", progress->raw_folder);
    mkdir(progress->raw_folder, 0777);
    setenv("CALLSITE_PROFILE_DIR", progress->raw_folder, 1);
    /* GCC's counts then lie below that folder too, out of reach of `callsite build --generate`. */
    if (gcc_pgo) {
        setenv("GCOV_PREFIX", progress->raw_folder, 1);
        unsetenv("GCOV_PREFIX_STRIP");
    }
}

static void print_log_tail(const char *path)
{
    FILE *log = fopen(path, "re");
    if (!log)
        return;
    bool partial = fseek(log, -LOG_TAIL_BYTES, SEEK_END) == 0;
    char line[LOG_TAIL_BYTES + 1];
    for (; fgets(line, sizeof line, log); partial = false) {
        if (partial)
            continue;
        line[strcspn(line, "\n")] = '\0';
        fputs("  | ", stderr);
        print_text(stderr, line);
        fputc('\n', stderr);
    }
    fclose(log);
}

static bool fail_stage(const struct progress *progress, const char *cause)
{
    if (stop_requested())
        return false;
    print_log_tail(progress->log);
    report_error("the %s failed: %s", progress->stage, cause);
    report_error("its log is kept in %s", progress->log);
    return false;
}

/* The warnings of `callsite build` and of the plugin in a link, which nobody would see in the log
 * of a stage that succeeds. That nothing was rewritten is usual for a run. */
static void show_warnings(const struct progress *progress)
{
    AUTO_RELEASE struct string_list lines = {0};
    read_records(progress->log, '\n', &lines);
    size_t mismatches = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        mismatches += strstr(line, "[-Wcoverage-mismatch]") != NULL;
        if ((starts_with(line, "callsite build: warning: ") && !strstr(line, NOTHING_REWRITTEN)) ||
            (starts_with(line, "lto1: ") && strstr(line, " callsite: "))) {
            fputs("      ", stderr);
            print_text(stderr, line);
            fputc('\n', stderr);
        }
    }
    if (mismatches > 0)
        fprintf(stderr,
                "      warning: GCC found %zu mismatch%s between its counts and the code, "
                "which must not change between builds\n",
                mismatches, mismatches == 1 ? "" : "es");
}

static bool run(const struct progress *progress, const char *const *arguments)
{
    struct job_result result = job_run(&(struct job){arguments, progress->log, NULL});
    if (*result.failure)
        return fail_stage(progress, result.failure);
    show_warnings(progress);
    return true;
}

/* Never deletes anything itself. Where the build system cannot clean, make is told to remake
 * every target; a compiler that is called directly needs no telling. */
static bool clean(struct progress *progress)
{
    const char *command =
        progress->recipe->clean ? progress->recipe->clean : progress->clean.command;
    bool first = progress->stage_number == 1;
    struct job_result result = {0};
    if (command) {
        fputs("      cleaning with: ", stderr);
        print_text(stderr, command);
        fputc('\n', stderr);
        result = job_run(&(struct job){ARGUMENTS(SHELL(command)), progress->log, NULL});
    }
    /* Before the first build there may be nothing to clean, and no rules to do it with. */
    if (progress->recipe->clean && *result.failure && !first) {
        progress->stage = "clean step";
        return fail_stage(progress, result.failure);
    }
    if (!progress->recipe->clean &&
        (!command || (*result.failure && !(first && progress->clean.configures))))
        setenv("GNUMAKEFLAGS", progress->make_flags, 1);
    return true;
}

static bool build(struct progress *progress, const char *const *arguments)
{
    bool built = run(progress, arguments);
    /* A training command such as `make check` must not rebuild. */
    setenv("GNUMAKEFLAGS", progress->make_flags + strlen("-B "), 1);
    return built;
}

/* A shell command under `callsite build`. `counts` matters only with --gcc-pgo. */
static struct string_list in_mode(const struct progress *progress, const char *mode,
                                  const char *counts, const char *command)
{
    struct string_list words = {0};
    strings_add_all(&words, (char *const *)ARGUMENTS(progress->self, "build", mode));
    if (progress->recipe->gcc_pgo)
        strings_add(&words, "--gcc-pgo=%s", counts);
    strings_add_all(&words, (char *const *)ARGUMENTS("--", SHELL(command)));
    return words;
}

static bool build_in_mode(struct progress *progress, const char *mode, const char *counts)
{
    AUTO_RELEASE struct string_list words =
        in_mode(progress, mode, counts, progress->recipe->build);
    return build(progress, WORDS(words));
}

static bool merge(const struct progress *progress, const char *input, const char *output)
{
    AUTO_RELEASE struct string_list words = {0};
    strings_add_all(&words, (char *const *)ARGUMENTS(progress->self, "merge", "-o", output));
    if (progress->recipe->goal)
        strings_add(&words, "--goal=%s", progress->recipe->goal);
    strings_add(&words, "%s", input);
    return run(progress, WORDS(words));
}

static bool move_counts(const struct progress *progress, const char *from, const char *to)
{
    struct failure failure;
    return !progress->recipe->gcc_pgo || counts_move(from, to, &failure) ||
           fail_stage(progress, failure.message);
}

static bool wrote_raw_profile(const struct progress *progress)
{
    AUTO_RELEASE struct string_list names = list_folder(progress->raw_folder, "*" RAW_SUFFIX "*");
    return names.count > 0;
}

static unsigned default_runs(double seconds_each)
{
    unsigned runs = FEWEST_DEFAULT_RUNS;
    while (runs < MOST_DEFAULT_RUNS && (runs + 1) * seconds_each <= MEASURING_SECONDS)
        runs++;
    return runs;
}

/* The first run is not timed: it warms the caches, and is watched for its memory. It goes through
 * `first_run`, so that whatever it compiles, as `make check` does, is built as the rest was. */
static bool measure(const struct progress *progress, const char *const *first_run, unsigned runs,
                    struct trial *trial)
{
    struct job_result result = job_run(&(struct job){first_run, progress->log, &trial->sample});
    if (!*result.failure)
        show_warnings(progress);
    if (!*result.failure && wrote_raw_profile(progress))
        return fail_stage(progress, "the program still holds training code. " CLEAN_ADVICE);
    trial->runs = runs ? runs : default_runs(result.measures[MEASURE_WALL]);
    for (unsigned i = 0; i < trial->runs && !*result.failure; i++) {
        result =
            job_run(&(struct job){ARGUMENTS(SHELL(progress->recipe->train)), progress->log, NULL});
        for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
            trial->values[measure][i] = result.measures[measure];
    }
    return !*result.failure || fail_stage(progress, result.failure);
}

/* CMake and Meson remember the compiler that they find first. That must be a shim, which outside
 * `callsite build` runs the compiler unchanged. */
static bool install_shims(const struct progress *progress)
{
    AUTO_RELEASE struct string_list shell = strings_split("sh", ' ');
    struct failure failure;
    bool installed = redirect_compilers(&shell, &failure);
    if (!installed)
        report_error("the %s failed: %s", progress->stage, failure.message);
    return installed;
}

static bool try_plain(struct progress *progress, struct trial *plain)
{
    const struct recipe *recipe = progress->recipe;
    begin_stage(progress, "plain build");
    if (!install_shims(progress) || !clean(progress) ||
        !build(progress, ARGUMENTS(SHELL(recipe->build))))
        return false;
    begin_stage(progress, "plain run");
    return measure(progress, ARGUMENTS(SHELL(recipe->train)), recipe->runs, plain);
}

static bool train(struct progress *progress)
{
    begin_stage(progress, "training build");
    if (!clean(progress) || !build_in_mode(progress, "--generate", progress->counts))
        return false;
    begin_stage(progress, "training run");
    AUTO_RELEASE struct string_list training =
        in_mode(progress, "--generate", progress->counts, progress->recipe->train);
    if (!run(progress, WORDS(training)))
        return false;
    if (!wrote_raw_profile(progress))
        return fail_stage(progress, "it wrote no raw profile, so it ran nothing that the training "
                                    "build compiled with a GCC found on PATH. " CLEAN_ADVICE);
    AUTO_FREE char *counts = format_text("%s%s", progress->raw_folder, progress->counts);
    if (progress->recipe->gcc_pgo && !counts_exist(counts))
        return fail_stage(progress, "it wrote none of GCC's counts. The program must end by exit "
                                    "or by returning from main, and the build must not pass "
                                    "-fprofile-generate, -fprofile-use or the like itself");

    AUTO_FREE char *raw_folder = copy_text(progress->raw_folder);
    begin_stage(progress, "merge");
    return move_counts(progress, counts, progress->counts) &&
           merge(progress, raw_folder, progress->merged);
}

static bool try_gcc_only(struct progress *progress, unsigned runs, struct trial *trial)
{
    begin_stage(progress, "GCC-only build");
    if (!clean(progress) || !build_in_mode(progress, "--gcc-only", progress->counts))
        return false;
    begin_stage(progress, "GCC-only run");
    AUTO_RELEASE struct string_list first_run =
        in_mode(progress, "--gcc-only", progress->counts, progress->recipe->train);
    return measure(progress, WORDS(first_run), runs, trial);
}

/* A short run can reach its peak between two samples. */
static void watch_again(const struct progress *progress, struct trial *trial)
{
    struct job job = {ARGUMENTS(SHELL(progress->recipe->train)), progress->log, &trial->sample};
    double near_peak = 0.8 * trial->values[MEASURE_PEAK][0];
    if (trial->values[MEASURE_WALL][0] > LONGEST_SHORT_RUN_SECONDS)
        return;
    for (int i = 0; i < MOST_EXTRA_WATCHES && (double)trial->sample.resident < near_peak; i++)
        job_run(&job);
}

static bool try_final(struct progress *progress, unsigned runs, struct trial *final)
{
    const struct recipe *recipe = progress->recipe;
    begin_stage(progress, "final build");
    AUTO_FREE char *mode = format_text("--use=%s", recipe->profile);
    AUTO_FREE char *counts = counts_beside(recipe->profile);
    if (!clean(progress) || !merge(progress, progress->merged, recipe->profile) ||
        !move_counts(progress, progress->counts, counts) || !build_in_mode(progress, mode, counts))
        return false;
    begin_stage(progress, "final run");
    AUTO_RELEASE struct string_list first_run = in_mode(progress, mode, counts, recipe->train);
    if (!measure(progress, WORDS(first_run), runs, final))
        return false;
    watch_again(progress, final);
    return true;
}

/* The path is absolute, because the commands may change directory. */
static char *make_folder(void)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    AUTO_FREE char *name = format_text("%s/callsite-pgo.XXXXXX", parent);
    char *folder = mkdtemp(name) ? realpath(name, NULL) : NULL;
    if (!folder)
        fail("cannot make a folder in %s: %s", parent, strerror(errno));
    return folder;
}

/* Nothing failed, so no log is kept. */
static _Noreturn void stop(const struct progress *progress)
{
    children_end();
    remove_folder(progress->folder);
    report_error("stopped in the %s; clean the build before you use it", progress->stage);
    die_by(stop_requested());
}

bool stages_run(const struct recipe *recipe, struct trials *trials)
{
    children_prepare();
    struct progress progress = {.recipe = recipe, .folder = make_folder()};
    const char *make_flags = getenv("GNUMAKEFLAGS");
    progress.make_flags = format_text("-B %s", make_flags ? make_flags : "");
    progress.clean = clean_step_for(recipe->build);
    progress.self = realpath("/proc/self/exe", NULL);
    progress.merged = format_text("%s/merged.profile", progress.folder);
    progress.counts = format_text("%s/counts", progress.folder);
    if (!progress.self)
        fail("/proc/self/exe: %s", strerror(errno));

    bool done =
        try_plain(&progress, &trials->plain) && train(&progress) &&
        (!recipe->gcc_pgo || try_gcc_only(&progress, trials->plain.runs, &trials->gcc_only)) &&
        try_final(&progress, trials->plain.runs, &trials->final);
    if (stop_requested())
        stop(&progress);
    if (done)
        remove_folder(progress.folder);
    free(progress.clean.command);
    free(progress.self);
    free(progress.folder);
    free(progress.merged);
    free(progress.counts);
    free(progress.make_flags);
    free(progress.log);
    free(progress.raw_folder);
    return done;
}

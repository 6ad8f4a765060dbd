#include "tool/pgo/stages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/memory.h"
#include "runtime/raw_format.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/base/printable.h"
#include "tool/pgo/clean.h"
#include "tool/shims/redirect.h"

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHELL(command) "/bin/sh", "-c", command
#define GENERATING(cycle, command)                                                                 \
    ARGUMENTS((cycle)->self, "build", "--generate", "--", SHELL(command))
#define USING(cycle, command)                                                                      \
    ARGUMENTS((cycle)->self, "build", "--use", (cycle)->recipe->profile, "--", SHELL(command))
#define CLEAN_ADVICE "If the build kept old files, give a --clean command that removes them"

enum { STAGE_COUNT = 7, LOG_TAIL_BYTES = 1500 };
enum { FEWEST_DEFAULT_RUNS = 5, MOST_DEFAULT_RUNS = 20, MEASURING_SECONDS = 10 };
enum { LONGEST_SHORT_RUN_SECONDS = 2, MOST_EXTRA_WATCHES = 8 };

struct cycle {
    const struct recipe *recipe;
    struct clean_step clean;
    char *self;
    char *folder; /* Holds the logs and what follows, and nothing of the user's. */
    char *merged; /* The profile, until the last clean step is over. */
    char *make_flags;

    unsigned stage_number;
    const char *stage;
    char *log;
    char *raw_folder; /* Each stage has its own, so that programs run by a build do not train. */
};

static void begin_stage(struct cycle *cycle, const char *stage)
{
    cycle->stage = stage;
    fprintf(stderr, "[%u/%d] %s\n", ++cycle->stage_number, STAGE_COUNT, stage);
    free(cycle->raw_folder);
    free(cycle->log);
    cycle->raw_folder = format_text("%s/%u-%s", cycle->folder, cycle->stage_number, stage);
    for (char *space = strrchr(cycle->raw_folder, '/'); (space = strchr(space, ' '));)
        *space = '-';
    cycle->log = format_text("%s.log", cycle->raw_folder);
    mkdir(cycle->raw_folder, 0777);
    setenv("CALLSITE_PROFILE_DIR", cycle->raw_folder, 1);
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

static bool fail_stage(const struct cycle *cycle, const char *cause)
{
    print_log_tail(cycle->log);
    report_error("the %s failed: %s", cycle->stage, cause);
    report_error("its log is kept in %s", cycle->log);
    return false;
}

static bool run(const struct cycle *cycle, const char *const *arguments)
{
    struct job_result result = job_run(&(struct job){arguments, cycle->log, NULL});
    return !*result.failure || fail_stage(cycle, result.failure);
}

/* Never deletes anything itself. Where the build system cannot clean, make is told to remake
 * every target; a compiler that is called directly needs no telling. */
static bool clean(struct cycle *cycle)
{
    const char *command = cycle->recipe->clean ? cycle->recipe->clean : cycle->clean.command;
    bool first = cycle->stage_number == 1;
    struct job_result result = {0};
    if (command) {
        fputs("      cleaning with: ", stderr);
        print_text(stderr, command);
        fputc('\n', stderr);
        result = job_run(&(struct job){ARGUMENTS(SHELL(command)), cycle->log, NULL});
    }
    /* Before the first build there may be nothing to clean, and no rules to do it with. */
    if (cycle->recipe->clean && *result.failure && !first) {
        cycle->stage = "clean step";
        return fail_stage(cycle, result.failure);
    }
    if (!cycle->recipe->clean &&
        (!command || (*result.failure && !(first && cycle->clean.configures))))
        setenv("GNUMAKEFLAGS", cycle->make_flags, 1);
    return true;
}

static bool build(struct cycle *cycle, const char *const *arguments)
{
    bool built = run(cycle, arguments);
    /* A training command such as `make check` must not rebuild. */
    setenv("GNUMAKEFLAGS", cycle->make_flags + strlen("-B "), 1);
    return built;
}

static bool wrote_raw_profile(const struct cycle *cycle)
{
    AUTO_RELEASE struct string_list names = list_folder(cycle->raw_folder, "*" RAW_SUFFIX "*");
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
static bool measure(const struct cycle *cycle, const char *const *first_run, unsigned runs,
                    struct trial *trial)
{
    struct job_result result = job_run(&(struct job){first_run, cycle->log, &trial->sample});
    if (!*result.failure && wrote_raw_profile(cycle))
        return fail_stage(cycle, "the program still holds training code. " CLEAN_ADVICE);
    trial->runs = runs ? runs : default_runs(result.measures[MEASURE_WALL]);
    for (unsigned i = 0; i < trial->runs && !*result.failure; i++) {
        result = job_run(&(struct job){ARGUMENTS(SHELL(cycle->recipe->train)), cycle->log, NULL});
        for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
            trial->values[measure][i] = result.measures[measure];
    }
    return !*result.failure || fail_stage(cycle, result.failure);
}

/* CMake and Meson remember the compiler that they find first. That must be a shim, which outside
 * `callsite build` runs the compiler unchanged. */
static bool install_shims(const struct cycle *cycle)
{
    AUTO_RELEASE struct string_list shell = strings_split("sh", ' ');
    struct failure failure;
    bool installed = redirect_compilers(&shell, &failure);
    if (!installed)
        report_error("the %s failed: %s", cycle->stage, failure.message);
    return installed;
}

static bool try_plain(struct cycle *cycle, struct trial *plain)
{
    const struct recipe *recipe = cycle->recipe;
    begin_stage(cycle, "plain build");
    if (!install_shims(cycle) || !clean(cycle) || !build(cycle, ARGUMENTS(SHELL(recipe->build))))
        return false;
    begin_stage(cycle, "plain run");
    return measure(cycle, ARGUMENTS(SHELL(recipe->train)), recipe->runs, plain);
}

static bool train(struct cycle *cycle)
{
    begin_stage(cycle, "training build");
    if (!clean(cycle) || !build(cycle, GENERATING(cycle, cycle->recipe->build)))
        return false;
    begin_stage(cycle, "training run");
    if (!run(cycle, GENERATING(cycle, cycle->recipe->train)))
        return false;
    if (!wrote_raw_profile(cycle))
        return fail_stage(cycle, "it wrote no raw profile, so it ran nothing that the training "
                                 "build compiled with a GCC found on PATH. " CLEAN_ADVICE);

    AUTO_FREE char *raw_folder = copy_text(cycle->raw_folder);
    begin_stage(cycle, "merge");
    return run(cycle, ARGUMENTS(cycle->self, "merge", "-o", cycle->merged, raw_folder));
}

/* A short run can reach its peak between two looks at it. */
static void watch_again(const struct cycle *cycle, struct trial *trial)
{
    struct job job = {ARGUMENTS(SHELL(cycle->recipe->train)), cycle->log, &trial->sample};
    double near_peak = 0.8 * trial->values[MEASURE_PEAK][0];
    if (trial->values[MEASURE_WALL][0] > LONGEST_SHORT_RUN_SECONDS)
        return;
    for (int i = 0; i < MOST_EXTRA_WATCHES && (double)trial->sample.resident < near_peak; i++)
        job_run(&job);
}

static bool try_final(struct cycle *cycle, unsigned runs, struct trial *final)
{
    const struct recipe *recipe = cycle->recipe;
    begin_stage(cycle, "final build");
    if (!clean(cycle) ||
        !run(cycle, ARGUMENTS(cycle->self, "merge", "-o", recipe->profile, cycle->merged)) ||
        !build(cycle, USING(cycle, recipe->build)))
        return false;
    begin_stage(cycle, "final run");
    if (!measure(cycle, USING(cycle, recipe->train), runs, final))
        return false;
    watch_again(cycle, final);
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

bool cycle_run(const struct recipe *recipe, struct trial *plain, struct trial *final)
{
    struct cycle cycle = {.recipe = recipe, .folder = make_folder()};
    const char *make_flags = getenv("GNUMAKEFLAGS");
    cycle.make_flags = format_text("-B %s", make_flags ? make_flags : "");
    cycle.clean = clean_step_for(recipe->build);
    cycle.self = realpath("/proc/self/exe", NULL);
    cycle.merged = format_text("%s/merged.profile", cycle.folder);
    if (!cycle.self)
        fail("/proc/self/exe: %s", strerror(errno));

    bool done = try_plain(&cycle, plain) && train(&cycle) && try_final(&cycle, plain->runs, final);
    if (done)
        remove_folder(cycle.folder);
    free(cycle.clean.command);
    free(cycle.self);
    free(cycle.folder);
    free(cycle.merged);
    free(cycle.make_flags);
    free(cycle.log);
    free(cycle.raw_folder);
    return done;
}

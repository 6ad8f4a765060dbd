#include "tool/toolchain/gcc_pgo.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/files.h"
#include "tool/toolchain/gcc_counts.h"

/* A training build does not know what its profile will be called. */
#define TRAINING_FOLDER "callsite-counts"

char *gcc_pgo_training_folder(const struct plugin_options *options)
{
    return absolute_path(options->counts ? options->counts : TRAINING_FOLDER);
}

static bool add_training_flags(const struct plugin_options *options, struct string_list *flags,
                               struct failure *failure)
{
    AUTO_FREE char *folder = gcc_pgo_training_folder(options);
    strings_add(flags, GCC_GENERATE_FLAG "%s", folder);
    /* GCC does this by itself only for -pthread, which threads no longer need. */
    strings_add(flags, "-fprofile-update=prefer-atomic");
    return counts_check_writable(folder, failure);
}

static void add_final_flags(const char *counts, struct string_list *flags)
{
    AUTO_FREE char *folder = absolute_path(counts);
    strings_add(flags, GCC_USE_FLAG "%s", folder);
    /* Otherwise all that training did not run is optimized for size. */
    strings_add(flags, "-fprofile-partial-training");
    /* Threads that outlive main leave counts that do not add up, which would be an error. */
    strings_add(flags, "-fprofile-correction");
    /* Most builds make some program that training never runs. */
    strings_add(flags, "-Wno-missing-profile");
    /* An edited function loses its counts, as it may lose its hints, and still compiles. */
    strings_add(flags, "-Wno-error=coverage-mismatch");
}

static bool written_in_order(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    if (stat(first, &a) != 0 || stat(second, &b) != 0)
        return false;
    return a.st_mtim.tv_sec != b.st_mtim.tv_sec ? a.st_mtim.tv_sec < b.st_mtim.tv_sec
                                                : a.st_mtim.tv_nsec <= b.st_mtim.tv_nsec;
}

/* A profile keeps its counts unless it was merged again after a later training. */
static bool training_belongs_to(const char *profile, const char *kept)
{
    return counts_exist(TRAINING_FOLDER) &&
           (!counts_exist(kept) || (written_in_order(kept, TRAINING_FOLDER) &&
                                    written_in_order(TRAINING_FOLDER, profile)));
}

/* Moving them leaves the next training an empty folder, to which GCC would otherwise add. */
static bool keep_training(const char *profile, const char *kept, struct failure *failure)
{
    /* A parallel make may run `callsite flags` many times at once. */
    const int lock = open(profile, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (lock < 0)
        return true;
    flock(lock, LOCK_EX);
    const bool done =
        !training_belongs_to(profile, kept) || counts_move(TRAINING_FOLDER, kept, failure);
    close(lock);
    return done;
}

bool gcc_pgo_flags(const struct plugin_options *options, struct string_list *flags,
                   struct failure *failure)
{
    if (!options->gcc_pgo)
        return true;
    if (options->generate)
        return add_training_flags(options, flags, failure);

    AUTO_FREE char *folder =
        options->counts ? copy_text(options->counts) : counts_beside(options->profile);
    if (!options->counts && !keep_training(options->profile, folder, failure))
        return false;
    if (counts_exist(folder)) {
        add_final_flags(folder, flags);
        return true;
    }
    failure_set(failure, folder, 0,
                "GCC's counts are not here%s; build with --generate --gcc-pgo, then run the "
                "program outside `callsite build' until it exits",
                options->counts ? "" : ", nor in ./" TRAINING_FOLDER);
    if (!plugin_options_lenient(options))
        return false;
    report_warning("%s; building without them", failure->message);
    return true;
}

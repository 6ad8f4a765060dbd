#include "tool/toolchain/plugin_options.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/compare.h"
#include "profile/base/hash.h"
#include "profile/base/input.h"
#include "profile/base/memory.h"
#include "profile/base/path.h"
#include "tool/base/command.h"
#include "tool/base/files.h"

#define PROFILE_LOCATION "-fdebug-prefix-map=callsite:"

enum { OPTION_GENERATE = 0x200, OPTION_USE, OPTION_PLUGIN_ARG, OPTION_GCC_PGO, OPTION_GCC_ONLY };

static void check_options(const struct plugin_options *options, const struct argp_state *state)
{
    if (options->generate && options->profile)
        argp_error(state, "--generate and --use belong to different builds");
    if (options->gcc_only && !options->gcc_pgo)
        argp_error(state, "--gcc-only needs --gcc-pgo");
    if (options->gcc_pgo && !options->generate && !options->profile && !options->counts)
        argp_error(state, "--gcc-pgo needs --generate, --use or a folder");
}

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct plugin_options *options = state->input;
    switch (key) {
    case OPTION_GENERATE:
        options->generate = true;
        return 0;
    case OPTION_USE:
        if (!*argument)
            argp_error(state, "--use needs the name of a profile");
        options->profile = argument;
        return 0;
    case OPTION_PLUGIN_ARG:
        if (*argument < 'a' || *argument > 'z')
            argp_error(state, "--plugin-arg takes NAME or NAME=VALUE, not '%s'", argument);
        strings_add(&options->arguments, "%s", argument);
        return 0;
    case OPTION_GCC_PGO:
        if (argument && !*argument)
            argp_error(state, "--gcc-pgo= needs the name of a folder");
        options->gcc_pgo = true;
        options->counts = argument;
        return 0;
    case OPTION_GCC_ONLY:
        options->gcc_only = true;
        return 0;
    case ARGP_KEY_END:
        check_options(options, state);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

const struct argp plugin_options_argp = {
    .options =
        (const struct argp_option[]){
            {"generate", OPTION_GENERATE, NULL, 0, "Instrument the code for training", 0},
            {"use", OPTION_USE, "PROFILE", 0, "Place objects as the profile says", 0},
            {"plugin-arg", OPTION_PLUGIN_ARG, "NAME[=VALUE]", 0,
             "Pass an argument to the plugin; may be repeated", 0},
            {"gcc-pgo", OPTION_GCC_PGO, "FOLDER", OPTION_ARG_OPTIONAL,
             "Also train or use GCC's own profile. Unless FOLDER is given, training writes it in "
             "./callsite-counts, and --use moves it to PROFILE.counts",
             0},
            {"gcc-only", OPTION_GCC_ONLY, NULL, 0,
             "With --gcc-pgo: leave out the plugin and the runtime, for comparison", 0},
            {0},
        },
    .parser = parse_option,
};

bool plugin_options_lenient(const struct plugin_options *options)
{
    return strings_contain(&options->arguments, "lenient");
}

static bool digest_file(const char *path, uint64_t *digest, struct failure *failure)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return failure_set(failure, path, 0,
                           "not a regular file; `callsite merge' makes a profile");
    struct input profile;
    if (!input_open(&profile, path, failure))
        return false;
    *digest = hash_bytes(profile.bytes, profile.size, 0);
    input_close(&profile);
    return true;
}

/* No quoting survives both `$(callsite flags)` and make, so an awkward path becomes a file URL. */
static char *encode_path(const char *path)
{
    AUTO_FREE char *encoded = allocate(3 * strlen(path) + 1, 1);
    char *end = encoded;
    for (const char *next = path; *next; next++)
        end += sprintf(end, is_plain_character(*next) ? "%c" : "%%%02X", (unsigned char)*next);
    return format_text("%s%s", is_plain_text(path) ? "" : "file://", encoded);
}

/* A compiler in any folder needs the absolute path, but ccache hashes each plugin argument, so no
 * two checkouts would share an object. It does not hash the value of a prefix map, nor does GCC
 * record it. The name that is hashed keeps apart checkouts whose -MD output would differ. */
static void add_profile(struct string_list *flags, const char *profile)
{
    AUTO_FREE char *absolute = absolute_path(profile);
    AUTO_FREE char *relative = relative_path(profile);
    AUTO_FREE char *location = encode_path(absolute);
    AUTO_FREE char *name = encode_path(relative ? relative : absolute);
    strings_add(flags, PLUGIN_ARGUMENT "use=%s", name);
    if (relative)
        strings_add(flags, PROFILE_LOCATION "%s=%s", name, location);
}

bool is_profile_location(const char *flag)
{
    return starts_with(flag, PROFILE_LOCATION);
}

bool plugin_options_flags(const struct plugin_options *options, struct string_list *flags,
                          struct failure *failure)
{
    if (options->generate)
        strings_add(flags, GENERATE_FLAG);
    if (options->profile) {
        uint64_t digest = 0;
        if (!digest_file(options->profile, &digest, failure) && !plugin_options_lenient(options))
            return false;
        add_profile(flags, options->profile);
        strings_add(flags, PLUGIN_ARGUMENT "digest=%016" PRIx64, digest);
    }
    for (size_t i = 0; i < options->arguments.count; i++)
        strings_add(flags, PLUGIN_ARGUMENT "%s", options->arguments.items[i]);
    return true;
}

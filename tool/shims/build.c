/* `callsite build`: runs a build with shims in place of its compilers. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "profile/base/memory.h"
#include "profile/text/reader.h"
#include "tool/base/command.h"
#include "tool/process/children.h"
#include "tool/shims/redirect.h"
#include "tool/shims/session.h"
#include "tool/shims/summary.h"
#include "tool/toolchain/gcc_counts.h"
#include "tool/toolchain/gcc_pgo.h"

struct request {
    struct plugin_options plugin;
    struct string_list command;
};

static error_t parse_build(int key, char *argument, struct argp_state *state)
{
    (void)argument;
    struct request *request = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &request->plugin;
        return 0;
    case ARGP_KEY_ARG:
        strings_add_all(&request->command, state->argv + state->next - 1);
        state->next = state->argc;
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "name the command that builds, as in `callsite build -- make'");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp build_argp = {
    .parser = parse_build,
    .children = (const struct argp_child[]){{.argp = &plugin_options_argp}, {0}},
    .args_doc = "-- COMMAND...",
    .doc = "Run a build so that GCC loads the plugin and links executables with the runtime.\v"
           "Run the configuring step this way too, and clean the build before changing the mode. "
           "The exit status is the command's.",
};

/* A bad profile is reported once, here, and not by every compiler or in a configure log. */
static bool check_profile(struct plugin_options *options, struct failure *failure)
{
    if (!options->profile)
        return true;
    struct profile *profile = profile_read(options->profile, failure);
    if (profile) {
        profile_destroy(profile);
        return true;
    }
    if (!plugin_options_lenient(options))
        return false;
    report_warning("%s; building without it", failure->message);
    options->profile = NULL;
    options->gcc_pgo = options->counts != NULL;
    return true;
}

/* A nested build that names no mode keeps the outer one's. */
static bool choose_mode(struct plugin_options *options, const char *outer,
                        struct session_mode *mode, struct failure *failure)
{
    mode->gcc_only = options->gcc_only;
    if (outer && !options->generate && !options->profile && !options->gcc_pgo) {
        session_read_strings(outer, SESSION_FLAGS, &mode->flags);
        session_read_strings(outer, SESSION_GCC_FLAGS, &mode->gcc_flags);
        mode->gcc_only = session_is_gcc_only(outer);
    }
    return check_profile(options, failure) &&
           (mode->gcc_only || plugin_options_flags(options, &mode->flags, failure)) &&
           gcc_pgo_flags(options, &mode->gcc_flags, failure);
}

/* GCC adds to the counts that it finds. Training must start without those of an earlier cycle, and
 * of the programs that the build itself ran. */
static bool forget_counts(const struct plugin_options *options, struct failure *failure)
{
    if (!options->gcc_pgo || !options->generate)
        return true;
    AUTO_FREE char *folder = gcc_pgo_training_folder(options);
    if (counts_share_folder(folder))
        return failure_set(failure, folder, 0,
                           "holds other files too, so the .gcda files in it were not removed; "
                           "training adds to them");
    return counts_remove(folder, failure);
}

static int run_in_session(const struct request *request, char *session, const char *outer)
{
    char *const *command = request->command.items;
    int status = child_run((const char *const *)command);
    if (status < 0) {
        report_error("%s: %s", command[0], strerror(errno));
        session_close(session);
        return STATUS_FAILED;
    }
    if (outer)
        summary_pass_on(session, outer);
    /* The reader of standard error may have gone. */
    signal(SIGPIPE, SIG_IGN);
    struct failure failure;
    if (!forget_counts(&request->plugin, &failure))
        report_warning("%s", failure.message);
    if (WIFEXITED(status))
        summary_print(session);
    session_close(session);
    return pass_on_status(status);
}

static int build_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&build_argp, ARGP_IN_ORDER, argc, argv, &request);

    AUTO_FREE char *outer = session_current() ? copy_text(session_current()) : NULL;
    struct session_mode mode = {0};
    struct failure failure;
    char *session = NULL;
    if (choose_mode(&request.plugin, outer, &mode, &failure) &&
        redirect_compilers(&request.command, &failure)) {
        children_prepare();
        session = session_open(&mode, &failure);
    }
    int status =
        session ? run_in_session(&request, session, outer) : report_error("%s", failure.message);
    strings_release(&mode.flags);
    strings_release(&mode.gcc_flags);
    strings_release(&request.command);
    strings_release(&request.plugin.arguments);
    return status;
}

const struct command build_command = {
    "build", "Run a build with the plugin and the runtime applied", build_main};

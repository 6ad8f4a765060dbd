/* `callsite build`: runs a build with shims in place of its compilers. */
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "profile/text/reader.h"
#include "tool/base/command.h"
#include "tool/shims/redirect.h"
#include "tool/shims/session.h"
#include "tool/shims/summary.h"
#include "tool/toolchain/plugin_options.h"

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
    return true;
}

/* A nested build that names no mode keeps the outer one's. */
static bool collect_flags(struct plugin_options *options, const char *outer,
                          struct string_list *flags, struct failure *failure)
{
    if (outer && !options->generate && !options->profile)
        session_read_flags(outer, flags);
    return check_profile(options, failure) && plugin_options_flags(options, flags, failure);
}

/* `signals` are blocked. Returns the child's wait status. */
static int wait_for(pid_t child, const sigset_t *signals)
{
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t signal;
        /* What a terminal sends reaches the whole process group by itself. */
        if (sigwaitinfo(signals, &signal) > 0 && signal.si_signo != SIGCHLD &&
            signal.si_code != SI_KERNEL)
            kill(child, signal.si_signo);
    }
    return status;
}

/* Returns the command's wait status, or -1 and sets errno. Signals stay blocked, so that the
 * session is always removed. */
static int run(char *const *command)
{
    static const int relayed[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    sigset_t signals;
    sigset_t before;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof relayed / sizeof *relayed; i++)
        sigaddset(&signals, relayed[i]);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, &before);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &before);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t child;
    int error = posix_spawnp(&child, command[0], NULL, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    if (!error)
        return wait_for(child, &signals);
    errno = error;
    return -1;
}

/* Ends as the command did, so that a shell's loop or make stops on an interrupt. */
static int pass_on(int status)
{
    if (!WIFSIGNALED(status))
        return WEXITSTATUS(status);
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, WTERMSIG(status));
    prctl(PR_SET_DUMPABLE, 0);
    signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &fatal, NULL);
    raise(WTERMSIG(status));
    return STATUS_FAILED;
}

static int run_in_session(char *const *command, char *session, const char *outer)
{
    int status = run(command);
    if (status < 0) {
        report_error("%s: %s", command[0], strerror(errno));
        session_close(session);
        return STATUS_FAILED;
    }
    if (outer)
        summary_pass_on(session, outer);
    /* The reader of standard error may have gone. */
    signal(SIGPIPE, SIG_IGN);
    if (WIFEXITED(status))
        summary_print(session);
    session_close(session);
    return pass_on(status);
}

static int build_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&build_argp, ARGP_IN_ORDER, argc, argv, &request);

    AUTO_FREE char *outer = session_current() ? copy_text(session_current()) : NULL;
    AUTO_RELEASE struct string_list flags = {0};
    struct failure failure;
    char *session = NULL;
    if (collect_flags(&request.plugin, outer, &flags, &failure) &&
        redirect_compilers(&request.command, &failure))
        session = session_open(&flags, &failure);
    int status = session ? run_in_session(request.command.items, session, outer)
                         : report_error("%s", failure.message);
    strings_release(&request.command);
    strings_release(&request.plugin.arguments);
    return status;
}

const struct command build_command = {
    "build", "Run a build with the plugin and the runtime applied", build_main};

/* The `callsite` command: finds the subcommand and runs it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/shims/shim.h"

/* glibc's argp reads this, so it must be visible from outside the program. */
__attribute__((visibility("default"))) const char *argp_program_version = PACKAGE_STRING;

extern const struct command pgo_command, build_command, flags_command, libs_command, merge_command,
    show_command, diff_command, report_command, export_command, inspect_command, regions_command,
    stats_command, release_command, record_command, help_command;

/* In the order of `callsite --help`. An entry with no name is the title of a group. */
#define TITLE(text)                                                                                \
    &(const struct command)                                                                        \
    {                                                                                              \
        .summary = (text)                                                                          \
    }
// clang-format off
static const struct command *const commands[] = {
    TITLE("Building:"), &pgo_command, &build_command, &flags_command, &libs_command,
    TITLE("Profiles:"), &merge_command, &show_command, &diff_command, &report_command,
                        &export_command,
    TITLE("Programs:"), &inspect_command, &regions_command, &stats_command, &release_command,
                        &record_command,
    TITLE("Help:"),     &help_command,
};
// clang-format on

enum { COMMAND_COUNT = sizeof commands / sizeof(const struct command *) };

struct invocation {
    const struct command *command;
    int first_argument;
};

static const struct command *find_command(const struct argp_state *state, const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (commands[i]->name && strcmp(commands[i]->name, name) == 0)
            return commands[i];
    argp_error(state, "unknown command '%s'", name);
    return NULL;
}

static int run_command(const struct command *command, int argc, char **argv)
{
    argv[0] = program_invocation_name = format_text("callsite %s", command->name);
    program_invocation_short_name = argv[0];
    return command->run(argc, argv);
}

static error_t parse_main(int key, char *argument, struct argp_state *state)
{
    struct invocation *invocation = state->input;
    switch (key) {
    case ARGP_KEY_ARG:
        invocation->command = find_command(state, argument);
        invocation->first_argument = state->next - 1;
        state->next = state->argc;
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_state_help(state, stderr, ARGP_HELP_STD_HELP & ~ARGP_HELP_EXIT_OK);
        exit(STATUS_USAGE);
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static char *list_commands(int key, const char *text, void *input)
{
    (void)input;
    if (key != ARGP_KEY_HELP_PRE_DOC)
        return (char *)text;
    char *list;
    size_t size;
    FILE *stream = must_have(open_memstream(&list, &size));
    fputs(text, stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (commands[i]->name)
            fprintf(stream, "\n  %-9s %s", commands[i]->name, commands[i]->summary);
        else
            fprintf(stream, "\n\n%s", commands[i]->summary);
    }
    fclose(stream);
    return list;
}

static const struct argp main_argp = {
    .parser = parse_main,
    .args_doc = "COMMAND [ARGUMENT...]",
    .doc = "Profile-guided heap placement for programs built with GCC.\v"
           "`callsite help COMMAND' describes a command.\n"
           "Exit status: 0 done, 1 failed, 2 wrong usage.",
    .help_filter = list_commands,
};

static error_t parse_help(int key, char *argument, struct argp_state *state)
{
    if (key != ARGP_KEY_ARG || state->arg_num > 0)
        return ARGP_ERR_UNKNOWN;
    *(const struct command **)state->input = find_command(state, argument);
    return 0;
}

static int help_main(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse_help,
        .args_doc = "[COMMAND]",
        .doc = "Describe a command, or list them all.",
    };
    const struct command *command = NULL;
    parse_arguments(&argp, 0, argc, argv, &command);
    if (command)
        return run_command(command, 2, (char *[]){NULL, "--help", NULL});
    argp_help(&main_argp, stdout, ARGP_HELP_STD_HELP, "callsite");
    return STATUS_DONE;
}

const struct command help_command = {"help", "Describe a command", help_main};

/* Runs at exit, because argp exits by itself after --help. */
static void check_output(void)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    fprintf(stderr, "%s: standard output: %s\n", program_invocation_name,
            errno ? strerror(errno) : "write error");
    _exit(STATUS_FAILED);
}

int main(int argc, char **argv)
{
    if (invoked_as_shim(argc, argv))
        return shim_main(argv);
    argv[0] = program_invocation_name = "callsite";
    argp_err_exit_status = STATUS_USAGE;
    atexit(check_output);

    struct invocation invocation = {0};
    parse_arguments(&main_argp, ARGP_IN_ORDER, argc, argv, &invocation);
    return run_command(invocation.command, argc - invocation.first_argument,
                       argv + invocation.first_argument);
}

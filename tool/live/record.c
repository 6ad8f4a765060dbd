/* `callsite record`: opens and closes a training window. */
#include <string.h>

#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/live/asking.h"

struct arguments {
    enum request_kind request;
    pid_t process;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct arguments *arguments = state->input;
    if (key == ARGP_KEY_NO_ARGS)
        argp_usage(state);
    if (key != ARGP_KEY_ARG || state->arg_num > 0)
        return parse_process(key, argument, state, 1, &arguments->process);
    if (strcmp(argument, "start") != 0 && strcmp(argument, "stop") != 0)
        argp_error(state, "the action is start or stop, not '%s'", argument);
    arguments->request =
        strcmp(argument, "start") == 0 ? REQUEST_RECORD_START : REQUEST_RECORD_STOP;
    return 0;
}

static const struct argp argp = {
    .parser = parse_option,
    .args_doc = "start PID\nstop PID",
    .doc =
        "Train on a part of a run. `start' forgets what has been recorded, and `stop' writes the "
        "raw profile and prints its path.\v"
        "The process needs a training build, and CALLSITE_OPTIONS=background.",
};

static int record_main(int argc, char **argv)
{
    struct arguments arguments = {0};
    parse_arguments(&argp, 0, argc, argv, &arguments);
    const pid_t process = arguments.process;
    const struct contact contact = contact_process(process);
    const struct answer answer = ask(&contact, arguments.request);

    if (answer.outcome == OUTCOME_NOT_TRAINING)
        return report_error("process %d is not a training build; compile it with "
                            "`callsite flags --generate`",
                            process);
    if (answer.outcome == OUTCOME_NOT_RECORDING)
        return report_error("process %d has stopped recording already; open another window with "
                            "`callsite record start %d`",
                            process, process);
    if (answer.outcome != OUTCOME_DONE && *answer.path)
        return report_error("%s: %s; process %d goes on recording", answer.path,
                            strerror(answer.error), process);
    if (answer.outcome != OUTCOME_DONE)
        return report_error("process %d: %s", process, strerror(answer.error));
    if (*answer.path) {
        print_text(stdout, answer.path);
        putchar('\n');
    }
    return STATUS_DONE;
}

const struct command record_command = {"record", "Start or stop a training window", record_main};

/* `callsite regions`: where a live process keeps its memory. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "tool/base/command.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/process/footprint.h"

enum { LONGEST_WINDOW = 86400 };

struct request {
    pid_t process;
    double window; /* In seconds; 0 leaves the process as it is. */
};

static double parse_window(const struct argp_state *state, const char *text)
{
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds <= LONGEST_WINDOW))
        argp_error(state, "--window takes seconds, above 0 and up to %d, not '%s'", LONGEST_WINDOW,
                   text);
    return seconds;
}

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == 'w')
        request->window = parse_window(state, argument);
    else if (key == ARGP_KEY_ARG && state->arg_num == 0)
        request->process = (pid_t)parse_count(state, "PID", argument, 1, INT_MAX);
    else if (key == ARGP_KEY_NO_ARGS)
        argp_error(state, "no process given");
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"window", 'w', "SECONDS", 0,
             "Count as touched only what the process uses in the next SECONDS", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "PID",
    .doc = "Show the size, and the resident, swapped and recently touched bytes, of each placement "
           "and named region of a live process.\v"
           "--window resets the process's referenced and soft-dirty page bits. Do not use it on a "
           "process that relies on those, such as one that is being checkpointed.",
};

static void print_row(const struct usage *usage, const char *label, const char *name)
{
    printf("%9s %9s %9s %9s  %s", format_bytes(usage->size).text,
           format_bytes(usage->resident).text, format_bytes(usage->swapped).text,
           format_bytes(usage->touched).text, label);
    print_text(stdout, name);
    putchar('\n');
}

static void print_footprint(const struct footprint *footprint)
{
    const char *const labels[] = {
        [AREA_COLD] = "",
        [AREA_COLOURED] = "coloured",
        [AREA_REGION] = "region ",
        [AREA_ANONYMOUS] = "heap and other anonymous memory",
        [AREA_OTHER] = "files and stack",
    };
    printf("%9s %9s %9s %9s  %s\n", "SIZE", "RESIDENT", "SWAPPED", "TOUCHED", "PLACEMENT");
    for (size_t i = 0; i < footprint->count; i++) {
        const struct area *area = &footprint->areas[i];
        print_row(&area->usage, labels[area->kind], area->name);
    }
    print_row(&footprint->total, "total", "");
}

static bool watch(const struct request *request)
{
    if (!footprint_forget_touches(request->process))
        return false;
    struct timespec delay = {.tv_sec = (time_t)request->window};
    delay.tv_nsec = (long)((request->window - (double)delay.tv_sec) * 1e9);
    return nanosleep(&delay, NULL) == 0;
}

static int regions_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&argp, 0, argc, argv, &request);

    struct footprint footprint;
    if ((request.window > 0 && !watch(&request)) || !footprint_read(request.process, &footprint))
        return report_error("process %d: %s", request.process, strerror(errno));
    if (footprint.count == 0)
        return report_error("process %d has no memory: its main thread has exited, or it is part "
                            "of the kernel",
                            request.process);

    print_footprint(&footprint);
    if (request.window > 0)
        printf("\nTOUCHED is what was used in %g s.\n", request.window);
    else
        printf("\nTOUCHED is what was used since the kernel last aged the pages. For the hot set, "
               "add --window=1.\n");
    if (!footprint.has_runtime)
        report_warning("process %d has not loaded libcallsite", request.process);
    footprint_release(&footprint);
    return STATUS_DONE;
}

const struct command regions_command = {"regions", "Show a live process's memory by placement",
                                        regions_main};

/* `callsite export`: a profile in the formats of other viewers. */
#include <inttypes.h>
#include <string.h>

#include "tool/base/command.h"
#include "tool/export/pprof.h"

enum { OPTION_VALUE = 256 };

struct request {
    const char *path;
    const char *output;
    view_writer *write;
    enum metric metric;
};

/* One line for each context: its functions from the outermost in, its hint, and its value. */
static void write_folded(FILE *stream, const struct view *view, enum metric metric)
{
    const struct profile *profile = view->profile;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        for (uint32_t j = context->depth; j-- > 0;) {
            /* The format has no way to quote its separator. */
            const char *label = view_label(view, profile->frames[context->frames[j]].function);
            for (; *label; label++)
                putc_unlocked(*label == ';' ? ':' : *label, stream);
            putc_unlocked(';', stream);
        }
        fprintf(stream, "[%s] %" PRIu64 "\n", hint_name(context->hint),
                metric_value(&context->counts, metric));
    }
}

static view_writer *parse_format(const struct argp_state *state, const char *name)
{
    if (strcmp(name, "pprof") == 0)
        return write_pprof;
    if (strcmp(name, "folded") != 0)
        argp_error(state, "--format takes pprof or folded, not '%s'", name);
    return write_folded;
}

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == 'f')
        request->write = parse_format(state, argument);
    else if (key == 'o')
        request->output = argument;
    else if (key == OPTION_VALUE)
        request->metric = parse_metric(state, "--value", argument);
    else if (key == ARGP_KEY_SUCCESS && (!request->write || !request->output))
        argp_error(state, "both --format and -o are needed");
    else
        return parse_operands(key, argument, state, &request->path, 1);
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"format", 'f', "FORMAT", 0, "pprof, or folded stacks for flame graphs", 0},
            {"output", 'o', "FILE", 0, "The file to write, or - for standard output", 0},
            {"value", OPTION_VALUE, "KEY", 0, "Count " METRIC_NAMES " (default allocated)", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "--format=pprof|folded -o FILE PROFILE",
    .doc = "Convert a profile for other viewers.\v"
           "A pprof file holds all four values, and the hint as a tag. A folded stack ends in "
           "[cold] or [notcold].",
};

static int export_main(int argc, char **argv)
{
    struct request request = {.metric = METRIC_ALLOCATED};
    parse_arguments(&argp, 0, argc, argv, &request);
    return write_view(request.path, request.output, request.write, request.metric);
}

const struct command export_command = {"export", "Convert to pprof or folded stacks", export_main};

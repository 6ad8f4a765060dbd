/* `callsite export`: a profile in the formats of other viewers. */
#include <inttypes.h>
#include <string.h>

#include "tool/base/command.h"
#include "tool/export/pprof.h"
#include "tool/view/conversion.h"

enum { OPTION_VALUE = 256 };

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

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct conversion *conversion = state->input;
    if (key == 'f' && strcmp(argument, "pprof") == 0)
        conversion->write = write_pprof;
    else if (key == 'f' && strcmp(argument, "folded") == 0)
        conversion->write = write_folded;
    else if (key == 'f')
        argp_error(state, "--format takes pprof or folded, not '%s'", argument);
    else if (key == OPTION_VALUE)
        conversion->metric = parse_metric(state, "--value", argument);
    else
        return parse_conversion(key, argument, state);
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
    struct conversion conversion = {.metric = METRIC_ALLOCATED,
                                    .incomplete = "both --format and -o are needed"};
    parse_arguments(&argp, 0, argc, argv, &conversion);
    return convert(&conversion);
}

const struct command export_command = {"export", "Convert to pprof or folded stacks", export_main};

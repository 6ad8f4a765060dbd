/* `callsite merge`: adds up raw profiles and earlier profiles, and writes one profile. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "profile/base/folder.h"
#include "profile/base/memory.h"
#include "profile/binary/symbolizer.h"
#include "profile/model/goal.h"
#include "profile/text/reader.h"
#include "profile/text/writer.h"
#include "tool/base/command.h"
#include "tool/base/quantity.h"
#include "tool/merge/merge_inputs.h"
#include "tool/merge/merge_rule.h"

enum { MAX_WEIGHT = 1000000, MAX_ERRORS = 10 };

struct operand {
    const char *path;
    uint64_t weight;
};

struct request {
    const char *output;
    struct operand *operands;
    const char **folders;
    size_t operand_count, folder_count;
    uint64_t weight;
    bool weight_unused;
    struct rule rule; /* The goal is GOAL_NONE unless it is given. */
    bool threshold_given;
    bool skip_bad;
};

struct merge {
    const struct request *request;
    struct profile *profile;
    struct symbolizer *symbolizer;
    const struct merge_input *last_run; /* The raw profile that was added last. */
    size_t added, bad;
    struct input_rules rules;
};

enum { KEY_WEIGHT = 256, KEY_BINARIES, KEY_GOAL, KEY_LIFETIME, KEY_IDLE, KEY_SKIP_BAD };

static const struct argp_option options[] = {
    {"output", 'o', "PROFILE", 0, "Write the profile here; it may be one of the inputs", 0},
    {"weight", KEY_WEIGHT, "N", 0, "Count the inputs that follow N times (default 1)", 0},
    {"binaries", KEY_BINARIES, "FOLDER", 0,
     "Look below FOLDER for moved binaries and debug files, by build ID; may be repeated", 0},
    {"goal", KEY_GOAL, "GOAL", 0,
     "What the hints are for: speed, memory or balance (default balance, or what all inputs were "
     "merged with; with a threshold, none)",
     0},
    {"cold-lifetime", KEY_LIFETIME, "PERCENT", 0,
     "Cold objects live for at least this share of the run (default 5)", 0},
    {"cold-idle", KEY_IDLE, "PERCENT", 0,
     "Cold objects are idle for at least this share of their life (default 80)", 0},
    {"skip-bad", KEY_SKIP_BAD, NULL, 0, "Warn about an unusable input, and go on without it", 0},
    {0},
};

static uint32_t parse_threshold(const struct argp_state *state, const char *option,
                                const char *text)
{
    return lround(10 * parse_percentage(state, option, text));
}

static void check_request(const struct argp_state *state, const struct request *request)
{
    if (!request->output || !*request->output)
        argp_error(state, "name the profile to write with -o PROFILE");
    if (!request->operand_count)
        argp_error(state, "name at least one raw profile, folder or profile to merge");
    if (request->weight_unused)
        argp_error(state, "--weight applies to the inputs after it, and none follows");
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct request *request = state->input;
    switch (key) {
    case 'o':
        request->output = text;
        return 0;
    case KEY_WEIGHT:
        request->weight = parse_count(state, "--weight", text, 1, MAX_WEIGHT);
        request->weight_unused = true;
        return 0;
    case KEY_BINARIES:
        request->folders[request->folder_count++] = text;
        return 0;
    case KEY_GOAL:
        request->rule.goal = goal_named(text);
        if (request->rule.goal == GOAL_NONE)
            argp_error(state, "--goal takes speed, memory or balance, not '%s'", text);
        return 0;
    case KEY_LIFETIME:
        request->rule.thresholds.lifetime = parse_threshold(state, "--cold-lifetime", text);
        request->threshold_given = true;
        return 0;
    case KEY_IDLE:
        request->rule.thresholds.idle = parse_threshold(state, "--cold-idle", text);
        request->threshold_given = true;
        return 0;
    case KEY_SKIP_BAD:
        request->skip_bad = true;
        return 0;
    case ARGP_KEY_ARG:
        request->operands[request->operand_count++] = (struct operand){text, request->weight};
        request->weight_unused = false;
        return 0;
    case ARGP_KEY_END:
        check_request(state, request);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .options = options,
    .parser = parse_option,
    .args_doc = "-o PROFILE INPUT...",
    .doc = "Turn the raw profiles of training runs into one profile for the compiler."
           "\vAn INPUT is a raw profile, a folder of them, or an earlier profile. Raw profiles "
           "need the binaries that wrote them. Any order or grouping of the same inputs gives "
           "the same bytes. If anything fails, the old PROFILE stays as it was.",
};

static bool on_terminal(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static void clear_progress(void)
{
    if (on_terminal())
        fputs("\r\033[K", stderr);
}

static void show_progress(const char *activity, size_t done, size_t total)
{
    if (on_terminal())
        fprintf(stderr, "\r%s: %zu of %zu input%s read\033[K", activity, done, total,
                plural(total));
}

static void warn(const char *message)
{
    clear_progress();
    report_warning("%s", message);
}

static void reject(struct merge *merge, const char *problem)
{
    clear_progress();
    if (merge->request->skip_bad)
        report_warning("skipped %s", problem);
    else
        report_error("%s", problem);
    merge->bad++;
}

/* An older snapshot is checked like any input, but counts only if the newer ones are bad. */
static bool add_raw(struct merge *merge, const struct merge_input *item, struct input *input,
                    struct failure *failure)
{
    struct raw_profile *raw = raw_parse(input, failure);
    input_close(input);
    const bool superseded = merge->last_run && merge->last_run->run.id == item->run.id;
    const bool good =
        raw && (superseded || symbolizer_add(merge->symbolizer, raw, item->weight, failure));
    if (good) {
        merge->last_run = item;
        input_rules_add_raw(&merge->rules);
    }
    raw_destroy(raw);
    return good;
}

static bool add_profile(struct merge *merge, const struct merge_input *item, struct input *input,
                        struct failure *failure)
{
    struct profile *profile = profile_parse(input, failure);
    input_close(input);
    if (!profile)
        return false;
    input_rules_add_profile(&merge->rules, profile, item->path, item->weight);
    profile_merge(merge->profile, profile, item->weight);
    profile_destroy(profile);
    return true;
}

static void add_input(struct merge *merge, struct merge_input *item)
{
    struct failure failure;
    struct input input;
    if (item->problem)
        reject(merge, item->problem);
    else if (merge_input_open(item, &input, &failure) &&
             (item->kind == FILE_RAW ? add_raw : add_profile)(merge, item, &input, &failure))
        merge->added++;
    else
        reject(merge, failure.message);
}

static void add_inputs(struct merge *merge, struct merge_inputs *inputs)
{
    const struct request *request = merge->request;
    const struct symbolizer_options symbolizing = {.folders = request->folders, .warn = warn};
    merge->symbolizer = symbolizer_create(merge->profile, &symbolizing);
    for (size_t i = 0; i < inputs->count && (request->skip_bad || merge->bad < MAX_ERRORS); i++) {
        show_progress("merging", i, inputs->count);
        add_input(merge, &inputs->items[i]);
    }
    symbolizer_destroy(merge->symbolizer);
    clear_progress();
}

static void summarize(const struct profile *profile, const char *path)
{
    size_t cold = 0;
    bool rebuilt = false;
    for (size_t i = 0; i < profile->context_count; i++)
        cold += profile->contexts[i].hint == HINT_COLD;
    for (size_t i = 0; i < profile->function_count; i++)
        rebuilt = rebuilt || profile->functions[i].rebuilt;
    if (!rebuilt)
        report_warning("%s will give no hints: nothing was allocated through code compiled with "
                       "`callsite flags --generate`",
                       path);
    if (on_terminal())
        fprintf(stderr, "%s context%s from %s run%s, %s of them cold\n",
                format_count(profile->context_count).text, plural(profile->context_count),
                format_count(profile->runs).text, plural(profile->runs), format_count(cold).text);
}

static int finish(const struct merge *merge, size_t total)
{
    const char *output = merge->request->output;
    if (!merge->added)
        return total == 1 && !merge->request->skip_bad
                   ? STATUS_FAILED
                   : report_error("no usable input; %s was not written", output);
    if (merge->bad && !merge->request->skip_bad)
        return report_error("%s was not written; --skip-bad leaves bad inputs out", output);
    if (!merge->request->threshold_given && merge->request->rule.goal != GOAL_NONE)
        warn_of_lost_thresholds(&merge->rules);
    if (merge->request->threshold_given || merge->request->rule.goal != GOAL_NONE)
        apply_rule(merge->profile, merge->request->rule);
    else
        apply_input_rules(merge->profile, &merge->rules);

    struct failure failure;
    show_progress("planning and writing", merge->added, total);
    const bool written = profile_write(merge->profile, output, &failure);
    clear_progress();
    if (!written)
        return report_error("%s", failure.message);
    summarize(merge->profile, output);
    return STATUS_DONE;
}

static int merge_main(int argc, char **argv)
{
    struct request request = {
        .operands = allocate(argc, sizeof *request.operands),
        .folders = allocate(argc, sizeof *request.folders),
        .weight = 1,
        .rule.thresholds = DEFAULT_THRESHOLDS,
    };
    parse_arguments(&parser, ARGP_IN_ORDER, argc, argv, &request);
    /* As after `callsite merge -o *.callsite-raw`. */
    if (looks_raw(request.output))
        fail("%s: a raw profile, which is not overwritten; name another file with -o",
             request.output);
    for (size_t i = 0; i < request.folder_count; i++)
        if (!is_folder(request.folders[i]))
            fail("%s: not a folder, which --binaries needs", request.folders[i]);

    struct merge_inputs inputs = {0};
    for (size_t i = 0; i < request.operand_count; i++)
        merge_inputs_add(&inputs, request.operands[i].path, request.operands[i].weight);
    merge_inputs_sort(&inputs);

    struct merge merge = {.request = &request, .profile = profile_create()};
    add_inputs(&merge, &inputs);
    const int status = finish(&merge, inputs.count);
    profile_destroy(merge.profile);
    merge_inputs_clear(&inputs);
    free(request.operands);
    free(request.folders);
    return status;
}

const struct command merge_command = {"merge", "Turn raw profiles into a profile for the compiler",
                                      merge_main};

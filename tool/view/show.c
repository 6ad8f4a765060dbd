/* `callsite show`: a profile as a table, or as JSON. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/command.h"
#include "tool/base/quantity.h"
#include "tool/view/advice.h"
#include "tool/view/outcome.h"
#include "tool/view/polluting.h"
#include "tool/view/prefetched.h"
#include "tool/view/show_json.h"

enum { OPTION_JSON = 256, OPTION_FULL };
enum { DEFAULT_TOP = 20, LINE_WIDTH = 100 };

struct request {
    const char *path;
    enum metric order;
    size_t top; /* 0 for all. */
    bool top_given;
    bool json;
    bool full;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == 's') {
        request->order = parse_metric(state, "--sort", argument);
    } else if (key == 'n') {
        request->top = parse_count(state, "--top", argument, 0, UINT_MAX);
        request->top_given = true;
    } else if (key == OPTION_JSON) {
        request->json = true;
    } else if (key == OPTION_FULL) {
        request->full = true;
    } else {
        return parse_operands(key, argument, state, &request->path, 1);
    }
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"sort", 's', "KEY", 0, "Sort by " METRIC_NAMES " (default live)", 0},
            {"top", 'n', "N", 0,
             "Show the first N contexts, or all for 0 (default 20; all in JSON)", 0},
            {"full", OPTION_FULL, NULL, 0, "Show whole stacks, signatures and paths", 0},
            {"json", OPTION_JSON, NULL, 0, "Print JSON", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "PROFILE",
    .doc =
        "List a profile's calling contexts, each with its hint, the reason for it and "
        "what would change it. Also list what each goal would save, and the prefetches.\v"
        "LIVE is the bytes alive, averaged over the run. LIFETIME is the mean life of a byte, as "
        "a share of the run. IDLE is the share of that life in which it was not in use.",
};

/* Breaks lines at spaces. The label stands before the first line, and as much space before the
 * others. */
static void print_paragraph(const char *label, const char *text)
{
    const int indent = (int)strlen(label);
    const size_t room = LINE_WIDTH - indent;
    for (; *text; label = "") {
        const char *space = strlen(text) > room ? memrchr(text, ' ', room + 1) : NULL;
        const size_t length = space ? (size_t)(space - text) : strlen(text);
        printf("%-*s%.*s\n", indent, label, (int)length, text);
        text += length + (space != NULL);
    }
}

static void print_summary(const struct view *view)
{
    const struct profile *profile = view->profile;
    printf("%s context%s, summed over %s run%s: %s allocated, %s live on average.\n",
           format_count(profile->context_count).text, plural(profile->context_count),
           format_count(profile->runs).text, plural(profile->runs),
           format_bytes(view->total.bytes).text, format_bytes(view->total.live).text);
    printf("Cold: %s context%s with %s of the live bytes.\n",
           format_count(view->cold_contexts).text, plural(view->cold_contexts),
           format_share((double)view->cold.live, (double)view->total.live).text);
    printf("Cold objects live for at least %g%% of the run, and are idle for at least %g%% of "
           "that.\n",
           profile->thresholds.lifetime / 10.0, profile->thresholds.idle / 10.0);
    print_paragraph("", thresholds_sentence(profile->thresholds));
    puts(goal_sentence(profile->goal));
    const size_t polluters = count_polluters(profile);
    if (polluters > 0)
        printf("Polluting: %s context%s.\n", format_count(polluters).text, plural(polluters));
}

#define GOAL_ROW "%-7s %13s %9s %9s%s\n"

static void print_goals(const struct profile *profile)
{
    printf("\n" GOAL_ROW, "GOAL", "COLD CONTEXTS", "COLD DATA", "RAM SAVED", "");
    for (enum goal goal = GOAL_SPEED; goal < GOAL_COUNT; goal++) {
        const struct outcome outcome = outcome_of_goal(profile, goal);
        printf(GOAL_ROW, goal_names[goal], format_count(outcome.cold.contexts).text,
               format_bytes(outcome.cold.live).text, format_bytes(outcome.saved).text,
               goal == profile->goal ? "  (this profile)" : "");
    }
    print_paragraph("", saving_sentence);
}

static void print_prefetches(const struct view *view, size_t top)
{
    AUTO_FREE struct prefetched_load *loads = list_prefetched_loads(view);
    const size_t shown = top > 0 && top < view->prefetches ? top : view->prefetches;
    printf("\nPrefetches: %s.\n", format_count(view->prefetches).text);
    for (size_t i = 0; i < shown; i++) {
        AUTO_FREE char *load = describe_load(&loads[i]);
        AUTO_FREE char *prefetch = describe_prefetch(loads[i].load);
        printf("    %s: %s\n", load, prefetch);
    }
    if (shown < view->prefetches)
        printf("    ... %s more\n", format_count(view->prefetches - shown).text);
}

#define ROW "%-7s %8s %6s %9s %11s %13s %8s %6s  %s\n"

static void print_row(const struct view *view, const struct context *context)
{
    const struct context_counts *counts = &context->counts;
    printf(ROW, hint_name(context->hint), format_bytes(counts->live).text,
           format_share((double)counts->live, (double)view->total.live).text,
           format_bytes(counts->bytes).text, format_count(counts->count).text,
           format_count(counts->accesses).text,
           format_share((double)counts->live, (double)counts->bytes).text,
           format_share((double)counts->idle, (double)counts->live).text,
           hint_reason(view->profile, context));
}

static void print_advice(struct adviser *adviser, const struct context *context)
{
    struct advice advice = advise(adviser, context);
    if (advice.large) {
        print_paragraph("  Why:  ", advice.missed);
        print_paragraph("  Next: ", advice.remedy);
        if (advice.command)
            printf("          %s\n", advice.command);
        if (advice.edit)
            print_paragraph("        ", advice.edit);
    }
    advice_clear(&advice);
}

static void print_table(const struct view *view, const struct rank *ranks, size_t shown, bool full)
{
    const struct profile *profile = view->profile;
    struct adviser *adviser = adviser_create(view);
    if (shown > 0)
        printf("\n" ROW, "HINT", "LIVE", "SHARE", "ALLOCATED", "OBJECTS", "ACCESSES", "LIFETIME",
               "IDLE", "REASON");
    uint64_t hidden_live = 0;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[ranks[i].index];
        if (i < shown) {
            print_row(view, context);
            view_print_stack(view, context, full);
            AUTO_FREE char *pollution = describe_pollution(profile, context);
            if (pollution)
                print_paragraph("  ", pollution);
            print_advice(adviser, context);
        } else {
            hidden_live = saturating_add(hidden_live, context->counts.live);
        }
    }
    adviser_destroy(adviser);
    size_t hidden = profile->context_count - shown;
    if (hidden > 0)
        printf("\n%s more context%s, with %s of the live bytes. --top=0 shows all.\n",
               format_count(hidden).text, plural(hidden),
               format_share((double)hidden_live, (double)view->total.live).text);
}

static void print_profile(const struct view *view, const struct rank *ranks, size_t shown,
                          size_t top, bool full)
{
    if (view->profile->context_count == 0)
        print_paragraph("", empty_sentence);
    else
        print_summary(view);
    if (view->total.live > 0)
        print_goals(view->profile);
    print_table(view, ranks, shown, full);
    if (view->prefetches > 0)
        print_prefetches(view, top);
}

static int show_main(int argc, char **argv)
{
    struct request request = {0};
    parse_arguments(&argp, 0, argc, argv, &request);
    struct view view;
    view_open(&view, request.path);

    size_t count = view.profile->context_count;
    AUTO_FREE struct rank *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++)
        ranks[i] = (struct rank){
            (double)metric_value(&view.profile->contexts[i].counts, request.order), i};
    sort_ranks(ranks, count);

    size_t top = request.top_given || request.json ? request.top : DEFAULT_TOP;
    size_t shown = top > 0 && top < count ? top : count;
    if (request.json)
        print_profile_json(&view, ranks, shown);
    else
        print_profile(&view, ranks, shown, top, request.full);
    view_close(&view);
    return STATUS_DONE;
}

const struct command show_command = {"show", "List contexts with their hints", show_main};

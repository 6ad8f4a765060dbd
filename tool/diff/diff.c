/* `callsite diff`: what changed between two profiles, and whether that is too much.
 *
 * A context weighs its share of its own profile's live bytes, so the length and number of the runs
 * do not matter. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "profile/base/memory.h"
#include "tool/base/command.h"
#include "tool/base/quantity.h"
#include "tool/diff/pairing.h"
#include "tool/view/view.h"

enum side { OLD, NEW, SIDE_COUNT };
enum kind { APPEARED, VANISHED, CHANGED, KIND_COUNT };
enum { OPTION_FULL = 256 };

static const char *const kind_names[] = {"appeared", "vanished", "changed"};

struct request {
    const char *paths[SIDE_COUNT];
    double tolerance; /* In percent. */
    size_t top;
    bool full;
};

struct change {
    enum kind kind;
    const struct context *contexts[SIDE_COUNT]; /* NULL where it is absent. */
};

struct comparison {
    struct view views[SIDE_COUNT];
    struct change *changes;
    size_t count;
};

static error_t parse_option(int key, char *argument, struct argp_state *state)
{
    struct request *request = state->input;
    if (key == 't')
        request->tolerance = parse_percentage(state, "--tolerance", argument);
    else if (key == 'n')
        request->top = parse_count(state, "--top", argument, 0, UINT_MAX);
    else if (key == OPTION_FULL)
        request->full = true;
    else
        return parse_operands(key, argument, state, request->paths, SIDE_COUNT);
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"tolerance", 't', "PERCENT", 0,
             "Accept differences in this share of the live bytes (default 5); 0 accepts none", 0},
            {"top", 'n', "N", 0, "Show the N largest differences, or all for 0 (default 20)", 0},
            {"full", OPTION_FULL, NULL, 0, "Show whole stacks, signatures and paths", 0},
            {0},
        },
    .parser = parse_option,
    .args_doc = "OLD NEW",
    .doc = "List the contexts that appeared, vanished or changed hint between two profiles.\v"
           "Moved lines and longer runs are not differences. The exit status is 1 when the "
           "differences hold more than the tolerance of either profile's live bytes.",
};

static void find_changes(struct comparison *comparison)
{
    const struct profile *old = comparison->views[OLD].profile;
    const struct profile *new = comparison->views[NEW].profile;
    struct change *changes = allocate(old->context_count + new->context_count, sizeof *changes);
    size_t count = 0;
    AUTO_FREE size_t *pairs = pair_contexts(old, new);
    AUTO_FREE bool *survives = allocate(old->context_count, sizeof *survives);
    for (size_t i = 0; i < new->context_count; i++) {
        const struct context *context = &new->contexts[i];
        if (pairs[i] == NO_CONTEXT) {
            changes[count++] = (struct change){APPEARED, {NULL, context}};
            continue;
        }
        survives[pairs[i]] = true;
        if (old->contexts[pairs[i]].hint != context->hint)
            changes[count++] = (struct change){CHANGED, {&old->contexts[pairs[i]], context}};
    }
    for (size_t i = 0; i < old->context_count; i++)
        if (!survives[i])
            changes[count++] = (struct change){VANISHED, {&old->contexts[i], NULL}};
    comparison->changes = changes;
    comparison->count = count;
}

static uint64_t live_bytes(const struct change *change, enum side side)
{
    return change->contexts[side] ? change->contexts[side]->counts.live : 0;
}

/* A profile written by hand may count no bytes; then its contexts weigh the same. */
static double weight(const struct comparison *comparison, const struct change *change,
                     enum side side)
{
    const struct view *view = &comparison->views[side];
    if (change->contexts[side] && view->total.live == 0)
        return ratio(1, view->profile->context_count);
    return ratio(live_bytes(change, side), view->total.live);
}

#define ROW "%-8s  %-15s %8s %6s %10s %6s  %s\n"

static void print_change(const struct comparison *comparison, const struct change *change,
                         bool full)
{
    struct quantity bytes[SIDE_COUNT] = {{"-"}, {"-"}};
    struct quantity shares[SIDE_COUNT] = {{"-"}, {"-"}};
    for (enum side side = OLD; side < SIDE_COUNT; side++) {
        if (change->contexts[side]) {
            bytes[side] = format_bytes(live_bytes(change, side));
            shares[side] = format_share(weight(comparison, change, side), 1);
        }
    }
    enum side side = change->contexts[NEW] ? NEW : OLD;
    const struct context *context = change->contexts[side];
    const char *hint = hint_name(context->hint);
    if (change->kind == CHANGED)
        hint = context->hint == HINT_COLD ? "notcold -> cold" : "cold -> notcold";
    printf(ROW, kind_names[change->kind], hint, bytes[OLD].text, shares[OLD].text, bytes[NEW].text,
           shares[NEW].text, hint_reason(comparison->views[side].profile, context));
    view_print_stack(&comparison->views[side], context, full);
}

static void print_changes(const struct comparison *comparison, const struct request *request)
{
    size_t count = comparison->count;
    AUTO_FREE struct rank *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0; i < count; i++) {
        const struct change *change = &comparison->changes[i];
        ranks[i] = (struct rank){
            fmax(weight(comparison, change, OLD), weight(comparison, change, NEW)), i};
    }
    sort_ranks(ranks, count);
    size_t shown = request->top > 0 && request->top < count ? request->top : count;
    printf(ROW, "CHANGE", "HINT", "OLD LIVE", "SHARE", "NEW LIVE", "SHARE", "REASON");
    for (size_t i = 0; i < shown; i++)
        print_change(comparison, &comparison->changes[ranks[i].index], request->full);
    if (shown < count)
        printf("\n%s more. --top=0 shows all.\n", format_count(count - shown).text);
}

static void print_totals(const struct comparison *comparison)
{
    uint64_t counts[KIND_COUNT] = {0};
    uint64_t bytes[KIND_COUNT] = {0};
    for (size_t i = 0; i < comparison->count; i++) {
        const struct change *change = &comparison->changes[i];
        enum kind kind = change->kind;
        counts[kind]++;
        bytes[kind] = saturating_add(bytes[kind], live_bytes(change, kind == VANISHED ? OLD : NEW));
    }
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        printf("%s%s %s (%s)", kind ? ", " : "\nContexts: ", format_count(counts[kind]).text,
               kind_names[kind], format_bytes(bytes[kind]).text);
    puts(".");
}

/* Hints may differ for this reason alone, with no change in the program. */
static void print_rules(const struct comparison *comparison)
{
    const struct profile *before = comparison->views[OLD].profile;
    const struct profile *after = comparison->views[NEW].profile;
    AUTO_FREE char *old = rule_options(before->goal, before->thresholds);
    AUTO_FREE char *new = rule_options(after->goal, after->thresholds);
    if (strcmp(old, new) == 0)
        printf("Both profiles have the hints of %s.\n", old);
    else
        printf("The old profile has the hints of %s, and the new one those of %s.\n", old, new);
}

/* The larger of the two profiles' shares that differ. */
static double drift(const struct comparison *comparison)
{
    double shares[SIDE_COUNT] = {0};
    for (size_t i = 0; i < comparison->count; i++)
        for (enum side side = OLD; side < SIDE_COUNT; side++)
            shares[side] += weight(comparison, &comparison->changes[i], side);
    return fmin(fmax(shares[OLD], shares[NEW]), 1);
}

/* Returns whether any differ. */
static bool print_prefetches(const struct comparison *comparison)
{
    const struct profile *old = comparison->views[OLD].profile;
    const struct profile *new = comparison->views[NEW].profile;
    const size_t appeared = count_unpaired_prefetches(new, old);
    const size_t vanished = count_unpaired_prefetches(old, new);
    if (appeared || vanished)
        printf("Prefetches: %zu appeared, %zu vanished.\n", appeared, vanished);
    return appeared || vanished;
}

static int judge(const struct comparison *comparison, const struct request *request)
{
    if (comparison->count == 0) {
        puts("The profiles have the same contexts and hints.");
        return print_prefetches(comparison) && request->tolerance == 0 ? STATUS_FAILED
                                                                       : STATUS_DONE;
    }
    print_changes(comparison, request);
    print_totals(comparison);
    print_prefetches(comparison);
    print_rules(comparison);
    /* The margin absorbs the rounding in a sum of shares. */
    double share = drift(comparison);
    bool stale = request->tolerance == 0 || 100 * share > request->tolerance + 1e-9;
    printf("The profiles differ in %s of the live bytes: %s the tolerance of %g%%.\n",
           format_share(share, 1).text, stale ? "beyond" : "within", request->tolerance);
    return stale ? STATUS_FAILED : STATUS_DONE;
}

static int diff_main(int argc, char **argv)
{
    struct request request = {.tolerance = 5, .top = 20};
    parse_arguments(&argp, 0, argc, argv, &request);
    struct comparison comparison = {0};
    view_open(&comparison.views[OLD], request.paths[OLD]);
    view_open(&comparison.views[NEW], request.paths[NEW]);
    find_changes(&comparison);
    const int status = judge(&comparison, &request);
    free(comparison.changes);
    view_close(&comparison.views[NEW]);
    view_close(&comparison.views[OLD]);
    return status;
}

const struct command diff_command = {
    "diff", "Compare two profiles, and fail if they differ too much", diff_main};

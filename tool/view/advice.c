/* A command is never guessed. Under a goal each hint depends on all the other contexts, so a rule
 * is tried on the whole profile, and the mildest one that works is given. */
#include "tool/view/advice.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"
#include "profile/model/goal.h"
#include "tool/base/printable.h"
#include "tool/base/quantity.h"
#include "tool/base/string_list.h"
#include "tool/view/outcome.h"
#include "tool/view/shortfall.h"

enum {
    /* In thousandths. No threshold is advised below these: half the default lifetime, and as much
     * idleness as use. */
    LEAST_LIFETIME = DEFAULT_COLD_LIFETIME / 2,
    LEAST_IDLE = 500,
    /* RAM is given back by the page. */
    LEAST_LIVE = 4096,
    /* Each may take a few trials. */
    MOST_LARGE = 100,
};

struct trial {
    enum goal goal;
    struct thresholds thresholds;
    struct outcome outcome;
    bool *cold; /* By context. */
};

/* A context's place among the notcold ones that hold a page or more. */
struct standing {
    bool large;
    size_t twin; /* From 1, among those with the same live bytes; 0 if it has none. */
};

struct adviser {
    const struct profile *profile;
    char *operand;              /* The profile's path, for a shell. */
    struct estimate *estimates; /* By context. */
    struct standing *standings; /* By context. */
    struct trial *trials;
    size_t trial_count;
};

/* A pipe cannot be merged into, and a name that is not printable could not be pasted. */
static char *operand_for(const char *path)
{
    AUTO_FREE char *shown = printable(path);
    struct stat status;
    if (strcmp(shown, path) != 0 || starts_with(path, "/dev/") || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return copy_text("PROFILE");
    AUTO_FREE char *quoted = shell_quote(path);
    return format_text("%s%s", strchr("-~=", *path) ? "./" : "", quoted);
}

static struct standing *find_standings(const struct profile *profile)
{
    AUTO_FREE struct rank *ranks = allocate(profile->context_count, sizeof *ranks);
    size_t count = 0;
    for (size_t i = 0; i < profile->context_count; i++) {
        const struct context *context = &profile->contexts[i];
        if (context->hint == HINT_NOTCOLD && per_run(profile, context->counts.live) >= LEAST_LIVE)
            ranks[count++] = (struct rank){(double)context->counts.live, i};
    }
    sort_ranks(ranks, count);
    struct standing *standings = allocate(profile->context_count, sizeof *standings);
    for (size_t i = 0, twin = 0; i < count; i++) {
        if (i > 0 && ranks[i - 1].weight == ranks[i].weight)
            twin++;
        else
            twin = i + 1 < count && ranks[i + 1].weight == ranks[i].weight;
        standings[ranks[i].index] = (struct standing){i < MOST_LARGE, twin};
    }
    return standings;
}

struct adviser *adviser_create(const struct view *view)
{
    const struct profile *profile = view->profile;
    struct adviser *adviser = allocate(1, sizeof *adviser);
    *adviser = (struct adviser){.profile = profile,
                                .operand = operand_for(view->path),
                                .estimates = estimate_contexts(profile, ram_prices[profile->goal]),
                                .standings = find_standings(profile)};
    return adviser;
}

void adviser_destroy(struct adviser *adviser)
{
    for (size_t i = 0; i < adviser->trial_count; i++)
        free(adviser->trials[i].cold);
    free(adviser->trials);
    free(adviser->standings);
    free(adviser->estimates);
    free(adviser->operand);
    free(adviser);
}

/* The result is valid until the next call. */
static const struct trial *try_rule(struct adviser *adviser, enum goal goal,
                                    struct thresholds thresholds)
{
    for (size_t i = 0; i < adviser->trial_count; i++) {
        const struct trial *old = &adviser->trials[i];
        if (old->goal == goal && old->thresholds.lifetime == thresholds.lifetime &&
            old->thresholds.idle == thresholds.idle)
            return old;
    }
    bool *cold = allocate(adviser->profile->context_count, sizeof *cold);
    const struct outcome outcome = outcome_of_rule(adviser->profile, goal, thresholds, cold);
    const size_t index = APPEND(adviser->trials, adviser->trial_count,
                                (struct trial){goal, thresholds, outcome, cold});
    return &adviser->trials[index];
}

/* Round numbers: whole percents, and halves of one below the default lifetime. */
static uint32_t step_down(uint32_t threshold)
{
    const uint32_t step = threshold > DEFAULT_COLD_LIFETIME ? 10 : 5;
    return (threshold - 1) / step * step;
}

/* The profile's thresholds, lowered as far as the counts need. */
static struct thresholds lower(struct thresholds thresholds, const struct context_counts *counts)
{
    while (thresholds.lifetime > 0 && !lives_for(counts, thresholds.lifetime))
        thresholds.lifetime = step_down(thresholds.lifetime);
    while (thresholds.idle > 0 && !idles_for(counts, thresholds.idle))
        thresholds.idle = step_down(thresholds.idle);
    return thresholds;
}

static bool is_brief(const struct profile *profile, const struct context_counts *counts)
{
    return !lives_for(counts, profile->thresholds.lifetime) && !lives_for(counts, LEAST_LIFETIME);
}

/* Keeps the goal if it can. The last resort is the goal memory, which takes all that meets the
 * thresholds; there a large store needs the default lifetime, and no lower one. */
static const struct trial *find_rule(struct adviser *adviser, size_t index)
{
    const struct profile *profile = adviser->profile;
    const struct context_counts *counts = &profile->contexts[index].counts;
    struct thresholds thresholds = lower(profile->thresholds, counts);
    for (enum goal goal = profile->goal; goal < GOAL_MEMORY && !is_brief(profile, counts); goal++) {
        const struct trial *trial = try_rule(adviser, goal, thresholds);
        if (trial->cold[index])
            return trial;
    }
    if (is_large_store(profile, counts) && thresholds.lifetime < DEFAULT_COLD_LIFETIME &&
        thresholds.lifetime != profile->thresholds.lifetime)
        thresholds.lifetime = DEFAULT_COLD_LIFETIME;
    return try_rule(adviser, GOAL_MEMORY, thresholds);
}

static char *merge_command(const struct adviser *adviser, const struct trial *trial)
{
    AUTO_FREE char *options = rule_options(trial->goal, trial->thresholds);
    /* Left unsaid, a return to the defaults would earn a warning from merge. */
    const bool reverts = trial->goal != GOAL_NONE && are_default(trial->thresholds) &&
                         !are_default(adviser->profile->thresholds);
    AUTO_FREE char *limits = rule_options(GOAL_NONE, trial->thresholds);
    return format_text("callsite merge -o %s %s%s%s %s", adviser->operand, options,
                       reverts ? " " : "", reverts ? limits : "", adviser->operand);
}

static char *describe_tally(struct tally tally, const char *hint)
{
    return format_text("%s other context%s (%s in a run) %s", format_count(tally.contexts).text,
                       plural(tally.contexts), format_bytes(tally.live).text, hint);
}

static char *describe_effects(const struct profile *profile, const struct context *context,
                              const struct outcome *outcome)
{
    const struct tally others = {outcome->gained.contexts - 1,
                                 outcome->gained.live - per_run(profile, context->counts.live)};
    if (!others.contexts && !outcome->lost.contexts)
        return copy_text("This command makes it cold, and changes no other hint:");
    AUTO_FREE char *gained = describe_tally(others, "cold");
    AUTO_FREE char *lost = describe_tally(outcome->lost, "notcold");
    return format_text(
        "This command makes it cold. It also makes %s%s%s:", others.contexts ? gained : "",
        others.contexts && outcome->lost.contexts ? ", and " : "",
        outcome->lost.contexts ? lost : "");
}

/* Contexts are in the order of their lines, so twins can be counted off. */
static char *describe_edit(const struct context *context, size_t twin)
{
    AUTO_FREE char *line =
        twin ? format_text("number %zu of the notcold lines", twin) : copy_text("the notcold line");
    return format_text("To make only this one cold, edit the profile: on %s with live=%" PRIu64
                       ", change notcold to cold, and cut the last line down to `end`.",
                       line, context->counts.live);
}

static bool is_rebuilt(const struct profile *profile, const struct context *context)
{
    for (uint32_t i = 0; i < context->depth; i++)
        if (profile->functions[profile->frames[context->frames[i]].function].rebuilt)
            return true;
    return false;
}

/* Why a cold hint would do no good, or NULL. */
static const char *objection(const struct profile *profile, const struct context *context)
{
    const struct context_counts *counts = &context->counts;
    if (!counts->bytes)
        return "Merge this profile with a training run that reaches it, to get its counts.";
    if (is_brief(profile, counts) && !is_large_store(profile, counts))
        return "Leave it: data this short-lived would pay for cold memory's slower page faults, "
               "and be gone before it saved any RAM.";
    if (!idles_for(counts, profile->thresholds.idle) && !idles_for(counts, LEAST_IDLE))
        return "Leave it: data this busy would be slower in cold memory, and would stay in RAM.";
    if (per_run(profile, counts->live) < LEAST_LIVE)
        return "Leave it: it holds less than a page, so it would save no RAM.";
    if (!is_rebuilt(profile, context))
        return "None of its calls was compiled with callsite, so no hint can reach it. Rebuild "
               "that code with callsite, and train again.";
    return NULL;
}

struct advice advise(struct adviser *adviser, const struct context *context)
{
    if (context->hint == HINT_COLD)
        return (struct advice){0};
    const struct profile *profile = adviser->profile;
    const size_t index = context - profile->contexts;
    struct advice advice = {.large = adviser->standings[index].large,
                            .missed =
                                describe_shortfall(profile, context, &adviser->estimates[index])};
    const char *against = objection(profile, context);
    if (against) {
        advice.remedy = copy_text(against);
    } else if (context->pinned || !advice.large) {
        advice.remedy = copy_text(context->pinned ? "No option of merge moves a pinned hint."
                                                  : "Larger contexts have more to gain.");
        advice.edit = describe_edit(context, adviser->standings[index].twin);
    } else {
        const struct trial *trial = find_rule(adviser, index);
        advice.remedy = describe_effects(profile, context, &trial->outcome);
        advice.command = merge_command(adviser, trial);
        if (trial->outcome.gained.contexts > 1 || trial->outcome.lost.contexts > 0)
            advice.edit = describe_edit(context, adviser->standings[index].twin);
    }
    return advice;
}

void advice_clear(struct advice *advice)
{
    free(advice->missed);
    free(advice->remedy);
    free(advice->command);
    free(advice->edit);
    *advice = (struct advice){0};
}

/* plan_match: which of a function's calls, as the source stands now, each planned call is.
 *
 * While a function has as many calls to a callee as it had in training, their order identifies
 * them, wherever they have moved. Where that number has changed, a call is matched only if its
 * column and the matched calls around it leave a single candidate.
 */
#include "profile/planner/match.h"

#include <stdlib.h>
#include <string.h>

#include "profile/base/compare.h"
#include "profile/base/memory.h"

/* A planned call, and the search for it. */
struct wanted {
    const struct planned_call *planned;
    const struct call *was;
    const struct call **siblings; /* The current calls to its callee, by ordinal. */
    size_t sibling_count;
    const struct call *found;
    const struct call *guess;
};

struct alignment {
    struct wanted *wanted; /* In source order. */
    size_t wanted_count;
    const struct call *current;
    size_t current_count;
    bool reformatted; /* Columns have changed, so they tell nothing. */
};

static int compare_places(const struct call *a, const struct call *b)
{
    const int order = COMPARE(a->line_offset, b->line_offset);
    return order ? order : COMPARE(a->column, b->column);
}

static int by_callee(const void *left, const void *right)
{
    const struct call *a = *(const struct call *const *)left;
    const struct call *b = *(const struct call *const *)right;
    const int order = strcmp(a->callee, b->callee);
    return order ? order : COMPARE(a->ordinal, b->ordinal);
}

static int by_place(const void *left, const void *right)
{
    const struct wanted *a = left;
    const struct wanted *b = right;
    const int order = compare_places(a->was, b->was);
    return order ? order : by_callee(&a->was, &b->was);
}

/* How many of the sorted calls have a callee before `callee`, or with `inclusive`, up to it. */
static size_t count_before(const struct call **sorted, size_t count, const char *callee,
                           bool inclusive)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (strcmp(sorted[middle]->callee, callee) < (int)inclusive)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* A call written by hand is the only one that fits what it states. */
static const struct call *find_described(const struct alignment *alignment,
                                         const struct wanted *wanted)
{
    const struct call *was = wanted->was;
    if (was->callee[0] && wanted->sibling_count == 1)
        return wanted->siblings[0];
    const struct call *found = NULL;
    for (size_t i = 0; i < alignment->current_count; i++) {
        const struct call *call = &alignment->current[i];
        if (call->line_offset != was->line_offset || (was->column && call->column != was->column) ||
            (was->callee[0] && strcmp(call->callee, was->callee) != 0))
            continue;
        if (found)
            return NULL;
        found = call;
    }
    return found;
}

static int64_t shift(const struct call *was, const struct call *now)
{
    return (int64_t)now->line_offset - was->line_offset;
}

/* Two calls to one callee that each stand just where the other stood have changed places. */
static bool were_swapped(const struct wanted *a, const struct wanted *b)
{
    return a->siblings == b->siblings && a->was->column != b->was->column &&
           a->found->column == b->was->column && b->found->column == a->was->column &&
           shift(a->was, a->found) == shift(b->was, b->found);
}

static void match_by_order(struct alignment *alignment)
{
    size_t found = 0;
    size_t indented = 0;
    for (size_t i = 0; i < alignment->wanted_count; i++) {
        struct wanted *wanted = &alignment->wanted[i];
        const struct call *was = wanted->was;
        if (was->siblings != wanted->sibling_count || was->ordinal >= was->siblings)
            continue;
        wanted->found = wanted->siblings[was->ordinal];
        found++;
        indented += wanted->found->column != was->column;
    }
    alignment->reformatted = 2 * indented > found;
}

static void undo_swaps(struct alignment *alignment)
{
    enum { FURTHEST_SWAP = 64 };
    for (size_t i = 0; i < alignment->wanted_count; i++)
        for (size_t j = i + 1; j < alignment->wanted_count && j <= i + FURTHEST_SWAP; j++) {
            struct wanted *a = &alignment->wanted[i];
            struct wanted *b = &alignment->wanted[j];
            if (a->found && b->found && were_swapped(a, b)) {
                const struct call *found = a->found;
                a->found = b->found;
                b->found = found;
            }
        }
}

static bool is_between(const struct call *call, const struct wanted *before,
                       const struct wanted *after)
{
    return (!before || (call != before->found && compare_places(call, before->found) >= 0)) &&
           (!after || (call != after->found && compare_places(call, after->found) <= 0));
}

/* Whether every call that the function made to this callee is a planned one. */
static bool knows_siblings(const struct alignment *alignment, const struct wanted *wanted)
{
    size_t known = 0;
    for (size_t i = 0; i < alignment->wanted_count; i++)
        known += alignment->wanted[i].siblings == wanted->siblings &&
                 strcmp(alignment->wanted[i].was->callee, wanted->was->callee) == 0;
    return known == wanted->was->siblings;
}

/* For a call whose siblings have changed in number, between the nearest matched calls. */
static const struct call *find_among_edits(const struct alignment *alignment,
                                           const struct wanted *wanted, const struct wanted *before,
                                           const struct wanted *after)
{
    const struct call *was = wanted->was;
    const int64_t added = (int64_t)wanted->sibling_count - was->siblings;
    const int64_t first = was->ordinal + (added < 0 ? added : 0);
    const int64_t last = was->ordinal + (added > 0 ? added : 0);
    /* If the calls on both sides moved alike, the edits lie elsewhere. */
    const int64_t moved = before ? shift(before->was, before->found) : 0;
    const bool intact =
        !alignment->reformatted && after && shift(after->was, after->found) == moved;

    const struct call *found = NULL;
    size_t candidates = 0;
    for (int64_t i = first < 0 ? 0 : first; i <= last && i < (int64_t)wanted->sibling_count; i++) {
        const struct call *call = wanted->siblings[i];
        if (!is_between(call, before, after) ||
            (intact && (call->column != was->column || shift(was, call) != moved)))
            continue;
        if (alignment->reformatted || call->column == was->column) {
            found = call;
            candidates++;
        }
    }
    /* After a removal, the candidate may be a sibling's. Only a planned one would object. */
    return candidates == 1 && (added > 0 || intact || knows_siblings(alignment, wanted)) ? found
                                                                                         : NULL;
}

static void guess_among_edits(struct alignment *alignment)
{
    struct wanted *const end = alignment->wanted + alignment->wanted_count;
    const struct wanted *before = NULL;
    const struct wanted *after = alignment->wanted;
    for (struct wanted *wanted = alignment->wanted; wanted < end; wanted++) {
        wanted->guess = NULL;
        while (after < end && (after <= wanted || !after->found))
            after++;
        if (wanted->found)
            before = wanted;
        else if (wanted->was->siblings && wanted->was->siblings != wanted->sibling_count)
            wanted->guess = find_among_edits(alignment, wanted, before, after < end ? after : NULL);
    }
}

/* Keeps each guess that no other planned call contests. Returns whether there was one. */
static bool accept_guesses(struct alignment *alignment)
{
    AUTO_FREE size_t *claims = allocate(alignment->current_count, sizeof *claims);
    for (size_t i = 0; i < alignment->wanted_count; i++) {
        const struct wanted *wanted = &alignment->wanted[i];
        if (wanted->found || wanted->guess)
            claims[(wanted->found ? wanted->found : wanted->guess) - alignment->current]++;
    }
    bool any = false;
    for (size_t i = 0; i < alignment->wanted_count; i++) {
        struct wanted *wanted = &alignment->wanted[i];
        if (wanted->guess && claims[wanted->guess - alignment->current] == 1) {
            wanted->found = wanted->guess;
            any = true;
        }
    }
    return any;
}

/* A profile merged from several versions of a function plans one call more than once. A version
 * that stands where the call stands now wins; otherwise all must agree. */
static void report(const struct alignment *alignment, const struct planned_call *planned,
                   size_t *matches)
{
    enum standing { OPEN, MOVED, IN_PLACE };
    AUTO_FREE enum standing *standings = allocate(alignment->current_count, sizeof *standings);
    for (size_t i = 0; i < alignment->wanted_count; i++) {
        const struct wanted *wanted = &alignment->wanted[i];
        if (!wanted->found)
            continue;
        const size_t index = wanted->found - alignment->current;
        const enum standing standing =
            compare_places(wanted->was, wanted->found) == 0 ? IN_PLACE : MOVED;
        if (standing > standings[index]) {
            standings[index] = standing;
            matches[index] = wanted->planned - planned;
        } else if (standing == standings[index] && matches[index] != MATCH_NONE &&
                   planned[matches[index]].decision.choice != wanted->planned->decision.choice) {
            matches[index] = MATCH_NONE;
        }
    }
}

void plan_match(const struct planned_call *planned, size_t planned_count,
                const struct call *current, size_t current_count, size_t *matches)
{
    /* Each attempt's matches narrow the next; the limit keeps a huge function cheap. */
    enum { MOST_ATTEMPTS = 16 };
    AUTO_FREE const struct call **sorted = allocate(current_count, sizeof(const struct call *));
    for (size_t i = 0; i < current_count; i++) {
        sorted[i] = &current[i];
        matches[i] = MATCH_NONE;
    }
    qsort(sorted, current_count, sizeof(const struct call *), by_callee);

    struct alignment alignment = {allocate(planned_count, sizeof *alignment.wanted), planned_count,
                                  current, current_count, false};
    for (size_t i = 0; i < planned_count; i++) {
        const struct call *was = &planned[i].call;
        const size_t first = count_before(sorted, current_count, was->callee, false);
        const size_t end = count_before(sorted, current_count, was->callee, true);
        alignment.wanted[i] = (struct wanted){&planned[i], was, sorted + first, end - first, 0, 0};
    }
    qsort(alignment.wanted, planned_count, sizeof *alignment.wanted, by_place);

    match_by_order(&alignment);
    undo_swaps(&alignment);
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        guess_among_edits(&alignment);
        if (!accept_guesses(&alignment))
            break;
    }
    for (size_t i = 0; i < planned_count; i++)
        if (alignment.wanted[i].was->siblings == 0)
            alignment.wanted[i].found = find_described(&alignment, &alignment.wanted[i]);
    report(&alignment, planned, matches);
    free(alignment.wanted);
}

/* Gives the compiler a function's planned calls without reading the rest of the profile.
 *
 * The `function` lines are sorted, so the mapped text is searched by bisection. Each function
 * that a search meets is checked, and kept as a node of a tree that later searches walk. The
 * `prefetch` lines before them are few, and are all read.
 *
 * That shortcut accepts only text exactly as it was written. At any surprise the whole file is
 * read in the ordinary way, which either says what is wrong with it or yields a profile. That one
 * is planned afresh, and its plan's text is searched in place of the file's.
 */
#include "profile/text/stored_plan.h"

#include <stdlib.h>

#include "profile/base/hash.h"
#include "profile/base/memory.h"
#include "profile/base/store.h"
#include "profile/text/load_lines.h"
#include "profile/text/reader.h"
#include "profile/text/writer.h"

/* Up to this size, checking every byte takes about a millisecond. */
enum { SMALL_FILE = 4 << 20 };

#define NO_PLAN "cannot make a plan from this profile"

struct slice {
    const char *start, *end;
};

struct node {
    struct function function; /* Only its name and unit. */
    struct slice text;        /* Its line and those of its calls. */
    struct node *before, *after;
    const struct planned_call *calls; /* NULL until they are asked for. */
    size_t count;
};

struct plan {
    char *path;
    struct input input;
    struct buffer fresh; /* The plan's text, if it was made here. */
    struct slice table;  /* All `function` and `call` lines. */
    /* Version 1 stores no `seldom`, and must give the same code however it was saved. */
    bool ignores_seldom;
    struct node *root;
    /* The loads that get a prefetch, sorted by function. */
    struct function *load_functions;
    struct planned_call *loads;
    size_t load_count;
    struct store storage;
};

static bool opens_with(struct slice slice, const char *prefix)
{
    const size_t size = strlen(prefix);
    return (size_t)(slice.end - slice.start) >= size && memcmp(slice.start, prefix, size) == 0;
}

/* The part of `slice` from the start of the line that holds `at`. */
static struct slice from_line(struct slice slice, const char *at)
{
    const char *newline = memrchr(slice.start, '\n', at - slice.start);
    return (struct slice){newline ? newline + 1 : slice.start, slice.end};
}

static struct slice from_middle_line(struct slice slice)
{
    return from_line(slice, slice.start + (slice.end - slice.start) / 2);
}

static struct slice after_first_line(struct slice slice)
{
    const char *newline = memchr(slice.start, '\n', slice.end - slice.start);
    return (struct slice){newline ? newline + 1 : slice.end, slice.end};
}

/* Checks the closing line, and takes it off the slice. */
static bool take_seal(struct slice *file)
{
    const size_t longest = sizeof "\nend \n" + sizeof(struct seal);
    if ((size_t)(file->end - file->start) < longest || file->end[-1] != '\n')
        return false;
    const struct slice closing =
        from_line((struct slice){file->end - longest, file->end}, file->end - 1);
    const char *digits = closing.start + strlen("end ");
    const size_t length = closing.start - file->start;
    uint64_t checksum = 0;
    if (!opens_with(closing, "end ") || !scan_number(&digits, 16, &checksum))
        return false;
    if (length <= SMALL_FILE)
        checksum = hash_bytes(file->start, length, 0);

    char expected[sizeof(struct seal) + sizeof "end \n"];
    snprintf(expected, sizeof expected, "end %s\n", format_seal(checksum, length).token);
    file->end = closing.start;
    return opens_with(closing, expected);
}

/* Takes the first line off the slice if it opens so. */
static bool take_line(struct slice *file, const char *prefix)
{
    if (!opens_with(*file, prefix))
        return false;
    *file = after_first_line(*file);
    return true;
}

/* Checks the first lines, and takes them off the slice. */
static bool take_heading(struct slice *file)
{
    _Static_assert(PROFILE_VERSION == 3, "the versions are spelled out below");
    if (!take_line(file, PROFILE_MAGIC " 3\n") && !take_line(file, PROFILE_MAGIC " 2\n") &&
        !take_line(file, PROFILE_MAGIC " 1\n"))
        return false;
    if (!take_line(file, "runs ") || !take_line(file, "thresholds "))
        return false;
    take_line(file, "goal ");
    return opens_with(*file, "function ") || opens_with(*file, "prefetch ");
}

/* Takes the contexts off the slice, which leaves the table. */
static bool take_contexts(struct slice *file)
{
    struct slice unknown = *file;
    while (unknown.start < unknown.end) {
        const struct slice line = from_middle_line(unknown);
        if (opens_with(line, "function ") || opens_with(line, "call "))
            unknown = after_first_line(line);
        else if (opens_with(line, "cold ") || opens_with(line, "notcold ") ||
                 opens_with(line, "load "))
            unknown.end = line.start;
        else
            return false;
    }
    file->end = unknown.end;
    return true;
}

static const char *keep_text(struct plan *plan, const char *text)
{
    return store_copy(&plan->storage, text, strlen(text) + 1);
}

/* What is wrong with such lines is not reported: the ordinary reader says it better. */
static void open_slice(struct lines *lines, struct slice slice, struct failure *ignored)
{
    const struct input input = {.path = "", .bytes = slice.start, .size = slice.end - slice.start};
    lines_open(lines, &input, ignored);
}

static void keep_load(struct plan *plan, const struct watched_load *load)
{
    const struct function function = {.name = keep_text(plan, load->function.name),
                                      .unit = keep_text(plan, load->function.unit)};
    struct planned_call planned = {load->place, {.prefetch = load->pin}};
    planned.call.callee = keep_text(plan, load->place.callee);
    size_t count = plan->load_count;
    APPEND(plan->load_functions, count, function);
    APPEND(plan->loads, plan->load_count, planned);
}

/* Reads the `prefetch` lines, and takes them off the table. */
static bool take_prefetches(struct plan *plan)
{
    struct slice taken = plan->table;
    while (take_line(&plan->table, "prefetch "))
        continue;
    taken.end = plan->table.start;

    struct failure ignored;
    struct lines lines;
    struct watched_load load;
    plan->load_count = 0;
    open_slice(&lines, taken, &ignored);
    while (lines_next(&lines) && parse_load(&lines, &load))
        keep_load(plan, &load);
    const bool whole = !lines.failed;
    lines_close(&lines);
    return whole;
}

/* The lines of the function that lies in the middle of `slice`. */
static struct slice middle_function(struct slice slice)
{
    struct slice first = from_middle_line(slice);
    struct slice rest = after_first_line(first);
    while (first.start > slice.start && opens_with(first, "call "))
        first = from_line(slice, first.start - 1);
    while (opens_with(rest, "call "))
        rest = after_first_line(rest);
    return (struct slice){first.start, rest.start};
}

static struct node *load_node(struct plan *plan, struct slice slice)
{
    struct node node = {.text = middle_function(slice)};
    if (!opens_with(node.text, "function ") ||
        !function_is_intact(node.text.start, node.text.end - node.text.start))
        return NULL;
    struct failure ignored;
    struct lines lines;
    struct function function;
    open_slice(&lines, node.text, &ignored);
    const bool parsed = lines_next(&lines) && parse_function(&lines, &function);
    if (parsed) {
        node.function.name = keep_text(plan, function.name);
        node.function.unit = keep_text(plan, function.unit);
    }
    lines_close(&lines);
    return parsed ? store_copy(&plan->storage, &node, sizeof node) : NULL;
}

static bool load_calls(struct plan *plan, struct node *node)
{
    struct failure ignored;
    struct lines lines;
    struct planned_call planned;
    AUTO_FREE struct planned_call *calls = NULL;
    size_t count = 0;
    open_slice(&lines, after_first_line(node->text), &ignored);
    while (lines_next(&lines) && parse_call(&lines, &planned)) {
        planned.call.callee = keep_text(plan, planned.call.callee);
        planned.decision.preset.seldom &= !plan->ignores_seldom;
        APPEND(calls, count, planned);
    }
    if (!lines.failed) {
        node->calls = store_copy(&plan->storage, calls, count * sizeof *calls);
        node->count = count;
    }
    lines_close(&lines);
    return node->calls;
}

/* Returns false at a surprise. Leaves `calls` and `count` alone for an unknown function. */
static bool search(struct plan *plan, const struct function *wanted,
                   const struct planned_call **calls, size_t *count)
{
    struct slice slice = plan->table;
    struct node **link = &plan->root;
    while (slice.start < slice.end) {
        struct node *node = *link ? *link : load_node(plan, slice);
        if (!node)
            return false;
        *link = node;
        const int order = compare_functions(wanted, &node->function);
        if (order < 0) {
            slice.end = node->text.start;
            link = &node->before;
        } else if (order > 0) {
            slice.start = node->text.end;
            link = &node->after;
        } else {
            const bool loaded = node->calls || load_calls(plan, node);
            *calls = node->calls;
            *count = node->count;
            return loaded;
        }
    }
    return true;
}

static bool plan_afresh(struct plan *plan, struct failure *failure)
{
    struct profile *profile = profile_parse(&plan->input, failure);
    if (!profile)
        return false;
    free(plan->fresh.bytes);
    plan->fresh = profile_plan_text(profile);
    plan->table = (struct slice){plan->fresh.bytes, plan->fresh.bytes + plan->fresh.size};
    plan->root = NULL;
    plan->ignores_seldom = profile->version == 1;
    profile_destroy(profile);
    return take_prefetches(plan) || failure_set(failure, plan->path, 0, NO_PLAN);
}

static bool find_table(struct plan *plan)
{
    plan->table = (struct slice){plan->input.bytes, plan->input.bytes + plan->input.size};
    return take_seal(&plan->table) && take_heading(&plan->table) && take_prefetches(plan) &&
           take_contexts(&plan->table);
}

struct plan *plan_open(const char *path, struct failure *failure)
{
    struct plan *plan = allocate(1, sizeof *plan);
    plan->path = copy_text(path);
    if (input_open(&plan->input, plan->path, failure) &&
        (find_table(plan) || plan_afresh(plan, failure)))
        return plan;
    plan_close(plan);
    return NULL;
}

void plan_close(struct plan *plan)
{
    if (!plan)
        return;
    store_clear(&plan->storage);
    input_close(&plan->input);
    free(plan->fresh.bytes);
    free(plan->load_functions);
    free(plan->loads);
    free(plan->path);
    free(plan);
}

bool plan_find(struct plan *plan, const char *name, const char *unit,
               const struct planned_call **calls, size_t *count, struct failure *failure)
{
    const struct function wanted = {.name = name, .unit = unit ? unit : ""};
    *calls = NULL;
    *count = 0;
    if (search(plan, &wanted, calls, count))
        return true;
    if (!plan_afresh(plan, failure))
        return false;
    return search(plan, &wanted, calls, count) || failure_set(failure, plan->path, 0, NO_PLAN);
}

size_t plan_find_loads(const struct plan *plan, const char *name, const char *unit,
                       const struct planned_call **loads)
{
    const struct function wanted = {.name = name, .unit = unit};
    size_t first = 0;
    for (size_t end = plan->load_count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (compare_functions(&plan->load_functions[middle], &wanted) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    size_t end = first;
    while (end < plan->load_count && compare_functions(&plan->load_functions[end], &wanted) == 0)
        end++;
    *loads = end > first ? &plan->loads[first] : NULL;
    return end - first;
}

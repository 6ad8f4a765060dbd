/* The stored plan is checked, then dropped: it is derived from the contexts. */
#include "profile/text/reader.h"

#include <stdlib.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/text/load_lines.h"

#define NO_FUNCTION UINT32_MAX

struct label {
    uint64_t letters;
    uint32_t frame;
};

/* A hint that its context's counts and payoff do not explain. */
struct odd_hint {
    size_t context;
    enum hint hint;
};

/* Likewise. */
struct odd_pollution {
    size_t context;
    enum pollution pollution;
};

struct reader {
    struct lines lines;
    struct profile *profile;
    uint32_t function; /* The one that `call` lines belong to. */
    struct label *labels;
    struct hash_table label_table;
    struct odd_hint *odd_hints;
    struct watched_load *odd_loads; /* Likewise, as pins without counts. */
    struct odd_pollution *odd_pollutions;
    uint32_t *stack;
    size_t label_count, odd_hint_count, odd_pollution_count, odd_load_count, stack_capacity;
};

/* A label's bytes as one number, or 0 if the token is no label. */
static uint64_t pack_label(const char *token)
{
    uint64_t letters = 0;
    for (size_t i = 0; token[i]; i++) {
        if (i == sizeof letters || token[i] == '+' || token[i] == '>' || token[i] == '=')
            return 0;
        letters = letters << 8 | (unsigned char)token[i];
    }
    return letters;
}

static const struct label *find_label(struct reader *reader, uint64_t letters,
                                      struct hash_probe *probe)
{
    *probe = hash_probe(&reader->label_table, hash_number(letters));
    while (hash_next(probe))
        if (reader->labels[probe->index].letters == letters)
            return &reader->labels[probe->index];
    return NULL;
}

static bool read_function(struct reader *reader)
{
    struct function function;
    if (!parse_function(&reader->lines, &function))
        return false;
    reader->function = profile_add_function(reader->profile, &function);
    return true;
}

static bool read_call(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    struct planned_call planned;
    struct hash_probe probe;
    if (reader->function == NO_FUNCTION)
        return LINES_FAIL(lines, "a `call` line must follow its `function` line");
    if (!parse_call(lines, &planned))
        return false;
    const char *token = lines->tokens[1];
    const uint64_t letters = pack_label(token);
    if (!letters)
        return LINES_FAIL(lines, "`%.60s` is no label: 8 bytes at most, without + > =", token);
    if (find_label(reader, letters, &probe))
        return LINES_FAIL(lines, "the label `%s` is defined twice", token);

    const struct frame frame = {reader->function, planned.call};
    const struct label label = {letters, profile_add_frame(reader->profile, &frame)};
    hash_insert(&probe, APPEND(reader->labels, reader->label_count, label));
    return true;
}

static bool read_frame(struct reader *reader, char *token, uint32_t *index)
{
    struct hash_probe probe;
    const struct label *label = find_label(reader, pack_label(token), &probe);
    if (label) {
        *index = label->frame;
        return true;
    }
    if (!strpbrk(token, "+>"))
        return LINES_FAIL(&reader->lines,
                          "`%.60s` is neither the label of an earlier `call` line nor a frame, "
                          "such as main+3>malloc",
                          token);

    struct profile *profile = reader->profile;
    struct function function;
    struct frame frame;
    if (!parse_frame(&reader->lines, token, &function, &frame.call))
        return false;
    /* A function counts as rebuilt unless a `function` line has said otherwise. */
    const size_t known = profile->function_count;
    frame.function = profile_add_function(profile, &function);
    if (frame.function == known)
        profile->functions[known].rebuilt = true;
    *index = profile_add_frame(profile, &frame);
    return true;
}

/* Only the context's own line is consulted, so that editing one line never pins another. */
static bool line_explains_hint(const struct profile *profile, const struct context *context)
{
    const struct context_counts none = {0};
    return memcmp(&context->counts, &none, sizeof none) != 0 &&
           earned_hint(profile, context, NULL) == context->hint;
}

/* A context that is cold has no mark, and neither has one that an edit has just made notcold. */
static bool line_explains_pollution(const struct profile *profile, const struct context *context)
{
    if (context->pollution_pin == earned_pollution(&context->counts, profile->runs))
        return true;
    return context->pollution_pin == POLLUTION_NONE &&
           (context->hint == HINT_COLD ||
            (!context->pinned && earned_hint(profile, context, NULL) == HINT_COLD));
}

static bool read_context(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    struct context context;
    char **tokens = parse_context(lines, &context);
    if (!tokens)
        return false;
    const size_t depth = lines->tokens + lines->count - tokens;
    if (!depth)
        return LINES_FAIL(lines, "the context has no frame, such as main+3>malloc");
    if (depth > PROFILE_MAX_DEPTH)
        return LINES_FAIL(lines, "the context is deeper than the limit of %d frames",
                          PROFILE_MAX_DEPTH);
    RESERVE(reader->stack, reader->stack_capacity, depth);
    for (size_t i = 0; i < depth; i++)
        if (!read_frame(reader, tokens[i], &reader->stack[i]))
            return false;

    const size_t index =
        profile_add_context(reader->profile, reader->stack, depth, &context.counts);
    profile_set_payoff(reader->profile, index, context.payoff);
    if (context.pinned)
        profile_pin(reader->profile, index, context.hint);
    else if (!line_explains_hint(reader->profile, &context))
        APPEND(reader->odd_hints, reader->odd_hint_count, (struct odd_hint){index, context.hint});
    if (context.pollution_pinned)
        profile_pin_pollution(reader->profile, index, context.pollution_pin);
    else if (!line_explains_pollution(reader->profile, &context))
        APPEND(reader->odd_pollutions, reader->odd_pollution_count,
               (struct odd_pollution){index, context.pollution_pin});
    return true;
}

static bool read_load(struct reader *reader)
{
    struct profile *profile = reader->profile;
    struct watched_load load;
    if (!parse_load(&reader->lines, &load))
        return false;
    const size_t index = profile_add_load(profile, &load, 1);
    const struct watched_load *kept = &profile->loads[index];
    if (!load.counts.seen || !same_prefetch(load.pin, earned_prefetch(&load.counts, load.runs)))
        APPEND(reader->odd_loads, reader->odd_load_count,
               (struct watched_load){kept->function, kept->place, .pinned = true, .pin = load.pin});
    return true;
}

static bool read_rule(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    struct profile *profile = reader->profile;
    if (profile->context_count)
        return LINES_FAIL(lines, "%s must precede the contexts", lines->tokens[0]);
    profile->states_rule = true;
    return lines_at(lines, "goal") ? parse_goal(lines, &profile->goal)
                                   : parse_thresholds(lines, &profile->thresholds);
}

static bool read_record(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    struct profile *profile = reader->profile;
    if (lines_at(lines, "notcold") || lines_at(lines, "cold"))
        return read_context(reader);
    if (lines_at(lines, "call"))
        return read_call(reader);
    if (lines_at(lines, "function"))
        return read_function(reader);
    if (lines_at(lines, "prefetch") || lines_at(lines, "load"))
        return read_load(reader);
    if (lines_at(lines, "runs"))
        return lines->count == 2
                   ? lines_number(lines, lines->tokens[1], "runs", UINT64_MAX, &profile->runs)
                   : LINES_FAIL(lines, "expected `runs NUMBER`");
    if (lines_at(lines, "thresholds") || lines_at(lines, "goal"))
        return read_rule(reader);
    return LINES_FAIL(lines,
                      "a line starts with cold, notcold, function, call, prefetch, load, runs, "
                      "thresholds, goal or end, not `%.60s`",
                      lines->tokens[0]);
}

static bool read_closing_line(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    const bool sealed = lines->count > 1;
    const struct seal seal =
        format_seal(checksum_value(lines->checksum), checksum_length(lines->checksum));
    if (sealed && (lines->count > 2 || strcmp(lines->tokens[1], seal.token) != 0))
        return LINES_FAIL(lines,
                          "the checksum does not match: the file is damaged or cut short, or was "
                          "edited; if you edited it by hand, remove the checksum so that this "
                          "line is just `end`");

    /* In a file that was edited, such a hint is what its author wants. In one that was not, it
     * came from another release's rules, and a merge may derive it again. */
    for (size_t i = 0; i < reader->odd_hint_count; i++) {
        const struct odd_hint *odd = &reader->odd_hints[i];
        if (sealed)
            reader->profile->contexts[odd->context].hint = odd->hint;
        else
            profile_pin(reader->profile, odd->context, odd->hint);
    }
    for (size_t i = 0; !sealed && i < reader->odd_pollution_count; i++)
        profile_pin_pollution(reader->profile, reader->odd_pollutions[i].context,
                              reader->odd_pollutions[i].pollution);
    for (size_t i = 0; !sealed && i < reader->odd_load_count; i++)
        profile_add_load(reader->profile, &reader->odd_loads[i], 1);
    return lines_finish(lines);
}

static bool read_all(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    if (lines_heading(lines) == FILE_RAW)
        LINES_FAIL(lines, "a raw profile; run `callsite merge -o PROFILE` on it first");
    reader->profile->version = lines->version;
    while (lines_next_record(lines))
        if (!read_record(reader))
            return false;
    return !lines->failed && read_closing_line(reader);
}

struct profile *profile_parse(const struct input *input, struct failure *failure)
{
    struct reader reader = {.profile = profile_create(), .function = NO_FUNCTION};
    reader.profile->runs = 1;
    lines_open(&reader.lines, input, failure);
    const bool whole = read_all(&reader);
    lines_close(&reader.lines);
    hash_clear(&reader.label_table);
    free(reader.labels);
    free(reader.odd_hints);
    free(reader.odd_loads);
    free(reader.odd_pollutions);
    free(reader.stack);
    if (whole)
        return reader.profile;
    profile_destroy(reader.profile);
    return NULL;
}

struct profile *profile_read(const char *path, struct failure *failure)
{
    struct input input;
    if (!input_open(&input, path, failure))
        return NULL;
    struct profile *profile = profile_parse(&input, failure);
    input_close(&input);
    return profile;
}

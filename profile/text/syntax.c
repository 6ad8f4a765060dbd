#include "profile/text/syntax.h"

#include <inttypes.h>
#include <stdio.h>

#include "profile/base/hash.h"
#include "profile/model/goal.h"

/* Functions. */

static const char *const yes_no[] = {"yes", "no"};
static const struct field function_fields[] = {
    {"line", UINT32_MAX, NULL}, {"rebuilt", 1, yes_no}, {0}};

enum { CHECK_DIGITS = 8 };

static bool parse_identity(struct lines *lines, char *unit, char *name, struct function *function)
{
    if (strchr(name, ':'))
        return LINES_FAIL(lines, "a name holds `:`; give a C++ function's linkage name, such as "
                                 "_ZN4Tree6insertEi");
    *function = (struct function){.name = name, .unit = unit ? unit : "", .file = ""};
    return lines_unescape(lines, name) && (!unit || lines_unescape(lines, unit));
}

bool parse_function(struct lines *lines, struct function *function)
{
    char *name = lines->tokens[1];
    if (!name)
        return LINES_FAIL(lines, "the function's name is missing");
    char *unit = strchr(name, ':') ? strsep(&name, ":") : NULL;
    if (!parse_identity(lines, unit, name, function))
        return false;

    uint64_t values[2] = {0};
    for (char **token = lines->tokens + 2; *token && !lines->failed; token++) {
        char *file = value_of(*token, "file");
        if (file && lines_unescape(lines, file))
            function->file = file;
        else if (!file && !value_of(*token, "check"))
            parse_field(lines, *token, function_fields, values);
    }
    function->line = values[0];
    function->rebuilt = !values[1];
    return !lines->failed;
}

void put_function(struct buffer *text, const struct function *function)
{
    put_text(text, "function ");
    put_name(text, function->unit);
    put_text(text, *function->unit || !*function->name ? ":" : "");
    put_name(text, function->name);
    put_text(text, *function->file ? " file=" : "");
    put_name(text, function->file);
    put_fields(text, function_fields, (const uint64_t[]){function->line, !function->rebuilt});
    put_text(text, " check=00000000\n");
}

/* Writes the right digits to `check`, and returns their offset; 0 if there is no room for any. */
static size_t compute_check(const char *bytes, size_t size, char check[CHECK_DIGITS + 1])
{
    const char *rest = memchr(bytes, '\n', size);
    if (!rest || rest - bytes <= CHECK_DIGITS)
        return 0;
    const size_t offset = rest - bytes - CHECK_DIGITS;
    const uint64_t hash = hash_bytes(rest, bytes + size - rest, hash_bytes(bytes, offset, 0));
    snprintf(check, CHECK_DIGITS + 1, "%08" PRIx32, (uint32_t)hash);
    return offset;
}

void seal_function(char *bytes, size_t size)
{
    char check[CHECK_DIGITS + 1];
    memcpy(bytes + compute_check(bytes, size, check), check, CHECK_DIGITS);
}

bool function_is_intact(const char *bytes, size_t size)
{
    char check[CHECK_DIGITS + 1];
    const size_t offset = compute_check(bytes, size, check);
    return offset && memcmp(bytes + offset, check, CHECK_DIGITS) == 0;
}

/* Calls. */

static const char *const choices[] = {
    [CHOICE_NONE] = "none", [CHOICE_COLD] = "cold", [CHOICE_NOTCOLD] = "notcold"};
static const char *const loads[] = {"none", "cold", "notcold", "both"};
static const char *const lifetimes[] = {
    [LIFETIME_MIXED] = "mixed", [LIFETIME_SHORT] = "short", [LIFETIME_LONG] = "long"};
static const char *const pollutions[] = {
    [POLLUTION_NONE] = "no", [POLLUTION_SCATTERED] = "yes", [POLLUTION_STREAMED] = "streamed"};
static const struct field call_fields[] = {{"choice", 2, choices},
                                           {"carries", 3, loads},
                                           {"lifetime", 2, lifetimes},
                                           {"hot", 1, no_yes},
                                           {"grows", 1, no_yes},
                                           {"volume", UINT8_MAX, NULL},
                                           {"seldom", 1, no_yes},
                                           {"polluting", POLLUTION_STREAMED, pollutions},
                                           {"carries-polluting", 1, no_yes},
                                           {0}};

static bool skip(const char **text, char expected)
{
    return **text == expected && ++*text;
}

static bool scan_small(const char **text, uint32_t *value)
{
    uint64_t number = 0;
    const bool found = scan_number(text, 10, &number) && number <= UINT32_MAX;
    *value = number;
    return found;
}

/* `OFFSET[:COLUMN]` */
static bool scan_position(const char **text, struct call *call)
{
    const bool negative = skip(text, '-');
    uint32_t distance = 0;
    if (!scan_small(text, &distance) || distance > (uint32_t)INT32_MAX + negative)
        return false;
    call->line_offset = (int32_t)(negative ? -(int64_t)distance : distance);
    return !skip(text, ':') || scan_small(text, &call->column);
}

/* `ORDINAL/SIBLINGS]` */
static bool scan_order(const char **text, struct call *call)
{
    return scan_small(text, &call->ordinal) && skip(text, '/') &&
           scan_small(text, &call->siblings) && skip(text, ']');
}

/* `[+OFFSET[:COLUMN]][>CALLEE][[ORDINAL/SIBLINGS]]` */
static bool parse_place(struct lines *lines, char *token, struct call *call)
{
    *call = (struct call){.callee = ""};
    const char *next = token;
    char *callee = NULL;
    bool valid = !skip(&next, '+') || scan_position(&next, call);
    if (valid && skip(&next, '>')) {
        callee = token + (next - token);
        next = strchrnul(next, '[');
    }
    char *callee_end = token + (next - token);
    if (!valid || (skip(&next, '[') && !scan_order(&next, call)) || *next)
        return LINES_FAIL(lines, "`%.60s` is not a call's place, such as +3:12>malloc[0/2]", token);
    if (!callee)
        return true;
    *callee_end = '\0';
    call->callee = callee;
    return lines_unescape(lines, callee);
}

static void put_place(struct buffer *text, const struct call *call)
{
    const int64_t offset = call->line_offset;
    put_text(text, offset < 0 ? "+-" : "+");
    put_number(text, offset < 0 ? -offset : offset);
    if (call->column) {
        put_text(text, ":");
        put_number(text, call->column);
    }
    put_text(text, *call->callee ? ">" : "");
    put_name(text, call->callee);
    if (call->ordinal || call->siblings) {
        put_text(text, "[");
        put_number(text, call->ordinal);
        put_text(text, "/");
        put_number(text, call->siblings);
        put_text(text, "]");
    }
}

bool parse_call(struct lines *lines, struct planned_call *planned)
{
    if (lines->count < 3)
        return LINES_FAIL(lines, "expected `call LABEL PLACE`, such as `call a +3:12>malloc`");
    uint64_t values[9] = {0};
    if (!parse_place(lines, lines->tokens[2], &planned->call) ||
        !parse_fields(lines, lines->tokens + 3, call_fields, values))
        return false;
    planned->decision = (struct decision){
        .choice = values[0],
        .carries_cold = values[1] & 1,
        .carries_notcold = values[1] & 2,
        .pollutes = values[7],
        .carries_pollution = values[8],
        .preset = {.lifetime = values[2],
                   .hot = values[3],
                   .grows = values[4],
                   .volume = values[5],
                   .seldom = values[6]},
    };
    return true;
}

void put_call(struct buffer *text, const char *label, const struct planned_call *planned)
{
    const struct decision *decision = &planned->decision;
    const struct preset *preset = &decision->preset;
    const unsigned load = decision->carries_cold + 2 * decision->carries_notcold;
    put_text(text, "call ");
    put_text(text, label);
    put_text(text, " ");
    put_place(text, &planned->call);
    put_fields(text, call_fields,
               (const uint64_t[]){decision->choice, load, preset->lifetime, preset->hot,
                                  preset->grows, preset->volume, preset->seldom, decision->pollutes,
                                  decision->carries_pollution});
    put_text(text, "\n");
}

bool parse_frame(struct lines *lines, char *token, struct function *function, struct call *call)
{
    /* A colon ends the unit unless it starts the column. A unit may hold `+`, as c++.cc does. */
    const char *colon = strchr(token, ':');
    const bool has_unit =
        colon && !strchr(">[", colon[1 + strspn(colon + 1, "0123456789")]) && strpbrk(colon, "+>");
    char *unit = has_unit ? strsep(&token, ":") : NULL;
    char *place = token + strcspn(token, "+>");
    if (place == token)
        return LINES_FAIL(lines, "the frame `%.60s` lacks its function's name", token);
    if (!parse_place(lines, place, call))
        return false;
    *place = '\0';
    return parse_identity(lines, unit, token, function);
}

void put_frame(struct buffer *text, const struct function *function, const struct call *call)
{
    put_name(text, function->unit);
    put_text(text, *function->unit ? ":" : "");
    put_name_escaping(text, function->name, "+>=");
    put_place(text, call);
}

/* Contexts. */

static const char *const payoff_names[] = {
    [PAYOFF_RAM] = "ram", [PAYOFF_TIME] = "time", [PAYOFF_NONE] = "none"};
static const struct field context_fields[] = {{"count", UINT64_MAX, NULL},
                                              {"bytes", UINT64_MAX, NULL},
                                              {"min", UINT64_MAX, NULL},
                                              {"max", UINT64_MAX, NULL},
                                              {"live", UINT64_MAX, NULL},
                                              {"idle", UINT64_MAX, NULL},
                                              {"accesses", UINT64_MAX, NULL},
                                              {"grown", UINT64_MAX, NULL},
                                              {"payoff", PAYOFF_NONE, payoff_names},
                                              {"pinned", 1, no_yes},
                                              {"lines", UINT64_MAX, NULL},
                                              {"reused", UINT64_MAX, NULL},
                                              {"streamed", UINT64_MAX, NULL},
                                              {"scattered", UINT64_MAX, NULL},
                                              {"polluting", POLLUTION_STREAMED, pollutions},
                                              {"polluting-pinned", 1, no_yes},
                                              {0}};

char **parse_context(struct lines *lines, struct context *context)
{
    uint64_t values[16] = {0};
    char **token = lines->tokens + 1;
    for (; *token && strchr(*token, '='); token++)
        if (!parse_field(lines, *token, context_fields, values))
            return NULL;
    *context = (struct context){
        .hint = lines_at(lines, "cold") ? HINT_COLD : HINT_NOTCOLD,
        .counts = {values[0],
                   values[1],
                   values[2],
                   values[3],
                   values[4],
                   values[5],
                   values[6],
                   values[7],
                   {values[10], values[11], values[12], values[13]}},
        .payoff = values[8],
        .pinned = values[9],
        .pollution_pin = values[14],
        .pollution_pinned = values[15],
    };
    if (context->counts.idle > context->counts.live)
        LINES_FAIL(lines, "idle is a part of live, and cannot be larger");
    return lines->failed ? NULL : token;
}

void put_context(struct buffer *text, const struct context *context, enum pollution pollution)
{
    const struct context_counts *counts = &context->counts;
    const struct reuse_counts *reuse = &counts->reuse;
    put_text(text, context->hint == HINT_COLD ? "cold" : "notcold");
    put_fields(text, context_fields,
               (const uint64_t[]){counts->count, counts->bytes, counts->min_size, counts->max_size,
                                  counts->live, counts->idle, counts->accesses, counts->grown,
                                  context->payoff, context->pinned, reuse->lines, reuse->reused,
                                  reuse->streamed, reuse->scattered, pollution,
                                  context->pollution_pinned});
}

/* The first and last lines. */

static const struct field threshold_fields[] = {
    {"lifetime", 1000, NULL}, {"idle", 1000, NULL}, {0}};

bool parse_thresholds(struct lines *lines, struct thresholds *thresholds)
{
    uint64_t values[] = {thresholds->lifetime, thresholds->idle};
    if (!parse_fields(lines, lines->tokens + 1, threshold_fields, values))
        return false;
    *thresholds = (struct thresholds){.lifetime = values[0], .idle = values[1]};
    return true;
}

void put_thresholds(struct buffer *text, const struct thresholds *thresholds)
{
    put_text(text, "thresholds");
    put_field(text, &threshold_fields[0], thresholds->lifetime);
    put_field(text, &threshold_fields[1], thresholds->idle);
    put_text(text, "\n");
}

bool parse_goal(struct lines *lines, enum goal *goal)
{
    *goal = lines->count == 2 ? goal_named(lines->tokens[1]) : GOAL_NONE;
    return *goal != GOAL_NONE ||
           LINES_FAIL(lines, "expected `goal speed`, `goal balance` or `goal memory`");
}

void put_goal(struct buffer *text, enum goal goal)
{
    if (goal == GOAL_NONE)
        return;
    put_text(text, "goal ");
    put_text(text, goal_names[goal]);
    put_text(text, "\n");
}

struct seal format_seal(uint64_t checksum, uint64_t length)
{
    struct seal seal;
    snprintf(seal.token, sizeof seal.token, "%016" PRIx64 "/%" PRIu64, checksum, length);
    return seal;
}

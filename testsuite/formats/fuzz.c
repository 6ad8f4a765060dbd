/* The libFuzzer target of `make fuzz`: both readers, and the compiler's way into a plan.
 * Each input is tried as it is, and again with its checksums mended to reach what lies behind. */
#include "profile/base/hash.h"
#include "profile/text/raw_reader.h"
#include "profile/text/syntax.h"
#include "testsuite/unit/profile_text.h"

static struct failure failure;

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void try_plan(const char *bytes, size_t size)
{
    static const char *const names[] = {"", "main", "make_node", "serve", "~"};
    struct plan *plan = open_plan_of(bytes, size, &failure);
    for (size_t i = 0; plan && i < sizeof names / sizeof *names; i++) {
        const struct planned_call *calls = NULL;
        size_t count = 0;
        if (plan_find(plan, names[i], "", &calls, &count, &failure) && count)
            require(strlen(calls[count - 1].call.callee) <= PROFILE_MAX_NAME);
    }
    plan_close(plan);
}

/* What is accepted must be written in a form that reads back the same, with the same plan. */
static void check_round_trip(const struct profile *profile)
{
    char *text = print_profile(profile);
    struct profile *again = parse_bytes(text, strlen(text), &failure);
    struct plan *plan = open_plan_of(text, strlen(text), &failure);
    require(again && plan);
    char *text_again = print_profile(again);
    struct decision *decisions = plan_choose(profile);
    require(strcmp(text, text_again) == 0);
    require(compare_plan(plan, profile, decisions) == PLAN_AGREES);
    free(decisions);
    free(text_again);
    plan_close(plan);
    profile_destroy(again);
    free(text);
}

static void try_all(const char *bytes, size_t size)
{
    const struct input input = input_of(bytes, size);
    raw_destroy(raw_parse(&input, &failure));
    struct profile *profile = profile_parse(&input, &failure);
    if (profile)
        check_round_trip(profile);
    profile_destroy(profile);
    try_plan(bytes, size);
}

static char *find(char *start, const char *end, const char *text)
{
    return memmem(start, end - start, text, strlen(text));
}

static void mend_functions(char *next, char *end)
{
    while ((next = find(next, end, "\nfunction "))) {
        char *start = ++next;
        while ((next = find(next, end, "\n")) && end - next > 5 && !memcmp(next, "\ncall ", 6))
            next++;
        if (!next)
            return;
        seal_function(start, next + 1 - start);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_all((const char *)data, size);

    struct buffer text = {0};
    memcpy(buffer_extend(&text, size), data, size);
    const char *closing = find(text.bytes, text.bytes + size, "\nend");
    text.size = closing ? (size_t)(closing + 1 - text.bytes) : size;
    mend_functions(text.bytes, text.bytes + text.size);
    struct seal seal = format_seal(hash_bytes(text.bytes, text.size, 0), text.size);
    if (find(text.bytes, text.bytes + text.size, RAW_MAGIC))
        *strchrnul(seal.token, '/') = '\0';
    put_text(&text, "end ");
    put_text(&text, seal.token);
    put_text(&text, "\n");
    try_all(text.bytes, text.size);
    free(text.bytes);
    return 0;
}

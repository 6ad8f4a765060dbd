/* What the two readers accept, and what they say about the rest. */
#include <inttypes.h>

#include "profile/base/hash.h"
#include "profile/text/raw_reader.h"
#include "testsuite/unit/profile_text.h"
#include "testsuite/unit/suite.h"

#define HEAD "callsite-profile 1\n"
#define RAW_HEAD "callsite-raw 1\nrun 00000000000000ff 2 /a%20b\nmodule 0 AB12 /a%20b rebuilt\n"

static struct failure failure;

static struct profile *parse(const char *text)
{
    return parse_bytes(text, strlen(text), &failure);
}

static bool says(const char *start)
{
    if (strncmp(failure.message, start, strlen(start)) == 0)
        return true;
    printf("\n  wanted: %s\n  got:    %s\n", start, failure.message);
    return false;
}

static bool refuses(const char *text, const char *message)
{
    struct profile *profile = parse(text);
    const bool accepted = profile;
    profile_destroy(profile);
    return !accepted && says(message);
}

/* Returns a frame's parts, joined by |. */
static const char *parts_of(const char *frame)
{
    static char parts[sizeof failure.message];
    char *text = format_text(HEAD "cold %s\nend", frame);
    struct profile *profile = parse(text);
    free(text);
    if (!profile)
        return failure.message;
    const struct call *call = &profile->frames[0].call;
    snprintf(parts, sizeof parts, "%s|%s|%d|%u|%s|%u|%u", profile->functions[0].unit,
             profile->functions[0].name, call->line_offset, call->column, call->callee,
             call->ordinal, call->siblings);
    profile_destroy(profile);
    return parts;
}

static void frames_are_spelled_out_in_many_ways(void)
{
    CU_ASSERT_STRING_EQUAL(parts_of("f+3"), "|f|3|0||0|0");
    CU_ASSERT_STRING_EQUAL(parts_of("f+-3:7"), "|f|-3|7||0|0");
    CU_ASSERT_STRING_EQUAL(parts_of("f>malloc"), "|f|0|0|malloc|0|0");
    CU_ASSERT_STRING_EQUAL(parts_of("f+3:7[1/2]"), "|f|3|7||1|2");
    CU_ASSERT_STRING_EQUAL(parts_of("a.c:f+3:7>_Znwm[1/2]"), "a.c|f|3|7|_Znwm|1|2");
    CU_ASSERT_STRING_EQUAL(parts_of("c++.cc:f+3:7"), "c++.cc|f|3|7||0|0");
    CU_ASSERT_STRING_EQUAL(parts_of("a%20b.c:f%2B+1>g%5b"), "a b.c|f+|1|0|g[|0|0");
    CU_ASSERT_STRING_EQUAL(parts_of("f+-2147483648"), "|f|-2147483648|0||0|0");
}

static void a_hint_by_hand_is_pinned_unless_the_counts_explain_it(void)
{
    struct profile *profile = parse(HEAD "cold a+1\n"
                                         "notcold b+1\n"
                                         "cold count=1 bytes=9 c+1\n"
                                         "cold count=1 bytes=9 live=9 idle=9 d+1\n"
                                         "end\n");
    REQUIRE(profile);
    const struct context *contexts = profile->contexts;
    CU_ASSERT(contexts[0].hint == HINT_COLD && contexts[0].pinned);
    CU_ASSERT(contexts[1].hint == HINT_NOTCOLD && contexts[1].pinned);
    CU_ASSERT(contexts[2].hint == HINT_COLD && contexts[2].pinned);
    CU_ASSERT(contexts[3].hint == HINT_COLD && !contexts[3].pinned);
    CU_ASSERT(profile->runs == 1 && profile->functions[0].rebuilt);
    profile_destroy(profile);
}

static void labels_and_spelled_frames_mix(void)
{
    struct profile *profile = parse(HEAD "function z.so:f file=a%20b.c line=4 rebuilt=no\n"
                                         "call one +1\n"
                                         "cold one main+2\n"
                                         "cold z.so:f+1 main+2 # The same context.\n"
                                         "end\n");
    REQUIRE(profile);
    CU_ASSERT(profile->context_count == 1 && profile->frame_count == 2);
    CU_ASSERT(!profile->functions[0].rebuilt && profile->functions[0].line == 4);
    CU_ASSERT_STRING_EQUAL(profile->functions[0].file, "a b.c");
    profile_destroy(profile);
}

static void a_foreign_file_is_called_what_it_is(void)
{
    CU_ASSERT(refuses("", "p:1: the file is empty"));
    CU_ASSERT(refuses("\n# nothing\n", "p:2: the file is empty"));
    CU_ASSERT(refuses("{\"contexts\": []}", "p:1: not a callsite profile"));
    CU_ASSERT(refuses("\377\376c", "p:1: not a callsite profile: it is UTF-16"));
    CU_ASSERT(refuses("\177ELF", "p:1: not a callsite profile: it is an ELF"));
    CU_ASSERT(refuses("callsite-profile 4\nnew\n", "p:1: format version 4 needs a newer"));
    CU_ASSERT(refuses("callsite-profile 0\n", "p:1: expected `callsite-profile 3`"));
    CU_ASSERT(refuses("callsite-raw 12\n", "p:1: format version 12 needs a newer"));
    CU_ASSERT(refuses("callsite-profile\n", "p:1: the format's version is missing"));
    CU_ASSERT(refuses(RAW_HEAD, "p:1: a raw profile; run `callsite merge"));
}

static void a_mistake_is_given_its_line_and_cause(void)
{
    static const char *const cases[][2] = {
        {"cold f+1\n", "p:2: the file is cut short"},
        {"cold count=", "p:2: the file is cut short"},
        {"end 0/0\n", "p:2: the checksum does not match"},
        {"end\ncold f+1\n", "p:3: text after the closing line"},
        {"\r\n\r\nwarm f+1\n", "p:4: a line starts with cold"},
        {"cold\n", "p:2: the context has no frame"},
        {"cold main\n", "p:2: `main` is neither the label"},
        {"cold +1\n", "p:2: the frame `+1` lacks"},
        {"cold f+x\n", "p:2: `+x` is not a call's place"},
        {"cold f+2147483648\n", "p:2: `+2147483648` is not"},
        {"cold f+1[1]\n", "p:2: `+1[1]` is not"},
        {"cold A::f+1\n", "p:2: a name holds `:`"},
        {"cold f%00+1\n", "p:2: `%00` is no escape"},
        {"cold size=1 f+1\n", "p:2: `size=1` is no field"},
        {"cold count=-1 f+1\n", "p:2: count must be a whole number"},
        {"cold count=18446744073709551616 f+1\n", "p:2: count must be a whole number"},
        {"cold live=1 idle=2 f+1\n", "p:2: idle is a part of live"},
        {"thresholds idle=1001\n", "p:2: idle must be a whole number from 0 to 1000"},
        {"cold f+1\nthresholds idle=1\n", "p:3: thresholds must precede"},
        {"cold f+1\ngoal speed\n", "p:3: goal must precede"},
        {"goal fast\n", "p:2: expected `goal speed`"},
        {"goal\n", "p:2: expected `goal speed`"},
        {"cold payoff=much f+1\n", "p:2: payoff cannot be `much`"},
        {"call a +1\n", "p:2: a `call` line must follow"},
        {"function f\ncall a +1\ncall a +2\n", "p:4: the label `a` is defined twice"},
        {"function f\ncall ninebytes +1\n", "p:3: `ninebytes` is no label"},
        {"function f\ncall a +1 choice=warm\n", "p:3: choice cannot be `warm`"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char *text = format_text(HEAD "%s", cases[i][0]);
        CU_ASSERT(refuses(text, cases[i][1]));
        free(text);
    }
}

static char *repeated(const char *start, const char *word, size_t times, const char *end)
{
    struct buffer text = {0};
    put_text(&text, start);
    while (times--)
        put_text(&text, word);
    put_text(&text, end);
    *buffer_extend(&text, 1) = '\0';
    return text.bytes;
}

static void check_limit(const char *start, const char *word, size_t limit, const char *end,
                        const char *message)
{
    char *at = repeated(start, word, limit, end), *past = repeated(start, word, limit + 1, end);
    struct profile *profile = parse(at);
    CU_ASSERT_PTR_NOT_NULL(profile);
    CU_ASSERT(refuses(past, message));
    profile_destroy(profile);
    free(at);
    free(past);
}

static void limits_hold_to_the_byte(void)
{
    check_limit(HEAD "cold", " f+1", PROFILE_MAX_DEPTH, "\nend\n", "p:2: the context is deeper");
    check_limit(HEAD "cold ", "f", PROFILE_MAX_NAME, "+1\nend\n", "p:2: a name is longer");
    check_limit(HEAD, "#", LINES_MAX_LENGTH, "\nend\n", "p:2: the line is longer");
}

static struct raw_profile *parse_raw(const char *body)
{
    char *text = format_text("%send %016" PRIx64 "\n", body, hash_text(body, 0));
    const struct input input = input_of(text, strlen(text));
    struct raw_profile *raw = raw_parse(&input, &failure);
    free(text);
    return raw;
}

static void a_raw_profile_is_read(void)
{
    struct raw_profile *raw = parse_raw(RAW_HEAD "module 1 - /unused\n"
                                                 "context 1 2 3 4 6 5 7 8 0:1a 0:FF\n"
                                                 "context 1 1 1 1 1 9 1 1\n");
    REQUIRE(raw);
    CU_ASSERT(raw->run.id == 255 && raw->run.sequence == 2);
    CU_ASSERT_STRING_EQUAL(raw->modules[0].path, "/a b");
    CU_ASSERT(raw->modules[0].rebuilt && !raw->modules[1].rebuilt);
    CU_ASSERT_STRING_EQUAL(raw->modules[0].build_id, "ab12");
    CU_ASSERT(raw->modules[0].used && !raw->modules[1].used && !*raw->modules[1].build_id);
    const struct context_counts counts = {1, 2, 3, 4, 6, 5, 7, 8, {0}};
    CU_ASSERT_EQUAL(memcmp(&raw->contexts[0].counts, &counts, sizeof counts), 0);
    CU_ASSERT(raw->frame_count == 2 && raw->frame_addresses[1] == 0xff);
    CU_ASSERT(raw->contexts[1].depth == 0 && raw->contexts[1].counts.idle == 1);
    raw_destroy(raw);
}

static void a_bad_raw_profile_is_refused_despite_its_checksum(void)
{
    char *deep = repeated(RAW_HEAD "context 1 1 1 1 1 1 1 1", " 0:1", RAW_MAX_FRAMES + 1, "\n");
    const char *const cases[][2] = {
        {"callsite-raw 1\n", "p:2: the file is damaged: expected `run"},
        {RAW_HEAD "module 2 - /b\n", "p:4: the file is damaged: expected module 1"},
        {RAW_HEAD "module 1 xyz /b\n", "p:4: the file is damaged: expected `module"},
        {RAW_HEAD "context 1 2 3\n", "p:4: a count is missing"},
        {RAW_HEAD "context 1 1 1 1 1 1 1 1 1:10\n", "p:4: the file is damaged: `1:10` is no"},
        {RAW_HEAD "context 1 1 1 1 1 1 1 1 0\n", "p:4: the file is damaged: `0` is no"},
        {deep, "p:4: the context is deeper than the limit of 1024"},
        {HEAD, "p:1: a merged profile"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        CU_ASSERT(!parse_raw(cases[i][0]) && says(cases[i][1]));
    free(deep);
}

RUN_SUITE(TEST(frames_are_spelled_out_in_many_ways),
          TEST(a_hint_by_hand_is_pinned_unless_the_counts_explain_it),
          TEST(labels_and_spelled_frames_mix), TEST(a_foreign_file_is_called_what_it_is),
          TEST(a_mistake_is_given_its_line_and_cause), TEST(limits_hold_to_the_byte),
          TEST(a_raw_profile_is_read), TEST(a_bad_raw_profile_is_refused_despite_its_checksum))

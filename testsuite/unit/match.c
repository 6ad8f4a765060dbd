/* plan_match. A function is sketched as text: a letter is a call to the callee of that name, at
 * its line and column, and `/` starts a new line. In the old text, calls in capitals lie on no
 * context. The answer has, for each new call, the index of its planned call or `-`. */
#include "profile/planner/match.h"
#include "testsuite/unit/sketch.h"
#include "testsuite/unit/suite.h"

enum { MOST_CALLS = 64 };

static size_t parse(const char *text, struct call *calls, bool *on_context)
{
    static char names[26][2];
    uint32_t seen[26] = {0};
    size_t count = 0;
    for (int line = 1, column = 1; *text; text++, column++) {
        if (*text == '/') {
            line++;
            column = 0;
        } else if (*text != ' ') {
            const int letter = tolower(*text) - 'a';
            names[letter][0] = (char)tolower(*text);
            on_context[count] = islower(*text);
            calls[count++] = (struct call){names[letter], line, column, seen[letter]++, 0};
        }
    }
    for (size_t i = 0; i < count; i++)
        calls[i].siblings = seen[calls[i].callee[0] - 'a'];
    return count;
}

static bool answers(const struct planned_call *planned, size_t count, const char *now,
                    const char *expected)
{
    struct call current[MOST_CALLS];
    bool ignored[MOST_CALLS];
    size_t matches[MOST_CALLS];
    char answer[MOST_CALLS + 1] = "";
    const size_t current_count = parse(now, current, ignored);
    plan_match(planned, count, current, current_count, matches);
    for (size_t i = 0; i < current_count; i++)
        answer[i] = (char)(matches[i] == MATCH_NONE ? '-' : '0' + matches[i]);
    if (strcmp(answer, expected) != 0)
        printf("'%s' gave %s, not %s\n", now, answer, expected);
    return strcmp(answer, expected) == 0;
}

static bool aligns(const char *then, const char *now, const char *expected)
{
    struct call calls[MOST_CALLS];
    bool on_context[MOST_CALLS];
    struct planned_call planned[MOST_CALLS];
    size_t count = 0;
    for (size_t i = 0, total = parse(then, calls, on_context); i < total; i++)
        if (on_context[i])
            planned[count++] = (struct planned_call){.call = calls[i]};
    return answers(planned, count, now, expected);
}

static void matches_what_has_not_changed(void)
{
    CU_ASSERT(aligns("", "", ""));
    CU_ASSERT(aligns("", "m", "-"));
    CU_ASSERT(aligns("m", "", ""));
    CU_ASSERT(aligns("m m/M/f", "m m/m/f", "01-2"));
}

static void survives_added_lines_and_reformatting(void)
{
    CU_ASSERT(aligns("m/m/f", "/m/m//f", "012"));
    CU_ASSERT(aligns("  m/  m/ M/  f", "/    m m//   m/ f", "01-2"));
}

static void survives_calls_to_other_callees(void)
{
    CU_ASSERT(aligns("m/m/f", "p/m/p/m", "-0-1"));
    CU_ASSERT(aligns("m/f", "x/f", "-1"));
}

static void finds_a_call_among_added_siblings(void)
{
    CU_ASSERT(aligns("m/m", "  m/m/m", "-01"));
    CU_ASSERT(aligns("m/m", "m/m/  m", "01-"));
    CU_ASSERT(aligns("f/m/g", "m/f/m/g/m", "-012-"));
    CU_ASSERT(aligns("m/m/f", "m/m/f/m", "012-"));
    CU_ASSERT(aligns("f/m/g", " m/ f/ m/ g", "-012"));
}

static void finds_a_call_whose_sibling_was_removed(void)
{
    CU_ASSERT(aligns("m/ m/  m", " m/  m", "12"));
    CU_ASSERT(aligns("M/f/m/g", "f/m/g", "012"));
}

static void never_guesses(void)
{
    CU_ASSERT(aligns("m", "m/m", "--"));
    CU_ASSERT(aligns("m/m", "m/m/m", "---"));
    CU_ASSERT(aligns("m/m", "m", "-"));
    CU_ASSERT(aligns("m/M", "m", "-"));
    CU_ASSERT(aligns("f/m/g", " f/ m/m/ g", "0--2"));
}

static void follows_swapped_calls(void)
{
    CU_ASSERT(aligns(" m/  m", "  m/ m", "10"));
}

static bool describes(struct call call, const char *now, const char *expected)
{
    const struct planned_call planned = {.call = call};
    return answers(&planned, 1, now, expected);
}

static void matches_calls_written_by_hand(void)
{
    CU_ASSERT(describes((struct call){"", 2, 0, 0, 0}, "m/m", "-0"));
    CU_ASSERT(describes((struct call){"", 1, 3, 0, 0}, "m m", "-0"));
    CU_ASSERT(describes((struct call){"m", 1, 0, 0, 0}, "f m/m", "-0-"));
    CU_ASSERT(describes((struct call){"m", 9, 0, 0, 0}, "f/m", "-0"));
    CU_ASSERT(describes((struct call){"m", 9, 0, 1, 2}, "m/m", "-0"));
    CU_ASSERT(describes((struct call){"", 1, 0, 0, 0}, "f m", "--"));
    CU_ASSERT(describes((struct call){"m", 9, 0, 0, 0}, "m/m", "--"));
    CU_ASSERT(describes((struct call){"m", 1, 1, 7, 2}, "m/m", "--"));
}

static void prefers_the_version_that_is_in_place(void)
{
    const struct planned_call versions[] = {{{"m", 1, 1, 0, 1}, {.choice = CHOICE_COLD}},
                                            {{"m", 2, 1, 0, 1}, {.choice = CHOICE_NOTCOLD}}};
    CU_ASSERT(answers(versions, 2, "m", "0"));
    CU_ASSERT(answers(versions, 2, "/m", "1"));
    CU_ASSERT(answers(versions, 2, "//m", "-"));
}

/* Inserts lines, with or without a call, into random functions. */
static void added_lines_never_cause_a_wrong_match(void)
{
    uint64_t seed = 1;
    size_t right = 0;
    size_t wrong = 0;
    size_t total = 0;
    for (int round = 0; round < 20000; round++) {
        char texts[2][256] = {""};
        size_t origins[MOST_CALLS];
        size_t count = 0;
        for (uint32_t line = 0, lines = 1 + random_below(&seed, 12), old = 0; line < lines;
             line++) {
            const char call = "mmfg "[random_below(&seed, 5)];
            const int indent = 1 + (int)random_below(&seed, 4);
            const bool added = random_below(&seed, 5) == 0;
            for (int i = added; i < 2; i++)
                sprintf(strchr(texts[i], 0), "%*c/", indent, call);
            if (call != ' ')
                origins[count++] = added ? MATCH_NONE : old++;
        }
        struct call calls[MOST_CALLS];
        bool ignored[MOST_CALLS];
        struct planned_call planned[MOST_CALLS];
        size_t matches[MOST_CALLS];
        const size_t planned_count = parse(texts[0], calls, ignored);
        for (size_t i = 0; i < planned_count; i++)
            planned[i] = (struct planned_call){.call = calls[i]};
        parse(texts[1], calls, ignored);
        plan_match(planned, planned_count, calls, count, matches);
        total += planned_count;
        for (size_t i = 0; i < count; i++)
            if (matches[i] != MATCH_NONE)
                ++*(matches[i] == origins[i] ? &right : &wrong);
    }
    printf("%zu of %zu matched ", right, total);
    CU_ASSERT_EQUAL(wrong, 0);
    CU_ASSERT(right > total / 10 * 9);
}

RUN_SUITE(TEST(matches_what_has_not_changed), TEST(survives_added_lines_and_reformatting),
          TEST(survives_calls_to_other_callees), TEST(finds_a_call_among_added_siblings),
          TEST(finds_a_call_whose_sibling_was_removed), TEST(never_guesses),
          TEST(follows_swapped_calls), TEST(matches_calls_written_by_hand),
          TEST(prefers_the_version_that_is_in_place), TEST(added_lines_never_cause_a_wrong_match))

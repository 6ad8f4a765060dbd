/* Properties of writing, reading, merging and the stored plan, on seeded random profiles. */
#include "profile/model/goal.h"
#include "testsuite/unit/profile_text.h"
#include "testsuite/unit/suite.h"

enum { ROUNDS = 60, PARTS = 4 };

static unsigned short seed[3] = {1, 2, 3};
static struct failure failure;

static uint32_t below(size_t limit)
{
    return nrand48(seed) % limit;
}

static const char *random_name(void)
{
    static const char *const names[] = {"",    "a",    "a b",   "a!",      "ab",  "#c",
                                        "end", "1",    "d:e+f", "g>h[0]=", "%41", "\xc3\xa9\n",
                                        "\r",  "cold", "_Z1fv", "c++.cc"};
    return names[below(sizeof names / sizeof *names)];
}

static uint64_t random_count(void)
{
    return below(40) ? below(1000) : UINT64_MAX - below(3);
}

static uint32_t add_random_frame(struct profile *profile)
{
    const struct function function = {random_name(), below(2) ? "" : random_name(), random_name(),
                                      below(3), below(4) != 0};
    const struct frame frame = {
        profile_add_function(profile, &function),
        {below(4) ? "" : random_name(), (int32_t)below(3) - 1, below(2), !below(8), !below(8)}};
    return profile_add_frame(profile, &frame);
}

static void add_random_load(struct profile *profile)
{
    const uint64_t steps = random_count();
    const struct watched_load load = {
        .function = {below(2) ? "f" : "g>h[0]=", below(2) ? "" : random_name(), ""},
        .runs = below(3),
        .place = {below(2) ? "" : random_name(), (int32_t)below(2), below(2), 0, 1},
        .counts = {steps, steps, steps, random_count(), random_count()},
        .pinned = !below(3),
        .pin = below(2) ? (struct prefetch){below(2) ? -64 : 640, 1 + below(3)}
                        : (struct prefetch){0}};
    profile_add_load(profile, &load, 1);
}

static struct profile *random_profile(size_t contexts)
{
    struct profile *profile = profile_create();
    profile->runs = random_count();
    uint32_t frames[6] = {0};
    for (size_t level = 0; level < 6; level++)
        frames[level] = add_random_frame(profile);
    while (contexts--) {
        /* Changing one frame at a time makes stacks that share their start, or repeat. */
        frames[below(6)] = add_random_frame(profile);
        const uint64_t live = random_count();
        const struct context_counts counts = {
            below(3),
            random_count(),
            below(9),
            below(2) ? below(99) : 1 << 26,
            live,
            live >> below(2),
            random_count(),
            below(2),
            {below(2) ? 0 : 1 << 24, below(30), random_count(), random_count()}};
        const size_t index = profile_add_context(profile, frames, 1 + below(6), &counts);
        if (!below(6))
            profile_pin(profile, index, below(2) ? HINT_COLD : HINT_NOTCOLD);
        if (!below(6))
            profile_pin_pollution(profile, index, below(3));
        if (!below(3))
            add_random_load(profile);
    }
    if (below(2))
        profile_set_goal(profile, GOAL_SPEED + below(3));
    return profile;
}

/* Takes over `profile`. */
static char *text_of(struct profile *profile)
{
    char *text = print_profile(profile);
    profile_destroy(profile);
    return text;
}

static bool reads_as(const char *bytes, size_t size, const char *wanted)
{
    struct profile *profile = parse_bytes(bytes, size, &failure);
    char *text = profile ? text_of(profile) : NULL;
    const bool same = text && strcmp(text, wanted) == 0;
    free(text);
    return same;
}

static void merge_text(struct profile *sum, const char *text, uint64_t weight)
{
    struct profile *part = parse_bytes(text, strlen(text), &failure);
    REQUIRE(part);
    profile_merge(sum, part, weight);
    profile_set_goal(sum, GOAL_BALANCE);
    profile_destroy(part);
}

/* Replaces random pairs of parts by their merged text until one is left. */
static char *merge_in_a_tree(char *parts[PARTS], uint64_t weights[PARTS])
{
    for (size_t left = PARTS; left > 1; left--) {
        struct profile *sum = profile_create();
        for (size_t taken = 0; taken < 2; taken++) {
            const size_t last = left - 1 - taken, chosen = below(last + 1);
            merge_text(sum, parts[chosen], weights[chosen]);
            free(parts[chosen]);
            parts[chosen] = parts[last];
            weights[chosen] = weights[last];
        }
        parts[left - 2] = text_of(sum);
        weights[left - 2] = 1;
    }
    return parts[0];
}

static void any_grouping_gives_the_same_bytes(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        char *parts[PARTS];
        uint64_t weights[PARTS];
        struct profile *sum = profile_create();
        for (size_t i = 0; i < PARTS; i++) {
            parts[i] = i == 2 ? copy_text(parts[0]) : text_of(random_profile(below(60)));
            weights[i] = 1 + below(3);
            merge_text(sum, parts[i], weights[i]);
        }
        char *flat = text_of(sum), *tree = merge_in_a_tree(parts, weights);
        CU_ASSERT_STRING_EQUAL(flat, tree);
        free(flat);
        free(tree);
    }
}

/* Saves the text as an editor might. */
static struct buffer reformatted(const char *text)
{
    static const char *const spaces[] = {" ", "\t", "  "};
    static const char *const endings[] = {"\n", "\r\n", "\r", " \n", "\n\n", " # a note\n", "\n\t"};
    struct buffer result = {0};
    put_text(&result, below(2) ? "\xef\xbb\xbf" : "# A title\n");
    for (; *text; text++) {
        const char letter[] = {*text, '\0'};
        put_text(&result, *text == ' '    ? spaces[below(3)]
                          : *text == '\n' ? endings[below(7)]
                                          : letter);
    }
    return result;
}

static enum agreement plan_of_bytes(const char *bytes, size_t size, const struct profile *profile,
                                    const struct decision *decisions)
{
    struct plan *plan = open_plan_of(bytes, size, &failure);
    const enum agreement result = plan ? compare_plan(plan, profile, decisions) : PLAN_FAILS;
    plan_close(plan);
    return result;
}

static void a_profile_and_its_plan_survive_saving(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        struct profile *profile = random_profile(round);
        struct decision *decisions = plan_choose(profile);
        char *text = print_profile(profile);
        const struct buffer saved = reformatted(text);
        CU_ASSERT(reads_as(text, strlen(text), text));
        CU_ASSERT(reads_as(saved.bytes, saved.size, text));
        CU_ASSERT_EQUAL(plan_of_bytes(text, strlen(text), profile, decisions), PLAN_AGREES);
        CU_ASSERT_EQUAL(plan_of_bytes(saved.bytes, saved.size, profile, decisions), PLAN_AGREES);
        free(saved.bytes);
        free(text);
        free(decisions);
        profile_destroy(profile);
    }
}

static void damage_is_refused_or_harmless(void)
{
    struct profile *profile = random_profile(12);
    char *text = print_profile(profile), *copy = copy_text(text);
    const size_t size = strlen(text), whole = strrchr(text, ' ') - text;
    for (size_t at = 0; at < size; at++) {
        copy[at] = (char)(text[at] ^ (1 + below(255)));
        struct profile *read = parse_bytes(copy, size, &failure);
        struct plan *plan = open_plan_of(copy, size, &failure);
        /* A `#` in place of the checksum's first digit turns it into a comment. */
        CU_ASSERT(!read || at == whole + 1 || reads_as(copy, size, text));
        CU_ASSERT_EQUAL(!plan, !read);
        plan_close(plan);
        profile_destroy(read);
        copy[at] = text[at];

        if (at < whole)
            CU_ASSERT(!parse_bytes(text, at, &failure) && !open_plan_of(text, at, &failure));
    }
    free(copy);
    free(text);
    profile_destroy(profile);
}

/* Long names make it too large for the compiler to check whole. */
static struct profile *large_profile(void)
{
    struct profile *profile = random_profile(30);
    const struct context_counts counts = {1, 8, .live = 8, .idle = 8};
    for (int i = 0; i < 20; i++) {
        char *name = format_text("%c%0250000d", 'A' + 3 * i, i);
        const struct frame frame = {
            .function = profile_add_function(profile, &(struct function){.name = name})};
        const uint32_t index = profile_add_frame(profile, &frame);
        profile_add_context(profile, &index, 1, &counts);
        free(name);
    }
    return profile;
}

static void a_large_plan_is_read_in_part_and_never_wrongly(void)
{
    struct profile *profile = large_profile();
    struct decision *decisions = plan_choose(profile);
    char *text = print_profile(profile);
    const size_t size = strlen(text);
    size_t refused = 0;
    for (char *line = strstr(text, "\nfunction ") + 1; *line == 'f' || line[1] == 'a';
         line = strchr(line, '\n') + 1) {
        if (below(3))
            continue;
        char *at = line + below(strcspn(line, "\n") + 1);
        *at ^= 0x40;
        const enum agreement result = plan_of_bytes(text, size, profile, decisions);
        CU_ASSERT_EQUAL(result, PLAN_FAILS);
        refused++;
        *at ^= 0x40;
    }
    CU_ASSERT(refused > 10);

    /* The contexts are not read, but losing a byte of them is noticed. */
    char *count = strstr(text, " bytes=8 ") + strlen(" bytes=");
    *count = '9';
    CU_ASSERT_EQUAL(plan_of_bytes(text, size, profile, decisions), PLAN_AGREES);
    CU_ASSERT_PTR_NULL(parse_bytes(text, size, &failure));
    memmove(count, count + 1, text + size - count);
    CU_ASSERT_PTR_NULL(open_plan_of(text, size - 1, &failure));
    free(text);
    free(decisions);
    profile_destroy(profile);
}

/* Only the shortcut overlooks a damaged context, so that shows which way a file was read. */
static void every_heading_takes_the_shortcut(void)
{
    static const struct {
        char version;
        enum goal goal;
    } headings[] = {{'1', GOAL_NONE}, {'2', GOAL_NONE}, {'2', GOAL_MEMORY}};
    struct profile *profile = large_profile();
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++) {
        profile_set_thresholds(profile, DEFAULT_THRESHOLDS);
        profile->goal = headings[i].goal;
        struct decision *decisions = plan_choose(profile);
        char *text = print_profile(profile);
        text[strlen(PROFILE_MAGIC " ")] = headings[i].version;
        *strstr(text, "bytes=8 ") = '?';
        CU_ASSERT_EQUAL(plan_of_bytes(text, strlen(text), profile, decisions), PLAN_AGREES);
        free(text);
        free(decisions);
    }
    profile_destroy(profile);
}

static void a_plan_knows_only_calls_on_a_context(void)
{
    const char text[] = "callsite-profile 1\nfunction f\ncall a +1\ncall b +2\n"
                        "function g\ncall c +1\ncold a\nend\n";
    struct plan *plan = open_plan_of(text, strlen(text), &failure);
    REQUIRE(plan);
    const struct planned_call *calls = NULL;
    size_t count = 9;
    CU_ASSERT(plan_find(plan, "g", "", &calls, &count, &failure) && count == 0);
    CU_ASSERT(plan_find(plan, "f", "f.c", &calls, &count, &failure) && count == 0);
    CU_ASSERT(plan_find(plan, "f", "", &calls, &count, &failure) && count == 1 &&
              calls[0].decision.choice == CHOICE_COLD);
    plan_close(plan);
}

RUN_SUITE(TEST(any_grouping_gives_the_same_bytes), TEST(a_profile_and_its_plan_survive_saving),
          TEST(damage_is_refused_or_harmless), TEST(a_large_plan_is_read_in_part_and_never_wrongly),
          TEST(every_heading_takes_the_shortcut), TEST(a_plan_knows_only_calls_on_a_context))

/* The profile in memory, and the small pieces under it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "profile/base/hash_table.h"
#include "profile/base/memory.h"
#include "profile/base/output.h"
#include "profile/model/counts.h"
#include "profile/model/profile.h"
#include "testsuite/unit/suite.h"

static const struct thresholds defaults = {DEFAULT_COLD_LIFETIME, DEFAULT_COLD_IDLE};

static enum hint hint_of(uint64_t bytes, uint64_t live, uint64_t idle)
{
    const struct context_counts counts = {.count = 1, .bytes = bytes, .live = live, .idle = idle};
    return classify(&counts, &defaults, NULL);
}

static void cold_starts_exactly_at_both_thresholds(void)
{
    CU_ASSERT_EQUAL(hint_of(20000, 1000, 800), HINT_COLD);
    CU_ASSERT_EQUAL(hint_of(20001, 1000, 800), HINT_NOTCOLD);
    CU_ASSERT_EQUAL(hint_of(20000, 1000, 799), HINT_NOTCOLD);
    CU_ASSERT_EQUAL(hint_of(0, 0, 0), HINT_NOTCOLD);
    CU_ASSERT_EQUAL(hint_of(UINT64_MAX, UINT64_MAX, UINT64_MAX / 5 * 4), HINT_COLD);
    CU_ASSERT_EQUAL(hint_of(UINT64_MAX, UINT64_MAX, UINT64_MAX / 5 * 4 - 1), HINT_NOTCOLD);
}

static void a_hint_has_a_reason(void)
{
    const char *reason = "";
    classify(&(struct context_counts){.bytes = 1000, .live = 1}, &defaults, &reason);
    CU_ASSERT_STRING_EQUAL(reason, "short-lived");
    classify(&(struct context_counts){.bytes = 1000, .live = 900}, &defaults, &reason);
    CU_ASSERT_STRING_EQUAL(reason, "long-lived but in use");
}

static void counts_saturate_and_keep_the_range_of_sizes(void)
{
    struct context_counts sum = {0};
    counts_add(&sum, &(struct context_counts){2, UINT64_MAX - 1, .min_size = 24, .max_size = 40});
    counts_add(&sum, &(struct context_counts){3, 5, .min_size = 32, .max_size = 48});
    counts_add(&sum, &(struct context_counts){.accesses = 7});
    CU_ASSERT(sum.count == 5 && sum.bytes == UINT64_MAX && sum.accesses == 7);
    CU_ASSERT(sum.min_size == 24 && sum.max_size == 48);
    const struct context_counts tripled = counts_times(&sum, 3);
    CU_ASSERT(tripled.count == 15 && tripled.bytes == UINT64_MAX && tripled.max_size == 48);
}

static void functions_are_told_apart_by_name_and_unit(void)
{
    struct profile *profile = profile_create();
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){"f", "a.c", "", 0, false}), 0);
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){"f", "b.c", "", 0, false}), 1);
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){"f", "a.c", "x", 7, true}), 0);
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){"f", "a.c", "y", 9, true}), 0);
    CU_ASSERT_STRING_EQUAL(profile->functions[0].file, "x");
    CU_ASSERT(profile->functions[0].line == 7 && profile->functions[0].rebuilt);
    profile_destroy(profile);
}

static void a_name_is_cut_to_what_a_file_can_hold(void)
{
    struct profile *profile = profile_create();
    char *name = format_text("%0*d", PROFILE_MAX_NAME + 5, 1);
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){.name = name}), 0);
    CU_ASSERT_EQUAL(profile_add_function(profile, &(struct function){.name = name}), 0);
    CU_ASSERT_EQUAL(strlen(profile->functions[0].name), PROFILE_MAX_NAME);
    free(name);
    profile_destroy(profile);
}

static void a_hint_follows_the_counts_until_it_is_pinned(void)
{
    struct profile *profile = profile_create();
    const uint32_t function = profile_add_function(profile, &(struct function){.name = "f"});
    const uint32_t frame = profile_add_frame(profile, &(struct frame){.function = function});
    const struct context_counts idle = {1, 100, .live = 100, .idle = 100};
    const struct context_counts busy = {1, 100, .live = 100};
    profile_add_context(profile, &frame, 1, &idle);
    CU_ASSERT_EQUAL(profile->contexts[0].hint, HINT_COLD);
    CU_ASSERT_EQUAL(profile_add_context(profile, &frame, 1, &busy), 0);
    CU_ASSERT_EQUAL(profile->contexts[0].hint, HINT_NOTCOLD);
    profile_set_thresholds(profile, (struct thresholds){.lifetime = 50, .idle = 500});
    CU_ASSERT_EQUAL(profile->contexts[0].hint, HINT_COLD);

    profile_pin(profile, 0, HINT_COLD);
    profile_add_context(profile, &frame, 1, &busy);
    CU_ASSERT_EQUAL(profile->contexts[0].hint, HINT_COLD);
    profile_pin(profile, 0, HINT_NOTCOLD);
    profile_pin(profile, 0, HINT_COLD);
    CU_ASSERT_EQUAL(profile->contexts[0].hint, HINT_NOTCOLD);
    profile_destroy(profile);
}

static void a_hash_table_finds_every_entry_of_a_hash(void)
{
    struct hash_table table = {0};
    for (size_t i = 0; i < 1000; i++) {
        const struct hash_probe probe = hash_probe(&table, UINT32_MAX - i % 10);
        hash_insert(&probe, i);
    }
    size_t found = 0, sum = 0;
    for (struct hash_probe probe = hash_probe(&table, UINT32_MAX - 3); hash_next(&probe); found++)
        sum += probe.index;
    CU_ASSERT(found == 100 && sum == 49800);
    hash_clear(&table);
}

static void a_message_keeps_its_cause_and_stays_on_one_line(void)
{
    struct failure failure;
    char *path = format_text("%02000d/name", 0);
    failure_set(&failure, path, 7, "bad `%s`", "\033[2J\n");
    CU_ASSERT_PTR_NOT_NULL(strstr(failure.message, "0/name:7: bad `?[2J?`"));
    free(path);
}

static void an_interrupted_output_leaves_nothing(void)
{
    char folder[] = "output-XXXXXX";
    CU_ASSERT_PTR_NOT_NULL(mkdtemp(folder));
    const pid_t child = fork();
    if (child == 0) {
        struct output output;
        struct failure failure;
        signal(SIGTERM, SIG_DFL);
        if (chdir(folder) == 0 && output_open(&output, "file", &failure))
            raise(SIGTERM);
        _exit(1);
    }
    int status = 0;
    CU_ASSERT(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    CU_ASSERT_EQUAL(rmdir(folder), 0);
}

RUN_SUITE(TEST(cold_starts_exactly_at_both_thresholds), TEST(a_hint_has_a_reason),
          TEST(counts_saturate_and_keep_the_range_of_sizes),
          TEST(functions_are_told_apart_by_name_and_unit),
          TEST(a_name_is_cut_to_what_a_file_can_hold),
          TEST(a_hint_follows_the_counts_until_it_is_pinned),
          TEST(a_hash_table_finds_every_entry_of_a_hash),
          TEST(a_message_keeps_its_cause_and_stays_on_one_line),
          TEST(an_interrupted_output_leaves_nothing))

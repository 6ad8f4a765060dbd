/* Where objects lie: hints by hand, advice, the context word, and what the online profiler learns.
 */
#include <malloc.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"
#include "runtime/abi.h"

#define COUNT 20000
#define LINE(object) ((uintptr_t)(object) / 64)

static void *firsts[COUNT], *seconds[COUNT];

static void hints_by_hand(void)
{
    static const size_t sizes[] = {0, 1, 100, 513, 8192, 8193, 100000, 40 * MIB};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        void *cold = CALLSITE_MALLOC(sizes[i], CALLSITE_COLD);
        void *hot = CALLSITE_MALLOC(sizes[i], CALLSITE_HOT);
        void *slotless = malloc_with_data(sizes[i], NULL, CALLSITE_COLD);
        EXPECT(is_cold(cold) && is_cold(slotless) && !is_cold(hot));
        free(cold);
        free(hot);
        free(slotless);
        void *plain = malloc(sizes[i] + 1);
        EXPECT(!is_cold(plain));
        free(plain);
    }
    static void *slot = &initial_malloc_data;
    for (int i = 0; i < 6; i++)
        EXPECT(is_cold(malloc_with_data(24, &slot, i % 2 ? CALLSITE_COLD : 0)) == i % 2);
}

static void *rewritten(size_t size, void **slot, unsigned long hint)
{
    void *object = calloc_with_data(1, size, slot, hint | HINT_REWRITTEN, calloc);
    EXPECT(object);
    return object;
}

static void advice_overrides_the_hint(void)
{
    static void *slot, *early_slot;
    for (int i = 0; i < 100; i++)
        free(rewritten(32, &slot, HINT_CONSTANT_SIZE));
    callsite_advise(&slot, CALLSITE_COLD);
    for (int i = 0; i < 3; i++)
        EXPECT(is_cold(rewritten(32, &slot, HINT_CONSTANT_SIZE)));
    callsite_advise(&slot, CALLSITE_UNKNOWN);
    EXPECT(!is_cold(rewritten(32, &slot, HINT_CONSTANT_SIZE)));

    callsite_advise(&early_slot, CALLSITE_HOT);
    EXPECT(!is_cold(malloc_with_data(32, &early_slot, CALLSITE_COLD)));
}

static void context_word_decides(void)
{
    static void *following, *notcold, *unhinted;
    for (int round = 0; round < 3; round++) {
        unsigned long outer = callsite_context_enter(CALLSITE_COLD);
        void *cold[] = {malloc(40),
                        strdup("text"),
                        malloc(5000),
                        aligned_alloc(128, 128),
                        rewritten(40, &following, HINT_FOLLOWS_CONTEXT),
                        rewritten(40, &unhinted, 0)};
        void *fixed = rewritten(40, &notcold, CALLSITE_NOTCOLD);
        unsigned long inner = callsite_context_enter(CALLSITE_NOTCOLD);
        void *temporary = malloc(40);
        callsite_context_leave(inner);
        callsite_context_leave(outer);
        for (size_t i = 0; i < sizeof cold / sizeof *cold; i++) {
            EXPECT(is_cold(cold[i]));
            free(cold[i]);
        }
        EXPECT(!is_cold(fixed) && !is_cold(temporary));
        EXPECT(!is_cold(rewritten(40, &following, HINT_FOLLOWS_CONTEXT)));
        free(temporary);
    }
}

static void realloc_keeps_placement(void)
{
    static void *cold_slot, *hot_slot;
    void *cold = CALLSITE_MALLOC(8, CALLSITE_COLD);
    void *plain = malloc(8);
    for (size_t size = 20; size < 16 * MIB; size *= 3) {
        EXPECT(is_cold(cold = realloc(cold, size)));
        unsigned long token = callsite_context_enter(CALLSITE_COLD);
        plain = realloc(plain, size);
        callsite_context_leave(token);
        EXPECT(plain && !is_cold(plain));
    }
    EXPECT(
        is_cold(realloc_with_data(plain, 64, &cold_slot, CALLSITE_COLD | HINT_REWRITTEN, realloc)));
    EXPECT(
        !is_cold(realloc_with_data(cold, 64, &hot_slot, CALLSITE_HOT | HINT_REWRITTEN, realloc)));
}

static void cold_memory_is_private_after_fork(void)
{
    volatile int *number = CALLSITE_MALLOC(sizeof *number, CALLSITE_COLD);
    *number = 1;
    if (fork() == 0) {
        *number += 1;
        _exit(*number);
    }
    int status;
    EXPECT(wait(&status) > 0 && WEXITSTATUS(status) == 2 && *number == 1);
}

static int compare_addresses(const void *left, const void *right)
{
    uintptr_t a = LINE(*(void *const *)left), b = LINE(*(void *const *)right);
    return (a > b) - (a < b);
}

static size_t objects_sharing_lines(size_t count)
{
    qsort(seconds, count, sizeof *seconds, compare_addresses);
    size_t shared = 0;
    for (size_t i = 0; i < count; i++)
        shared += bsearch(&firsts[i], seconds, count, sizeof *seconds, compare_addresses) != NULL;
    return shared;
}

static void preset_sites_never_share_a_line(void)
{
    static void *slots[2 * 32];
    for (size_t size = 16; size <= 512; size += 16) {
        for (size_t i = 0; i < 600; i++) {
            firsts[i] = malloc_with_data(size, &slots[size / 16 - 1], CALLSITE_LONG_LIVED);
            seconds[i] = malloc_with_data(size, &slots[size / 16 + 31], CALLSITE_LONG_LIVED);
        }
        EXPECT(objects_sharing_lines(600) == 0);
    }
}

/* The few objects that the online profiler watches may lie among those of other sites. */
static bool sites_lie_apart(void)
{
    return objects_sharing_lines(COUNT) <= COUNT / 200;
}

static void allocate_in_turn(void **first_slot, void **second_slot)
{
    for (size_t i = 0; i < COUNT; i++) {
        firsts[i] = rewritten(16, first_slot, HINT_CONSTANT_SIZE);
        seconds[i] = rewritten(16, second_slot, HINT_CONSTANT_SIZE);
    }
}

static void long_lives_are_learnt(void)
{
    static void *slots[2];
    allocate_in_turn(&slots[0], &slots[1]);
    EXPECT(sites_lie_apart());
}

static bool shares_the_thread_cache(void **slot)
{
    void *volatile plain = malloc(16);
    uintptr_t address = (uintptr_t)plain;
    free(plain);
    void *object = rewritten(16, slot, HINT_CONSTANT_SIZE);
    bool same = (uintptr_t)object == address;
    free(object);
    return same;
}

static void short_lives_are_learnt_soon(void)
{
    static void *slot;
    for (int i = 0; i < 100; i++)
        free(rewritten(16, &slot, HINT_CONSTANT_SIZE));
    for (int i = 0; i < 100; i++)
        EXPECT(shares_the_thread_cache(&slot));
}

static void start_up_does_not_decide_for_ever(void)
{
    static void *slot, *other_slot;
    for (int i = 0; i < 3000; i++)
        rewritten(16, &slot, HINT_CONSTANT_SIZE);
    EXPECT(!shares_the_thread_cache(&slot));
    for (int i = 0; i < 100000; i++) {
        free(rewritten(16, &slot, HINT_CONSTANT_SIZE));
        free(rewritten(16, &other_slot, HINT_CONSTANT_SIZE));
    }
    EXPECT(shares_the_thread_cache(&slot));
    for (int round = 0; round < 40; round++)
        allocate_in_turn(&slot, &other_slot);
    EXPECT(sites_lie_apart());
}

static void *through_wrapper(void **slot)
{
    unsigned long token = callsite_wrapper_enter(slot, 0);
    void *object = malloc(32);
    callsite_context_leave(token);
    return object;
}

static void wrapper_calls_are_sites(void)
{
    static void *slots[2];
    for (size_t i = 0; i < COUNT; i++) {
        firsts[i] = through_wrapper(&slots[0]);
        seconds[i] = through_wrapper(&slots[1]);
    }
    EXPECT(sites_lie_apart());
}

/* There are too many to give each an inline path, but some get one. */
static void very_many_busy_sites_lie_apart(void)
{
    enum { SITES = 2400 };
    static struct {
        void *slot;
        struct list_slot list;
    } sites[SITES];
    for (int i = 0; i < SITES * 600; i++)
        rewritten(16, &sites[i % SITES].slot, HINT_CONSTANT_SIZE | HINT_LIST_SLOT);
#ifdef __x86_64__
    EXPECT(sites[0].list.thread && !sites[SITES - 1].list.thread);
#endif
    for (int first = 0; first < SITES; first += SITES - 2) {
        allocate_in_turn(&sites[first].slot, &sites[first + 1].slot);
        EXPECT(sites_lie_apart());
    }
}

/* The inline code of the first release would follow a negative slot to unchecked links. */
static void older_inline_code_is_never_entered(void)
{
    static void *slot, *release_slot;
    for (int i = 0; i < 1000; i++) {
        free(rewritten(16, &slot, HINT_CONSTANT_SIZE));
        EXPECT((intptr_t)slot > 0);
    }
    callsite_bind_release(&release_slot, 16, free);
    EXPECT((intptr_t)release_slot > 0);
}

/* As when a library is closed, and another is opened at the same address. */
static void a_slot_passes_to_a_site_of_another_size(void)
{
    static void *slot;
    for (size_t size = 16; size <= 256; size *= 4) {
        slot = NULL;
        for (int i = 0; i < 5001; i++) {
            void *object = rewritten(size, &slot, HINT_CONSTANT_SIZE | CALLSITE_LONG_LIVED);
            EXPECT(malloc_usable_size(object) >= size);
        }
    }
}

static void growing_objects_get_room(void)
{
    static void *slots[2];
    for (int i = 0; i < 1000; i++) {
        unsigned long hint = HINT_GROWS | CALLSITE_SHORT_LIVED | (i % 2 ? HINT_CONSTANT_SIZE : 0);
        void *object = rewritten(40, &slots[i % 2], hint);
        uintptr_t address = (uintptr_t)object;
        EXPECT((uintptr_t)realloc(object, 80) == address);
    }
}

static void scattered_holes_are_refilled_in_order(void)
{
    for (size_t i = 0; i < COUNT; i++)
        firsts[i] = malloc(48);
    for (size_t i = 0; i < COUNT; i++) {
        const size_t scattered = i * 7919 % COUNT;
        if (scattered % 4)
            free(firsts[scattered]);
    }
    size_t rises = 0;
    for (size_t i = 0; i < COUNT / 2; i++) {
        seconds[i] = malloc(48);
        rises += i && (uintptr_t)seconds[i] - (uintptr_t)seconds[i - 1] <= 96;
    }
    EXPECT(rises > COUNT / 2 * 9 / 10);
}

RUN_SCENARIO(SCENARIO(hints_by_hand), SCENARIO(scattered_holes_are_refilled_in_order),
             SCENARIO(advice_overrides_the_hint), SCENARIO(context_word_decides),
             SCENARIO(realloc_keeps_placement), SCENARIO(cold_memory_is_private_after_fork),
             SCENARIO(preset_sites_never_share_a_line), SCENARIO(long_lives_are_learnt),
             SCENARIO(short_lives_are_learnt_soon), SCENARIO(start_up_does_not_decide_for_ever),
             SCENARIO(wrapper_calls_are_sites), SCENARIO(growing_objects_get_room),
             SCENARIO(a_slot_passes_to_a_site_of_another_size),
             SCENARIO(very_many_busy_sites_lie_apart), SCENARIO(older_inline_code_is_never_entered))

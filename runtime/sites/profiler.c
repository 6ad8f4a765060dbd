/* A round marks a site's next 32 allocations. The site is short-lived as soon as most of them
 * have been freed young; from the last mark until then, it is long-lived. Marks lie in spans of
 * their own, which keeps the test for one out of every other free.
 *
 * Threads race on these figures. A lost update delays a verdict and does no other harm.
 */
#include "runtime/sites/profiler.h"

#include "runtime/pools/classes.h"

#define MARKS_PER_ROUND 32
#define MOST_MARKS 24

/* A mark is young until its site has allocated this much more. */
#define YOUTH (64 * KIB)

/* The gap between rounds grows with the site's age. */
#define FIRST_GAP (256 * KIB)
#define LONGEST_GAP (64 * MIB)
#define NEVER UINT64_MAX

struct mark_tag {
    uint32_t site : 24;
    uint32_t round : 8;
};
_Static_assert(sizeof(struct mark_tag) == sizeof(uint32_t), "it is a span's tag");

static void schedule_round(struct site *site)
{
    uint64_t bytes = relaxed_load(&site->bytes);
    uint64_t gap = FIRST_GAP + 3 * bytes;
    relaxed_store(&site->next_round, bytes + (gap < LONGEST_GAP ? gap : LONGEST_GAP));
}

static void forget_marks(struct site *site)
{
    relaxed_add(&site->round, 1);
    relaxed_store(&site->marks_freed, 0);
    relaxed_store(&site->marks_left, 0);
}

static void begin_round(struct site *site)
{
    forget_marks(site);
    schedule_round(site);
    relaxed_store(&site->round_began, relaxed_load(&site->bytes));
    relaxed_store(&site->marks_left, MARKS_PER_ROUND);
    relaxed_store(&site->route, ROUTE_SLOW);
}

static bool is_preset(unsigned long hint)
{
    if (hint_is_cold(hint) || (hint & HINT_FOLLOWS_CONTEXT))
        return true;
    return !(hint & HINT_GUESSED) && ((hint & HINT_LIFETIME) || hint_is_long_lived(hint));
}

void profiler_restart(struct site *site)
{
    unsigned long advice = relaxed_load(&site->advice);
    unsigned long hint = advice ? advice : relaxed_load(&site->given);
    site_steer(site, hint);
    forget_marks(site);
    if (is_preset(hint))
        relaxed_store(&site->next_round, NEVER);
    else if (hint & (HINT_RARE | HINT_GUESSED))
        schedule_round(site);
    else
        begin_round(site);
}

static void settle(struct site *site, unsigned long lifetime)
{
    if (relaxed_load(&site->next_round) != NEVER)
        site_steer(site, (relaxed_load(&site->hint) & ~HINT_LIFETIME) | lifetime);
}

void *profiler_mark(struct heap *heap, struct site *site, size_t size_class)
{
    uint8_t left = relaxed_load(&site->marks_left);
    if (left == 0 || !atomic_compare_exchange_strong(&site->marks_left, &left, left - 1))
        return NULL;
    if (left == 1 && relaxed_load(&site->marks_freed) < MOST_MARKS)
        settle(site, CALLSITE_LONG_LIVED);

    char *object = heap_allocate(&heap->table[ROW_MARKS + size_class], NULL);
    if (object) {
        struct mark_tag *tag = span_tag(span_at(object), object, &object);
        *tag = (struct mark_tag){site->number, relaxed_load(&site->round)};
    }
    return object;
}

void profiler_note_free(struct span *span, void *object)
{
    char *block;
    struct mark_tag *tag = span_tag(span, object, &block);
    if (block != object)
        kernel_abort(MISUSE_POINTER, object);
    if (tag->site >= site_count())
        kernel_abort(MISUSE_TWICE, object);
    struct site *site = site_by_number(tag->site);
    bool young = tag->round == relaxed_load(&site->round) &&
                 relaxed_load(&site->bytes) - relaxed_load(&site->round_began) < YOUTH;
    if (young && relaxed_add(&site->marks_freed, 1) + 1 == MOST_MARKS)
        settle(site, CALLSITE_SHORT_LIVED);
    tag->site = SITE_LIMIT;
}

void profiler_credit(struct site *site, size_t bytes)
{
    uint64_t total = relaxed_load(&site->bytes) + bytes;
    relaxed_store(&site->bytes, total);
    if (total >= relaxed_load(&site->next_round))
        begin_round(site);
}

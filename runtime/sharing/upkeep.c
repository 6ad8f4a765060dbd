/* A round follows each MiB by which the arenas have grown, or that threads have freed for each
 * other. It sweeps the heaps that have been quiet since the last, and if the arenas have grown
 * it shares their sparse spans.
 *
 * A period ends after some seconds, or when the arenas have grown by a good part. Every heap that
 * has changed is then swept, and what has lain unused for the whole period goes back to the system.
 * That is done in portions, so that no call takes long. */
#include "runtime/sharing/upkeep.h"

#include "runtime/os/doorbell.h"
#include "runtime/pages/arena.h"
#include "runtime/pools/check.h"
#include "runtime/pools/kept.h"
#include "runtime/sharing/common.h"

/* A round looks at every heap, so with many they are further apart. */
#define ROUND_BYTES MIB
#define ROUND_BYTES_PER_HEAP KIB

/* After each sweep a heap is left alone for twice as many rounds, since it may only have paused. */
#define MOST_PATIENCE 63

#define PERIOD_MILLISECONDS 3000
#define LEAST_PERIOD_GROWTH (8 * MIB)
#define PERIOD_GROWTH_PART 8

/* The work of one call, in spans hollowed. It takes a few milliseconds. */
#define PORTION 256
#define VISIT_COST 4

/* Less than this in a period does not wake the background thread. */
#define STIR_WORTH_WAKING (256 * KIB)

static struct {
    _Atomic size_t sent, stirred;
    /* Written under LOCK_UPKEEP. */
    _Atomic size_t round_at, period_at; /* In bytes of pressure, and of growth. */
    _Atomic long period_end;
    struct heap *_Atomic unswept; /* The next heap, while a period is being ended. */
    _Atomic bool was_stirred;     /* In the last period. */
    size_t growth_at_round;
    bool is_timed;
} state = {.round_at = ROUND_BYTES, .period_at = LEAST_PERIOD_GROWTH};

static size_t pressure(void)
{
    return arena_growth() + relaxed_load(&state.sent);
}

void upkeep_settle(struct heap *heap)
{
    returns_send_off(heap);
    returns_receive(heap);
    kept_give_up(heap);
}

void upkeep_tidy(struct heap *heap, size_t spares)
{
    upkeep_settle(heap);
    spans_shelve_sparse(heap);
    spans_shed_spares(heap, spares);
    relaxed_store(&heap->last_tagged.block, NULL);
    if (CHECKED)
        check_heap(heap);
}

static bool is_untidy(struct heap *heap)
{
    return relaxed_load(&heap->is_untidy) || relaxed_load(&heap->inbox);
}

static bool could_share(struct heap *heap)
{
    return roster_common() && heap != roster_common() &&
           (is_untidy(heap) || relaxed_load(&heap->has_to_share));
}

static struct visit begin_sweep(struct heap *heap, struct heap *own, bool patient)
{
    struct visit visit = visit_begin(heap, heap == own, patient);
    if (!visit.heap)
        return visit;
    upkeep_tidy(heap, 0);
    relaxed_store(&heap->is_trimmed, false);
    if (is_untidy(heap)) {
        relaxed_store(&heap->has_to_share, true);
        relaxed_store(&heap->has_to_hollow, true);
    }
    return visit;
}

static void end_sweep(struct visit visit)
{
    relaxed_store(&visit.heap->is_untidy, false);
    visit.heap->stirred = 0;
    visit_end(visit);
}

static void share(struct heap *heap)
{
    if (common_take_sparse(heap)) {
        relaxed_store(&heap->has_to_share, false);
        relaxed_store(&heap->has_to_hollow, false);
        relaxed_store(&roster_common()->has_to_hollow, true);
    }
}

static void sweep(struct heap *heap, struct heap *own, bool shares)
{
    struct visit visit = begin_sweep(heap, own, false);
    if (!visit.heap)
        return;
    if (shares)
        share(heap);
    end_sweep(visit);
}

static void note_use(struct heap *heap)
{
    uint8_t gate = relaxed_load(&heap->gate);
    if (gate == GATE_QUIET) {
        heap->quiet_rounds += heap->quiet_rounds < UINT32_MAX;
        return;
    }
    if (gate == GATE_USED)
        atomic_compare_exchange_strong(&heap->gate, &gate, GATE_QUIET);
    heap->quiet_rounds = 0;
    heap->used_this_period = true;
}

static void run_round(struct heap *own)
{
    relaxed_store(&state.round_at,
                  pressure() + ROUND_BYTES + ROUND_BYTES_PER_HEAP * roster_count());
    bool has_need = arena_growth() - state.growth_at_round >= ROUND_BYTES / 2;
    state.growth_at_round = arena_growth();
    size_t work = 0;
    for (struct heap *heap = roster_first(); heap; heap = heap->next_heap) {
        note_use(heap);
        bool shares = has_need && could_share(heap);
        if (heap == own || heap->quiet_rounds <= heap->patience || work >= PORTION ||
            !(shares || is_untidy(heap)))
            continue;
        work += VISIT_COST;
        sweep(heap, own, shares);
        heap->quiet_rounds = 0;
        heap->patience = (uint32_t)least(2 * heap->patience + 1, MOST_PATIENCE);
    }
}

/* Returns the work done. If that is all the budget, there may be more. */
static size_t end_period_of(struct heap *heap, struct heap *own, size_t budget)
{
    note_use(heap);
    bool is_idle = state.is_timed && !heap->used_this_period && heap != own;
    bool shares = is_idle && could_share(heap);
    if (is_idle)
        heap->patience = 0;
    if (!shares && !is_untidy(heap) && !relaxed_load(&heap->has_to_hollow))
        return 0;
    struct visit visit = begin_sweep(heap, own, false);
    if (!visit.heap)
        return VISIT_COST;
    if (shares)
        share(heap);
    size_t work = VISIT_COST + spans_hollow_rested(heap, budget);
    end_sweep(visit);
    return work;
}

static void begin_ending_period(bool timed)
{
    relaxed_store(&state.period_at,
                  arena_growth() + most(LEAST_PERIOD_GROWTH, arena_live() / PERIOD_GROWTH_PART));
    relaxed_store(&state.period_end, kernel_milliseconds() + PERIOD_MILLISECONDS);
    relaxed_store(&state.was_stirred, atomic_exchange(&state.stirred, 0) >= STIR_WORTH_WAKING);
    state.is_timed = timed;
    relaxed_add(&spans_period, 1);
    relaxed_store(&state.unswept, roster_first());
}

static void go_on_ending_period(struct heap *own)
{
    struct heap *heap = relaxed_load(&state.unswept);
    for (size_t work = 0; heap; heap = heap->next_heap) {
        if (work < PORTION)
            work += end_period_of(heap, own, PORTION - work);
        if (work >= PORTION)
            break;
        if (state.is_timed)
            heap->used_this_period = false;
    }
    relaxed_store(&state.unswept, heap);
    if (!heap)
        arena_end_period(state.is_timed);
}

/* The first look at the clock starts the first period. */
static bool time_is_up(void)
{
    long now = kernel_milliseconds(), end = relaxed_load(&state.period_end);
    if (!end)
        atomic_compare_exchange_strong(&state.period_end, &end, now + PERIOD_MILLISECONDS);
    return end && now >= end;
}

static bool has_grown(void)
{
    return arena_growth() >= relaxed_load(&state.period_at);
}

static bool round_is_due(void)
{
    return pressure() >= relaxed_load(&state.round_at);
}

static void do_what_is_due(struct heap *own, bool timed)
{
    if (round_is_due())
        run_round(own);
    if (!relaxed_load(&state.unswept) && (timed ? time_is_up() : has_grown()))
        begin_ending_period(timed);
    if (relaxed_load(&state.unswept))
        go_on_ending_period(own);
}

void upkeep_report(struct heap *own, struct report report)
{
    if (report.sent)
        relaxed_add(&state.sent, report.sent);
    if (report.stirred && relaxed_load(&state.stirred) < STIR_WORTH_WAKING &&
        atomic_fetch_add(&state.stirred, report.stirred) + report.stirred >= STIR_WORTH_WAKING)
        doorbell_ring();
    bool timed = report.reads_clock && time_is_up();
    if ((timed || round_is_due() || has_grown() || relaxed_load(&state.unswept)) &&
        try_lock(LOCK_UPKEEP)) {
        do_what_is_due(own, timed);
        unlock(LOCK_UPKEEP);
    }
}

static bool is_pending(void)
{
    for (struct heap *heap = roster_first(); heap; heap = heap->next_heap) {
        if (relaxed_load(&heap->has_to_hollow) && !relaxed_load(&heap->is_lost))
            return true;
    }
    return atomic_load(&state.stirred) >= STIR_WORTH_WAKING || relaxed_load(&state.was_stirred) ||
           arena_has_idle_pages();
}

long upkeep_next(void)
{
    if (relaxed_load(&state.unswept))
        return 0;
    if (!is_pending())
        return NO_UPKEEP;
    long left = relaxed_load(&state.period_end) - kernel_milliseconds();
    return left > 0 ? left : 0;
}

/* What one heap sends off may empty the spans of any other. */
#define PASSES 2

/* A heap that its thread has not resumed can have changed only through its inbox. */
static bool needs_trim(struct heap *heap)
{
    return relaxed_load(&heap->status) == HEAP_OWNED || !relaxed_load(&heap->is_trimmed);
}

bool upkeep_trim(struct heap *own)
{
    bool any = false;
    lock(LOCK_UPKEEP);
    for (int pass = 0; pass < PASSES; pass++) {
        for (struct heap *heap = roster_first(); heap; heap = heap->next_heap) {
            bool is_due = is_untidy(heap) || (pass == 0 && needs_trim(heap));
            struct visit visit = is_due ? begin_sweep(heap, own, true) : (struct visit){0};
            if (!visit.heap)
                continue;
            any |= spans_hollow_all(heap);
            relaxed_store(&heap->is_trimmed, true);
            end_sweep(visit);
        }
    }
    unlock(LOCK_UPKEEP);
    return arena_purge() || any;
}

/* A program may fail again and again, so this waits for no thread and repeats no work. */
void upkeep_reclaim(struct heap *own)
{
    lock(LOCK_UPKEEP);
    for (int pass = 0; pass < PASSES; pass++) {
        for (struct heap *heap = roster_first(); heap; heap = heap->next_heap) {
            bool shares = heap != own && could_share(heap);
            if (shares || is_untidy(heap))
                sweep(heap, own, shares);
        }
    }
    unlock(LOCK_UPKEEP);
    arena_purge();
}

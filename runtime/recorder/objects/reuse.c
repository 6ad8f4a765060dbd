/* Watched loads come in bursts, which miss most reuse. So a few of their lines are *followed*: the
 * line's cell counts every access, and is looked at after each grant of the clock.
 *
 * The outcome is counted in the slice where the line lies, and reaches the object's context with
 * its cells. Threads race on that. A lost update costs one sample.
 */
#include "runtime/recorder/objects/reuse.h"

#include "runtime/recorder/objects/slices.h"

enum {
    FOLLOWED_LINES = 8,
    RECENT_LINES = 8,
    /* Chance picks among the loads, or the first of a loop would always take the free place. */
    CHOSEN_PART = 8,
    /* One turn in 32 is watched, so these misses stand for 2 MiB: the largest private caches. */
    HORIZON_MISSES = 1024,
    NEIGHBOUR_CELLS = 32,
};

#define LINE_CELLS_SIZE (LINE_SIZE / CELL_SPAN * sizeof(cell))
#define SLICE_CELLS (SLICE_SIZE / CELL_SPAN)

/* The access that chose a line may go on until the grant after next. */
enum phase { PHASE_IN_BURST, PHASE_SETTLING, PHASE_WAITING };

struct followed {
    const cell *cell;  /* NULL for a free place. */
    uint32_t accesses; /* As last seen: its neighbours' in the first phase, and then its own. */
    uint16_t misses;   /* The thread's, when the wait began. */
    uint8_t phase;
    bool is_streamed;
};

static THREAD_LOCAL struct {
    struct followed lines[FOLLOWED_LINES];
    uint32_t recent[RECENT_LINES];
    uint32_t random;
    uint16_t misses;
} own;

static struct slice *slice_of_cell(const cell *place)
{
    return &recorded.slices[(size_t)(place - recorded.cells) / SLICE_CELLS];
}

static uint32_t accesses_in(const cell *place)
{
    return (uint32_t)shared_load(*place);
}

static uint32_t accesses_beside(const cell *place)
{
    const size_t own_index = (size_t)(place - recorded.cells) % SLICE_CELLS;
    const cell *end = place + least(NEIGHBOUR_CELLS + 1, SLICE_CELLS - own_index);
    uint32_t sum = 0;
    for (const cell *other = place - least(NEIGHBOUR_CELLS, own_index); other < end; other++)
        sum += (uintptr_t)other / LINE_CELLS_SIZE != (uintptr_t)place / LINE_CELLS_SIZE
                   ? accesses_in(other)
                   : 0;
    return sum;
}

static void count(uint32_t *counter)
{
    shared_store(*counter, shared_load(*counter) + 1);
}

static bool enters_line(const void *address)
{
    const uint32_t line = (uint32_t)((uintptr_t)address / LINE_SIZE);
    uint32_t *recent = &own.recent[hash_bits(line, 3)];
    _Static_assert(RECENT_LINES == 1 << 3, "the hash has that many values");
    const bool is_new = *recent != line;
    *recent = line;
    return is_new;
}

void reuse_note_load(const void *address, bool missed)
{
    own.misses += missed;
    struct slice *slice = slice_of(address);
    if ((slice->owner && slice->block_size) || !enters_line(address))
        return;
    count(&slice->reuse.lines);
    own.random = own.random * 1664525 + 1013904223;
    const uint32_t place = (own.random >> 16) % (CHOSEN_PART * FOLLOWED_LINES);
    if (place < FOLLOWED_LINES && !own.lines[place].cell)
        own.lines[place] =
            (struct followed){cells_of(address), .accesses = accesses_beside(cells_of(address))};
}

/* Returns the count of its outcome, once it has one. Cells also fall, when an epoch ends or the
 * object is freed. */
static uint32_t *look_at(struct followed *line, const cell *place)
{
    const uint32_t before = line->accesses;
    line->accesses = accesses_in(place);
    if (line->phase == PHASE_IN_BURST)
        line->is_streamed = accesses_beside(place) > before;
    if (line->phase != PHASE_WAITING) {
        line->phase++;
        line->misses = own.misses;
        return NULL;
    }
    struct slice_reuse *outcomes = &slice_of_cell(place)->reuse;
    if (line->accesses > before)
        return &outcomes->reused;
    if ((uint16_t)(own.misses - line->misses) < HORIZON_MISSES)
        return NULL;
    return line->is_streamed ? &outcomes->streamed : &outcomes->scattered;
}

void reuse_step(void)
{
    for (struct followed *line = own.lines; line < own.lines + FOLLOWED_LINES; line++) {
        /* A signal handler may free the place meanwhile. */
        const cell *place = shared_load(line->cell);
        uint32_t *outcome = place ? look_at(line, place) : NULL;
        if (outcome) {
            count(outcome);
            line->cell = NULL;
        }
    }
}

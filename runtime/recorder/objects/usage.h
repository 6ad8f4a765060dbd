/* How long an object lived, and how idle it was.
 *
 * The clock counts loop turns, calls and allocations. A run is cut into ticks, each 1/256 of the
 * time before it, so every stretch of a run of any length is seen at one resolution. 32 ticks are
 * an epoch, at whose end the cells are read and cleared. Two epochs are a period.
 *
 * A visit is a tick in which an object was touched. An object is idle if it had few visits between
 * being built and being destroyed, however long each of those phases took.
 */
#ifndef CALLSITE_RECORDER_USAGE_H
#define CALLSITE_RECORDER_USAGE_H

#include "runtime/recorder/objects/units.h"
#include "runtime/recorder/unwind/contexts.h"

enum { EPOCH_TICKS = 32, PERIOD_EPOCHS = 2, MAX_PERIODS = 256, TIME_BITS = 26 };

struct timeline {
    uint64_t tick_start[EPOCH_TICKS];   /* Of this epoch's ticks so far. */
    uint32_t packed_start[EPOCH_TICKS]; /* The same, from pack_time. */
    uint64_t tick_length;
    uint64_t calm_until; /* The end of the last tick in which data was not being torn down. */
    unsigned tick;
    unsigned epoch;
    unsigned generation; /* How many forks lie behind this process. */
    uint64_t period_start[MAX_PERIODS];
};

/* What is kept of each object. Contexts hold everything else. */
struct record {
    uint32_t tally;   /* 0 in a free block. */
    uint32_t history; /* Visits, four bits for each period, with `period` in the lowest. */
    uint32_t birth;   /* From pack_time. */
    uint16_t size;    /* In a slab; a large object's is in its slice. */
    uint8_t period;
    uint8_t generation : 6;
    bool inherited : 1; /* The parent of this process allocated it. */
    bool grown : 1;
};

/* An object, for as long as its shard is locked. */
struct object {
    struct record *record;
    cell *cells;
    size_t size;
};

void timeline_start(struct timeline *timeline);
void timeline_next_tick(struct timeline *timeline, uint64_t now, bool tearing_down);

static inline size_t cell_count(size_t size)
{
    return size ? (size + CELL_SPAN - 1) / CELL_SPAN : 1;
}

/* Keeps a time's leading bits, below a count of those that are dropped. Order is preserved. */
static inline uint32_t pack_time(uint64_t time)
{
    const int dropped = 64 - TIME_BITS - __builtin_clzll(time | 1U << (TIME_BITS - 1));
    return (uint32_t)dropped << TIME_BITS | (uint32_t)(time >> dropped);
}

static inline void usage_begin(struct record *record, const struct timeline *timeline,
                               uint32_t tally, uint64_t now)
{
    *record = (struct record){.tally = tally,
                              .birth = pack_time(now),
                              .size = record->size,
                              .generation = timeline->generation};
}

/* For a timeline that has started again: the object is born at time 0, and counted in `tally`. */
void usage_restart(struct object object, const struct timeline *timeline, struct tally *tally);

/* At the end of an epoch: moves what the cells hold into the record and the tally. */
void usage_harvest(struct object object, const struct timeline *timeline, struct tally *tally);

/* Adds the life of an object that is being freed to `tally->settled`, and clears its cells. */
void usage_end(struct object object, const struct timeline *timeline, struct tally *tally,
               uint64_t now);

/* Adds a live object's life so far to `tally->pending`, and changes nothing else. */
void usage_estimate(struct object object, const struct timeline *timeline, struct tally *tally,
                    uint64_t now);

/* Continues the life of `from` in `to`, which may lie in the same place. */
void usage_resize(struct object from, struct object to, const struct timeline *timeline,
                  struct tally *tally, uint64_t now);

#endif

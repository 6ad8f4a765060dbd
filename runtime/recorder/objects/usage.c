#include "runtime/recorder/objects/usage.h"

enum {
    SHORTEST_TICK = 32,
    TICKS_PER_PAST = 256,
    /* A shorter life shows no pattern, and counts as in use. */
    SHORTEST_IDLE_TICKS = 4,
    /* So many accesses to one cell are a visit, even when they come too fast for ticks to part. */
    ACCESSES_PER_VISIT = CELL_SPAN,
    VISIT_BITS = 4,
    MAX_VISITS = (1 << VISIT_BITS) - 1,
    HISTORY_PERIODS = 32 / VISIT_BITS,
    /* Passes in order of address leave long rows of cells with the same ticks. */
    MOST_CHANGES_IN_ORDER = 4 * EPOCH_TICKS,
    LARGE_CELLS = 4096 / CELL_SPAN,
    /* From this many cells on, it pays to ask the kernel which of them were ever written. */
    SPARSE_CELLS = 1 << 15,
};

/* What an object's cells say about the current epoch. */
struct reading {
    uint32_t building; /* The ticks in which touching it was not a visit. */
    uint32_t destroying;
    bool clear;
    const cell *first;
    uint64_t accesses;
    /* Of the cells that were touched after building: */
    uint64_t cells;
    uint64_t cell_ticks;
    uint64_t cell_accesses;
    uint64_t changes;        /* How many differ in their ticks from the one before. */
    size_t pages, last_page; /* How many they lie in, and the latest, counted from 1. */
    uint32_t last_ticks;
    uint32_t all_ticks;
};

void timeline_start(struct timeline *timeline)
{
    *timeline = (struct timeline){.tick_length = SHORTEST_TICK, .generation = timeline->generation};
}

static uint64_t birth_of(const struct record *record)
{
    return (uint64_t)(record->birth & ((1U << TIME_BITS) - 1)) << (record->birth >> TIME_BITS);
}

/* Threads' clocks differ a little, so an object may seem to be born in the future. */
static uint64_t age_at(const struct record *record, uint64_t time)
{
    const uint64_t birth = birth_of(record);
    return time > birth ? time - birth : 0;
}

static unsigned current_period(const struct timeline *timeline)
{
    return timeline->epoch / PERIOD_EPOCHS;
}

void timeline_next_tick(struct timeline *timeline, uint64_t now, bool tearing_down)
{
    const unsigned tick = (timeline->tick + 1) % EPOCH_TICKS;
    if (tick == 0) {
        timeline->epoch++;
        if (timeline->epoch % PERIOD_EPOCHS == 0)
            timeline->period_start[current_period(timeline) % MAX_PERIODS] = now;
    }
    timeline->tick_start[tick] = now;
    timeline->packed_start[tick] = pack_time(now);
    timeline->tick = tick;
    timeline->tick_length = now / TICKS_PER_PAST;
    if (timeline->tick_length < SHORTEST_TICK)
        timeline->tick_length = SHORTEST_TICK;
    if (!tearing_down)
        timeline->calm_until = now;
}

static inline void read_cells(cell *cells, size_t count, struct reading *reading)
{
    for (size_t i = 0; i < count; i++) {
        const cell value = cells[i];
        if (!value)
            continue;
        if (reading->clear)
            cells[i] = 0;
        reading->accesses += (uint32_t)value;
        const uint32_t ticks = (value >> CELL_TICK_SHIFT) & ~reading->building;
        if (ticks) {
            reading->cells++;
            reading->cell_ticks += __builtin_popcount(ticks & ~reading->destroying);
            reading->cell_accesses += (uint32_t)value;
            reading->changes += ticks != reading->last_ticks;
            reading->last_ticks = ticks;
            reading->all_ticks |= ticks;
            const size_t page = (size_t)(&cells[i] - reading->first) / LARGE_CELLS + 1;
            reading->pages += page != reading->last_page;
            reading->last_page = page;
        }
    }
}

/* Skips the pages of cells that are not in memory, so that a vast, untouched buffer costs little.
 */
static void read_sparse_cells(cell *cells, size_t count, struct reading *reading)
{
    const size_t page = kernel_page_size() / sizeof *cells;
    unsigned char resident[256];
    while (count >= page) {
        const size_t pages = count / page < sizeof resident ? count / page : sizeof resident;
        if (!kernel_find_resident(cells, pages * page * sizeof *cells, resident))
            break;
        for (size_t i = 0; i < pages; i++, cells += page, count -= page)
            if (resident[i] & 1)
                read_cells(cells, page, reading);
    }
    read_cells(cells, count, reading);
}

/* A forked child's clock starts again, and with it the life of every object that it inherits. */
static void adopt(struct record *record, const struct timeline *timeline)
{
    const struct record adopted = {.tally = record->tally,
                                   .size = record->size,
                                   .generation = timeline->generation,
                                   .inherited = true};
    if (record->generation != adopted.generation)
        *record = adopted;
}

/* The ticks of this epoch up to the one in which the object was born. */
static uint32_t building_ticks(const struct record *record, const struct timeline *timeline)
{
    if (record->birth >= timeline->packed_start[timeline->tick])
        return UINT32_MAX;
    unsigned ticks = 0;
    while (ticks < timeline->tick && record->birth >= timeline->packed_start[ticks])
        ticks++;
    return (1U << ticks) - 1;
}

static void add_visits(struct record *record, unsigned period, uint64_t visits)
{
    const uint8_t elapsed = period - record->period;
    const uint32_t history =
        elapsed < HISTORY_PERIODS ? record->history << elapsed * VISIT_BITS : 0;
    visits += history & MAX_VISITS;
    record->history = (history & ~MAX_VISITS) | (visits < MAX_VISITS ? visits : MAX_VISITS);
    record->period = period;
}

/* Visits are a mean over the cells, so one pass through an object is one visit however many ticks
 * it takes. A pass through a large object may also take many epochs, so each gets its share of the
 * pages, however little it reads of each, with the rounding varied from epoch to epoch. Use at
 * random is no pass: there every tick counts. */
static uint64_t visits_of(const struct reading *reading, size_t count, unsigned epoch)
{
    const size_t pages = (count + LARGE_CELLS - 1) / LARGE_CELLS;
    uint64_t spread = (reading->cell_ticks + (reading->cells - 1) / 2) / reading->cells;
    if (reading->changes > MOST_CHANGES_IN_ORDER)
        spread = __builtin_popcount(reading->all_ticks);
    else if (spread == 1 && pages > 1)
        spread =
            (4 * reading->cell_ticks / reading->cells * reading->pages / pages + epoch % 4) / 4;
    const uint64_t dense = reading->cell_accesses / (reading->cells * ACCESSES_PER_VISIT);
    return spread > dense ? spread : dense;
}

/* Adds this epoch's visits to the record and returns its accesses. */
static inline uint64_t take_reading(struct object object, const struct timeline *timeline,
                                    struct reading reading)
{
    const size_t count = cell_count(object.size);
    reading.first = object.cells;
    reading.building = building_ticks(object.record, timeline);
    if (count < SPARSE_CELLS)
        read_cells(object.cells, count, &reading);
    else
        read_sparse_cells(object.cells, count, &reading);
    if (reading.cells)
        add_visits(object.record, current_period(timeline),
                   visits_of(&reading, count, timeline->epoch));
    return reading.accesses;
}

/* An object is being built during the first eighth of its life. If its context stops allocating
 * well before `end`, the structure that it belongs to was being built until then. */
static uint64_t end_of_building(const struct record *record, uint64_t end,
                                const struct tally *tally)
{
    const uint64_t life = age_at(record, end);
    const uint64_t filling = age_at(record, tally->last_birth);
    return birth_of(record) +
           (filling > life / 8 && filling < life - life / 3 ? filling : life / 8);
}

static unsigned visits_since(const struct record *record, const struct timeline *timeline,
                             uint64_t time)
{
    unsigned visits = 0;
    uint8_t period = record->period;
    for (uint32_t history = record->history; history; history >>= VISIT_BITS, period--) {
        if (period < current_period(timeline) && timeline->period_start[period + 1] <= time)
            break;
        visits += history & MAX_VISITS;
    }
    return visits;
}

static byte_time idle_part(byte_time live, unsigned visits)
{
    static const uint8_t idle_percent[] = {100, 96, 92, 88, 50};
    if (visits == 0)
        return live;
    return visits < sizeof idle_percent ? live * idle_percent[visits] / 100 : 0;
}

static inline void add_life(struct object object, const struct timeline *timeline,
                            const struct tally *tally, uint64_t now, struct use *use)
{
    const uint64_t life = age_at(object.record, now);
    const byte_time live = (byte_time)life * object.size;
    if (life < SHORTEST_IDLE_TICKS * timeline->tick_length) {
        use->live += live;
        return;
    }
    const uint64_t built = end_of_building(object.record, timeline->calm_until, tally);
    const byte_time idle = idle_part(live, visits_since(object.record, timeline, built));
    /* A child can show that an inherited object is in use. That it is idle, only the parent can. */
    use->live += object.record->inherited ? live - idle : live;
    use->idle += object.record->inherited ? 0 : idle;
}

void usage_restart(struct object object, const struct timeline *timeline, struct tally *tally)
{
    adopt(object.record, timeline);
    const bool inherited = object.record->inherited;
    usage_begin(object.record, timeline, object.record->tally, 0);
    object.record->inherited = inherited;
    if (!inherited)
        tally_add_object(tally, object.size);
}

void usage_harvest(struct object object, const struct timeline *timeline, struct tally *tally)
{
    adopt(object.record, timeline);
    tally->settled.accesses += take_reading(object, timeline, (struct reading){.clear = true});
}

/* Most objects are small, and die in the tick of their birth with no visit to account for. */
static bool end_briefly(struct object object, const struct timeline *timeline, struct tally *tally,
                        uint64_t now)
{
    const size_t count = cell_count(object.size);
    if (object.record->birth < timeline->packed_start[timeline->tick] || count > LARGE_CELLS ||
        object.record->history || object.record->inherited)
        return false;
    for (size_t i = 0; i < count; i++) {
        tally->settled.accesses += (uint32_t)object.cells[i];
        object.cells[i] = 0;
    }
    tally->settled.live += (byte_time)age_at(object.record, now) * object.size;
    return true;
}

void usage_end(struct object object, const struct timeline *timeline, struct tally *tally,
               uint64_t now)
{
    adopt(object.record, timeline);
    if (end_briefly(object, timeline, tally, now))
        return;
    const struct reading reading = {.destroying = 1U << timeline->tick, .clear = true};
    tally->settled.accesses += take_reading(object, timeline, reading);
    add_life(object, timeline, tally, now, &tally->settled);
}

void usage_estimate(struct object object, const struct timeline *timeline, struct tally *tally,
                    uint64_t now)
{
    struct record copy = *object.record;
    object.record = &copy;
    adopt(&copy, timeline);
    tally->pending.accesses += take_reading(object, timeline, (struct reading){0});
    add_life(object, timeline, tally, now, &tally->pending);
}

/* What does not fit in the new cells joins the last of them. */
static void move_cells(struct object from, struct object to)
{
    const size_t last = cell_count(to.size) - 1;
    for (size_t i = from.cells == to.cells ? last + 1 : 0; i < cell_count(from.size); i++) {
        const cell value = from.cells[i];
        if (!value)
            continue;
        cell *target = &to.cells[i < last ? i : last];
        *target = (*target + (uint32_t)value) | (value >> CELL_TICK_SHIFT << CELL_TICK_SHIFT);
        from.cells[i] = 0;
    }
}

void usage_resize(struct object from, struct object to, const struct timeline *timeline,
                  struct tally *tally, uint64_t now)
{
    struct record record = *from.record;
    adopt(&record, timeline);
    const uint64_t age = age_at(&record, now);
    if (to.size > from.size) {
        /* A later birth at the new size keeps the product of bytes and time so far. */
        record.birth = pack_time(now - (uint64_t)((byte_time)age * from.size / to.size));
        if (!record.inherited) {
            tally->bytes += to.size - from.size;
            tally->max_size = to.size > tally->max_size ? to.size : tally->max_size;
            tally->grown += !record.grown;
            record.grown = true;
        }
    } else if (!record.inherited) {
        tally->settled.live += (byte_time)age * (from.size - to.size);
    }
    record.size = to.record->size;
    *to.record = record;
    move_cells(from, to);
}

/* A model of a private cache holds the lines that watched loads have read. It sees only bursts, but
 * data that fits in it still ends up there, and data that does not still misses.
 *
 * One load often walks several pools at once, as a collector does that sweeps objects of all sizes.
 * So each miss is compared with that load's last miss nearby in the burst, and not with its last of
 * all.
 *
 * Threads race on all of this. A lost update costs one sample.
 */
#include "runtime/recorder/objects/loads.h"

#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/objects/reuse.h"
#include "runtime/recorder/unwind/modules.h"

enum { LOAD_BITS = 16, PART_LENGTH = 256, MOST_PROBES = 16, CACHED_LINES = 8192, TRAIL_BITS = 10 };

#define NO_ROOM UINT32_MAX
#define NEIGHBOURHOOD (32 * KIB)
#define LONGEST_STEP (4 * KIB)

/* An object is in the cache for so many turns after its allocation, though no load put it there. */
#define WARM_TURNS 32768

/* The bits of a key above an address tell apart the libraries that were loaded there in turn. */
#define ADDRESS_BITS 48

/* Loads that lie close in the code lie close here, so a small program touches few pages. */
#define CODE_PER_ENTRY 32

/* The table is mapped in parts, since mlockall would count all of it. */
static struct load_record *_Atomic parts[(1 << LOAD_BITS) / PART_LENGTH];
static _Atomic bool is_out_of_memory;
static uint32_t cached[CACHED_LINES];

static struct trail {
    uint32_t load;
    uint32_t burst; /* The shared time, which stands still during one. */
    uint32_t last_miss;
} trails[1 << TRAIL_BITS];

static uintptr_t key_of(const void *caller)
{
    return (uintptr_t)caller ^ (uintptr_t)relaxed_load(&modules_unloaded) << ADDRESS_BITS;
}

/* NULL if its part is not mapped. */
static struct load_record *entry_at(uint32_t number)
{
    struct load_record *part =
        atomic_load_explicit(&parts[number / PART_LENGTH], memory_order_acquire);
    return part ? part + number % PART_LENGTH : NULL;
}

/* The number of the entry that has the key, or else of a free one for it, or else NO_ROOM. */
static uint32_t find(uintptr_t key)
{
    const size_t first = key / CODE_PER_ENTRY + (key >> ADDRESS_BITS) * 40503;
    for (size_t i = 0; i < MOST_PROBES; i++) {
        const uint32_t number = (first + i * i) % (1 << LOAD_BITS);
        const struct load_record *load = entry_at(number);
        const uintptr_t found = load ? relaxed_load(&load->key) : 0;
        if (found == key || !found)
            return number;
    }
    return NO_ROOM;
}

static void map_part(size_t index)
{
    const size_t size = PART_LENGTH * sizeof(struct load_record);
    struct load_record *part = kernel_map(size), *none = NULL;
    if (!part)
        is_out_of_memory = true;
    else if (!atomic_compare_exchange_strong(&parts[index], &none, part))
        kernel_unmap(part, size);
}

void loads_add(const void *caller)
{
    const uintptr_t key = key_of(caller);
    const uint32_t number = find(key);
    if (number == NO_ROOM)
        return;
    if (!entry_at(number))
        map_part(number / PART_LENGTH);
    struct load_record *load = entry_at(number);
    struct location location;
    if (!load || !modules_try_to_locate((const char *)caller - 1, &location) ||
        !atomic_compare_exchange_strong(&load->key, &(uintptr_t){0}, key))
        return;
    load->module = location.module;
    load->address = (uintptr_t)caller - location.bias;
    load->is_located = true;
}

static bool misses_cache(const void *address)
{
    const uint32_t line = (uint32_t)((uintptr_t)address / LINE_SIZE);
    uint32_t *place = &cached[(line + line / CACHED_LINES * 40503) % CACHED_LINES];
    if (shared_load(*place) == line)
        return false;
    shared_store(*place, line);
    const struct record *record = slabs_record_around(address);
    const uint64_t now = clock_now();
    return !record ||
           (now > WARM_TURNS && shared_load(record->birth) < pack_time(now - WARM_TURNS));
}

static void count(uint64_t *counter, uint64_t amount)
{
    shared_store(*counter, shared_load(*counter) + amount);
}

static void follow_trail(struct load_record *load, uint32_t number, uintptr_t address)
{
    struct trail *trail =
        &trails[hash_bits(address / NEIGHBOURHOOD << LOAD_BITS | number, TRAIL_BITS)];
    const int64_t step = (int32_t)((uint32_t)address - shared_load(trail->last_miss));
    const uint64_t length = step < 0 ? -step : step;
    const uint32_t burst = (uint32_t)relaxed_load(&run_clock.time);
    if (shared_load(trail->load) == number && shared_load(trail->burst) == burst &&
        length <= LONGEST_STEP) {
        count(&load->counts.steps, 1);
        count(step < 0 ? &load->counts.down : &load->counts.up, length);
    }
    shared_store(trail->load, number);
    shared_store(trail->burst, burst);
    shared_store(trail->last_miss, (uint32_t)address);
}

bool loads_note(const void *address, const void *caller)
{
    const uintptr_t key = key_of(caller);
    const uint32_t number = find(key);
    if (number == NO_ROOM)
        return true;
    struct load_record *load = entry_at(number);
    if (!load || relaxed_load(&load->key) != key)
        return relaxed_load(&is_out_of_memory);
    count(&load->counts.seen, 1);
    const bool missed = misses_cache(address);
    reuse_note_load(address, missed);
    if (missed) {
        count(&load->counts.misses, 1);
        follow_trail(load, number, (uintptr_t)address);
    }
    return true;
}

void loads_visit(void (*visit)(struct load_record *load))
{
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        struct load_record *part = parts[i];
        for (size_t j = 0; part && j < PART_LENGTH; j++) {
            if (part[j].is_located && part[j].counts.seen)
                visit(&part[j]);
        }
    }
}

static void forget(struct load_record *load)
{
    load->counts = (struct load_counts){0};
}

void loads_forget(void)
{
    loads_visit(forget);
}

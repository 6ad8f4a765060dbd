/* The recorder's entry points. What it cannot or need not record goes to the next allocator. */
#include <string.h>

#include "runtime/others/recorder.h"
#include "runtime/recorder/objects/clock.h"
#include "runtime/recorder/objects/footprint.h"
#include "runtime/recorder/objects/loads.h"
#include "runtime/recorder/output/snapshot.h"
#include "runtime/recorder/process.h"
#include "runtime/recorder/services.h"
#include "runtime/recorder/unwind/kept_frames.h"
#include "runtime/recorder/unwind/modules.h"
#include "runtime/recorder/window.h"

/* From this size on, calloc drops pages in place of clearing them. */
#define ZERO_BY_DISCARDING MIB

static const struct delegate *next;
static uint64_t sample_threshold = UINT64_MAX;

/* Chance decides, because every Nth allocation may always come from the same site. */
static bool is_sampled(void)
{
    if (sample_threshold == UINT64_MAX)
        return true;
    this_thread.random = this_thread.random * 6364136223846793005U + 1442695040888963407U;
    return this_thread.random <= sample_threshold;
}

static void *allocate_in(struct shard *shard, size_t size, size_t alignment,
                         struct first_frame first)
{
    const uint32_t node = stack_context(&shard->walker, &shard->contexts, first);
    const uint32_t index = contexts_tally(&shard->contexts, node);
    struct object object;
    void *address = index ? slabs_allocate(&shard->slabs, size, alignment, &object) : NULL;
    if (!address)
        return NULL;
    struct tally *tally = &shard->contexts.tallies.items[index];
    tally_add_object(tally, size);
    tally->last_birth = clock_now();
    usage_begin(object.record, &run_clock.timeline, index, tally->last_birth);
    shard_count(&shard->allocations);
    return address;
}

/* Returns NULL if the object is not to be recorded. The walk reads the caller's frame, so this must
 * not be reached by a tail call. */
static void *allocate(size_t size, size_t alignment, struct first_frame first)
{
    if (!process_enter())
        return NULL;
    struct shard *shard = shard_of_this_thread();
    void *address = NULL;
    clock_spend(CLOCK_ALLOCATOR_CALL);
    if (is_sampled()) {
        lock_take(&shard->lock);
        address = allocate_in(shard, size, alignment, first);
        lock_release(&shard->lock);
    }
    process_leave();
    return address;
}

static void *recorded_malloc(size_t size)
{
    void *address = allocate(size, 1, THIS_FRAME);
    return address ? address : next->malloc(size);
}

static void *recorded_calloc(size_t count, size_t each)
{
    size_t size = 0;
    void *address =
        __builtin_mul_overflow(count, each, &size) ? NULL : allocate(size, 1, THIS_FRAME);
    if (!address)
        return next->calloc(count, each);
    if (size < ZERO_BY_DISCARDING || !slices_discard(slice_of(address)))
        memset(address, 0, cell_count(size) * CELL_SPAN);
    return address;
}

static void *recorded_memalign(size_t alignment, size_t size)
{
    const bool possible = alignment <= SLICE_SIZE && (alignment & (alignment - 1)) == 0;
    void *address = possible ? allocate(size, alignment, THIS_FRAME) : NULL;
    return address ? address : next->memalign(alignment, size);
}

#define MISUSE "double free, or a pointer that malloc never gave"

static struct shard *owner_of(const void *address)
{
    struct shard *shard = (struct shard *)slice_of(address)->owner;
    if (!shard)
        kernel_abort(MISUSE, address);
    return shard;
}

static struct object object_at(const void *address)
{
    struct object object;
    if (!slabs_find(address, &object))
        kernel_abort(MISUSE, address);
    return object;
}

static void recorded_free(void *address)
{
    if (!is_recorded(address)) {
        next->free(address);
        return;
    }
    /* A handler that has interrupted the recorder can take no lock, so the object stays. */
    if (!process_enter())
        return;
    clock_spend(CLOCK_ALLOCATOR_CALL);
    struct shard *shard = owner_of(address);
    lock_take(&shard->lock);
    const struct object object = object_at(address);
    const uint64_t now = clock_now();
    struct tally *tally = shard_tally(shard, object);
    usage_end(object, &run_clock.timeline, tally, now);
    slabs_read_reuse(object, true, &tally->settled.reuse);
    slabs_free(address, object);
    shard->latest = now > shard->latest ? now : shard->latest;
    shard_count(&shard->releases);
    lock_release(&shard->lock);
    process_leave();
}

static size_t recorded_usable_size(void *address)
{
    if (!is_recorded(address))
        return next->usable_size(address);
    return cell_count(object_at(address).size) * CELL_SPAN;
}

static void move_object(void *to, size_t size, void *from, size_t old_size)
{
    const size_t usable = cell_count(old_size) * CELL_SPAN;
    slices_move(to, from, size < usable ? size : usable);
}

static void *resize_in(struct shard *shard, void *address, size_t size)
{
    const struct object before = object_at(address);
    struct object after = before;
    void *resized = address;
    if (!slabs_resize(address, size, &after) &&
        !(resized = slabs_allocate(&shard->slabs, size, 1, &after)))
        return NULL;
    struct tally *tally = shard_tally(shard, before);
    slabs_take_reuse_beyond(before, resized == address ? size : 0, &tally->settled.reuse);
    usage_resize(before, after, &run_clock.timeline, tally, clock_now());
    if (resized != address) {
        move_object(resized, size, address, before.size);
        slabs_free(address, before);
        if (size > before.size)
            slabs_leave_room(resized);
    }
    return resized;
}

static void *resize(void *address, size_t size)
{
    if (!process_enter())
        return NULL;
    clock_spend(CLOCK_ALLOCATOR_CALL);
    struct shard *shard = owner_of(address);
    lock_take(&shard->lock);
    void *resized = resize_in(shard, address, size);
    lock_release(&shard->lock);
    process_leave();
    return resized;
}

static void *recorded_realloc(void *address, size_t size)
{
    if (!address) {
        address = allocate(size, 1, THIS_FRAME);
        return address ? address : next->malloc(size);
    }
    if (!is_recorded(address))
        return next->realloc(address, size);
    if (!size) {
        recorded_free(address);
        return NULL;
    }
    void *resized = resize(address, size);
    if (!resized && (resized = next->malloc(size))) {
        move_object(resized, size, address, object_at(address).size);
        recorded_free(address);
    }
    return resized;
}

static void attach(struct training_unit *unit)
{
    if (!process_enter())
        return;
    lock_take(&shards->lock);
    /* A module's path may be relative to a folder that the program is about to leave. */
    modules_mark_rebuilt(unit);
    units_attach(unit, clock_countdown());
    lock_release(&shards->lock);
    process_leave();
}

static void detach(struct training_unit *unit)
{
    if (!process_enter())
        return;
    lock_take(&shards->lock);
    units_detach(unit);
    lock_release(&shards->lock);
    process_leave();
}

/* This does not set `inside`, since a longjmp from a handler would leave it set. */
static void step(void)
{
    process_notice_fork();
    if (!this_thread.inside)
        clock_step();
}

/* For the same reason, only a load's first call enters the recorder. It never waits: a collector
 * may have stopped the thread that holds a lock. */
static void load(const void *address, const void *caller)
{
    if (this_thread.inside || loads_note(address, caller))
        return;
    sigset_t mask;
    signals_block(&mask);
    process_enter();
    struct shard *shard = shard_of_this_thread();
    if (lock_try(&shard->lock)) {
        loads_add(caller);
        lock_release(&shard->lock);
    }
    process_leave();
    signals_restore(&mask);
}

static void add_footprint(struct mallinfo2 *info)
{
    if (!process_enter())
        return;
    footprint_add(info);
    process_leave();
}

static bool trim(void)
{
    if (!process_enter())
        return false;
    const bool released = footprint_trim();
    process_leave();
    return released;
}

EXPORT recorder_start_function callsite_recorder_start_2;

const struct recorder *callsite_recorder_start_2(const struct delegate *next_allocator,
                                                 const struct settings *settings)
{
    static const struct recorder recorder = {
        .allocator = {recorded_malloc, recorded_calloc, recorded_realloc, recorded_memalign,
                      recorded_free, recorded_usable_size},
        .attach = attach,
        .detach = detach,
        .step = step,
        .load = load,
        .keep_frame = kept_frames_add,
        .snapshot = services_snapshot,
        .add_footprint = add_footprint,
        .trim = trim,
        .open_window = window_open,
        .close_window = window_close,
    };
    const uint64_t sample = settings->sample ? settings->sample : 1;
    next = next_allocator;
    sample_threshold = UINT64_MAX / sample;
    stack_hide_module(settings);
    snapshot_start(sample);
    if (!slices_start() || !process_start(services_restart))
        return NULL;
    services_start(settings);
    return &recorder;
}

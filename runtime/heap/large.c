/* An object from an arena has a record in the entry of the span where it starts. It is never
 * smaller than a quarter of a span, so each quarter has room for one. */
#include "runtime/heap/large.h"

#include <string.h>
#include <sys/single_threaded.h>

#include "runtime/os/settings.h"
#include "runtime/pages/arena.h"
#include "runtime/pages/mapping.h"
#include "runtime/pages/page_out.h"
#include "runtime/pages/retention.h"
#include "runtime/pools/kept.h"
#include "runtime/sharing/upkeep.h"

#define QUARTER LARGEST_SMALL_SIZE
#define GRAIN_COUNT_BITS 27
#define LARGEST_RECORDED ((GRAIN << GRAIN_COUNT_BITS) - HUGE_PAGE_SIZE)

union record {
    uint32_t word; /* 0 for none. */
    struct {
        uint32_t grains : GRAIN_COUNT_BITS;
        uint32_t first_grain : 3; /* In its quarter. */
        /* A cold object that glibc would have mapped: it has whole pages, and free resets them. */
        uint32_t like_mapping : 1;
        /* It is a kept object that is larger than was asked for. The rest does not count as usable,
         * so that equal requests show equal sizes. `grains` then holds these two numbers. */
        uint32_t has_slack : 1;
    };
    struct {
        uint32_t taken_grains : 8, usable_grains : 8;
    };
};
_Static_assert(MOST_KEPT / GRAIN < 1 << 8, "a kept object's size fits");

static size_t taken_size(union record record)
{
    return (record.has_slack ? record.taken_grains : record.grains) * GRAIN;
}

static _Atomic uint32_t *place_of_record(const void *object)
{
    return &span_at(object)->large[offset_in_span(object) / QUARTER];
}

static void *enrol(void *object, size_t size, bool like_mapping)
{
    union record record = {.grains = size / GRAIN,
                           .first_grain = (uintptr_t)object % QUARTER / GRAIN,
                           .like_mapping = like_mapping};
    relaxed_store(place_of_record(object), record.word);
    return object;
}

static void *hide_slack(void *object, size_t usable)
{
    union record record = {.word = relaxed_load(place_of_record(object))};
    record.has_slack = true;
    record.usable_grains = usable / GRAIN;
    relaxed_store(place_of_record(object), record.word);
    return object;
}

static union record record_of(const void *object)
{
    union record record = {.word = relaxed_load(place_of_record(object))};
    if (span_at(object)->block_size || !record.word ||
        (uintptr_t)object % QUARTER != record.first_grain * GRAIN)
        kernel_abort(MISUSE_UNKNOWN, object);
    return record;
}

/* Also lets upkeep know of the call, since a program may make no others. */
static struct extent take_kept(size_t size, size_t alignment)
{
    struct heap *heap = heap_enter_own();
    if (!heap)
        return (struct extent){0};
    struct extent kept = kept_take(heap, size, alignment);
    if (!kept.size) {
        returns_receive(heap);
        heap->stirred += (uint32_t)least(size, MIB) / 8;
    }
    heap_leave(heap);
    return kept;
}

static bool keep(struct extent freed)
{
    if (__libc_single_threaded || freed.size > least(MOST_KEPT, retention_threshold()))
        return false;
    struct heap *heap = heap_enter_own();
    if (!heap)
        return false;
    bool is_kept = kept_add(heap, freed);
    heap_leave(heap);
    return is_kept;
}

/* Nothing tells when a large cold object has been filled, so it gets its advice when the next one
 * is allocated. Advice does no harm to memory that has been freed since. */
static void advise_previous_cold_object(void *object, size_t size)
{
    static THREAD_LOCAL struct extent previous;
    page_out_filled(previous);
    previous = (struct extent){object, object ? size : 0};
}

static size_t size_in_arena(size_t size, bool like_mapping)
{
    return round_up(size > QUARTER ? size : QUARTER, like_mapping ? kernel_page_size() : GRAIN);
}

static void *enrol_new(void *object, size_t size, bool like_mapping)
{
    ASSERT(!object || (!span_at(object)->pool && !relaxed_load(place_of_record(object))));
    return object ? enrol(object, size, like_mapping) : NULL;
}

static void *allocate_cold(size_t size, size_t alignment, unsigned traits)
{
    bool like_mapping = mapping_suits(size);
    if (like_mapping && alignment < kernel_page_size())
        alignment = kernel_page_size();
    size = size_in_arena(size, like_mapping);
    void *object = enrol_new(arena_take(ARENA_COLD, size, alignment, traits), size, like_mapping);
    if (settings()->cold_advice)
        advise_previous_cold_object(object, size);
    return object;
}

static void *allocate_in_arena(struct request request)
{
    request.size = request.block_size = size_in_arena(request.size, false);
    struct extent kept = take_kept(request.size, request.alignment);
    if (!kept.size)
        return enrol_new(arena_take_by_evidence(&request), request.size, false);
    if (request.traits & TRAIT_ZEROED)
        memset(kept.start, 0, kept.size);
    return hide_slack(enrol_new(kept.start, kept.size, false), request.size);
}

/* A colour belongs to a whole page. */
static void *allocate_coloured(const struct request *request)
{
    size_t size = size_in_arena(request->size, true);
    return enrol_new(arena_take(ARENA_COLOURED, size, most(request->alignment, kernel_page_size()),
                                request->traits),
                     size, false);
}

static void *allocate(const struct request *request, enum placement placement, bool is_last_try)
{
    size_t size = request->size, alignment = request->alignment;
    /* glibc takes the room to align an object along with it. */
    bool suits_mapping =
        mapping_suits(size + (alignment > ABI_GRANULE ? alignment + LINE_SIZE : 0));
    if (unlikely(placement == COLOURED))
        return suits_mapping || size > LARGEST_RECORDED ? mapping_allocate_coloured(request)
                                                        : allocate_coloured(request);
    if (size > LARGEST_RECORDED)
        return mapping_allocate(request);
    if (placement == COLD)
        return allocate_cold(size, alignment, request->traits);
    if (!suits_mapping)
        return allocate_in_arena(*request);
    void *mapping = mapping_allocate(request);
    return mapping || !is_last_try ? mapping : allocate_in_arena(*request);
}

void *large_allocate(size_t size, size_t alignment, enum placement placement, unsigned traits)
{
    if (size > PTRDIFF_MAX / 2 || alignment > PTRDIFF_MAX / 2)
        return NULL;
    struct request request = {most(size, 1), alignment, size, traits};
    void *object = allocate(&request, placement, false);
    if (likely(object) || !kernel_limits_address_space())
        return object;
    if (size < least(kernel_limit(RLIMIT_AS), kernel_limit(RLIMIT_DATA)))
        upkeep_reclaim(own_heap());
    return allocate(&request, placement, true);
}

/* In a gap of the range, glibc would look for a header and crash without a word. */
static enum arena arena_holding(const void *object)
{
    enum arena arena = range_arena_of(object);
    if (arena == ARENA_NONE && range_has_span(span_number_at(object)) && kernel_is_unmapped(object))
        kernel_abort(MISUSE_UNKNOWN, object);
    return arena;
}

bool large_free(void *object)
{
    enum arena arena = arena_holding(object);
    if (arena == ARENA_NONE)
        return mapping_free(object);
    union record record = record_of(object);
    if (atomic_exchange(place_of_record(object), 0) != record.word)
        kernel_abort(MISUSE_TWICE, object);
    size_t size = taken_size(record);
    if (record.like_mapping) {
        /* Once this size comes from an arena, only so many more such objects can follow. */
        mapping_note_free(size);
        arena_give_and_reset(object, size, mapping_suits(size));
    } else if (placement_of(object) != ORDINARY || !keep((struct extent){object, size})) {
        arena_give(object, size);
    }
    return true;
}

size_t large_size_in_quarter(const void *quarter)
{
    size_t size = taken_size((union record){.word = relaxed_load(place_of_record(quarter))});
    /* The record's place may hold the key of a span that is just being taken or given back. */
    return size <= arena_live() ? size : 0;
}

size_t large_usable_size(void *object)
{
    if (arena_holding(object) == ARENA_NONE)
        return mapping_size(object);
    union record record = record_of(object);
    return (record.has_slack ? record.usable_grains : record.grains) * GRAIN;
}

enum placement large_placement(const void *object)
{
    if (unlikely(settings()->colouring) && range_arena_of(object) == ARENA_NONE &&
        mapping_is_polluting(object))
        return COLOURED;
    return placement_of(object);
}

void *large_resize(void *object, size_t size)
{
    if (size > PTRDIFF_MAX / 2)
        return NULL;
    if (range_arena_of(object) == ARENA_NONE)
        return mapping_resize(object, size);
    union record record = record_of(object);
    size_t before = taken_size(record);
    size_t after = size_in_arena(size, record.like_mapping || placement_of(object) == COLOURED);
    /* It keeps the room that it was given to grow in. */
    if (after <= before && after > before - before / 8)
        return enrol(object, before, record.like_mapping);
    if (after < before) {
        if (record.like_mapping)
            return NULL;
        arena_give((char *)object + after, before - after);
    } else if (after > LARGEST_RECORDED || (!record.like_mapping && mapping_suits(size)) ||
               !arena_take_at((char *)object + before, after - before)) {
        return NULL;
    }
    return enrol(object, after, record.like_mapping);
}

#include "runtime/pages/mapping.h"

#include <malloc.h>

#include "runtime/colours/colouring.h"
#include "runtime/os/metadata.h"
#include "runtime/os/settings.h"

/* These are glibc's. A new mapping costs page faults, so a size that has been freed once comes from
 * an arena the next time, up to a limit. Its sizes include a header. */
#define FIRST_THRESHOLD (128 * KIB)
#define LAST_THRESHOLD (32 * MIB)
#define FIRST_MOST_MAPPINGS 65536
#define HEADER_ROOM 24

#define BUCKET_COUNT 2039

struct mapping {
    void *object;
    size_t length;
    size_t size;     /* As it was asked for. */
    size_t coloured; /* Bytes, from the start on. */
    bool is_huge, is_polluting, is_streamed;
    uint32_t holder;
    struct mapping *next;
};

static _Atomic size_t threshold = FIRST_THRESHOLD;
static _Atomic size_t most_mappings = FIRST_MOST_MAPPINGS;
static _Atomic bool threshold_is_fixed;

/* Under LOCK_MAPPINGS. A child may inherit a record whose mapping had just moved away; a newer one
 * for that address comes before it. */
static struct mapping *buckets[BUCKET_COUNT];
static struct mapping *unused_records;
static struct {
    _Atomic size_t count, peak_count, live, peak, coloured, coloured_peak;
} usage START_UP_DATA;

bool mapping_suits(size_t size)
{
    return size + HEADER_ROOM > relaxed_load(&threshold) &&
           relaxed_load(&usage.count) < relaxed_load(&most_mappings);
}

void mapping_note_free(size_t size)
{
    size = round_up(size + HEADER_ROOM, kernel_page_size());
    if (size > relaxed_load(&threshold) && size <= LAST_THRESHOLD &&
        !relaxed_load(&threshold_is_fixed))
        relaxed_store(&threshold, size);
}

void mapping_obey(int parameter, int value)
{
    if (parameter == M_MMAP_THRESHOLD)
        relaxed_store(&threshold, (size_t)value);
    else if (parameter == M_MMAP_MAX)
        relaxed_store(&most_mappings, value > 0 ? (size_t)value : 0);
    else if (parameter != M_TRIM_THRESHOLD && parameter != M_TOP_PAD)
        return;
    relaxed_store(&threshold_is_fixed, true);
}

static struct mapping **bucket_of(const void *object)
{
    return &buckets[(uintptr_t)object / SMALLEST_PAGE % BUCKET_COUNT];
}

static struct mapping **link_to(const void *object)
{
    struct mapping **link = bucket_of(object);
    while (*link && (*link)->object != object)
        link = &(*link)->next;
    return link;
}

static void push(struct mapping **list, struct mapping *record)
{
    keep_order_for_fork();
    record->next = *list;
    keep_order_for_fork();
    *list = record;
}

static void insert(struct mapping *record, struct mapping mapping)
{
    size_t live = relaxed_add(&usage.live, mapping.length) + mapping.length;
    relaxed_store(&usage.peak, most(relaxed_load(&usage.peak), live));
    size_t coloured = relaxed_add(&usage.coloured, mapping.coloured) + mapping.coloured;
    relaxed_store(&usage.coloured_peak, most(relaxed_load(&usage.coloured_peak), coloured));
    size_t count = relaxed_add(&usage.count, 1) + 1;
    relaxed_store(&usage.peak_count, most(relaxed_load(&usage.peak_count), count));
    keep_order_for_fork();
    *record = mapping;
    push(bucket_of(mapping.object), record);
}

static struct mapping *extract(const void *object)
{
    struct mapping **link = link_to(object);
    struct mapping *record = *link;
    if (record) {
        ASSERT(relaxed_load(&usage.count) > 0 && relaxed_load(&usage.live) >= record->length);
        *link = record->next;
        keep_order_for_fork();
        relaxed_add(&usage.count, -1);
        relaxed_add(&usage.live, -record->length);
        relaxed_add(&usage.coloured, -record->coloured);
    }
    return record;
}

static bool could_be_huge(size_t size)
{
    return size >= 2 * HUGE_PAGE_SIZE && settings()->huge_pages;
}

/* The kernel aligns a mapping for huge pages if its length is a whole number of them. */
static size_t length_for(size_t size, bool is_huge)
{
    return round_up(size, is_huge && could_be_huge(size) ? HUGE_PAGE_SIZE : kernel_page_size());
}

static bool deserves_huge_pages(const struct request *request)
{
    if (!could_be_huge(request->size))
        return false;
    lock(LOCK_PAGES);
    bool is_favoured = evidence_favours(request);
    unlock(LOCK_PAGES);
    return is_favoured;
}

static void offer_as_sample(void *object, size_t size)
{
    lock(LOCK_PAGES);
    evidence_sample(size, (struct extent){object, size});
    unlock(LOCK_PAGES);
}

static void withdraw_sample(const struct mapping *mapping)
{
    lock(LOCK_PAGES);
    evidence_note_unmapping(mapping->size, mapping->object);
    unlock(LOCK_PAGES);
}

static void *enrol(struct mapping mapping)
{
    lock(LOCK_MAPPINGS);
    struct mapping *record = unused_records;
    if (record)
        unused_records = record->next;
    else
        record = metadata_allocate(sizeof *record);
    if (record)
        insert(record, mapping);
    unlock(LOCK_MAPPINGS);
    if (record)
        return mapping.object;
    kernel_unmap(mapping.object, mapping.length);
    return NULL;
}

void *mapping_allocate(const struct request *request)
{
    size_t size = request->size;
    bool is_huge = deserves_huge_pages(request);
    /* Contents that get as far as the tail are their own evidence. */
    bool has_huge_tail =
        (request->traits & TRAIT_IN_ORDER) && size >= 2 * EVIDENCE_OUTGROWN && could_be_huge(size);
    size_t length = length_for(size, is_huge || has_huge_tail);
    char *object = kernel_map_aligned(length, request->alignment);
    if (!object)
        return NULL;
    size_t head = is_huge ? 0 : has_huge_tail ? EVIDENCE_OUTGROWN : length;
    kernel_use_huge_pages(object + head, length - head, true);
    if (settings()->huge_pages)
        offer_as_sample(object, size);

    return enrol(
        (struct mapping){.object = object, .length = length, .size = size, .is_huge = is_huge});
}

/* A polluter is used throughout, so what is left of it would fill huge pages. */
static void advise_uncoloured(const struct mapping *mapping)
{
    char *rest = (char *)mapping->object + mapping->coloured;
    size_t size = mapping->length - mapping->coloured;
    kernel_advise(rest, size, MADV_NORMAL);
    if (could_be_huge(size))
        kernel_use_huge_pages(rest, size, true);
}

/* The kernel grows only what has the same advice throughout. */
static void advise_as_coloured(const struct mapping *mapping)
{
    char *rest = (char *)mapping->object + mapping->coloured;
    size_t size = mapping->length - mapping->coloured;
    kernel_use_huge_pages(rest, size, false);
    kernel_advise(rest, size, MADV_SEQUENTIAL);
}

void *mapping_allocate_coloured(const struct request *request)
{
    struct mapping new = {.length = length_for(request->size, false),
                          .size = request->size,
                          .is_polluting = true,
                          .is_streamed = request->traits & TRAIT_STREAMED};
    if (!(new.object = kernel_map_aligned(new.length, request->alignment)))
        return NULL;
    new.coloured = colouring_fill(new.object, new.length, new.is_streamed);
    advise_uncoloured(&new);
    return enrol(new);
}

/* The lock does not exist in a process that the runtime has never served. */
static bool may_be_mapping(const void *object)
{
    return object && (uintptr_t)object % SMALLEST_PAGE < 2 * sizeof(size_t) &&
           relaxed_load(&usage.peak);
}

/* glibc would look for a header before such a pointer, where nothing may be mapped, and crash
 * without a word. */
static void refuse_if_bad(void *object)
{
    if ((uintptr_t)object % (2 * sizeof(size_t)) || kernel_is_unmapped(object))
        kernel_abort(MISUSE_UNKNOWN, object);
}

size_t mapping_size(void *object)
{
    if (!may_be_mapping(object))
        return 0;
    lock(LOCK_MAPPINGS);
    const struct mapping *record = *link_to(object);
    size_t length = record ? record->length : 0;
    unlock(LOCK_MAPPINGS);
    if (!length)
        refuse_if_bad(object);
    return length;
}

static bool earns_huge_pages(const struct mapping *old, size_t size)
{
    if (old->is_polluting || size <= old->length || size / 4 > old->size || !could_be_huge(size) ||
        !evidence_is_filled((struct extent){old->object, old->size}))
        return false;
    return old->size >= EVIDENCE_OUTGROWN ||
           deserves_huge_pages(&(struct request){size, .block_size = size, TRAIT_VOUCHED});
}

bool mapping_is_polluting(const void *object)
{
    lock(LOCK_MAPPINGS);
    const struct mapping *record = *link_to(object);
    bool is_polluting = record && record->is_polluting;
    unlock(LOCK_MAPPINGS);
    return is_polluting;
}

static void colour_growth(struct mapping *grown)
{
    grown->coloured += colouring_fill((char *)grown->object + grown->coloured,
                                      grown->length - grown->coloured, grown->is_streamed);
    lock(LOCK_MAPPINGS);
    insert(extract(grown->object), *grown);
    unlock(LOCK_MAPPINGS);
}

void *mapping_resize(void *object, size_t size)
{
    /* The lock keeps another thread from registering the old address while it is still listed. */
    lock(LOCK_MAPPINGS);
    const struct mapping old = **link_to(object);
    withdraw_sample(&old);
    struct mapping new = old;
    new.size = size;
    new.is_huge = old.is_huge || earns_huge_pages(&old, size);
    new.length = length_for(size, new.is_huge &&size >= old.size);
    new.coloured = least(old.coloured, new.length);
    bool polluter_grows = old.is_polluting && new.length > old.length;
    if (polluter_grows && old.coloured)
        advise_as_coloured(&old);
    new.object = new.length == old.length ? object : kernel_remap(object, old.length, new.length);
    if (new.object)
        insert(extract(object), new);
    unlock(LOCK_MAPPINGS);

    if (new.object &&new.is_huge && !old.is_huge)
        kernel_use_huge_pages(new.object, new.length, true);
    if (polluter_grows && new.object && old.coloured == old.length)
        colour_growth(&new);
    if (polluter_grows)
        advise_uncoloured(new.object ? &new : &old);
    return new.object;
}

bool mapping_free(void *object)
{
    if (!may_be_mapping(object))
        return false;
    lock(LOCK_MAPPINGS);
    struct mapping *record = extract(object);
    struct mapping freed = record ? *record : (struct mapping){0};
    if (record)
        push(&unused_records, record);
    unlock(LOCK_MAPPINGS);
    if (!record) {
        refuse_if_bad(object);
        return false;
    }
    withdraw_sample(&freed);
    kernel_unmap(object, freed.length);
    mapping_note_free(freed.size);
    return true;
}

void mapping_set_holder(void *object, uint32_t holder)
{
    lock(LOCK_MAPPINGS);
    struct mapping *record = *link_to(object);
    if (record)
        record->holder = holder;
    unlock(LOCK_MAPPINGS);
}

void mapping_visit(void visit(uint32_t holder, size_t length, void *context), void *context)
{
    lock(LOCK_MAPPINGS);
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        for (const struct mapping *record = buckets[bucket]; record; record = record->next)
            visit(record->holder, record->length, context);
    }
    unlock(LOCK_MAPPINGS);
}

struct mapping_usage mapping_usage(void)
{
    return (struct mapping_usage){
        relaxed_load(&usage.count),    relaxed_load(&usage.peak_count),
        relaxed_load(&usage.live),     relaxed_load(&usage.peak),
        relaxed_load(&usage.coloured), relaxed_load(&usage.coloured_peak)};
}

#include "runtime/pages/mapping.h"

#include "runtime/os/locks.h"
#include "runtime/os/metadata.h"
#include "runtime/os/settings.h"

/* A new mapping costs page faults. So, as in glibc, a size that has been freed once comes from an
 * arena the next time, up to a limit. */
#define FIRST_THRESHOLD MIB
#define LAST_THRESHOLD (32 * MIB)

#define BUCKET_COUNT 509
#define SMALLEST_PAGE (4 * KIB)

struct mapping {
    void *object;
    size_t size;
    struct mapping *next;
};

static _Atomic size_t threshold = FIRST_THRESHOLD;

/* Under LOCK_MAPPINGS. No two records have one object, and `usage` sums them. */
static struct mapping *buckets[BUCKET_COUNT];
static struct mapping *unused_records;
static struct mapping_usage usage;

bool mapping_suits(size_t size)
{
    return size >= relaxed_load(&threshold);
}

static struct mapping **link_to(const void *object)
{
    struct mapping **link = &buckets[(uintptr_t)object / SMALLEST_PAGE % BUCKET_COUNT];
    while (*link && (*link)->object != object)
        link = &(*link)->next;
    return link;
}

static void insert(struct mapping *record, void *object, size_t size)
{
    *record = (struct mapping){.object = object, .size = size};
    ASSERT(!*link_to(object));
    *link_to(object) = record;
    usage.count++;
    usage.live += size;
    if (usage.live > usage.peak)
        usage.peak = usage.live;
}

static struct mapping *extract(const void *object)
{
    struct mapping **link = link_to(object);
    struct mapping *record = *link;
    if (record) {
        ASSERT(usage.count > 0 && usage.live >= record->size);
        *link = record->next;
        usage.count--;
        usage.live -= record->size;
    }
    return record;
}

static bool wants_huge_pages(size_t size)
{
    return size >= 2 * HUGE_PAGE_SIZE && settings()->huge_pages;
}

/* The kernel aligns a mapping for huge pages if its length is a whole number of them. */
static size_t length_for(size_t size)
{
    return round_up(size, wants_huge_pages(size) ? HUGE_PAGE_SIZE : kernel_page_size());
}

void *mapping_allocate(size_t size, bool will_fill)
{
    size = length_for(size);
    void *object = kernel_map(size);
    if (!object)
        return NULL;
    if (will_fill && wants_huge_pages(size))
        kernel_use_huge_pages(object, size, true);

    lock(LOCK_MAPPINGS);
    struct mapping *record = unused_records;
    if (record)
        unused_records = record->next;
    else
        record = metadata_allocate(sizeof *record);
    if (record)
        insert(record, object, size);
    unlock(LOCK_MAPPINGS);
    if (record)
        return object;
    kernel_unmap(object, size);
    return NULL;
}

size_t mapping_size(void *object)
{
    if ((uintptr_t)object % SMALLEST_PAGE || !usage.count)
        return 0;
    lock(LOCK_MAPPINGS);
    const struct mapping *record = *link_to(object);
    size_t size = record ? record->size : 0;
    unlock(LOCK_MAPPINGS);
    return size;
}

void *mapping_resize(void *object, size_t size)
{
    size = length_for(size);
    /* The lock keeps another thread from registering the old address while it is still listed. */
    lock(LOCK_MAPPINGS);
    size_t old_size = (*link_to(object))->size;
    void *moved = size == old_size ? object : kernel_remap(object, old_size, size);
    if (moved)
        insert(extract(object), moved, size);
    unlock(LOCK_MAPPINGS);

    /* An object that has to grow is being filled. */
    if (moved && size > old_size && wants_huge_pages(size))
        kernel_use_huge_pages(moved, size, true);
    return moved;
}

bool mapping_free(void *object)
{
    if ((uintptr_t)object % SMALLEST_PAGE || !usage.count)
        return false;
    lock(LOCK_MAPPINGS);
    struct mapping *record = extract(object);
    size_t size = record ? record->size : 0;
    if (record) {
        record->next = unused_records;
        unused_records = record;
    }
    unlock(LOCK_MAPPINGS);
    if (!record)
        return false;
    kernel_unmap(object, size);
    if (mapping_suits(size) && size < LAST_THRESHOLD)
        relaxed_store(&threshold, size + 1);
    return true;
}

struct mapping_usage mapping_usage(void)
{
    lock(LOCK_MAPPINGS);
    struct mapping_usage copy = usage;
    unlock(LOCK_MAPPINGS);
    return copy;
}

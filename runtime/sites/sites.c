#include "runtime/sites/sites.h"

#include "runtime/os/metadata.h"

#define BUCKET_COUNT 4096

EXPORT char initial_malloc_data;

/* Written under LOCK_SITES, and read without it. */
static struct site *_Atomic buckets[BUCKET_COUNT];
static struct site *pages[SITE_LIMIT / SITES_PER_PAGE];
static _Atomic uint32_t count;
static _Atomic unsigned rows_granted;
static _Atomic unsigned lists_granted;

uint32_t site_count(void)
{
    return atomic_load(&count);
}

struct site *site_by_number(uint32_t number)
{
    ASSERT(number <= site_count());
    return &pages[number / SITES_PER_PAGE][number % SITES_PER_PAGE];
}

static struct site *find(struct site *site, void **slot)
{
    while (site && site->slot != slot)
        site = site->next_in_bucket;
    return site;
}

static struct site *create(struct site *_Atomic *bucket, void **slot)
{
    uint32_t number = atomic_load(&count);
    if (number == SITE_LIMIT)
        return NULL;
    struct site **page = &pages[number / SITES_PER_PAGE];
    if (!*page && !(*page = metadata_allocate(SITES_PER_PAGE * sizeof **page)))
        return NULL;
    struct site *site = site_by_number(number);
    site->route = ROUTE_SLOW;
    site->number = number;
    site->slot = slot;
    site->next_in_bucket = atomic_load(bucket);
    atomic_store(bucket, site);
    atomic_store(&count, number + 1);
    return site;
}

struct site *site_of_slot(void **slot)
{
    struct site *_Atomic *bucket = &buckets[(uintptr_t)slot / sizeof *slot % BUCKET_COUNT];
    struct site *site = find(atomic_load(bucket), slot);
    if (likely(site))
        return site;
    lock(LOCK_SITES);
    site = find(atomic_load(bucket), slot);
    if (!site)
        site = create(bucket, slot);
    unlock(LOCK_SITES);
    return site;
}

void site_grant_heads(struct site *site, unsigned shape)
{
    bool row = shape == SHAPE_ROW;
    _Atomic unsigned *granted = row ? &rows_granted : &lists_granted;
    unsigned limit = row ? SITE_ROW_COUNT : SITE_LIST_COUNT;
    if (relaxed_load(granted) == limit)
        return;
    lock(LOCK_SITES);
    if (!relaxed_load(&site->heads) && relaxed_load(granted) < limit) {
        unsigned index = relaxed_add(granted, 1);
        unsigned first = row ? FIRST_SITE_ROW + index * ROW_LENGTH : FIRST_SITE_LIST + index;
        relaxed_store(&site->heads, shape << 16 | first);
    }
    unlock(LOCK_SITES);
}

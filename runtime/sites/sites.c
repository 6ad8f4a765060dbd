#include "runtime/sites/sites.h"

#include "runtime/os/metadata.h"

#define BUCKET_COUNT 4096

/* Rows would soon take the whole table, so its end is for sites of constant size. */
#define END_OF_ROWS (TABLE_LENGTH * 3 / 4)

EXPORT char initial_malloc_data;

/* Written under LOCK_SITES, and read without it. */
static struct site *_Atomic buckets[BUCKET_COUNT];
static struct site *pages[SITE_LIMIT / SITES_PER_PAGE];
static _Atomic uint32_t count;
static _Atomic unsigned next_pool = FIRST_SITE_POOL;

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
    site->route = site->shortcut = ROUTE_SLOW;
    site->number = number;
    site->slot = slot;
    site->next_in_bucket = atomic_load(bucket);
    atomic_store(&count, number + 1);
    atomic_store(bucket, site);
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

void site_grant_pools(struct site *site, unsigned shape)
{
    unsigned length = shape == SHAPE_ROW ? ROW_LENGTH : 1;
    unsigned last_start = (shape == SHAPE_ROW ? END_OF_ROWS : TABLE_LENGTH) - length;
    if (relaxed_load(&site->pools) || relaxed_load(&next_pool) > last_start)
        return;
    lock(LOCK_SITES);
    if (!relaxed_load(&site->pools) && relaxed_load(&next_pool) <= last_start)
        relaxed_store(&site->pools, shape << 16 | atomic_fetch_add(&next_pool, length));
    unlock(LOCK_SITES);
}

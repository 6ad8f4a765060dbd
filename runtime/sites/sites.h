/* What the runtime knows of each call site.
 *
 * A slot holds 0 or &initial_malloc_data until its first call; then SLOT_DECLINED or its site's
 * address. A slot is touched only during a call that passes it, since its library may be gone at
 * any other time.
 */
#ifndef CALLSITE_SITES_H
#define CALLSITE_SITES_H

#include "runtime/pools/types.h"

#define SLOT_DECLINED ((intptr_t)1)

/* A site's route is the pool in the table, or the first of the row, that serves it; or one of
 * these. */
enum { ROUTE_SLOW = -1, ROUTE_OWN_POOLS = -2 };

struct site {
    _Atomic int32_t route; /* Derived from the rest, by routing. */
    /* The route as its calls last saw it, if it leaves them nothing to test; or ROUTE_SLOW. */
    _Atomic int32_t shortcut;
    _Atomic uint32_t hint;   /* What steers it now. */
    _Atomic uint32_t given;  /* What its calls pass. */
    _Atomic uint32_t advice; /* From callsite_advise, or 0. */
    uint32_t number;
    const void *_Atomic callee; /* Accepted by ownership_accepts, or NULL. */

    /* Its pools in the table, or 0: the first in the low half, their shape in the high half. */
    _Atomic uint32_t pools;
    _Atomic bool keeps_pools; /* They hold too much for their holes to go unused. */

    /* The online profiler's. */
    _Atomic uint8_t round;
    _Atomic uint8_t marks_left;
    _Atomic uint8_t marks_freed;
    _Atomic uint64_t bytes; /* Allocated, as far as the slow path has seen. */
    _Atomic uint64_t round_began;
    _Atomic uint64_t next_round;

    _Atomic uint64_t calls; /* Counted only for `stats`, with their bytes. */
    _Atomic uint64_t requested;
    const void *_Atomic caller;

    void **slot; /* A key; never followed. */
    struct site *next_in_bucket;
};

static inline intptr_t slot_load(void **slot)
{
    return (intptr_t)__atomic_load_n(slot, __ATOMIC_ACQUIRE);
}

static inline void slot_store(void **slot, intptr_t value)
{
    __atomic_store_n(slot, (void *)value, __ATOMIC_RELEASE);
}

static inline bool slot_is_new(intptr_t value)
{
    return value == 0 || value == (intptr_t)&initial_malloc_data;
}

/* The site that a slot's value points to, or NULL. */
static inline struct site *site_in_slot(intptr_t value)
{
    return value > SLOT_DECLINED && !slot_is_new(value) ? (struct site *)value : NULL;
}

static inline bool hint_is_cold(unsigned long hint)
{
    return (hint & HINT_HOTNESS) - CALLSITE_COLD < CALLSITE_NOTCOLD - CALLSITE_COLD;
}

static inline bool hint_is_long_lived(unsigned long hint)
{
    if (hint & HINT_LIFETIME)
        return (hint & HINT_LIFETIME) == CALLSITE_LONG_LIVED;
    return (hint & HINT_HOTNESS) >= CALLSITE_HOT;
}

static inline unsigned hint_volume(unsigned long hint)
{
    return (unsigned)((hint & HINT_VOLUME) >> HINT_VOLUME_SHIFT);
}

/* Whatever steers a site does it here. Its next slow call re-routes the slot. */
static inline void site_steer(struct site *site, unsigned long hint)
{
    relaxed_store(&site->hint, (uint32_t)hint);
    relaxed_store(&site->route, ROUTE_SLOW);
}

static inline void site_count_call(struct site *site, size_t size)
{
    relaxed_add(&site->calls, 1);
    relaxed_add(&site->requested, size);
}

/* Finds or creates the site of a slot. NULL if there is no room for another. */
struct site *site_of_slot(void **slot);

uint32_t site_count(void);
struct site *site_by_number(uint32_t number);

/* A shape is the size class that one pool serves, or this. */
#define SHAPE_ROW ROW_LENGTH

/* Gives the site pools in the table, unless it has some or they have run out. */
void site_grant_pools(struct site *site, unsigned shape);

/* The first of them, or 0. They keep their shape, and their blocks, when a library is closed and
 * the record passes to a site of another. */
static inline unsigned site_table_pools(struct site *site, unsigned shape)
{
    uint32_t pools = relaxed_load(&site->pools);
    return pools >> 16 == shape ? pools & 0xffff : 0;
}

#endif

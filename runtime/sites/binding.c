#include "runtime/sites/binding.h"

#include "runtime/heap/objects.h"
#include "runtime/sites/ownership.h"
#include "runtime/sites/profiler.h"

/* A new slot at a known address belongs to a library that was opened again, or to another one. */
static struct site *site_for(void **slot, intptr_t value)
{
    struct site *site = site_of_slot(slot);
    if (site && slot_is_new(value) && relaxed_load(&site->caller)) {
        relaxed_store(&site->advice, 0);
        relaxed_store(&site->caller, NULL);
    }
    return site;
}

struct site *bind_slowly(const struct origin *origin, intptr_t value)
{
    if (value == SLOT_DECLINED)
        return NULL;
    if (own_heap())
        object_check_last_tagged(own_heap());
    struct site *site = site_for(origin->slot, value);
    if (!site || (origin->callee && origin->callee != relaxed_load(&site->callee) &&
                  !ownership_accepts(origin->callee))) {
        slot_store(origin->slot, SLOT_DECLINED);
        return NULL;
    }
    if (!relaxed_load(&site->caller) || relaxed_load(&site->given) != (uint32_t)origin->hint ||
        relaxed_load(&site->callee) != origin->callee) {
        relaxed_store(&site->caller, origin->caller);
        relaxed_store(&site->callee, origin->callee);
        relaxed_store(&site->given, (uint32_t)origin->hint);
        profiler_restart(site);
        relaxed_store(&site->shortcut, ROUTE_SLOW);
        slot_store(origin->slot, (intptr_t)site);
    }
    return site;
}

void bind_advice(void **slot, unsigned long hint)
{
    intptr_t value = slot_load(slot);
    struct site *site = value == SLOT_DECLINED ? NULL : site_for(slot, value);
    if (!site)
        return;
    relaxed_store(&site->advice, (uint32_t)(hint & HINT_PUBLIC));
    relaxed_store(&site->keeps_pools, false);
    profiler_restart(site);
    relaxed_store(&site->shortcut, ROUTE_SLOW);
    slot_store(slot, (intptr_t)site);
}

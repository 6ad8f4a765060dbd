/* Binding leads from a call's slot and hint to its site. */
#ifndef CALLSITE_BINDING_H
#define CALLSITE_BINDING_H

#include "runtime/sites/sites.h"

/* Where a call came from. `callee` counts only under HINT_REWRITTEN. */
struct origin {
    void **slot;
    unsigned long hint;
    const void *callee;
    const void *caller;
};

struct site *bind_slowly(const struct origin *origin, intptr_t value);

/* NULL if the call is declined. The runtime must be serving. */
static inline struct site *bind_site(const struct origin *origin)
{
    intptr_t value = slot_load(origin->slot);
    struct site *site = site_in_slot(value);
    if (site && relaxed_load(&site->given) == origin->hint &&
        relaxed_load(&site->callee) == origin->callee)
        return site;
    return bind_slowly(origin, value);
}

/* Does the work of callsite_advise. The runtime must be serving. */
void bind_advice(void **slot, unsigned long hint);

#endif

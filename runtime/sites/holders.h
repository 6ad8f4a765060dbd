/* Which sites hold the most memory, for a process with the `background` setting. A large object is
 * credited to its site. A span is credited whole to the site of the last allocation in it that took
 * the slow path, which is exact for a site's own pool, and a fair sample for a shared one. */
#ifndef CALLSITE_HOLDERS_H
#define CALLSITE_HOLDERS_H

#include "runtime/mailbox.h"
#include "runtime/os/settings.h"
#include "runtime/sites/sites.h"

void holders_credit(void *object, const struct site *site);

/* Returns the new object. Both it and `site` may be NULL. */
static inline void *holders_note(void *object, const struct site *site)
{
    if (unlikely(settings()->background) && object)
        holders_credit(object, site);
    return object;
}

/* Returns how many it has found. */
uint32_t holders_find_largest(struct holding largest[MAILBOX_SITES]);

#endif

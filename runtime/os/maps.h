/* Reads this process's mappings from /proc, in the order of their addresses, without allocating.
 * Mappings that have been read may be changed meanwhile. */
#ifndef CALLSITE_MAPS_H
#define CALLSITE_MAPS_H

#include "runtime/os/machine.h"

struct maps_entry {
    uintptr_t start, end;
    int protection;
    bool is_file, is_shared;
    bool named; /* It is a private window of one of the runtime's memfds. */

    /* Known only with details. */
    int protection_key;
    char flags[128]; /* The kernel's VmFlags: two letters each, between spaces. */
};

struct maps {
    int descriptor;
    bool details;
    size_t next, length;
    char buffer[512];
};

/* Details cost a walk of the page tables. */
bool maps_open(struct maps *maps, bool details);
bool maps_next(struct maps *maps, struct maps_entry *entry);
void maps_close(struct maps *maps);

/* Reads on until `entry`, which starts as zeros, is the first mapping that ends above `start`. Then
 * `part` is what lies from `start` on, up to `end` at most: some of that mapping, or the hole
 * before it, which has no protection and no flags. */
bool maps_part(struct maps *maps, struct maps_entry *entry, uintptr_t start, uintptr_t end,
               struct maps_entry *part);

/* Locks the pages at a mapping's place as its flags say. */
void maps_lock_again(const struct maps_entry *entry);

#endif

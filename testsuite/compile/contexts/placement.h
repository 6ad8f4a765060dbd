#ifndef PLACEMENT_H
#define PLACEMENT_H

#include "../../allocator/expect.h"

/* KEPT functions are not inlined, and HIDDEN ones are not cloned either. */
#define KEPT __attribute__((noinline))
#define HIDDEN __attribute__((noipa))

static void *volatile last_reported;

HIDDEN static void report(const char *label, void *object)
{
    last_reported = object;
    printf("%s is %s\n", label, is_cold(object) ? "cold" : "ordinary");
}

#endif

#ifndef PLACEMENT_H
#define PLACEMENT_H

#include "../../allocator/expect.h"

/* KEPT functions are not inlined, and HIDDEN ones are not cloned either. */
#define KEPT __attribute__((noinline))
#define HIDDEN __attribute__((noipa))

HIDDEN static void report(const char *label, void *object)
{
    printf("%s is %s\n", label, is_cold(object) ? "cold" : "ordinary");
}

#endif

/* callsite: heap placement by call site. Link with the output of `callsite libs`. */
#ifndef CALLSITE_H
#define CALLSITE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* A hint is one hotness, on the scale of __hot_cold_t, at most one lifetime, and perhaps
 * CALLSITE_POLLUTING. It changes where an object lies and nothing else. */
#define CALLSITE_UNKNOWN 0UL
#define CALLSITE_COLD 1UL
#define CALLSITE_NOTCOLD 128UL
#define CALLSITE_HOT 254UL
#define CALLSITE_SHORT_LIVED 0x100UL
#define CALLSITE_LONG_LIVED 0x200UL
/* Much used, but not again before a cache's worth of other data has passed. With
 * CALLSITE_OPTIONS=colouring it is held to a slice of the cache, unless it is cold. */
#define CALLSITE_POLLUTING 0x800000UL

/* A slot is a static pointer that stands for one call site. It starts as NULL or as
 * &initial_malloc_data, and belongs to the runtime from then on. */
extern char initial_malloc_data;

/* As malloc, for the site that `slot` stands for. Release the object with free. */
void *malloc_with_data(size_t size, void **slot, unsigned long hint);

/* Steers a site's later allocations, in place of the hint that its calls pass.
 * CALLSITE_UNKNOWN withdraws the advice. */
void callsite_advise(void **slot, unsigned long hint);

/* CALLSITE_MALLOC(size, hint) is malloc_with_data with a slot of its own. A compiler that has
 * neither statement expressions nor lambdas gives no slot, so the lifetime does not count. */
#if defined(__GNUC__)
#define CALLSITE_MALLOC(size, hint)                                                                \
    (__extension__({                                                                               \
        static void *callsite_slot_;                                                               \
        malloc_with_data((size), &callsite_slot_, (hint));                                         \
    }))
#elif defined(__cplusplus) && __cplusplus >= 201103L
#define CALLSITE_MALLOC(size, hint)                                                                \
    malloc_with_data((size), ([] {                                                                 \
                         static void *callsite_slot_;                                              \
                         return &callsite_slot_;                                                   \
                     }()),                                                                         \
                     (hint))
#else
#define CALLSITE_MALLOC(size, hint) malloc_with_data((size), NULL, (hint))
#endif

/* A region hands out memory that is released all together, never by free. */
typedef struct callsite_region callsite_region;

/* A named region shows in /proc/PID/maps as /memfd:callsite:NAME. `name` may be NULL. */
callsite_region *callsite_region_create(const char *name);

/* Any number of threads may call this at once. `alignment` is a power of two, or 0 for
 * malloc's. Returns NULL and sets errno on failure. */
void *callsite_region_alloc(callsite_region *region, size_t size, size_t alignment);

void callsite_region_destroy(callsite_region *region);

/* In a training run, writes the raw profile so far and returns 0. Otherwise, or when the file
 * cannot be written, returns -1 and sets errno. */
int callsite_snapshot(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif

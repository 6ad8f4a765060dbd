/* Allocation that cannot fail: running out of memory ends the process with a message and
 * status 1. No function here returns NULL. Release each result with free. */
#ifndef CALLSITE_PROFILE_BASE_MEMORY_H
#define CALLSITE_PROFILE_BASE_MEMORY_H

#include <stddef.h>

__attribute__((noreturn)) void out_of_memory(void);

/* For what another library has allocated. */
__attribute__((returns_nonnull)) void *must_have(void *memory);

/* Room for `count` elements of `size` bytes, zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);

/* Returns `array`, moved if need be, with room for at least `needed` elements. The new room is
 * not zeroed. An array starts as NULL with a capacity of 0. */
__attribute__((returns_nonnull)) void *grow_array(void *array, size_t *capacity, size_t needed,
                                                  size_t size);

/* For example: RESERVE(items, capacity, count + 1); items[count++] = item; */
#define RESERVE(array, capacity, needed)                                                           \
    ((array) =                                                                                     \
         (__typeof__(array))grow_array(array, &(capacity), needed, sizeof(__typeof__(*(array)))))

__attribute__((returns_nonnull)) char *copy_text(const char *text);
__attribute__((returns_nonnull, format(printf, 1, 2))) char *format_text(const char *format, ...);

#endif

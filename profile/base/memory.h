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

/* On a local pointer, which must be initialised: frees it wherever its scope is left. */
#define AUTO_FREE __attribute__((cleanup(free_pointee)))
void free_pointee(void *variable);

/* Adds an item to an array that starts as NULL with a count of 0, and grows in no other way. Its
 * room doubles whenever the count reaches a power of two, so no capacity need be kept. Yields
 * the item's index. */
#define APPEND(array, count, ...)                                                                  \
    ((array) = room_for_next(array, count, sizeof(__typeof__(*(array)))),                          \
     (array)[count] = (__VA_ARGS__), (count)++)
__attribute__((returns_nonnull)) void *room_for_next(void *array, size_t count, size_t size);

/* Gives an array that is used again and again room for `needed` elements, which is not zeroed. It
 * starts as NULL with a capacity of 0. */
#define RESERVE(array, capacity, needed)                                                           \
    ((array) =                                                                                     \
         (__typeof__(array))grow_array(array, &(capacity), needed, sizeof(__typeof__(*(array)))))
__attribute__((returns_nonnull)) void *grow_array(void *array, size_t *capacity, size_t needed,
                                                  size_t size);

/* Bytes that are being put together. It starts zeroed; release `bytes` with free. */
struct buffer {
    char *bytes;
    size_t size, capacity;
};

/* Returns where the next `size` bytes are to be written. */
static inline char *buffer_extend(struct buffer *buffer, size_t size)
{
    if (!buffer->bytes || buffer->size + size > buffer->capacity)
        RESERVE(buffer->bytes, buffer->capacity, buffer->size + size);
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

__attribute__((returns_nonnull)) char *copy_text(const char *text);
__attribute__((returns_nonnull, format(printf, 1, 2))) char *format_text(const char *format, ...);

#endif

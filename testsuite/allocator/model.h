/* What the parts of the model test share. */
#ifndef CALLSITE_TESTSUITE_MODEL_H
#define CALLSITE_TESTSUITE_MODEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How an object must be released. */
enum family { FROM_MALLOC, FROM_NEW_SMALL, FROM_NEW_LARGE, FROM_NEW_ARRAY };
#define NEW_SITES 3

/* Every object starts with this, and repeats `filler` to the end of its block. */
struct header {
    uint32_t size;
    uint8_t filler;
    uint8_t family;
};

struct header *fill(void *memory, size_t size, enum family family);

/* The kinds of site that have an inline path. */
enum path {
    CONSTANT_MALLOC,
    VARYING_MALLOC,
    CONSTANT_CALLOC,
    VARYING_CALLOC,
    REALLOC_OF_NULL,
    IN_WRAPPER,
    COLD_MALLOC,
    FREE,
    NEW,
    NEW_ARRAY,
    SIZED_DELETE,
    PATH_COUNT
};

/* The thread's calls to the allocator, in a program that has model_calls.c. */
extern __thread volatile unsigned long allocator_calls;
extern __thread unsigned long runs_without_a_call[PATH_COUNT];

#define TALLY(path, statement)                                                                     \
    do {                                                                                           \
        const unsigned long calls_before = allocator_calls;                                        \
        statement;                                                                                 \
        runs_without_a_call[path] += allocator_calls == calls_before;                              \
    } while (0)

/* In model_new.cc, which a build may leave out. */
__attribute__((weak)) struct header *create_with_new(enum family family, size_t array_size);
__attribute__((weak)) void release_with_delete(struct header *object);

#ifdef __cplusplus
}
#endif

#endif

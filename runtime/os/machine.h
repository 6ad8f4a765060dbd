/* What the runtime takes from the processor and the compiler. */
#ifndef CALLSITE_MACHINE_H
#define CALLSITE_MACHINE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)
#define HUGE_PAGE_SIZE (2 * MIB)
#define LINE_SIZE 64

#define EXPORT __attribute__((visibility("default")))

/* For a small variable that every process writes. It lies on the page that the loader has written
 * already, where one that starts as zero would cost a page fault or two of its own. */
#define START_UP_DATA __attribute__((section(".data")))

/* Thread state lies at a fixed offset, so reaching it never calls the loader, which allocates. */
#define THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

#define relaxed_load(place) atomic_load_explicit(place, memory_order_relaxed)
#define relaxed_store(place, value) atomic_store_explicit(place, value, memory_order_relaxed)
#define relaxed_add(place, value) atomic_fetch_add_explicit(place, value, memory_order_relaxed)

/* For a plain word that one thread writes and another may look at meanwhile. */
#define shared_load(word) __atomic_load_n(&(word), __ATOMIC_RELAXED)
#define shared_store(word, value) __atomic_store_n(&(word), value, __ATOMIC_RELAXED)

/* For each turn of a loop that waits for another thread. */
static inline void pause_processor(void)
{
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
}

static inline size_t least(size_t one, size_t other)
{
    return one < other ? one : other;
}

static inline size_t most(size_t one, size_t other)
{
    return one > other ? one : other;
}

/* `multiple` is a power of two. */
static inline size_t round_up(size_t size, size_t multiple)
{
    return (size + multiple - 1) & ~(multiple - 1);
}

#endif

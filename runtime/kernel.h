/* Every system call that the allocator makes. None of these changes errno or allocates. */
#ifndef CALLSITE_KERNEL_H
#define CALLSITE_KERNEL_H

#include <stdbool.h>
#include <stddef.h>

#define KIB ((size_t)1024)
#define MIB (1024 * KIB)
#define HUGE_PAGE_SIZE (2 * MIB)
#define LINE_SIZE 64

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

/* `unit` is a power of two. */
static inline size_t round_up(size_t size, size_t unit)
{
    return (size + unit - 1) & ~(unit - 1);
}

size_t kernel_page_size(void);

/* Zeroed private memory, or NULL. kernel_map_at never replaces a mapping. */
void *kernel_map(size_t size);
bool kernel_map_at(void *address, size_t size);
void *kernel_remap(void *address, size_t old_size, size_t size);
void kernel_unmap(void *address, size_t size);

/* The start of `size` bytes of address space that are free at this moment, or NULL. */
void *kernel_find_gap(size_t size);
bool kernel_limits_address_space(void);

/* Makes untouched memory from kernel_map show as /memfd:callsite:NAME: one small sealed memfd is
 * mapped privately at offset 0 again and again, then closed. A shared mapping would break fork,
 * and a memfd as large as the memory would pay for every page twice. Where the system refuses,
 * the memory stays anonymous; false means that some of it was lost in the attempt. */
bool kernel_name_with_windows(void *address, size_t size, const char *name);

/* Applies madvise to the whole pages within a range. */
bool kernel_advise(void *address, size_t size, int advice);
void kernel_use_huge_pages(void *address, size_t size, bool huge);

/* Takes the page faults of a range in one go. */
void kernel_populate(void *address, size_t size);

/* Writes "callsite: " and one formatted line to stderr. */
void kernel_print(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Ends a program that has misused the heap. */
_Noreturn void kernel_abort(const char *misuse, const void *object) __attribute__((cold));

#endif

/* The calls of the allocator and the recorder for memory, limits, waiting and stderr. None of these
 * changes errno, allocates, or is a cancellation point. */
#ifndef CALLSITE_KERNEL_H
#define CALLSITE_KERNEL_H

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "runtime/os/machine.h"

/* Only the checked build evaluates an assertion. One that fails is a fault in callsite, or a
 * program's write to memory that it has freed. */
#ifndef CHECKED
#define CHECKED 0
#endif
#define ASSERT(condition)                                                                          \
    (CHECKED && !(condition) ? kernel_fail_check(__FILE__, __LINE__, #condition) : (void)0)

static inline void restore_errno(const int *saved)
{
    errno = *saved;
}

/* Until the end of the block. */
#define KEEP_ERRNO const int saved_errno __attribute__((cleanup(restore_errno), unused)) = errno

#define READ_WRITE (PROT_READ | PROT_WRITE)

size_t kernel_page_size(void);

/* Zeroed private memory, or NULL. kernel_map_at adds `flags` to mmap's, and never replaces a
 * mapping. */
void *kernel_map(size_t size);
void *kernel_map_aligned(size_t size, size_t alignment);
bool kernel_map_at(void *address, size_t size, int flags);
void *kernel_remap(void *address, size_t old_size, size_t size);
void kernel_unmap(void *address, size_t size);

/* Replaces a mapping with one that only holds its place. */
void kernel_block_off(void *address, size_t size);

/* True only if it is certain that nothing is mapped at this address. */
bool kernel_is_unmapped(const void *address);

/* The start of `size` bytes of address space that are free at this moment, or NULL. */
void *kernel_find_gap(size_t size);

/* A resource's soft limit. */
rlim_t kernel_limit(int resource);
bool kernel_limits_address_space(void);

/* Its size is sealed, as is what `seals` adds. Returns a descriptor, or -1. */
int kernel_create_memfd(const char *name, size_t size, long seals);

/* Makes untouched memory from kernel_map show as /memfd:callsite:NAME: one small sealed memfd is
 * mapped privately at offset 0 again and again, then closed. A shared mapping would break fork,
 * and a memfd as large as the memory would pay for every page twice. Where the system refuses,
 * the memory stays anonymous; false means that some of it was lost in the attempt. */
bool kernel_name_with_windows(void *address, size_t size, const char *name);
bool kernel_has_named_memory(void);

/* Advice that is newer than the oldest supported headers. */
#ifndef MADV_POPULATE_READ
#define MADV_POPULATE_READ 22
#endif
#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif
#ifndef MADV_DONTNEED_LOCKED
#define MADV_DONTNEED_LOCKED 24
#endif
#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif
#ifndef MADV_GUARD_INSTALL
#define MADV_GUARD_INSTALL 102
#endif

/* The system call itself, past any definition of madvise. Returns 0 or an error number. */
int kernel_advise_exactly(void *address, size_t size, int advice);

/* Applies madvise to the whole pages within a range. */
bool kernel_advise(void *address, size_t size, int advice);
void kernel_use_huge_pages(void *address, size_t size, bool huge);

/* Both undo what a program's mprotect, mlock and madvise may have done to whole pages. The first
 * maps them anew, and may leave a hole if it fails. The second keeps them, where that is enough. */
bool kernel_renew(void *address, size_t size);
bool kernel_forget_advice(void *address, size_t size);

/* Whether a word can be read without a fault. */
bool kernel_can_read(const void *word);

/* Whether a word can be read and is not zero. It is safe whatever the program does to the memory,
 * and needs no system call that a sandbox could forbid. */
bool kernel_sees_nonzero(const uint32_t *word);

/* Takes the page faults of a range in one go. */
void kernel_populate(void *address, size_t size);

/* Fills a byte for each page, whose lowest bit says that it is in memory. */
bool kernel_find_resident(void *address, size_t size, unsigned char *pages);

bool kernel_protect(void *address, size_t size, int protection);
bool kernel_protect_with_key(void *address, size_t size, int protection, int key);
void kernel_lock_pages(void *address, size_t size, bool on_fault);
void kernel_unlock_pages(void *address, size_t size);

/* Also true if that cannot be known. */
bool kernel_has_locked_pages(void *address, size_t size);

/* Moves a mapping over whatever lies at `target`. */
bool kernel_move(void *address, size_t size, void *target);

/* Makes threads that write to a range wait until kernel_end_watch. Returns -1 where the system
 * has no means for that. */
int kernel_hold_writers(void *address, size_t size);

/* Lets single pages be moved to a range, as long as nothing touches the gaps in it, until
 * kernel_end_watch. Returns -1 likewise. */
int kernel_open_mover(void *address, size_t size);
bool kernel_move_page(int mover, void *page, void *target);

void kernel_end_watch(int faults, void *address, size_t size);

/* Moves a page with no mover, at the price of a mapping of its own. Its old place stays mapped. */
bool kernel_remap_page(void *page, void *target);

/* For reading. The results of failure are -1 and 0. */
int kernel_open(const char *path);
size_t kernel_read(int descriptor, void *buffer, size_t size);
size_t kernel_read_folder(int descriptor, void *entries, size_t size);
void kernel_close(int descriptor);

/* Makes a system call that creates a file, and returns its descriptor, or -1 with errno set. That
 * is never the number of a standard stream, to which a program may write although it is closed. */
int kernel_create(long call, long first, long second, long third, long fourth);

int kernel_process(void);
uint32_t kernel_user(void);

/* Returns the length of its path, or 0. */
size_t kernel_current_folder(char *path, size_t room);

/* Gives the calling thread an empty table of descriptors, which the program cannot reach. */
bool kernel_take_own_descriptors(void);

/* Since some fixed moment. */
long kernel_milliseconds(void);

/* Whether this thread has asked for a signal when it reads the processor's cycle counter. */
bool kernel_traps_cycle_counter(void);

uint64_t kernel_random(void);

/* Sleeps while the word has this value: until a wake-up, for so many milliseconds unless that is 0,
 * or for no reason. */
void kernel_wait(_Atomic uint32_t *word, uint32_t value, long milliseconds);
void kernel_wake(_Atomic uint32_t *word, int sleepers);

/* The same with a second word, which other processes have mapped. */
void kernel_wait_for_either(_Atomic uint32_t *word, uint32_t value, _Atomic uint32_t *shared_word,
                            uint32_t shared_value, long milliseconds);
void kernel_wake_processes(_Atomic uint32_t *shared_word);

/* Has every running thread of the process pass a memory barrier, so that they need none in their
 * code. False if the system refuses. The first call may take some milliseconds. */
bool kernel_fence_all_threads(void);

/* Lets other threads run: for so many nanoseconds, or with 0 for as long as the kernel likes. */
void kernel_pause(long nanoseconds);

/* Both write "callsite: " and one line to stderr. The first is safe in a signal handler, and takes
 * up to four texts; the second cuts a long line, and keeps control characters out of it. */
bool kernel_print_texts(const char *const texts[4]);
void kernel_print(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define MISUSE_TWICE "double free"
#define MISUSE_POINTER "invalid pointer"
#define MISUSE_UNKNOWN "double free or invalid pointer"
#define MISUSE_LINK "a write to freed memory, or past an object's end, near"

/* Ends a program that has misused the allocator. */
_Noreturn void kernel_abort(const char *misuse, const void *object) __attribute__((cold));
_Noreturn void kernel_fail_check(const char *file, int line, const char *condition);

#endif

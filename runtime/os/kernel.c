#include "runtime/os/kernel.h"

#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/futex.h>
#include <linux/membarrier.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#include "runtime/os/system_call.h"

#ifndef SYS_futex_waitv
#define SYS_futex_waitv 449
#endif

#define ANONYMOUS (MAP_PRIVATE | MAP_ANONYMOUS)

/* Each window is one of the 65,530 mappings that a process may have, and one window's worth of
 * memory is paid twice. */
#define WINDOWS_PER_MEMFD 64
#define SMALLEST_WINDOW (256 * KIB)

static THREAD_LOCAL bool has_own_descriptors;

size_t kernel_page_size(void)
{
    return getauxval(AT_PAGESZ);
}

/* ThreadSanitizer has to see each change of mapping. */
#ifdef __SANITIZE_THREAD__
#define MAPPING_CALL(name, ...) name(__VA_ARGS__)
#else
#define MAPPING_CALL(name, ...) system_call(SYS_##name, __VA_ARGS__)
#endif

static void *map(void *address, size_t size, long protection, long flags, long descriptor)
{
    KEEP_ERRNO;
    void *memory = (void *)MAPPING_CALL(mmap, address, size, protection, flags, descriptor, 0L);
    return memory == MAP_FAILED ? NULL : memory;
}

void *kernel_map(size_t size)
{
    return map(NULL, size, READ_WRITE, ANONYMOUS, -1);
}

void *kernel_map_aligned(size_t size, size_t alignment)
{
    size_t slack = alignment > kernel_page_size() ? alignment - kernel_page_size() : 0;
    char *memory = kernel_map(size + slack);
    if (!memory || !slack)
        return memory;
    size_t before = round_up((uintptr_t)memory, alignment) - (uintptr_t)memory;
    if (before)
        kernel_unmap(memory, before);
    if (before < slack)
        kernel_unmap(memory + before + size, slack - before);
    return memory + before;
}

bool kernel_map_at(void *address, size_t size, int flags)
{
    /* A plain hint works alike on old kernels, qemu and valgrind; MAP_FIXED_NOREPLACE does not. */
    void *memory = map(address, size, READ_WRITE, ANONYMOUS | flags, -1);
    if (memory && memory != address)
        kernel_unmap(memory, size);
    return memory == address;
}

void *kernel_remap(void *address, size_t old_size, size_t size)
{
    KEEP_ERRNO;
    void *memory = (void *)system_call(SYS_mremap, address, old_size, size, MREMAP_MAYMOVE);
    return memory == MAP_FAILED ? NULL : memory;
}

void kernel_unmap(void *address, size_t size)
{
    KEEP_ERRNO;
    MAPPING_CALL(munmap, address, size);
}

void kernel_block_off(void *address, size_t size)
{
    map(address, size, PROT_NONE, ANONYMOUS | MAP_FIXED, -1);
}

bool kernel_is_unmapped(const void *address)
{
    uintptr_t page = (uintptr_t)address & ~(kernel_page_size() - 1);
    return kernel_advise_exactly((void *)page, 1, MADV_WILLNEED) == ENOMEM;
}

void *kernel_find_gap(size_t size)
{
    void *gap = map(NULL, size, PROT_NONE, ANONYMOUS | MAP_NORESERVE, -1);
    if (gap)
        kernel_unmap(gap, size);
    return gap;
}

rlim_t kernel_limit(int resource)
{
    KEEP_ERRNO;
    struct rlimit limit;
    return system_call(SYS_prlimit64, 0, resource, NULL, &limit) == 0 ? limit.rlim_cur : 0;
}

bool kernel_limits_address_space(void)
{
    return kernel_limit(RLIMIT_AS) != RLIM_INFINITY || kernel_limit(RLIMIT_DATA) != RLIM_INFINITY;
}

void kernel_close(int descriptor)
{
    KEEP_ERRNO;
    system_call(SYS_close, descriptor);
}

int kernel_create(long call, long first, long second, long third, long fourth)
{
    unsigned taken = 0;
    int descriptor;
    while ((descriptor = (int)system_call(call, first, second, third, fourth)) >= 0 &&
           descriptor <= STDERR_FILENO && !has_own_descriptors)
        taken |= 1U << descriptor;
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        if (taken >> stream & 1)
            kernel_close(stream);
    }
    return descriptor;
}

int kernel_create_memfd(const char *name, size_t size, long seals)
{
    KEEP_ERRNO;
    /* Growing a file past `ulimit -f` raises SIGXFSZ. */
    if (kernel_limit(RLIMIT_FSIZE) < size)
        return -1;
    int descriptor =
        kernel_create(SYS_memfd_create, (long)name, MFD_CLOEXEC | MFD_ALLOW_SEALING, 0, 0);
    if (descriptor < 0)
        return -1;
    if (system_call(SYS_ftruncate, descriptor, size) != 0) {
        kernel_close(descriptor);
        return -1;
    }
    system_call(SYS_fcntl, descriptor, F_ADD_SEALS,
                seals | F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW);
    return descriptor;
}

static int create_window(const char *name, size_t size)
{
    /* Not snprintf, whose frame is too much for a thread with a small stack. */
    char full_name[250] = "callsite:";
    strncat(full_name, name, sizeof full_name - sizeof "callsite:");
    return kernel_create_memfd(full_name, size, F_SEAL_WRITE);
}

static _Atomic bool named_memory_exists;

bool kernel_has_named_memory(void)
{
    return relaxed_load(&named_memory_exists);
}

bool kernel_name_with_windows(void *address, size_t size, const char *name)
{
    KEEP_ERRNO;
    size_t window = round_up(size / WINDOWS_PER_MEMFD + 1, SMALLEST_WINDOW);
    if (window > size)
        window = size;
    int descriptor = create_window(name, window);
    if (descriptor < 0)
        return true;
    relaxed_store(&named_memory_exists, true);
    bool whole = true;
    for (size_t done = 0; done < size; done += window) {
        char *start = (char *)address + done;
        size_t length = size - done < window ? size - done : window;
        if (map(start, length, READ_WRITE, MAP_PRIVATE | MAP_FIXED, descriptor))
            continue;
        /* A failed MAP_FIXED may have unmapped what was there. */
        whole = map(start, length, READ_WRITE, ANONYMOUS | MAP_FIXED, -1) != NULL;
        break;
    }
    kernel_close(descriptor);
    return whole;
}

int kernel_advise_exactly(void *address, size_t size, int advice)
{
    KEEP_ERRNO;
    return system_call(SYS_madvise, address, size, advice) == 0 ? 0 : errno;
}

bool kernel_advise(void *address, size_t size, int advice)
{
    size_t page = kernel_page_size();
    uintptr_t start = round_up((uintptr_t)address, page);
    uintptr_t end = ((uintptr_t)address + size) & ~(page - 1);
    return start < end && kernel_advise_exactly((void *)start, end - start, advice) == 0;
}

void kernel_use_huge_pages(void *address, size_t size, bool huge)
{
    kernel_advise(address, size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

void kernel_unlock_pages(void *address, size_t size)
{
    KEEP_ERRNO;
    system_call(SYS_munlock, address, size);
}

bool kernel_has_locked_pages(void *address, size_t size)
{
    KEEP_ERRNO;
    return system_call(SYS_msync, address, size, MS_ASYNC | MS_INVALIDATE) != 0;
}

bool kernel_renew(void *address, size_t size)
{
    /* Under mlockall, the old pages and the new would both count against the limit. */
    kernel_unlock_pages(address, size);
    return map(address, size, READ_WRITE, ANONYMOUS | MAP_FIXED, -1);
}

bool kernel_forget_advice(void *address, size_t size)
{
    /* Only a new mapping shows whether mlockall wants them so. */
    if (kernel_has_locked_pages(address, size))
        return false;
    static const int defaults[] = {MADV_NORMAL, MADV_DOFORK, MADV_KEEPONFORK, MADV_DODUMP,
                                   MADV_UNMERGEABLE};
    /* A kernel that refuses one of these has refused its opposite too. */
    for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++)
        kernel_advise_exactly(address, size, defaults[i]);
    return kernel_protect(address, size, READ_WRITE);
}

bool kernel_can_read(const void *word)
{
    KEEP_ERRNO;
    /* The kernel reads the set of signals before it rejects the operation. */
    return system_call(SYS_rt_sigprocmask, -1, word, NULL, sizeof(uint64_t)) != 0 &&
           errno == EINVAL;
}

bool kernel_sees_nonzero(const uint32_t *word)
{
    KEEP_ERRNO;
    /* This compares the word with zero, and then wakes and moves nobody. */
    return system_call(SYS_futex, word, FUTEX_CMP_REQUEUE_PRIVATE, 0, 0, word, 0) < 0 &&
           errno == EAGAIN;
}

void kernel_populate(void *address, size_t size)
{
    kernel_advise(address, size, MADV_POPULATE_WRITE);
}

bool kernel_find_resident(void *address, size_t size, unsigned char *pages)
{
    KEEP_ERRNO;
    return system_call(SYS_mincore, address, size, pages) == 0;
}

bool kernel_protect(void *address, size_t size, int protection)
{
    KEEP_ERRNO;
    return system_call(SYS_mprotect, address, size, protection) == 0;
}

bool kernel_protect_with_key(void *address, size_t size, int protection, int key)
{
    KEEP_ERRNO;
    return key ? system_call(SYS_pkey_mprotect, address, size, protection, key) == 0
               : kernel_protect(address, size, protection);
}

static bool move(void *address, size_t size, void *target, long flags)
{
    KEEP_ERRNO;
    return system_call(SYS_mremap, address, size, size, flags | MREMAP_MAYMOVE | MREMAP_FIXED,
                       target) == (long)target;
}

bool kernel_move(void *address, size_t size, void *target)
{
    return move(address, size, target, 0);
}

bool kernel_remap_page(void *page, void *target)
{
    if (move(page, kernel_page_size(), target, MREMAP_DONTUNMAP))
        return true;
    /* The kernel may have unmapped the target before it failed. If not, this does nothing. */
    kernel_map_at(target, kernel_page_size(), 0);
    return false;
}

void kernel_lock_pages(void *address, size_t size, bool on_fault)
{
    KEEP_ERRNO;
    /* Either way, the program has made the same system call before. */
    system_call(on_fault ? SYS_mlock2 : SYS_mlock, address, size, MLOCK_ONFAULT);
}

int kernel_open(const char *path)
{
    KEEP_ERRNO;
    return (int)system_call(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
}

size_t kernel_read(int descriptor, void *buffer, size_t size)
{
    KEEP_ERRNO;
    long length = system_call(SYS_read, descriptor, buffer, size);
    return length > 0 ? (size_t)length : 0;
}

size_t kernel_read_folder(int descriptor, void *entries, size_t size)
{
    KEEP_ERRNO;
    long length = system_call(SYS_getdents64, descriptor, entries, size);
    return length > 0 ? (size_t)length : 0;
}

int kernel_process(void)
{
    KEEP_ERRNO;
    return (int)system_call(SYS_getpid);
}

uint32_t kernel_user(void)
{
    KEEP_ERRNO;
    return (uint32_t)system_call(SYS_geteuid);
}

size_t kernel_current_folder(char *path, size_t room)
{
    KEEP_ERRNO;
    long size = system_call(SYS_getcwd, path, room);
    return size > 0 && path[0] == '/' ? (size_t)size - 1 : 0;
}

bool kernel_take_own_descriptors(void)
{
    KEEP_ERRNO;
    has_own_descriptors = system_call(SYS_close_range, 0, ~0U, CLOSE_RANGE_UNSHARE) == 0;
    return has_own_descriptors;
}

long kernel_milliseconds(void)
{
    KEEP_ERRNO;
    struct timespec now = {0};
    system_call(SYS_clock_gettime, CLOCK_MONOTONIC_COARSE, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool kernel_traps_cycle_counter(void)
{
    KEEP_ERRNO;
    int mode = PR_TSC_ENABLE;
    system_call(SYS_prctl, PR_GET_TSC, &mode, 0, 0, 0);
    return mode != PR_TSC_ENABLE;
}

uint64_t kernel_random(void)
{
    KEEP_ERRNO;
    /* Where the call is refused, the place of the stack has to do. */
    uint64_t random = (uintptr_t)&random;
    system_call(SYS_getrandom, &random, sizeof random, GRND_NONBLOCK);
    return random;
}

void kernel_wait(_Atomic uint32_t *word, uint32_t value, long milliseconds)
{
    KEEP_ERRNO;
    struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000};
    system_call(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, milliseconds ? &limit : NULL);
}

void kernel_wake(_Atomic uint32_t *word, int sleepers)
{
    KEEP_ERRNO;
    system_call(SYS_futex, word, FUTEX_WAKE_PRIVATE, sleepers);
}

void kernel_wait_for_either(_Atomic uint32_t *word, uint32_t value, _Atomic uint32_t *shared_word,
                            uint32_t shared_value, long milliseconds)
{
    KEEP_ERRNO;
    /* struct futex_waitv, which the oldest supported headers lack. */
    enum { WORD_OF_32_BITS = 2 };
    struct {
        uint64_t value, address;
        uint32_t flags, reserved;
    } words[] = {{value, (uintptr_t)word, WORD_OF_32_BITS | FUTEX_PRIVATE_FLAG, 0},
                 {shared_value, (uintptr_t)shared_word, WORD_OF_32_BITS, 0}};
    long end = kernel_milliseconds() + milliseconds;
    struct timespec limit = {end / 1000, end % 1000 * 1000000};
    if (system_call(SYS_futex_waitv, words, 2, 0, milliseconds ? &limit : NULL, CLOCK_MONOTONIC) >=
            0 ||
        errno == EAGAIN || errno == ETIMEDOUT || errno == EINTR)
        return;
    /* Before Linux 5.16 the second word can only be looked at now and then. */
    enum { GLANCE = 250 };
    kernel_wait(word, value, milliseconds && milliseconds < GLANCE ? milliseconds : GLANCE);
}

void kernel_wake_processes(_Atomic uint32_t *shared_word)
{
    KEEP_ERRNO;
    system_call(SYS_futex, shared_word, FUTEX_WAKE, INT32_MAX);
}

static bool membarrier(int command)
{
    return system_call(SYS_membarrier, command, 0, 0) == 0;
}

bool kernel_fence_all_threads(void)
{
    KEEP_ERRNO;
    return membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED) ||
           (membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED) &&
            membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED));
}

void kernel_pause(long nanoseconds)
{
    KEEP_ERRNO;
    if (nanoseconds)
        system_call(SYS_nanosleep, &(struct timespec){.tv_nsec = nanoseconds}, NULL);
    else
        system_call(SYS_sched_yield);
}

/* A lasting copy would hold a pipe open that the program has closed. */
static int borrow_stderr(void)
{
    int process = (int)system_call(SYS_pidfd_open, kernel_process(), 0);
    int copy = (int)system_call(SYS_pidfd_getfd, process, STDERR_FILENO, 0);
    kernel_close(process);
    return copy;
}

bool kernel_print_texts(const char *const texts[4])
{
    KEEP_ERRNO;
    const char *parts[] = {"callsite: ", texts[0], texts[1], texts[2], texts[3], "\n"};
    struct iovec line[sizeof parts / sizeof *parts];
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        line[i] = (struct iovec){(void *)parts[i], parts[i] ? strlen(parts[i]) : 0};
    int output = has_own_descriptors ? borrow_stderr() : STDERR_FILENO;
    bool written = system_call(SYS_writev, output, line, sizeof line / sizeof *line) >= 0;
    if (has_own_descriptors)
        kernel_close(output);
    return written;
}

void kernel_print(const char *format, ...)
{
    KEEP_ERRNO;
    char line[502];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *letter = line; *letter; letter++) {
        if ((unsigned char)*letter < ' ')
            *letter = '?';
    }
    kernel_print_texts((const char *[4]){line});
}

void kernel_abort(const char *misuse, const void *object)
{
    kernel_print("%s: %p", misuse, object);
    abort();
}

void kernel_fail_check(const char *file, int line, const char *condition)
{
    kernel_print("%s:%d: check failed: %s", file, line, condition);
    abort();
}

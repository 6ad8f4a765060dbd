#include "runtime/kernel.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

#define READ_WRITE (PROT_READ | PROT_WRITE)
#define ANONYMOUS (MAP_PRIVATE | MAP_ANONYMOUS)

/* Each window is one of the 65,530 mappings that a process may have, and one window's worth of
 * memory is paid twice. */
#define WINDOWS_PER_MEMFD 64
#define SMALLEST_WINDOW (256 * KIB)

static void restore_errno(const int *saved)
{
    errno = *saved;
}

#define KEEP_ERRNO const int saved_errno __attribute__((cleanup(restore_errno), unused)) = errno

size_t kernel_page_size(void)
{
    return getauxval(AT_PAGESZ);
}

static void *map(void *address, size_t size, int protection, int flags, int descriptor)
{
    KEEP_ERRNO;
    void *memory = mmap(address, size, protection, flags, descriptor, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void *kernel_map(size_t size)
{
    return map(NULL, size, READ_WRITE, ANONYMOUS, -1);
}

bool kernel_map_at(void *address, size_t size)
{
    /* A plain hint behaves alike on old kernels, qemu and valgrind; MAP_FIXED_NOREPLACE does not.
     */
    void *memory = map(address, size, READ_WRITE, ANONYMOUS, -1);
    if (memory && memory != address)
        kernel_unmap(memory, size);
    return memory == address;
}

void *kernel_remap(void *address, size_t old_size, size_t size)
{
    KEEP_ERRNO;
    void *memory = mremap(address, old_size, size, MREMAP_MAYMOVE);
    return memory == MAP_FAILED ? NULL : memory;
}

void kernel_unmap(void *address, size_t size)
{
    KEEP_ERRNO;
    munmap(address, size);
}

void *kernel_find_gap(size_t size)
{
    void *gap = map(NULL, size, PROT_NONE, ANONYMOUS | MAP_NORESERVE, -1);
    if (gap)
        kernel_unmap(gap, size);
    return gap;
}

static rlim_t limit_of(int resource)
{
    KEEP_ERRNO;
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_cur : 0;
}

bool kernel_limits_address_space(void)
{
    return limit_of(RLIMIT_AS) != RLIM_INFINITY || limit_of(RLIMIT_DATA) != RLIM_INFINITY;
}

/* glibc's close is a cancellation point, which malloc must not be. */
static void close_descriptor(int descriptor)
{
    syscall(SYS_close, descriptor);
}

static int create_window(const char *name, size_t size)
{
    /* Growing a file past `ulimit -f` raises SIGXFSZ. */
    if (limit_of(RLIMIT_FSIZE) < size)
        return -1;
    /* Not snprintf, whose frame is too much for a thread with a small stack. */
    char full_name[250] = "callsite:";
    strncat(full_name, name, sizeof full_name - sizeof "callsite:");
    int descriptor = memfd_create(full_name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0)
        return -1;
    if (ftruncate(descriptor, (off_t)size) != 0) {
        close_descriptor(descriptor);
        return -1;
    }
    fcntl(descriptor, F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE);
    return descriptor;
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
    close_descriptor(descriptor);
    return whole;
}

bool kernel_advise(void *address, size_t size, int advice)
{
    KEEP_ERRNO;
    size_t page = kernel_page_size();
    uintptr_t start = round_up((uintptr_t)address, page);
    uintptr_t end = ((uintptr_t)address + size) & ~(page - 1);
    return start < end && madvise((void *)start, end - start, advice) == 0;
}

void kernel_use_huge_pages(void *address, size_t size, bool huge)
{
    kernel_advise(address, size, huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

void kernel_populate(void *address, size_t size)
{
    kernel_advise(address, size, MADV_POPULATE_WRITE);
}

void kernel_print(const char *format, ...)
{
    KEEP_ERRNO;
    char line[512] = "callsite: ";
    size_t length = sizeof "callsite: " - 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + length, sizeof line - length, format, arguments);
    va_end(arguments);
    for (; line[length]; length++) {
        if ((unsigned char)line[length] < ' ')
            line[length] = '?';
    }
    line[length++] = '\n';
    syscall(SYS_write, STDERR_FILENO, line, length);
}

void kernel_abort(const char *misuse, const void *object)
{
    kernel_print("%s: %p", misuse, object);
    abort();
}

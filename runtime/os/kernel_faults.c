/* The part of kernel.h that needs userfaultfd. */
#include <fcntl.h>
#include <linux/userfaultfd.h>
#include <sys/ioctl.h>

#include "runtime/os/kernel.h"
#include "runtime/os/system_call.h"

/* Linux 6.8's UFFDIO_MOVE, which the oldest supported headers lack. */
struct page_move {
    uint64_t to, from, size, mode;
    int64_t moved;
};
#define MOVE_FEATURE (1 << 16)
#define MOVE_REQUEST _IOWR(UFFDIO, 0x05, struct page_move)

static bool control(int faults, unsigned long request, void *argument)
{
    return system_call(SYS_ioctl, faults, request, argument) == 0;
}

static int open_faults(long flags, uint64_t features, struct uffdio_register watch)
{
    int faults = kernel_create(SYS_userfaultfd, O_CLOEXEC | flags, 0, 0, 0);
    if (faults < 0 ||
        (control(faults, UFFDIO_API, &(struct uffdio_api){UFFD_API, .features = features}) &&
         control(faults, UFFDIO_REGISTER, &watch)))
        return faults;
    kernel_close(faults);
    return -1;
}

int kernel_hold_writers(void *address, size_t size)
{
    KEEP_ERRNO;
    struct uffdio_range pages = {(uintptr_t)address, size};
    struct uffdio_register watch = {.range = pages, .mode = UFFDIO_REGISTER_MODE_WP};
    /* It takes a privilege to hold up the kernel's own writes too. */
    int hold = open_faults(0, 0, watch);
    if (hold < 0 && (hold = open_faults(UFFD_USER_MODE_ONLY, 0, watch)) < 0)
        return -1;
    if (control(hold, UFFDIO_WRITEPROTECT,
                &(struct uffdio_writeprotect){pages, UFFDIO_WRITEPROTECT_MODE_WP}))
        return hold;
    kernel_close(hold);
    return -1;
}

int kernel_open_mover(void *address, size_t size)
{
    KEEP_ERRNO;
    struct uffdio_register watch = {.range = {(uintptr_t)address, size},
                                    .mode = UFFDIO_REGISTER_MODE_MISSING};
    return open_faults(UFFD_USER_MODE_ONLY, MOVE_FEATURE, watch);
}

bool kernel_move_page(int mover, void *page, void *target)
{
    KEEP_ERRNO;
    return control(
        mover, MOVE_REQUEST,
        &(struct page_move){(uintptr_t)target, (uintptr_t)page, .size = kernel_page_size()});
}

void kernel_end_watch(int faults, void *address, size_t size)
{
    KEEP_ERRNO;
    /* Closing is not enough, since a child that was forked meanwhile has the descriptor too. */
    struct uffdio_range pages = {(uintptr_t)address, size};
    control(faults, UFFDIO_UNREGISTER, &pages);
    /* Another thread may have put a file of its own under that number. */
    if (control(faults, UFFDIO_WAKE, &pages))
        kernel_close(faults);
}

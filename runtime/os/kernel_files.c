#include "runtime/os/kernel_files.h"

#include <fcntl.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/statfs.h>

#include "runtime/os/system_call.h"

/* An overlay does not tell what lies under it. tmpfs has no extents, and a file system that copies
 * on write accepts the flag that turns that off. */
static bool overlay_writes_in_place(int file)
{
    struct fiemap extents = {.fm_length = 1};
    int flags = 0;
    if (system_call(SYS_ioctl, file, FS_IOC_FIEMAP, &extents) != 0 ||
        system_call(SYS_ioctl, file, FS_IOC_GETFLAGS, &flags) != 0)
        return false;
    flags |= FS_NOCOW_FL;
    return system_call(SYS_ioctl, file, FS_IOC_SETFLAGS, &flags) != 0 ||
           (system_call(SYS_ioctl, file, FS_IOC_GETFLAGS, &flags) == 0 && !(flags & FS_NOCOW_FL));
}

/* Reserved space must be all that a write to a page ever needs, or a full disk means SIGBUS. */
static bool is_fit(int file)
{
    struct statfs system;
    if (system_call(SYS_fstatfs, file, &system) != 0 || (size_t)system.f_bsize > kernel_page_size())
        return false;
    return system.f_type == EXT4_SUPER_MAGIC || system.f_type == XFS_SUPER_MAGIC ||
           (system.f_type == OVERLAYFS_SUPER_MAGIC && overlay_writes_in_place(file));
}

static char *map_file(int file, size_t size, long flags)
{
    char *view = (char *)system_call(SYS_mmap, NULL, size, READ_WRITE, flags, file, 0);
    return view == MAP_FAILED ? NULL : view;
}

static const char *describe(int error)
{
    const char *text = strerrordesc_np(error);
    return text ? text : "unknown error";
}

/* Read-ahead would bring back idle neighbours. It could also join pages and holes into one folio,
 * a write to which needs disk space for all of it. */
static const char *prepare_shared(char *view, size_t size)
{
    if (kernel_has_locked_pages(view, size))
        return "the program locks its memory";
    if (kernel_advise_exactly(NULL, 0, MADV_POPULATE_WRITE) != 0)
        return "it needs Linux 5.14";
    int error = kernel_advise_exactly(view, size, MADV_RANDOM);
    if (!error)
        error = kernel_advise_exactly(view, size, MADV_DONTFORK);
    return error ? describe(error) : NULL;
}

static const char *reserve_and_map(int file, size_t size, struct file_views *views)
{
    if (!is_fit(file))
        return "the file system is not ext4 or XFS";
    long result;
    do
        result = system_call(SYS_fallocate, file, 0, 0, size);
    while (result != 0 && errno == EINTR);
    if (result != 0 || !(views->shared = map_file(file, size, MAP_SHARED)))
        return describe(errno);
    const char *problem = prepare_shared(views->shared, size);
    if (!problem && !(views->twin = map_file(file, size, MAP_PRIVATE)))
        problem = describe(errno);
    if (problem)
        kernel_unmap(views->shared, size);
    return problem;
}

const char *kernel_map_new_file(const char *folder, size_t size, struct file_views *views)
{
    KEEP_ERRNO;
    /* With O_EXCL, nobody can give it a name later. */
    int file = kernel_create(SYS_openat, AT_FDCWD, (long)folder,
                             O_TMPFILE | O_EXCL | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return describe(errno);
    const char *problem = reserve_and_map(file, size, views);
    kernel_close(file);
    return problem;
}

char *kernel_map_again(void *address, size_t size)
{
    char *view = kernel_remap(address, 0, size);
    if (!view)
        return NULL;
    kernel_protect(view, size, PROT_READ);
    kernel_advise(view, size, MADV_DONTDUMP);
    if (kernel_advise(view, size, MADV_DOFORK))
        return view;
    kernel_unmap(view, size);
    return NULL;
}

void kernel_write_back(void *address, size_t size)
{
    KEEP_ERRNO;
    system_call(SYS_msync, address, size, MS_SYNC);
}

void *kernel_map_open_memfd(const char *name, size_t size)
{
    KEEP_ERRNO;
    int file = kernel_create_memfd(name, size, 0);
    char *view = file < 0 ? NULL : map_file(file, size, MAP_SHARED);
    if (view)
        kernel_advise_exactly(view, size, MADV_DONTFORK);
    else if (file >= 0)
        kernel_close(file);
    return view;
}

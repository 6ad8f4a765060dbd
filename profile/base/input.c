#include "profile/base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "profile/base/memory.h"

static bool unreadable(const struct input *input, struct failure *failure)
{
    return failure_set(failure, input->path, 0, "cannot read: %s", strerror(errno));
}

static bool too_large(const struct input *input, struct failure *failure)
{
    return failure_set(failure, input->path, 0, "larger than the limit of %d GiB",
                       (int)(INPUT_MAX_SIZE >> 30));
}

static bool map_file(struct input *input, int descriptor, uint64_t size, struct failure *failure)
{
    if (size > INPUT_MAX_SIZE || size != (size_t)size)
        return too_large(input, failure);
    if (!size)
        return true;
    const void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes == MAP_FAILED)
        return unreadable(input, failure);
    input->bytes = bytes;
    input->size = size;
    return true;
}

static bool drain_pipe(struct input *input, int descriptor, struct failure *failure)
{
    char *bytes = NULL;
    size_t capacity = 0;
    input->piped = true;
    fcntl(descriptor, F_SETFL, 0);
    while (input->size <= INPUT_MAX_SIZE) {
        input->bytes = RESERVE(bytes, capacity, input->size + 65536);
        const ssize_t got = read(descriptor, bytes + input->size, capacity - input->size);
        if (got < 0 && errno != EINTR)
            return unreadable(input, failure);
        /* No text holds a null byte, so there is no need to see the rest. */
        const bool last = got == 0 || (got > 0 && memchr(bytes + input->size, 0, got));
        input->size += got > 0 ? got : 0;
        if (last)
            return true;
    }
    return too_large(input, failure);
}

static bool load(struct input *input, int descriptor, struct failure *failure)
{
    struct stat status;
    struct statfs system;
    if (fstat(descriptor, &status) != 0)
        return unreadable(input, failure);
    if (S_ISREG(status.st_mode))
        return map_file(input, descriptor, status.st_size, failure);
    if (S_ISDIR(status.st_mode))
        return failure_set(failure, input->path, 0,
                           "a folder, not a profile; `callsite merge` makes a profile from the "
                           "raw files in a folder");
    if (fstatfs(descriptor, &system) == 0 && system.f_type == PIPEFS_MAGIC)
        return drain_pipe(input, descriptor, failure);
    return failure_set(failure, input->path, 0, "%s, not a regular file",
                       S_ISFIFO(status.st_mode) ? "a named pipe" : "a device");
}

bool input_open(struct input *input, const char *path, struct failure *failure)
{
    *input = (struct input){.path = path, .bytes = ""};
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0)
        return unreadable(input, failure);
    const bool loaded = load(input, descriptor, failure);
    close(descriptor);
    if (!loaded)
        input_close(input);
    return loaded;
}

void input_close(struct input *input)
{
    if (input->piped)
        free((void *)input->bytes);
    else if (input->size)
        munmap((void *)input->bytes, input->size);
    *input = (struct input){.path = input->path, .bytes = ""};
}
